//! How pegs, disks and moves are spelled, for writing and for reading.

mod pegs;
mod quote;
mod sizes;
mod template;
mod words;

use hanoi::{Board, InvalidPuzzle, Plan, Variant};

pub use pegs::PegNames;
pub use quote::{escape, quote, shorten};
pub use sizes::Sizes;
pub use template::{CSV_HEADER, CSV_LINE, Field, JSONL_LINE, Part, TEXT_LINE, Template};
pub use words::{Word, fold, folded_words, is_number, plain, words};

/// A puzzle, with the names that its user knows the pegs and disks by.
pub struct Puzzle {
    pub variant: Variant,
    pub start: Board,
    pub goal: Board,
    pub pegs: PegNames,
    pub sizes: Sizes,
}

impl Puzzle {
    pub fn plan(&self) -> Result<Plan, InvalidPuzzle> {
        Plan::new(self.variant, &self.start, &self.goal)
    }
}
