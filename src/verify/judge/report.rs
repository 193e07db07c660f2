//! The result of judging one input. The text report, `--json` and `--batch` all print this data.

use std::fmt;

use hanoi::{Board, Count, Move};
use serde::Serialize;

use super::{detour::Detour, next_part::NextPart, options::Mode};
use crate::{
    notation::{Sizes, quote},
    verify::read::{
        error::{AnswerError, Reason},
        excerpt::Excerpt,
        summary::{ReadSummary, Scope},
    },
};

pub struct Report {
    pub shortest: Option<Count>,
    pub findings: Result<Findings, Refusal>,
}

/// The reason why there was nothing to judge.
#[derive(Clone, Debug, Serialize)]
pub struct Refusal {
    pub message: String,
    pub reason: Reason,
}

pub struct Findings {
    pub verdict: Verdict,
    /// The first error in the answer.
    pub error: Option<AnswerError>,
    pub legal_moves: u64,
    /// This is counted only with `--keep-going`.
    pub illegal_moves: Option<u64>,
    pub optimal_moves: Option<u64>,
    /// The position after the legal moves. The next three fields describe how to continue from
    /// there.
    pub board: Board,
    pub remaining: Option<Count>,
    pub next: Option<Move>,
    pub legal_next: Vec<Move>,
    pub sizes: Sizes,
    pub mode: Mode,
    pub summary: ReadSummary,
    pub detour: Option<Detour>,
    pub next_part: Option<NextPart>,
    pub hints: Vec<Hint>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    Optimal,
    Solved,
    Unfinished,
    Illegal,
    NoMoves,
    Malformed,
    Unreadable,
}

/// A suggestion that might make the answer pass.
pub enum Hint {
    MissingColumn {
        line: u64,
        column: &'static str,
    },
    OtherNames,
    MayBeMove(Excerpt),
    /// The whole tower ends on this peg. These options and values would make that peg the goal.
    OtherGoal {
        peg: usize,
        options: Vec<(&'static str, String)>,
    },
    OtherDisks(usize),
    /// The lines fail so early that they may have been misread.
    OtherFormat,
}

impl Report {
    pub fn unreadable(reason: Reason, error: &anyhow::Error) -> Self {
        Self { shortest: None, findings: Err(Refusal { message: format!("{error:#}"), reason }) }
    }

    pub fn verdict(&self) -> Verdict {
        self.findings.as_ref().map_or(Verdict::Unreadable, |findings| findings.verdict)
    }
}

impl Findings {
    /// If the input has no moves because its reasoning never ends, returns that reason.
    pub fn no_answer(&self) -> Option<Refusal> {
        let message = match &self.summary.scope {
            _ if self.verdict != Verdict::NoMoves => return None,
            Scope::LacksMark(mark) => {
                format!("the mark {} is missing, so there is no answer", quote(mark))
            }
            Scope::UnclosedReasoning => {
                "the reasoning is never closed, so there is no answer".into()
            }
            _ => return None,
        };
        Some(Refusal { message, reason: Reason::NoAnswer })
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(formatter)
    }
}
