//! The iterator over the moves of a plan.
//!
//! It returns moves from a buffer, so `next` is only a few instructions. When the buffer runs out,
//! it splits the pending transfers until the next one is small enough for the chosen solver.
//!
//! A long solution repeats a few small transfers many times. The recursive solver therefore solves
//! each of them once, and leaves its moves in the buffer for next time. The stack solver plays
//! every move itself, because people use it as an independent check.

use std::{collections::BTreeMap, ops::Range};

use super::{
    Algorithm, Move, StackSolver, Transfer, recursive,
    transfer::{PendingTransfers, Shape},
};

/// The cache is cleared when it holds more moves than this. Three pegs never reach this limit.
const MAX_CACHED_MOVES: usize = 1 << 16;
/// How many moves the stack solver plays ahead.
const STACK_BATCH_MOVES: usize = 256;

pub struct Moves {
    /// The indexes in the buffer of the moves to return next.
    cursor: Range<usize>,
    /// This is added to the disk of each move in the buffer.
    disk_offset: usize,
    /// The box keeps `refill` away from the two fields above, so they can stay in registers.
    source: Box<Source>,
}

struct Source {
    algorithm: Algorithm,
    pending: PendingTransfers,
    buffer: Vec<Move>,
    /// Where the buffer has the moves of each transfer that the recursive solver has solved.
    solved: BTreeMap<Shape, Range<usize>>,
    /// The stack solver for the current transfer.
    stack_solver: Option<StackSolver>,
}

impl Moves {
    pub fn new(transfers: &[Transfer], algorithm: Algorithm) -> Self {
        let source = Source {
            algorithm,
            pending: PendingTransfers::new(transfers),
            buffer: Vec::new(),
            solved: BTreeMap::new(),
            stack_solver: None,
        };
        Self { cursor: 0..0, disk_offset: 0, source: Box::new(source) }
    }
}

impl Iterator for Moves {
    type Item = Move;

    #[inline]
    fn next(&mut self) -> Option<Move> {
        if self.cursor.is_empty() {
            (self.cursor, self.disk_offset) = self.source.refill()?;
        }
        let next = self.source.buffer[self.cursor.next()?];
        Some(Move { disk: next.disk + self.disk_offset, ..next })
    }
}

impl Source {
    /// Returns the new cursor and disk offset, or `None` at the end of the plan.
    #[cold]
    #[inline(never)]
    fn refill(&mut self) -> Option<(Range<usize>, usize)> {
        match self.algorithm {
            Algorithm::Recursive => {
                let transfer = self.pending.pop(is_small)?;
                Some((self.solve_once(transfer), transfer.offset))
            }
            Algorithm::Stack => {
                self.play_batch();
                (!self.buffer.is_empty()).then_some((0..self.buffer.len(), 0))
            }
        }
    }

    /// Returns where the buffer has the transfer's moves, with its smallest disk numbered 1.
    fn solve_once(&mut self, transfer: Transfer) -> Range<usize> {
        if let Some(moves) = self.solved.get(&transfer.shape()) {
            return moves.clone();
        }
        if self.buffer.len() > MAX_CACHED_MOVES {
            self.buffer.clear();
            self.solved.clear();
        }
        let start = self.buffer.len();
        recursive::solve(transfer.without_offset(), &mut self.buffer);
        let moves = start..self.buffer.len();
        self.solved.insert(transfer.shape(), moves.clone());
        moves
    }

    /// Replaces the buffer with the stack solver's next moves.
    fn play_batch(&mut self) {
        self.buffer.clear();
        while self.buffer.len() < STACK_BATCH_MOVES {
            if let Some(next) = self.stack_solver.as_mut().and_then(StackSolver::next) {
                self.buffer.push(next);
                continue;
            }
            let Some(transfer) = self.pending.pop(suits_stack_solver) else { return };
            if transfer.is_one_move() {
                self.buffer.push(transfer.as_move());
            } else {
                self.stack_solver = Some(StackSolver::of(transfer));
            }
        }
    }
}

/// Whether to solve the transfer in one piece. These limits allow up to about two thousand moves,
/// which is enough to make the cost of a refill insignificant.
fn is_small(transfer: Transfer) -> bool {
    let max_disks = if transfer.rules.is_classic() { 10 * transfer.spare_count() } else { 7 };
    transfer.is_one_move() || transfer.disks <= max_disks
}

/// Any other transfer is split first. So where the stack solver's rules do not work, as in the
/// cyclic variant, transfers are split all the way down to single moves.
fn suits_stack_solver(transfer: Transfer) -> bool {
    transfer.is_one_move() || (transfer.spare_count() == 1 && StackSolver::knows(transfer))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Rules, Variant};

    fn tower(variant: Variant, pegs: usize, disks: usize) -> Transfer {
        Transfer::new(Rules::from(variant).on(pegs).unwrap(), pegs, disks, 0, pegs - 1)
    }

    /// The plain version: split down to single moves, with no cache and no solver.
    fn split_into_moves(transfer: Transfer) -> Vec<Move> {
        if transfer.is_one_move() {
            return vec![transfer.as_move()];
        }
        transfer.split().into_iter().flat_map(split_into_moves).collect()
    }

    #[test]
    fn both_algorithms_give_the_moves_of_plain_splitting() {
        for tower in [
            tower(Variant::Classic, 3, 13),
            tower(Variant::Adjacent, 3, 9),
            tower(Variant::Cyclic, 3, 10),
            tower(Variant::Classic, 4, 70),
            tower(Variant::Classic, 5, 150),
        ] {
            let expected = split_into_moves(tower);
            for algorithm in [Algorithm::Recursive, Algorithm::Stack] {
                assert!(Moves::new(&[tower], algorithm).eq(expected.clone()), "{tower:?}");
            }
        }
    }

    #[test]
    fn a_full_cache_is_cleared_without_losing_a_move() {
        let tower = tower(Variant::Classic, 12, 8000);
        let mut moves = Moves::new(&[tower], Algorithm::Recursive);
        let mut was_full = false;
        for expected in split_into_moves(tower) {
            assert_eq!(moves.next(), Some(expected));
            assert!(moves.source.buffer.len() < MAX_CACHED_MOVES + 3000);
            was_full |= moves.source.buffer.len() > MAX_CACHED_MOVES;
        }
        assert!(was_full && moves.next().is_none());
    }

    /// Both algorithms give the same moves, so only a unit test can tell which one ran.
    #[test]
    fn the_stack_solver_plays_a_whole_tower_itself() {
        for variant in [Variant::Classic, Variant::Adjacent] {
            let mut moves = Moves::new(&[tower(variant, 3, 12)], Algorithm::Stack);
            moves.next();
            assert!(moves.source.stack_solver.is_some() && moves.source.solved.is_empty());
            assert!(moves.source.pending.pop(|_| true).is_none());
        }
    }
}
