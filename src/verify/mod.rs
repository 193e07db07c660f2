//! Judging move lists, whoever wrote them.
//!
//! A text passes through three stages that know little of each other:
//!
//! 1. `infer` looks at its head and decides how to read it: `forms` guesses at the
//!    wording, and `evidence` weighs each guess.
//! 2. `list` or `lines` streams it and finds the moves that it claims, in terms of a `naming`.
//! 3. `judge` plays the claims.

mod evidence;
mod forms;
mod infer;
mod input;
mod judge;
mod lines;
mod list;
mod naming;
mod pattern;

use std::io::Read;

use anyhow::Result;

use crate::notation::{PegNames, Puzzle, Template};
use infer::{Form, Readings};
use input::Input;
use judge::Judge;
pub use judge::{Fault, Judgement, Verdict};
pub use lines::{Excerpt, Skipped};

/// Judges any number of texts against one puzzle.
pub struct Verifier<'a> {
    readings: Readings<'a>,
    judge: Judge<'a>,
}

pub struct Report {
    pub judgement: Judgement,
    pub read_as: ReadAs,
    /// The names that the text uses.
    pub pegs: PegNames,
    pub disks_from_zero: bool,
}

pub enum ReadAs {
    /// The list that starts on `line`. It may have been cut short on a later one.
    List { line: u64, cut_at: Option<u64> },
    /// Lines, unless none gave a template.
    Lines { template: Option<String>, skipped: Skipped },
}

impl<'a> Verifier<'a> {
    pub fn new(puzzle: &'a Puzzle, template: Option<&Template>) -> Result<Self> {
        Ok(Self { readings: Readings::new(puzzle, template)?, judge: Judge::new(puzzle)? })
    }

    pub fn shortest(&self) -> &hanoi::Count {
        &self.judge.shortest
    }

    /// An error means that the text is unreadable.
    pub fn verify(&self, source: impl Read) -> Result<Report> {
        let input = Input::open(source)?;
        let reading = self.readings.infer(input.head(), input.is_whole());
        let (text, line) = input.resume_at(reading.start);
        let (naming, mut judge) = (&reading.naming, self.judge.clone());
        let play = |claim: &_, line| judge.play(claim, line);
        let read_as = match &reading.form {
            Form::List => ReadAs::List { line, cut_at: list::read(text, line, naming, play)? },
            Form::Lines(pattern) => ReadAs::Lines {
                template: pattern.as_ref().map(|pattern| pattern.source.clone()),
                skipped: lines::read(text, line, pattern.as_ref(), naming, play)?,
            },
        };
        let (pegs, disks_from_zero) = (naming.pegs.clone(), naming.disks_from_zero);
        Ok(Report { judgement: judge.conclude(), read_as, pegs, disks_from_zero })
    }
}
