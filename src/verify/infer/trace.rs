//! Describes how a reading was chosen, for `verify --debug`.

use std::ops::Range;

use super::trial::{Standing, Trial};
use crate::{notation::quote, verify::read::input::line_ends};

pub struct Trace {
    /// The lines so far. It is `None` without `--debug`.
    lines: Option<Vec<String>>,
    /// The line numbers at which the head and the part being searched begin.
    head_line: u64,
    part_line: u64,
}

impl Trace {
    pub fn new(is_wanted: bool, head_line: u64) -> Self {
        Self { lines: is_wanted.then(Vec::new), head_line, part_line: head_line }
    }

    pub fn into_lines(self) -> Vec<String> {
        self.lines.unwrap_or_default()
    }

    pub fn note(&mut self, text: &str) {
        if let Some(lines) = &mut self.lines {
            lines.push(format!("  {text}"));
        }
    }

    /// Records which part of the head is searched next.
    pub fn note_part(&mut self, head: &str, span: &Range<usize>) {
        let Some(lines) = &mut self.lines else { return };
        self.part_line = self.head_line + line_ends(&head.as_bytes()[..span.start]);
        let last_line = self.part_line + line_ends(head[span.clone()].trim_end().as_bytes());
        lines.push(format!("interpretations of lines {}-{last_line}:", self.part_line));
    }

    /// Records the result of each trial for that part.
    pub fn note_trials(&mut self, trials: &[Trial], part: &str) {
        let Some(lines) = &mut self.lines else { return };
        for (trial, standing) in trials.iter().zip(Trial::standings(trials)) {
            let Trial { reading, moves, played, reaches_goal, .. } = trial;
            let form = match &reading.form.templates()[..] {
                [] => "a list".to_owned(),
                templates => {
                    Vec::from_iter(templates.iter().map(|template| quote(template))).join(" + ")
                }
            };
            let line = self.part_line + line_ends(&part.as_bytes()[..reading.first_offset]);
            let pegs = reading.naming.pegs.join(",");
            let end = if *reaches_goal { " and reach the goal" } else { "" };
            lines.push(format!("  {form} with pegs {pegs}, from line {line}"));
            lines.push(format!(
                "    {played} of {moves} moves are legal{end}; {}",
                outcome(standing)
            ));
        }
    }
}

fn outcome(standing: Standing) -> String {
    match standing {
        Standing::Best => "chosen".into(),
        Standing::Chance => "rejected: it may match by chance".into(),
        Standing::Superseded => "rejected: other moves are more likely to be the answer".into(),
        Standing::Beaten(advantage) => format!("rejected: the chosen one {advantage}"),
    }
}
