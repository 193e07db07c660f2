//! An `AnswerError` is an error in an answer. Readers find errors in the format, and the referee
//! finds illegal moves.

use serde::Serialize;

use super::excerpt::Excerpt;

#[derive(Clone, Serialize)]
pub struct AnswerError {
    /// The number of the move with the error, or of the move that was expected there.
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
    // These apply to a whole input or request, so they have no move or line.
    BadRequest,
    BadText,
    NoAnswer,
}

impl AnswerError {
    pub fn unexpected(reason: Reason, step: u64, found: Excerpt, expected: &str) -> Self {
        let message = format!("expected {expected}, but found {}", found.quoted);
        Self { step, line: found.line, message, reason }
    }
}
