//! The formats of `solve` that are made of lines, for printing them and for reading them back.

use super::{PegNames, Template};

/// Where the total goes in the text format.
#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum TotalLine {
    Last,
    First,
    None,
}

/// What the user said about the text format.
#[derive(Clone, Default)]
pub struct Shape {
    pub template: Option<Template>,
    pub total: Option<TotalLine>,
    pub total_template: Option<Template>,
}

/// Each template is followed by a line end.
pub struct Format {
    pub header: Option<Template>,
    pub line: Template,
    pub footer: Option<Template>,
    /// The names as this format writes them.
    pub pegs: Vec<String>,
}

impl Format {
    pub fn text(pegs: &PegNames, shape: &Shape) -> Self {
        let or = |given: &Option<_>, own| given.clone().unwrap_or_else(|| Template::known(own));
        let total = |place| {
            let is_here = shape.total.unwrap_or(TotalLine::Last) == place;
            is_here.then(|| or(&shape.total_template, "Total moves: {total}"))
        };
        let line = or(&shape.template, "Move {disk} from {from} to {to}");
        let (header, footer) = (total(TotalLine::First), total(TotalLine::Last));
        Self { header, line, footer, pegs: pegs.to_vec() }
    }

    pub fn csv(pegs: &PegNames) -> Self {
        let header = Some(Template::known("step,disk,from,to"));
        let line = Template::known("{step},{disk},{from},{to}");
        Self { header, line, footer: None, pegs: pegs.to_vec() }
    }

    pub fn jsonl(pegs: &PegNames) -> Self {
        let line = Template::known(r#"{{"step":{step},"disk":{disk},"from":{from},"to":{to}}}"#);
        Self { header: None, line, footer: None, pegs: pegs.json_texts() }
    }
}
