//! Playing the moves that a text claims, and the verdict on them.

use std::ops::ControlFlow;

use anyhow::Result;
use hanoi::{Algorithm, Board, Count, IllegalMove, Move, Plan};

use super::naming::{Claim, Named};
use crate::notation::Puzzle;

#[derive(Clone, Copy, PartialEq)]
pub enum Verdict {
    Optimal,
    Solved,
    Unfinished,
    Illegal,
    NoMoves,
}

pub struct Judgement {
    pub verdict: Verdict,
    pub legal_moves: u64,
    /// The position after the legal moves.
    pub board: Board,
    /// The fewest moves from there, if known, and the first of them.
    pub remaining: Option<Count>,
    pub next: Option<Move>,
    pub fault: Option<Fault>,
}

/// The first illegal move.
#[derive(Clone)]
pub struct Fault {
    pub line: u64,
    pub claim: Claim,
    /// The claim as it was played. What does not exist has a number that no board has.
    pub step: Move,
    pub rule: IllegalMove,
}

#[derive(Clone)]
pub struct Judge<'a> {
    puzzle: &'a Puzzle,
    pub shortest: Count,
    board: Board,
    legal_moves: u64,
    fault: Option<Fault>,
}

impl<'a> Judge<'a> {
    pub fn new(puzzle: &'a Puzzle) -> Result<Self> {
        let (shortest, board) = (puzzle.plan()?.total(), puzzle.start.clone());
        Ok(Self { puzzle, shortest, board, legal_moves: 0, fault: None })
    }

    /// Breaks off at an illegal move.
    #[inline(always)]
    pub fn play(&mut self, claim: &Claim, line: u64) -> ControlFlow<()> {
        let number = |named: &Named| *named.as_ref().unwrap_or(&usize::MAX);
        let (from, to) = (number(&claim.from), number(&claim.to));
        let disk = claim.disk.as_ref().map(number).or_else(|| self.board.top(from));
        let step = Move { disk: disk.unwrap_or(usize::MAX), from, to };
        if let Err(rule) = self.board.play(self.puzzle.variant, step) {
            return self.stop(line, claim, step, rule);
        }
        self.legal_moves += 1;
        ControlFlow::Continue(())
    }

    #[cold]
    fn stop(&mut self, line: u64, claim: &Claim, step: Move, rule: IllegalMove) -> ControlFlow<()> {
        self.fault = Some(Fault { line, claim: claim.clone(), step, rule });
        ControlFlow::Break(())
    }

    pub fn conclude(self) -> Judgement {
        let Self { puzzle, shortest, board, legal_moves, fault } = self;
        let verdict = match board == puzzle.goal {
            _ if fault.is_some() => Verdict::Illegal,
            true if Count::from(legal_moves) <= shortest => Verdict::Optimal,
            true => Verdict::Solved,
            false if legal_moves == 0 => Verdict::NoMoves,
            false => Verdict::Unfinished,
        };
        // There is no plan from a scattered position on four or more pegs.
        let rest = Plan::new(puzzle.variant, &board, &puzzle.goal).ok();
        let next = rest.as_ref().and_then(|rest| rest.moves(Algorithm::Recursive).next());
        let remaining = rest.as_ref().map(Plan::total);
        Judgement { verdict, legal_moves, board, remaining, next, fault }
    }
}
