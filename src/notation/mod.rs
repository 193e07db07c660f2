//! How pegs, disks and moves are spelled, for writing and for reading.

mod naming;
mod pegs;
mod quote;
mod sizes;
mod template;
mod words;

use hanoi::{Board, Rules};

pub use naming::{Naming, Token};
pub use pegs::{Origin, PegNames};
pub use quote::{escape, quote, shorten};
pub use sizes::Sizes;
pub use template::{Field, Part, Template};
pub use words::{Word, fold, folded_words, is_number, is_word, plain, words};

/// A puzzle, with the names that its user knows the pegs and disks by.
#[derive(Clone)]
pub struct Puzzle {
    pub rules: Rules,
    pub rules_name: RulesName,
    pub start: Board,
    pub goal: Board,
    pub pegs: PegNames,
    pub sizes: Sizes,
}

#[derive(Clone)]
pub enum RulesName {
    Variant(&'static str),
    /// The allowed moves, in the order in which they were given.
    Custom(Vec<(usize, usize)>),
}

#[cfg(test)]
impl Puzzle {
    /// The classic puzzle, from the first of three pegs to the last.
    pub fn sample(pegs: &str, disks: usize) -> Self {
        let [start, goal] = [0, 2].map(|peg| Board::tower(3, disks, peg).unwrap());
        let (rules, rules_name) = (hanoi::Variant::Classic.into(), RulesName::Variant("classic"));
        Self {
            rules,
            rules_name,
            start,
            goal,
            pegs: pegs.parse().unwrap(),
            sizes: Sizes::numbered(disks),
        }
    }

    pub fn naming(&self) -> Naming<'_> {
        Naming::all(self, None).swap_remove(0)
    }
}
