//! An illegal move, in words.

use hanoi::{IllegalMove, Move};

use crate::{
    notation::{Sizes, quote},
    verify::read::{
        claim::Unplayable,
        fault::{Fault, Reason},
    },
};

/// An illegal move. It is put into words only at the end, once the reader has told what the text
/// calls the pegs.
pub struct Illegal {
    pub step: u64,
    pub line: u64,
    pub cause: Unplayable,
}

impl Illegal {
    pub fn fault(&self, pegs: &[String], sizes: &Sizes) -> Fault {
        let (reason, action) = match &self.cause {
            Unplayable::UnknownPeg(name) => {
                (Reason::UnknownPeg, format!("names peg {}, which does not exist", quote(name)))
            }
            // No reason may be added to those that the JSON report promises, and this one is the
            // nearest.
            Unplayable::UnknownDisk(name) => {
                (Reason::NotOnTop, format!("takes disk {}, which does not exist", quote(name)))
            }
            Unplayable::EmptyPeg(from) => empty_peg(&pegs[*from]),
            Unplayable::NotOneMove => {
                (Reason::NotOneMove, "gives a position that is not one move from the last".into())
            }
            Unplayable::Illegal(next, rule) => broken_rule(*next, *rule, pegs, sizes),
        };
        let message = format!("move {} {action}", self.step);
        Fault { step: self.step, line: self.line, message, reason }
    }
}

#[deny(clippy::wildcard_enum_match_arm, reason = "a new variant in the library needs its own arm")]
fn broken_rule(next: Move, rule: IllegalMove, pegs: &[String], sizes: &Sizes) -> (Reason, String) {
    let disk = sizes.of(next.disk);
    let from = &pegs[next.from];
    let to = &pegs[next.to];
    match rule {
        IllegalMove::EmptyPeg => empty_peg(from),
        IllegalMove::NotOnTop(top) => (
            Reason::NotOnTop,
            format!("takes disk {disk} from {from}, where disk {} is on top", sizes.of(top)),
        ),
        IllegalMove::SamePeg => (Reason::SamePeg, format!("starts and ends on {to}")),
        IllegalMove::NotAdjacent => {
            (Reason::NotAdjacent, format!("goes from {from} to {to}, which are not neighbours"))
        }
        IllegalMove::LargerOnSmaller(below) => {
            (Reason::LargerOnSmaller, format!("puts disk {disk} on disk {}", sizes.of(below)))
        }
        IllegalMove::NotAllowed => {
            (Reason::NotAllowed, format!("goes from {from} to {to}, which the rules do not allow"))
        }
        IllegalMove::UnknownPeg => unreachable!("the readers report unknown pegs by name"),
        other => unreachable!("no reason matches {other:?}"),
    }
}

fn empty_peg(name: &str) -> (Reason, String) {
    (Reason::EmptyPeg, format!("takes a disk from {name}, which is empty"))
}
