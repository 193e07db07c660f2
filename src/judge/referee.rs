//! Playing what a reader finds, and naming what went wrong.

use std::mem;

use hanoi::{Board, IllegalMove, Move, Replay};

use super::report::{Detour, Fault, Findings, Reason, Verdict};
use crate::{
    notation::{Puzzle, Sizes, quote},
    read::{Account, Flaw, FlawKind, Listener, Unplayable},
};

/// It looks for the detour whenever it has so many marks.
const MOST_MARKS: usize = 1 << 16;

pub struct Referee<'a> {
    puzzle: &'a Puzzle,
    replay: Replay,
    keeps_going: bool,
    illegal_moves: u64,
    first_illegal: Option<Illegal>,
    /// Where the latest legal moves are in the text, while a detour is still looked for.
    marks: Option<Vec<Mark>>,
    /// The line on which the next move would need no mark.
    next_line: u64,
    detour: Option<Detour>,
}

/// A legal move. Up to the next mark, those after it follow step by step and line by line.
struct Mark {
    earlier_moves: u64,
    step: u64,
    line: u64,
}

struct Illegal {
    step: u64,
    line: u64,
    breach: Breach,
}

/// An illegal move, kept until the reader has told what it calls the pegs.
enum Breach {
    Rule(Move, IllegalMove),
    UnknownPeg(String),
    EmptyPeg(usize),
    UnknownDisk(String),
    NotOneMove,
}

impl Listener for Referee<'_> {
    fn board(&self) -> &Board {
        self.replay.board()
    }

    #[inline(always)]
    fn hear(&mut self, next: Result<Move, Unplayable>, line: u64) {
        match next {
            _ if self.is_done() => {}
            Ok(next) => match self.replay.play(next) {
                Ok(()) => self.note(line),
                Err(rule) => self.refuse(Breach::Rule(next, rule), line),
            },
            Err(unplayable) => self.refuse(unplayable.into(), line),
        }
    }

    fn steps(&self) -> u64 {
        self.replay.legal_moves() + self.illegal_moves
    }

    fn is_done(&self) -> bool {
        self.illegal_moves > 0 && !self.keeps_going
    }
}

impl<'a> Referee<'a> {
    pub fn new(puzzle: &'a Puzzle, replay: &Replay, keeps_going: bool, finds_detour: bool) -> Self {
        let replay = replay.starting_at(&puzzle.start).expect("the replay is the puzzle's");
        Self {
            puzzle,
            replay,
            keeps_going,
            illegal_moves: 0,
            first_illegal: None,
            marks: finds_detour.then(Vec::new),
            next_line: 0,
            detour: None,
        }
    }

    #[inline(always)]
    fn note(&mut self, line: u64) {
        if mem::replace(&mut self.next_line, line + 1) != line {
            let mark =
                Mark { earlier_moves: self.replay.legal_moves() - 1, step: self.steps(), line };
            let Some(marks) = &mut self.marks else { return };
            marks.push(mark);
            if marks.len() == MOST_MARKS {
                self.forget_marks();
            }
        }
    }

    #[cold]
    fn forget_marks(&mut self) {
        let optimal_moves = self.replay.optimal_moves();
        (self.detour, self.next_line) = (self.detour(optimal_moves), 0);
        self.marks.take_if(|_| optimal_moves != Some(self.replay.legal_moves()));
        self.marks.iter_mut().for_each(Vec::clear);
    }

    fn detour(&self, optimal_moves: Option<u64>) -> Option<Detour> {
        let Some(marks) = &self.marks else { return self.detour };
        let optimal_moves = optimal_moves.filter(|&moves| moves < self.replay.legal_moves())?;
        let mark = marks.iter().rfind(|mark| mark.earlier_moves <= optimal_moves)?;
        let further = optimal_moves - mark.earlier_moves;
        let better = self.replay.better_move();
        Some(Detour { step: mark.step + further, line: mark.line + further, better })
    }

    #[cold]
    fn refuse(&mut self, breach: Breach, line: u64) {
        self.replay.resume();
        (self.illegal_moves, self.next_line) = (self.illegal_moves + 1, 0);
        let step = self.steps();
        self.first_illegal.get_or_insert(Illegal { step, line, breach });
    }

    pub fn findings(&self, account: Account) -> Findings {
        let (replay, Puzzle { rules, sizes, .. }) = (&self.replay, self.puzzle);
        let (verdict, fault) = match (&self.first_illegal, &account.flaw) {
            (Some(illegal), _) => (Verdict::Illegal, Some(illegal.fault(&account.pegs, sizes))),
            (_, Some(flaw)) => (Verdict::Malformed, Some(malformed(flaw))),
            _ if replay.verdict() == hanoi::Verdict::Optimal => (Verdict::Optimal, None),
            _ if replay.is_solved() => (Verdict::Solved, None),
            _ if replay.legal_moves() == 0 => (Verdict::NoMoves, None),
            _ => (Verdict::Unfinished, None),
        };
        let (rest, optimal_moves) = (replay.rest().ok(), replay.optimal_moves());
        Findings {
            verdict,
            fault,
            legal_moves: replay.legal_moves(),
            illegal_moves: self.keeps_going.then_some(self.illegal_moves),
            optimal_moves,
            board: replay.board().clone(),
            remaining: rest.as_ref().map(|rest| rest.total()),
            next: rest.and_then(|rest| rest.first_move()),
            legal_next: replay.board().legal_moves(*rules),
            sizes: sizes.clone(),
            account,
            detour: self.detour(optimal_moves),
            hints: Vec::new(),
        }
    }
}

impl From<Unplayable<'_>> for Breach {
    fn from(unplayable: Unplayable) -> Self {
        match unplayable {
            Unplayable::UnknownPeg(name) => Self::UnknownPeg(quote(name)),
            Unplayable::EmptyPeg(peg) => Self::EmptyPeg(peg),
            Unplayable::UnknownDisk(name) => Self::UnknownDisk(quote(name)),
            Unplayable::NotOneMove => Self::NotOneMove,
        }
    }
}

impl Illegal {
    fn fault(&self, pegs: &[String], sizes: &Sizes) -> Fault {
        let (reason, deed) = match self.breach {
            Breach::UnknownPeg(ref name) => {
                (Reason::UnknownPeg, format!("names peg {name}, which does not exist"))
            }
            Breach::UnknownDisk(ref name) => {
                (Reason::NotOnTop, format!("takes disk {name}, which does not exist"))
            }
            Breach::EmptyPeg(from) | Breach::Rule(Move { from, .. }, IllegalMove::EmptyPeg) => {
                (Reason::EmptyPeg, format!("takes a disk from {}, which is empty", pegs[from]))
            }
            Breach::NotOneMove => (
                Reason::NotOneMove,
                "gives a position that is not one move from the last, bottom disk first".into(),
            ),
            Breach::Rule(Move { disk, from, to }, rule) => {
                broken(rule, sizes.of(disk), &pegs[from], &pegs[to], sizes)
            }
        };
        Fault {
            step: self.step,
            line: self.line,
            message: format!("move {} {deed}", self.step),
            reason,
        }
    }
}

fn broken(rule: IllegalMove, disk: u64, from: &str, to: &str, sizes: &Sizes) -> (Reason, String) {
    match rule {
        IllegalMove::NotOnTop(top) => (
            Reason::NotOnTop,
            format!("takes disk {disk} from {from}, where disk {} is on top", sizes.of(top)),
        ),
        IllegalMove::SamePeg => (Reason::SamePeg, format!("starts and ends on {to}")),
        IllegalMove::NotAdjacent => {
            (Reason::NotAdjacent, format!("goes from {from} to {to}, which are not neighbours"))
        }
        IllegalMove::LargerOnSmaller(below) => {
            (Reason::LargerOnSmaller, format!("puts disk {disk} on disk {}", sizes.of(below)))
        }
        _ => {
            (Reason::NotAllowed, format!("goes from {from} to {to}, which the rules do not allow"))
        }
    }
}

fn malformed(Flaw { kind, step, line, message }: &Flaw) -> Fault {
    let reason = match kind {
        FlawKind::Format => Reason::WrongFormat,
        FlawKind::Step => Reason::WrongStep,
        FlawKind::Position => Reason::WrongPosition,
        FlawKind::Total => Reason::WrongTotal,
    };
    Fault { step: *step, line: *line, message: message.clone(), reason }
}
