//! What reading a text showed, beside its moves.

use std::ops::Range;

use super::{excerpt::Excerpt, fault::Fault};
use crate::notation::PegNames;

#[derive(Clone)]
pub struct ReadSummary {
    pub read_as: ReadAs,
    pub pegs: PegNames,
    pub disks_from_zero: bool,
    pub scope: Scope,
    pub first_line: u64,
    /// Lines that are neither blank nor moves.
    pub skipped_lines: u64,
    /// Moves in the answer's wording that stand above it.
    pub earlier_moves: usize,
    pub suspect: Option<Suspect>,
    /// Where the text leaves a strict format, or states something untrue.
    pub malformed: Option<Fault>,
    /// Why inferred moves should not pass, even if they are a solution.
    pub objection: Option<Fault>,
    /// The readings that were tried, in words, if those were asked for.
    pub trace: Vec<String>,
}

#[derive(Clone)]
pub enum ReadAs {
    List,
    /// With how many disks the first one has.
    Positions {
        disks: usize,
        is_top_first: bool,
    },
    /// Each wording as a template, the main one first.
    Lines(Vec<String>),
}

/// Where a move may have been lost.
#[derive(Clone)]
pub enum Suspect {
    /// A list or a table breaks off here.
    Cut(Excerpt),
    /// This line names two pegs.
    Skipped(Excerpt),
}

/// Which part of the text was searched for moves.
#[derive(Clone, PartialEq)]
pub enum Scope {
    /// The part that the strict rules name.
    Strict,
    /// These bytes of the head, and what follows them in a longer text.
    Inferred(Range<usize>),
    /// These bytes of the head, which have no move. The rest of the text was not searched.
    HeadOnly(Range<usize>),
    /// None of it, because a draft is never closed.
    UnclosedReasoning,
    /// None of it, because this mark, which the answer must follow, is not there.
    LacksMark(String),
}

impl Suspect {
    pub fn line(&self) -> u64 {
        let (Self::Cut(place) | Self::Skipped(place)) = self;
        place.line
    }
}

impl ReadSummary {
    pub fn new(read_as: ReadAs, pegs: &PegNames, scope: Scope, first_line: u64) -> Self {
        Self {
            read_as,
            pegs: pegs.clone(),
            disks_from_zero: false,
            scope,
            first_line,
            skipped_lines: 0,
            earlier_moves: 0,
            suspect: None,
            malformed: None,
            objection: None,
            trace: Vec::new(),
        }
    }
}
