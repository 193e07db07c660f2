//! The solver without recursion: three stacks of disks, and rules that leave exactly one move.
//!
//! 1. A disk lands only on a larger one, and only where the rules allow a move.
//! 2. No move undoes the one before it.
//! 3. In the classic puzzle, an odd disk lands only on an even one, and an even on an odd.

use super::{Move, Transfer};

const SOURCE: usize = 0;
const SPARE: usize = 1;
const TARGET: usize = 2;
const PAIRS: [(usize, usize); 6] = [(0, 1), (1, 2), (2, 1), (1, 0), (0, 2), (2, 0)];

/// The moves of a transfer on three pegs.
pub struct StackSolver {
    transfer: Transfer,
    is_classic: bool,
    allowed: [[bool; 3]; 3],
    /// The board's peg for each stack.
    pegs: [usize; 3],
    /// Each stack stands on a floor, which counts as a disk that never moves.
    stacks: [Vec<usize>; 3],
    /// The move that rule 2 forbids.
    undo: Option<(usize, usize)>,
}

impl StackSolver {
    /// Whether the rules leave exactly one move: in the classic puzzle, and with the pegs in a row.
    pub fn knows(Transfer { rules, .. }: Transfer) -> bool {
        PAIRS.into_iter().all(|(from, to)| rules.allows(from, to) == rules.allows(to, from))
    }

    pub fn new(transfer: Transfer) -> Self {
        let (disks, pegs) = (transfer.disks, [transfer.from, transfer.spare(), transfer.to]);
        let allowed = pegs.map(|from| pegs.map(|to| transfer.rules.allows(from, to)));
        // With these floors, rule 3 sends the first disk the right way.
        let stacks = [(1..=disks + 1).rev().collect(), vec![disks + 2], vec![disks + 1]];
        // From the middle both ways are open: an odd tower sets out toward its target.
        let wrong_way = if disks % 2 == 1 { SPARE } else { TARGET };
        let from_middle = !allowed[SPARE][TARGET];
        let undo = from_middle.then_some((SOURCE, wrong_way));
        Self { transfer, is_classic: transfer.rules.is_classic(), allowed, pegs, stacks, undo }
    }
}

impl Iterator for StackSolver {
    type Item = Move;

    #[inline]
    fn next(&mut self) -> Option<Move> {
        let Transfer { offset, disks, .. } = self.transfer;
        if self.stacks[TARGET].len() > disks {
            return None;
        }
        let tops = self.stacks.each_ref().map(|stack| stack[stack.len() - 1]);
        let (from, to) = PAIRS.into_iter().find(|&(from, to)| {
            tops[from] < tops[to].min(disks + 1)
                && self.allowed[from][to]
                && self.undo != Some((from, to))
                && (!self.is_classic || tops[from] % 2 != tops[to] % 2)
        })?;
        self.stacks[from].pop();
        self.stacks[to].push(tops[from]);
        self.undo = Some((to, from));
        Some(Move { disk: offset + tops[from], from: self.pegs[from], to: self.pegs[to] })
    }
}
