//! Defines the line-based output formats of `solve`. The printer and the strict reader both use
//! these definitions.

use super::{PegNames, Template};

/// Where the total goes in the text format.
#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum TotalLine {
    Last,
    First,
    None,
}

/// The options for the text format: `--template`, `--total` and `--total-template`.
#[derive(Clone, Default)]
pub struct TextOptions {
    pub template: Option<Template>,
    pub total: Option<TotalLine>,
    pub total_template: Option<Template>,
}

/// A format has a template for each move, and optionally a header and a footer. A line ending is
/// printed after each.
pub struct Format {
    pub header: Option<Template>,
    pub line: Template,
    pub footer: Option<Template>,
    /// The peg names, written as this format needs them.
    pub pegs: Vec<String>,
}

impl Format {
    pub fn text(pegs: &PegNames, text_options: &TextOptions) -> Self {
        let line = text_options.template.clone();
        let line = line.unwrap_or_else(|| Template::known("Move {disk} from {from} to {to}"));
        let total = text_options.total_template.clone();
        let total = total.unwrap_or_else(|| Template::known("Total moves: {total}"));
        let (header, footer) = match text_options.total.unwrap_or(TotalLine::Last) {
            TotalLine::First => (Some(total), None),
            TotalLine::Last => (None, Some(total)),
            TotalLine::None => (None, None),
        };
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
