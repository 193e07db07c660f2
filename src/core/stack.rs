//! The stack solver, which uses no recursion. It keeps a stack of disks for each peg. Three rules
//! leave it exactly one possible move at every step:
//!
//! 1. A disk may land only on a larger disk.
//! 2. A move may not undo the previous move.
//! 3. In the classic variant, an odd disk may land only on an even disk, and an even disk only on
//!    an odd disk.
//!
//! In the adjacent variant, the first two rules are enough, except that a tower on the middle peg
//! must start in the correct direction. `reason_against` implements the rules, and `next` plays the
//! move that remains.

use std::mem;

use super::{Board, Move, Rules, Transfer};

const SOURCE: usize = 0;
const SPARE: usize = 1;
const TARGET: usize = 2;
/// Every `(from, to)` pair of stacks. Pairs of neighbouring stacks come first.
const PAIRS: [(usize, usize); 6] = [(0, 1), (1, 2), (2, 1), (1, 0), (0, 2), (2, 0)];

/// The reason why a [`StackSolver`] does not make a move. If several apply, the first in this list
/// is reported.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum RuledOut {
    /// The puzzle's rules do not allow a move between these pegs.
    NotAllowed,
    /// There is no disk to take.
    EmptyPeg,
    /// The disk would land on a smaller one.
    LargerOnSmaller,
    /// The move would undo the previous move.
    Undo,
    /// In the classic variant, an odd disk may land only on an even disk, and an even disk only on
    /// an odd disk. With n disks, the empty spare peg counts as disk n + 2, and another empty peg
    /// counts as disk n + 1.
    ///
    /// In the adjacent variant, this applies only to the first move of a tower on the middle peg.
    /// That move must go toward the target if the number of disks is odd, and away from it if the
    /// number is even.
    Parity,
}

/// Moves a tower without recursion. At each step, it makes the only move that is not [`RuledOut`].
#[derive(Clone, Debug)]
pub struct StackSolver {
    /// The stacks number their disks from 1. Adding this gives a disk's number on the board.
    offset: usize,
    disks: usize,
    is_classic: bool,
    /// Whether the rules allow a move from one stack to another, as `allowed[from][to]`.
    allowed: [[bool; 3]; 3],
    /// The board's peg for each stack.
    pegs: [usize; 3],
    stacks: [Stack; 3],
    /// The source and target stacks of the previous move.
    last: Option<(usize, usize)>,
}

impl StackSolver {
    /// Creates a solver that moves a whole tower from `start` to `goal`.
    ///
    /// Both boards must be towers of the same disks on three pegs. Every allowed move must also be
    /// allowed in reverse, as in the classic and adjacent variants. Otherwise this returns `None`.
    pub fn new(rules: impl Into<Rules>, start: &Board, goal: &Board) -> Option<Self> {
        let (from, to) = start.tower_peg().zip(goal.tower_peg())?;
        if [start, goal].map(|board| board.pegs().len()) != [3, 3] || start.disks() != goal.disks()
        {
            return None;
        }
        let rules = rules.into().on(3).ok()?;
        let tower = if from == to {
            Transfer::new(rules, 3, 0, 0, 2)
        } else {
            Transfer::new(rules, 3, start.disks(), from, to)
        };
        Self::knows(tower).then(|| Self::of(tower))
    }

    /// Whether this solver can play the transfer. Its rules leave exactly one move only if every
    /// allowed move is also allowed in reverse.
    pub(super) fn knows(Transfer { rules, .. }: Transfer) -> bool {
        PAIRS.into_iter().all(|(from, to)| rules.allows(from, to) == rules.allows(to, from))
    }

    /// A solver for a transfer that it [`knows`](Self::knows).
    pub(super) fn of(transfer: Transfer) -> Self {
        let Transfer { rules, offset, disks, from, to, .. } = transfer;
        let pegs = [from, transfer.spare(), to];
        let mut stacks = [disks + 1, disks + 2, disks + 1].map(Stack::on);
        (1..=disks).rev().for_each(|disk| stacks[SOURCE].push(disk));
        Self {
            offset,
            disks,
            is_classic: rules.is_classic(),
            allowed: pegs.map(|from| pegs.map(|to| from != to && rules.allows(from, to))),
            pegs,
            stacks,
            last: None,
        }
    }

    /// Returns the reason why the solver will not move from peg `from` to peg `to` now, or `None`
    /// if that is its next move.
    pub fn rules_out(&self, from: usize, to: usize) -> Option<RuledOut> {
        let stack = |peg: usize| self.pegs.iter().position(|&stack_peg| stack_peg == peg);
        match stack(from).zip(stack(to)) {
            Some((from, to)) => self.reason_against(from, to),
            None => Some(RuledOut::NotAllowed),
        }
    }

    /// Applies the rules. Both the solver and `explain` call this, so the explanation always
    /// matches the solver.
    #[inline(always)]
    fn reason_against(&self, from: usize, to: usize) -> Option<RuledOut> {
        let disk = self.stacks[from].top;
        let below = self.stacks[to].top;
        if !self.allowed[from][to] {
            Some(RuledOut::NotAllowed)
        } else if disk > self.disks {
            Some(RuledOut::EmptyPeg)
        } else if disk > below {
            Some(RuledOut::LargerOnSmaller)
        } else if self.last == Some((to, from)) {
            Some(RuledOut::Undo)
        } else if (self.is_classic && disk % 2 == below % 2) || self.starts_in_wrong_direction(to) {
            Some(RuledOut::Parity)
        } else {
            None
        }
    }

    /// Whether this is the first move of a tower on the middle peg, and goes in the wrong
    /// direction. The other rules allow both directions for that move.
    #[inline(always)]
    fn starts_in_wrong_direction(&self, to: usize) -> bool {
        let wrong_way = if self.disks % 2 == 1 { SPARE } else { TARGET };
        self.last.is_none() && !self.allowed[SPARE][TARGET] && to == wrong_way
    }

    #[inline(always)]
    fn play(&mut self, from: usize, to: usize) -> Move {
        let disk = self.stacks[from].pop();
        self.stacks[to].push(disk);
        self.last = Some((from, to));
        Move { disk: self.offset + disk, from: self.pegs[from], to: self.pegs[to] }
    }
}

impl Iterator for StackSolver {
    type Item = Move;

    #[inline(always)]
    fn next(&mut self) -> Option<Move> {
        if self.stacks[TARGET].below.len() == self.disks {
            return None;
        }
        // The compiler unrolls this loop and specialises it for each pair. It does not do that for
        // `find`.
        for (from, to) in PAIRS {
            if self.reason_against(from, to).is_none() {
                return Some(self.play(from, to));
            }
        }
        None
    }
}

/// The disks on one peg. Below them is a floor, which acts as a large disk that never moves, so an
/// empty peg needs no special case. The top disk has its own field because the rules read only that
/// disk.
#[derive(Clone, Debug)]
struct Stack {
    top: usize,
    below: Vec<usize>,
}

impl Stack {
    fn on(floor: usize) -> Self {
        Self { top: floor, below: Vec::new() }
    }

    #[inline(always)]
    fn push(&mut self, disk: usize) {
        self.below.push(mem::replace(&mut self.top, disk));
    }

    #[inline(always)]
    fn pop(&mut self) -> usize {
        mem::replace(&mut self.top, self.below.pop().expect("the floor stays"))
    }
}
