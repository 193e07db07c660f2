//! Remembers skipped lines that may have been moves, so that the report can point to one.

use crate::verify::{infer::naming::token::Token, read::excerpt::Excerpt};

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

/// Whether a skipped line may have been a move. The article "a", used twice, is not a pair of pegs.
pub fn names_two_pegs(tokens: &[Token]) -> bool {
    let mut pegs = tokens.iter().filter(|token| token.peg.is_some());
    let Some(first) = pegs.next() else { return false };
    pegs.any(|next| next.is_sure_peg() || next.peg != first.peg)
}
