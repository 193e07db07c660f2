//! What can be wrong with a text. A reader finds faults of form, and the referee those of play.

use serde::Serialize;

use super::excerpt::Excerpt;

#[derive(Clone, Serialize)]
pub struct Fault {
    /// The number of the move that has the fault, or that should have stood there.
    #[serde(rename = "move")]
    pub step: u64,
    pub line: u64,
    pub message: String,
    pub reason: Reason,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Reason {
    UnknownPeg,
    EmptyPeg,
    NotOnTop,
    SamePeg,
    NotAdjacent,
    NotAllowed,
    LargerOnSmaller,
    NotOneMove,
    WrongFormat,
    WrongStep,
    WrongPosition,
    WrongTotal,
    UnreadMove,
    // These are about a whole text or request, so they come with no move and no line.
    BadRequest,
    BadText,
    NoAnswer,
}

impl Fault {
    pub fn unexpected(reason: Reason, step: u64, found: Excerpt, expected: &str) -> Self {
        let message = format!("expected {expected}, but found {}", found.quoted);
        Self { step, line: found.line, message, reason }
    }
}
