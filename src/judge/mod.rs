//! A puzzle and a text become a [`Report`]. Nothing here prints.

mod hint;
mod referee;
mod replays;
mod report;

use anyhow::{Result, ensure};
use hanoi::Replay;

use crate::{
    notation::{Field, Puzzle, Shape, quote},
    read::{Inference, Input, Strict, stream},
};
use referee::Referee;
pub use replays::Replays;
pub use report::{Detour, Fault, Findings, Hint, Report, Verdict};

/// How texts are judged, whatever the puzzle.
#[derive(Clone)]
pub struct Manner {
    pub shape: Shape,
    pub is_strict: bool,
    pub keeps_going: bool,
    /// Whether to work out the detour and the hints, which only people are shown.
    pub explains: bool,
}

pub struct Judge {
    pub puzzle: Puzzle,
    manner: Manner,
    reader: Reader,
}

enum Reader {
    Strict(Box<Strict>),
    Inferring(Inference),
}

impl Manner {
    /// Refuses a template that tells no move, whatever the puzzle.
    pub fn check(&self) -> Result<()> {
        let Some(template) = &self.shape.template else { return Ok(()) };
        ensure!(
            template.names_the_move() || template.has(Field::Position),
            "--template {} does not tell the move; give it {{from}} and {{to}}, or {{disk}} and {{to}}, or {{position}}",
            quote(&template.source)
        );
        Ok(())
    }
}

impl Judge {
    pub fn new(puzzle: Puzzle, manner: &Manner) -> Result<Self> {
        let reader = match manner.is_strict {
            true => Reader::Strict(Strict::new(&puzzle, &manner.shape)?.into()),
            false => Reader::Inferring(Inference::new(&puzzle, manner.shape.template.as_ref())?),
        };
        Ok(Self { puzzle, manner: manner.clone(), reader })
    }

    /// `replay` stands at the puzzle's start, and keeps its searches for the next text.
    pub fn judge(&self, input: Result<Input>, replay: &Replay) -> Report {
        let findings = input.and_then(|input| {
            let head = self.manner.explains.then(|| input.head().to_owned());
            let mut findings = self.findings(input, replay)?;
            if let Some(head) = head {
                findings.hints =
                    hint::hints(&findings, &head, &self.puzzle, |tall| self.rejudge(tall, &head));
            }
            Ok(findings)
        });
        Report {
            shortest: replay.shortest().cloned(),
            findings: findings.map_err(|error| format!("{error:#}")),
        }
    }

    fn findings(&self, input: Input, replay: &Replay) -> Result<Findings> {
        let referee =
            || Referee::new(&self.puzzle, replay, self.manner.keeps_going, self.manner.explains);
        match &self.reader {
            Reader::Strict(strict) => {
                let (referee, account) = &*strict.read(input, referee)?;
                Ok(referee.findings(account.clone()))
            }
            Reader::Inferring(inference) => {
                let mut referee = referee();
                let account = stream(input, inference, &mut referee)?;
                Ok(referee.findings(account))
            }
        }
    }

    /// What the text comes to as an answer to another puzzle.
    fn rejudge(&self, puzzle: Puzzle, text: &str) -> Option<Findings> {
        let replay = Replay::new(puzzle.rules, &puzzle.start, &puzzle.goal).ok()?;
        let judge = Self::new(puzzle, &Manner { explains: false, ..self.manner.clone() }).ok()?;
        judge.findings(Input::of(text).ok()?, &replay).ok()
    }
}
