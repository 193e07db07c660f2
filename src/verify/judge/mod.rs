//! Judges an input against a puzzle, and returns a [`Report`]. This module prints nothing.

mod detour;
mod hint;
mod illegal;
mod next_part;
mod options;
mod referee;
mod report;

use anyhow::Result;
use hanoi::Replay;

use crate::{
    notation::Puzzle,
    verify::{
        infer::Inference,
        read::{
            error::Reason,
            input::{Input, Scale},
            summary::{ReadAs, ReadSummary, Scope},
        },
        strict::Strict,
    },
};
pub use detour::Detour;
pub use next_part::NextPart;
pub use options::{Mode, Options};
use referee::Referee;
pub use report::{Findings, Hint, Refusal, Report, Verdict};

pub struct Judge {
    pub puzzle: Puzzle,
    options: Options,
    reader: Reader,
}

enum Reader {
    Strict(Box<Strict>),
    Inferring(Inference),
}

impl Judge {
    pub fn new(puzzle: Puzzle, options: &Options) -> Result<Self> {
        let reader = match options.mode {
            Mode::Strict(portion) => {
                Reader::Strict(Box::new(Strict::new(&puzzle, &options.text_options, portion)?))
            }
            Mode::Inferring => {
                Reader::Inferring(Inference::new(&puzzle, options.text_options.template.as_ref())?)
            }
        };
        Ok(Self { puzzle, options: options.clone(), reader })
    }

    /// Judges one input. `replay` is a replay of the puzzle, which lets all inputs share its
    /// searches.
    pub fn judge(&self, input: Result<Input>, replay: &Replay) -> Report {
        let shortest = replay.shortest().cloned();
        match input.and_then(|input| self.findings(input, replay)) {
            Ok(findings) => Report { shortest, findings: Ok(findings) },
            Err(error) => Report { shortest, ..Report::unreadable(Reason::BadText, &error) },
        }
    }

    fn findings(&self, mut input: Input, replay: &Replay) -> Result<Findings> {
        if let Some(mark) = &self.options.answer_after
            && !input.start_after_last(mark)?
        {
            let scope = Scope::LacksMark(mark.clone());
            let summary = ReadSummary::new(ReadAs::Lines(Vec::new()), &self.puzzle.pegs, scope, 1);
            return Ok(Referee::new(&self.puzzle, replay, &self.options).findings(summary));
        }
        if !self.options.explains {
            return self.play(&mut input, replay);
        }
        let head = hint::Head { text: input.head().to_owned(), is_all: input.is_short() };
        let findings = self.play(&mut input, replay)?;
        let rejudge = |puzzle| self.rejudge(puzzle, &head.text);
        let is_format_guessed =
            self.options.mode == Mode::Inferring && self.options.text_options.template.is_none();
        let hints = hint::hints(&findings, &head, &self.puzzle, is_format_guessed, rejudge);
        Ok(Findings { hints, ..findings })
    }

    fn play(&self, input: &mut Input, replay: &Replay) -> Result<Findings> {
        let new_referee = || Referee::new(&self.puzzle, replay, &self.options);
        match &self.reader {
            Reader::Strict(strict) => {
                let part = strict.read(input, new_referee)?;
                let mut summary = part.summary.clone();
                if self.options.traces {
                    summary.trace.push(
                        "--strict guesses nothing, so it tried only one interpretation".into(),
                    );
                }
                Ok(part.listener.findings(summary))
            }
            Reader::Inferring(inference) => {
                let mut referee = new_referee();
                let summary = inference.read(input, &mut referee, self.options.traces)?;
                Ok(referee.findings(summary))
            }
        }
    }

    /// Judges the text as an answer to another puzzle.
    fn rejudge(&self, puzzle: Puzzle, text: &str) -> Option<Findings> {
        let replay = Replay::new(puzzle.rules, &puzzle.start, &puzzle.goal).ok()?;
        let judge = Self::new(puzzle, &Options { explains: false, ..self.options.clone() }).ok()?;
        judge.play(&mut Input::of(text, Scale::FULL).ok()?, &replay).ok()
    }
}
