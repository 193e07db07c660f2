//! What reading a text showed, beside its moves.

use std::ops::Range;

use crate::notation::{PegNames, quote};

#[derive(Clone)]
pub struct Account {
    pub read_as: ReadAs,
    pub pegs: PegNames,
    pub disks_from_zero: bool,
    /// Where inference looked, unless all of the text is a draft.
    pub answer: Option<Range<usize>>,
    pub first_line: u64,
    /// Lines that are neither blank nor moves.
    pub skipped_lines: u64,
    /// Where a move may have been lost.
    pub suspect: Option<Excerpt>,
    pub flaw: Option<Flaw>,
}

#[derive(Clone)]
pub enum ReadAs {
    List,
    Positions,
    /// Each wording as a template, the main one first.
    Lines(Vec<String>),
}

#[derive(Clone)]
pub struct Excerpt {
    pub line: u64,
    pub quoted: String,
}

/// Where a text leaves a strict format, or states something untrue.
#[derive(Clone)]
pub struct Flaw {
    pub kind: FlawKind,
    /// The move that it is in, or in the place of.
    pub step: u64,
    pub line: u64,
    pub message: String,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FlawKind {
    Format,
    Step,
    Position,
    Total,
}

impl Account {
    pub fn new(read_as: ReadAs, pegs: &PegNames, first_line: u64) -> Self {
        Self {
            read_as,
            pegs: pegs.clone(),
            disks_from_zero: false,
            answer: Some(0..0),
            first_line,
            skipped_lines: 0,
            suspect: None,
            flaw: None,
        }
    }
}

impl Excerpt {
    /// The text up to its first line end. Readers skip blank lines, so only the end is blank.
    pub fn new(line: u64, text: &[u8]) -> Self {
        let first = text.split(|byte| matches!(byte, b'\n' | b'\r')).next().unwrap_or(text);
        let quoted = match String::from_utf8_lossy(first).trim() {
            "" => "the end of the text".into(),
            first => quote(first),
        };
        Self { line, quoted }
    }
}

impl Flaw {
    pub fn new(
        kind: FlawKind,
        step: u64,
        Excerpt { line, quoted }: Excerpt,
        expected: &str,
    ) -> Self {
        Self { kind, step, line, message: format!("expected {expected}, but found {quoted}") }
    }
}
