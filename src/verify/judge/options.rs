//! The options of `verify` that do not depend on the puzzle.

use anyhow::{Result, ensure};

use crate::{
    notation::{Field, TextOptions, quote},
    verify::{read::template::identifies_move, strict::Portion},
};

#[derive(Clone)]
pub struct Options {
    pub text_options: TextOptions,
    pub mode: Mode,
    /// Only the text after the last occurrence of this mark is read.
    pub answer_after: Option<String>,
    pub keeps_going: bool,
    /// Whether to compute the detour, the next part and the hints. Only the text report shows them.
    pub explains: bool,
    /// Whether to keep a list of the readings that were tried.
    pub traces: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Mode {
    Inferring,
    Strict(Portion),
}

impl Options {
    /// Refuses a template that does not identify a move.
    pub fn check(&self) -> Result<()> {
        let Some(template) = &self.text_options.template else { return Ok(()) };
        ensure!(
            identifies_move(&template.parts) || template.has(Field::Position),
            "--template {} does not identify a move; include {{from}} and {{to}}, or {{disk}} and {{to}}, or {{position}}",
            quote(&template.source)
        );
        Ok(())
    }
}
