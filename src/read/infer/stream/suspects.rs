//! Where a move may have been lost.

use crate::read::excerpt::Excerpt;

/// Skipped lines that name two pegs.
#[derive(Default)]
pub struct Suspects {
    /// The line just before the first move.
    pub before: Option<Excerpt>,
    /// The first one between two moves.
    between: Option<Excerpt>,
    /// The first one since the last move.
    after: Option<Excerpt>,
}

impl Suspects {
    #[inline]
    pub fn note_move(&mut self) {
        if self.between.is_none() {
            self.between = self.after.take();
        }
    }

    pub fn note(&mut self, line: u64, text: &str) {
        self.after.get_or_insert_with(|| Excerpt::new(line, text));
    }

    pub fn likeliest(self) -> Option<Excerpt> {
        self.between.or(self.before).or(self.after)
    }
}
