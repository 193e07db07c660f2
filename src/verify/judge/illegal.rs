//! Builds the error message for an illegal move.

use hanoi::{IllegalMove, Move};

use crate::{
    notation::{Sizes, quote},
    verify::read::{
        claim::Unplayable,
        error::{AnswerError, Reason},
    },
};

/// An illegal move. Its message is built at the end, when the reader has reported the peg names.
pub struct Illegal {
    pub step: u64,
    pub line: u64,
    pub cause: Unplayable,
}

impl Illegal {
    pub fn error(&self, pegs: &[String], sizes: &Sizes) -> AnswerError {
        let (reason, action) = match &self.cause {
            Unplayable::UnknownPeg(name) => {
                (Reason::UnknownPeg, format!("names peg {}, which does not exist", quote(name)))
            }
            // The set of reasons in the JSON report is stable, so this uses the closest existing
            // one.
            Unplayable::UnknownDisk(name) => {
                (Reason::NotOnTop, format!("takes disk {}, which does not exist", quote(name)))
            }
            Unplayable::EmptyPeg(from) => empty_peg(&pegs[*from]),
            Unplayable::NotOneMove => (
                Reason::NotOneMove,
                "gives a position that is not one move after the previous position".into(),
            ),
            Unplayable::Illegal(next, rule) => broken_rule(*next, *rule, pegs, sizes),
        };
        let message = format!("move {} {action}", self.step);
        AnswerError { step: self.step, line: self.line, message, reason }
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
