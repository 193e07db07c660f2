//! Converts an output format of `solve` into patterns that match its lines.

use anyhow::Result;

use super::marker::has_tag;
use crate::{
    notation::{Field, Format, Sizes, Template},
    print::Layout,
    verify::read::{
        claim::Claim,
        pattern::{Number, Pattern},
        template::identifies_move,
    },
};

pub struct Grammar {
    pub header: Vec<Pattern>,
    /// The lines of one move.
    pub record: Vec<Pattern>,
    pub footer: Vec<Pattern>,
    pub needs_footer: bool,
    /// Whether the disk and pegs identify a move. If not, the position after the move identifies
    /// it.
    pub names_moves: bool,
    /// The index of the last line in `record` that helps to identify the move. The move can be
    /// played after that line is read.
    pub deciding_line: usize,
    pub template: String,
    pub layout: Layout,
}

impl Grammar {
    pub fn new(format: &Format, needs_footer: bool, sizes: &Sizes) -> Self {
        let patterns = |template: &Template| -> Vec<Pattern> {
            let lines = template.lines().into_iter();
            lines.map(|parts| Pattern::new(parts, &format.pegs, sizes)).collect()
        };
        let record = patterns(&format.line);
        let names_moves = identifies_move(&format.line.parts);
        let tells = |pattern: &Pattern| {
            let has_name =
                pattern.has(Field::Disk) || pattern.has(Field::From) || pattern.has(Field::To);
            has_name || (!names_moves && pattern.has(Field::Position))
        };
        Self {
            header: format.header.as_ref().map(patterns).unwrap_or_default(),
            footer: format.footer.as_ref().map(patterns).unwrap_or_default(),
            deciding_line: record.iter().rposition(tells).unwrap_or(0),
            record,
            needs_footer,
            names_moves,
            template: format.line.source.clone(),
            layout: Layout::lines(&format.line, &format.pegs, sizes),
        }
    }

    /// Refuses a format whose lines are ambiguous. The total is tested with any number, because it
    /// is read before its correct value is known.
    pub fn check(&self) -> Result<()> {
        for pattern in &self.record {
            pattern.check(Number::Exactly(1))?;
        }
        for pattern in self.header.iter().chain(&self.footer) {
            pattern.check(Number::Any)?;
        }
        Ok(())
    }

    /// Whether an answer in this format can begin with the line.
    pub fn opens_with(&self, line: &str) -> bool {
        let first = self.header.first().or(self.record.first());
        first.is_some_and(|pattern| pattern.fits(line, Number::Any))
    }

    pub fn may_be_footer(&self, line: &str) -> bool {
        self.footer.first().is_some_and(|pattern| pattern.fits(line, Number::Any))
    }

    /// Returns the move in a line, unless the line could also be a total or has a tag. It always
    /// returns `None` for a format with several lines for each move.
    pub fn sure_move(&self, text: &str) -> Option<Claim> {
        let [pattern] = &self.record[..] else { return None };
        let line = text.trim();
        if has_tag(line) || self.may_be_footer(line) {
            return None;
        }
        pattern.claim(line, Number::Any)
    }
}
