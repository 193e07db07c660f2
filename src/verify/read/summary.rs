//! Describes how a reader read the input: the format, the peg names, the skipped lines and any
//! errors.

use std::ops::Range;

use super::{error::AnswerError, excerpt::Excerpt};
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
    /// The number of moves above the answer that have the same wording.
    pub earlier_moves: usize,
    pub suspect: Option<Suspect>,
    /// The first place where the input breaks the strict format or states an incorrect value.
    pub malformed: Option<AnswerError>,
    /// The audit's reason why the moves should not pass, even if they are a solution.
    pub objection: Option<AnswerError>,
    /// A description of the readings that were tried, if `--debug` was used.
    pub trace: Vec<String>,
}

#[derive(Clone)]
pub enum ReadAs {
    List,
    /// `disks` is the number of disks in the first position.
    Positions {
        disks: usize,
        is_top_first: bool,
    },
    /// Each wording as a template, the main one first.
    Lines(Vec<String>),
}

/// A place where a move may have been missed.
#[derive(Clone)]
pub enum Suspect {
    /// A list or a table is truncated here.
    Cut(Excerpt),
    /// This skipped line names two pegs.
    Skipped(Excerpt),
}

/// The part of the input that was searched for moves.
#[derive(Clone, PartialEq)]
pub enum Scope {
    /// The part that the strict rules select.
    Strict,
    /// This range of the head, and everything after it in longer input.
    Inferred(Range<usize>),
    /// Only this range of the head, which has no move. The rest of the input was not searched.
    HeadOnly(Range<usize>),
    /// Nothing, because a reasoning block is never closed.
    UnclosedReasoning,
    /// Nothing, because this mark from `--answer-after` is missing.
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
