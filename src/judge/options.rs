//! How texts are judged, whatever the puzzle.

use anyhow::{Result, ensure};

use crate::notation::{Field, Shape, quote};

#[derive(Clone, Default)]
pub struct Options {
    pub shape: Shape,
    pub is_strict: bool,
    pub keeps_going: bool,
    /// Whether to work out the detour and the hints, which only people are shown.
    pub explains: bool,
}

impl Options {
    /// Refuses a template that tells no move.
    pub fn check(&self) -> Result<()> {
        let Some(template) = &self.shape.template else { return Ok(()) };
        ensure!(
            template.names_the_move() || template.has(Field::Position),
            "--template {} does not tell the move; give it {{from}} and {{to}}, or {{disk}} and {{to}}, or {{position}}",
            quote(&template.source)
        );
        Ok(())
    }
}
