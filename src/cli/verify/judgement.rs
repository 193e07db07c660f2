//! Reading a text into a replay, and naming what went wrong.

use std::ops::Range;

use anyhow::{Result, ensure};
use hanoi::{Board, IllegalMove, Move, Replay, Verdict};

use crate::{
    notation::{Field, PegNames, Puzzle, Sizes, Template, quote},
    read::{Account, Claim, Input, MEBIBYTE, Reading, choose, stream},
};

/// No list that fits in the head of a text moves more disks on three pegs.
const TALL_TOWER: usize = 64;

pub struct Judgement<'a> {
    pub verdict: Verdict,
    pub fault: Option<Fault>,
    pub puzzle: &'a Puzzle,
    pub reading: Reading<'a>,
    pub account: Account,
    template: Option<&'a Template>,
    head: String,
    /// The part of the head that counts, unless all of it is a draft.
    answer: Option<Range<usize>>,
}

/// The first illegal move.
pub struct Fault {
    pub line: u64,
    /// Its name in JSON.
    pub reason: &'static str,
    pub message: String,
}

impl<'a> Judgement<'a> {
    /// Leaves the replay where the legal moves end. An error means that the text is unreadable.
    pub fn new(
        input: Input,
        puzzle: &'a Puzzle,
        template: Option<&'a Template>,
        replay: &mut Replay,
    ) -> Result<Self> {
        replay.restart();
        let (head, mut broken) = (input.head().to_owned(), None);
        let (answer, reading) = choose(&head, puzzle, template);
        let account =
            stream(input, answer.clone().unwrap_or_default(), &reading, &puzzle.start, |claim| {
                replay.play(claim.on(replay.board())).map_err(|rule| broken = Some(rule)).is_ok()
            })?;
        let answer = answer.map(|answer| answer.span);
        let fault = account.stop.as_ref().zip(broken).map(|((claim, line), rule)| {
            let (reason, deed) =
                explain(rule, claim, replay.board(), &reading.naming.pegs, &puzzle.sizes);
            Fault {
                line: *line,
                reason,
                message: format!("move {} {deed}", replay.legal_moves() + 1),
            }
        });
        Ok(Self {
            verdict: replay.verdict(),
            fault,
            puzzle,
            reading,
            account,
            template,
            head,
            answer,
        })
    }

    /// Whether the head is all of the text.
    pub fn is_whole(&self) -> bool {
        self.head.len() < MEBIBYTE
    }

    /// The first lines that count and are not blank, with their numbers. A draft has none.
    pub fn opening(&self) -> Option<Vec<(&str, u64)>> {
        let lines =
            self.head[self.answer.clone()?].lines().map(str::trim).zip(self.account.first_line..);
        Some(lines.filter(|(text, _)| !text.is_empty()).take(16).collect())
    }

    /// The height of a tower that the text does move to the goal, as a much taller one shows.
    pub fn fitting_disks(&self) -> Option<usize> {
        let (from, to) = self.puzzle.start.tower_peg().zip(self.puzzle.goal.tower_peg())?;
        let tower = |peg| Board::tower(self.puzzle.pegs.len(), TALL_TOWER, peg).ok();
        let sizes = Sizes::numbered(TALL_TOWER);
        let tall = Puzzle { start: tower(from)?, goal: tower(to)?, sizes, ..self.puzzle.clone() };
        let (input, mut replay) = (Input::open(self.head.as_bytes()).ok()?, tall.replay().ok()?);
        let verdict = Judgement::new(input, &tall, self.template, &mut replay).ok()?.verdict;
        let (left, moved) = (&replay.board().pegs()[from], &replay.board().pegs()[to]);
        let is_tower =
            moved.first() == Some(&moved.len()) && left.len() + moved.len() == TALL_TOWER;
        let is_other = moved.len() != self.puzzle.sizes.len() && self.is_whole();
        (verdict == Verdict::Unfinished && is_tower && is_other).then_some(moved.len())
    }
}

/// Refuses a template unless a move that is written with it can be read again.
pub fn check_template(template: Option<&Template>, puzzle: &Puzzle) -> Result<()> {
    let Some(template) = template.filter(|it| !it.has(Field::Position)) else { return Ok(()) };
    let sample = template.fill(|field| match field {
        Field::From => &puzzle.pegs[0],
        Field::To => &puzzle.pegs[1],
        _ => "1",
    });
    let (answer, reading) = choose(&sample, puzzle, Some(template));
    let input = Input::open(sample.as_bytes())?;
    let first = stream(input, answer.unwrap_or_default(), &reading, &puzzle.start, |_| false)?.stop;
    ensure!(
        matches!(
            first.map(|(claim, _)| claim.on(&puzzle.start)),
            Some(Move { from: 0, to: 1, .. })
        ),
        "--template {}: to be read it needs {{position}}, or {{from}} and {{to}} on one line, with \
         a space or punctuation around each placeholder",
        quote(&template.source)
    );
    Ok(())
}

/// The reason's name in JSON, and what the move does.
fn explain(
    rule: IllegalMove,
    claim: &Claim,
    board: &Board,
    pegs: &PegNames,
    sizes: &Sizes,
) -> (&'static str, String) {
    let Move { disk, from, to } = claim.on(board);
    let name = |peg: usize| pegs.get(peg).map_or("", String::as_str);
    let (from, to) = (name(from), name(to));
    match (rule, claim.unknown.as_deref().map(quote)) {
        (IllegalMove::UnknownPeg, Some(peg)) => {
            ("unknown_peg", format!("names peg {peg}, which does not exist"))
        }
        (IllegalMove::UnknownPeg, None) => (
            "not_one_move",
            "gives a position that is not one move from the last, bottom disk first".to_owned(),
        ),
        (IllegalMove::EmptyPeg, _) => {
            ("empty_peg", format!("takes a disk from {from}, which is empty"))
        }
        (IllegalMove::NotOnTop(_), Some(disk)) => {
            ("not_on_top", format!("takes disk {disk}, which does not exist"))
        }
        (IllegalMove::NotOnTop(top), None) => {
            let (disk, top) = (sizes.of(disk), sizes.of(top));
            ("not_on_top", format!("takes disk {disk} from {from}, where disk {top} is on top"))
        }
        (IllegalMove::SamePeg, _) => ("same_peg", format!("starts and ends on {to}")),
        (IllegalMove::NotAdjacent, _) => {
            ("not_adjacent", format!("goes from {from} to {to}, which are not neighbours"))
        }
        (IllegalMove::LargerOnSmaller(below), _) => (
            "larger_on_smaller",
            format!("puts disk {} on disk {}", sizes.of(disk), sizes.of(below)),
        ),
        _ => ("not_allowed", format!("goes from {from} to {to}, which the rules do not allow")),
    }
}
