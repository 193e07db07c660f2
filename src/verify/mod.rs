//! Judging move lists, whoever wrote them.
//!
//! A text passes through three stages that know little of each other:
//!
//! 1. `infer` looks at the head of the `input` and decides how to read it: `search` finds lists,
//!    `forms` guesses at the wording of lines, and `evidence` weighs each guess.
//! 2. `list`, or `lines` with a `pattern`, streams the text and finds the moves that it claims, in
//!    terms of a `naming`.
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
mod search;

use std::{io::Read, ops::ControlFlow};

use anyhow::Result;

use crate::notation::{PegNames, Puzzle, Template};
use infer::{Inference, Shape};
use input::Input;
use judge::Judge;
pub use judge::{Fault, Judgement, Verdict};
pub use lines::{Excerpt, Skipped};

/// Judges any number of texts against one puzzle.
pub struct Verifier<'a> {
    inference: Inference<'a>,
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
    /// The lines from `first_line` on, which follows any draft. They may give no template.
    Lines { first_line: u64, template: Option<String>, skipped: Skipped },
}

impl<'a> Verifier<'a> {
    pub fn new(puzzle: &'a Puzzle, template: Option<&Template>) -> Result<Self> {
        Ok(Self { inference: Inference::new(puzzle, template)?, judge: Judge::new(puzzle)? })
    }

    pub fn shortest(&self) -> &hanoi::Count {
        &self.judge.shortest
    }

    /// An error means that the text is unreadable.
    pub fn verify(&self, source: impl Read) -> Result<Report> {
        let input = Input::open(source)?;
        let reading = self.inference.infer(input.head(), input.is_whole());
        let (mut text, line) = input.resume_at(reading.start);
        let (naming, mut judge) = (&reading.naming, self.judge.clone());
        let play = |claim: &_, line| judge.play(claim, line);
        let read_as = match &reading.shape {
            Shape::List => {
                let end = list::read(&mut text, line, naming, play)?;
                if let Some(end) = &end {
                    // What follows holds no moves, but the limits hold for it too.
                    lines::read(text, end.line, None, naming, |_, _| ControlFlow::Continue(()))?;
                }
                ReadAs::List { line, cut_at: end.filter(|end| !end.is_closed).map(|end| end.line) }
            }
            Shape::Lines(pattern) => ReadAs::Lines {
                first_line: line,
                template: pattern.as_ref().map(|pattern| pattern.source.clone()),
                skipped: lines::read(text, line, pattern.as_ref(), naming, play)?,
            },
        };
        let (pegs, disks_from_zero) = (naming.pegs.clone(), naming.disks_from_zero);
        Ok(Report { judgement: judge.conclude(), read_as, pegs, disks_from_zero })
    }
}
