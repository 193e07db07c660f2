//! The solver without recursion. It keeps a stack of disks for each peg, and three rules leave it
//! exactly one move at every turn:
//!
//! 1. A disk lands only on a larger one.
//! 2. No move undoes the move before it.
//! 3. In the classic puzzle, an odd disk lands only on an even one, and an even on an odd.
//!
//! With the pegs in a row, the first two rules are enough, except that a tower in the middle must
//! set out the right way. `reason_against` states the rules, and `next` makes the move that they
//! leave.

use std::mem;

use super::{Board, Move, Rules, Transfer};

const SOURCE: usize = 0;
const SPARE: usize = 1;
const TARGET: usize = 2;
/// Every `(from, to)` between two stacks. Those of neighbouring stacks come first.
const PAIRS: [(usize, usize); 6] = [(0, 1), (1, 2), (2, 1), (1, 0), (0, 2), (2, 0)];

/// Why a [`StackSolver`] does not make a move: of those below, the first that applies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum RuledOut {
    /// The puzzle has no move from the one peg to the other.
    NotAllowed,
    /// There is no disk to take.
    EmptyPeg,
    /// The disk would land on a smaller one.
    LargerOnSmaller,
    /// It would take back the move before it.
    Undo,
    /// In the classic puzzle, an odd disk lands only on an even one, and an even on an odd. With n
    /// disks, the floor of the spare peg counts as disk n + 2, and the other floors as disk n + 1.
    ///
    /// With the pegs in a row, an odd tower in the middle sets out toward its target, and an even one
    /// away from it.
    Parity,
}

/// Moves a tower with no recursion. Each of its moves is the only one that is not [`RuledOut`].
#[derive(Clone, Debug)]
pub struct StackSolver {
    /// The stacks number their disks from 1. Adding this gives a disk's number on the board.
    offset: usize,
    disks: usize,
    is_classic: bool,
    /// Whether the puzzle has a move from one stack to another, as `allowed[from][to]`.
    allowed: [[bool; 3]; 3],
    /// The board's peg for each stack.
    pegs: [usize; 3],
    stacks: [Stack; 3],
    /// The two stacks of the move just made.
    last: Option<(usize, usize)>,
}

impl StackSolver {
    /// A solver that takes a whole tower from `start` to `goal`.
    ///
    /// There is none unless both are towers of the same disks on three pegs, and every move that the
    /// rules allow is allowed both ways, as in the classic and the adjacent puzzle.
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

    /// Whether this solver can play the transfer. Its rules leave exactly one move only where every
    /// allowed move is allowed both ways: in the classic puzzle, and with the pegs in a row.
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

    /// The reason against moving from peg `from` to peg `to` now. It is `None` for the one move
    /// that comes next.
    pub fn rules_out(&self, from: usize, to: usize) -> Option<RuledOut> {
        let stack = |peg: usize| self.pegs.iter().position(|&stack_peg| stack_peg == peg);
        match stack(from).zip(stack(to)) {
            Some((from, to)) => self.reason_against(from, to),
            None => Some(RuledOut::NotAllowed),
        }
    }

    /// The rules. Both the solver and `explain` ask here, so the lesson cannot drift from the code.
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

    /// Whether this is the first move of a tower in the middle of a row, and goes the wrong way.
    /// The other rules leave both ways open to it.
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
        // Unlike `find`, this is unrolled, so that each pair gets code of its own.
        for (from, to) in PAIRS {
            if self.reason_against(from, to).is_none() {
                return Some(self.play(from, to));
            }
        }
        None
    }
}

/// One peg's disks. They stand on a floor, which counts as a large disk that never moves, so an
/// empty peg needs no special case. The rules look only at the top disk, so it has a field of its
/// own.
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
