//! Defines how pegs, disks and moves are written. The printer and the readers both use this module.

mod characters;
mod format;
mod pegs;
mod quote;
mod sizes;
mod template;
mod width;

use hanoi::{Board, Count, Rules};
use serde_json::{Number, Value, json};

pub use characters::{fold, folded_characters, is_number, normalize};
pub use format::{Format, TextOptions, TotalLine};
pub use pegs::{Origin, PegNames};
pub use quote::{MAX_QUOTED, escape, quote, shorten};
pub use sizes::Sizes;
pub use template::{ESCAPES, Field, Part, Template, has_field};
pub use width::Width;

/// A puzzle, with the user's names for its pegs and disks.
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

impl Puzzle {
    /// The allowed moves as `[from, to]` pairs, if the rules come from `--allow`.
    pub fn allowed(&self) -> Option<Value> {
        let (RulesName::Custom(allowed), pegs) = (&self.rules_name, self.pegs.to_json()) else {
            return None;
        };
        Some(allowed.iter().map(|&(from, to)| json!([pegs[from], pegs[to]])).collect())
    }
}

impl RulesName {
    pub fn variant(&self) -> Option<&'static str> {
        if let Self::Variant(name) = self { Some(name) } else { None }
    }
}

/// Converts a count to a JSON number, without rounding.
pub fn json_number(count: &Count) -> Number {
    count.to_string().parse().expect("digits are a JSON number")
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
}
