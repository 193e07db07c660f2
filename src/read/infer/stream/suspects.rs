//! Where a move may have been lost.

use crate::read::excerpt::Excerpt;

/// Skipped lines that name two pegs.
#[derive(Default)]
pub struct Suspects {
    /// The line just before the first move.
    before: Option<Excerpt>,
    /// The first one between two moves.
    between: Option<Excerpt>,
    /// The one that the next move would put into either place.
    pending: Option<Excerpt>,
    has_seen_move: bool,
}

impl Suspects {
    #[inline]
    pub fn note_move(&mut self) {
        if !self.has_seen_move {
            self.before = self.pending.take();
            self.has_seen_move = true;
        } else if self.between.is_none() {
            self.between = self.pending.take();
        }
    }

    pub fn note_skipped(&mut self, number: u64, line: &str, names_two_pegs: bool) {
        if !self.has_seen_move || self.pending.is_none() {
            self.pending = names_two_pegs.then(|| Excerpt::new(number, line));
        }
    }

    pub fn likeliest(self) -> Option<Excerpt> {
        let after = self.pending.filter(|_| self.has_seen_move);
        self.between.or(self.before).or(after)
    }
}
