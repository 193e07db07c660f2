//! Finds the first detour: the first move that is not part of any shortest solution.
//!
//! Consider the number of moves played plus the fewest moves that remain. This sum never decreases,
//! and it equals the shortest length until the first detour. So it is enough to test the sum
//! occasionally. When a test fails, a binary search of the moves since the previous test finds the
//! detour.

use std::sync::Arc;

use super::{Board, Move};

const MOVES_PER_TEST: usize = 1 << 18;

pub struct DetourTracker {
    /// The last position that is known to be on a shortest solution, and the number of moves that
    /// led to it.
    checkpoint: Arc<Board>,
    played: u64,
    /// The source and target of each move since the checkpoint. After a failed test, this stays
    /// full and no more moves are added.
    since: Vec<[u8; 2]>,
}

impl DetourTracker {
    pub fn new(start: Arc<Board>) -> Self {
        Self { checkpoint: start, played: 0, since: Vec::new() }
    }

    /// Records a legal move, and returns whether it is time for a test.
    #[inline]
    pub fn note(&mut self, Move { from, to, .. }: Move) -> bool {
        if self.since.len() == MOVES_PER_TEST {
            return false;
        }
        self.since.push([from as u8, to as u8]);
        self.since.len() == MOVES_PER_TEST
    }

    /// Advances the checkpoint to `board`, which passed the test after `played` moves.
    pub fn confirm(&mut self, played: u64, board: &Board) {
        self.checkpoint = Arc::new(board.clone());
        self.played = played;
        self.since.clear();
    }

    /// Returns the number of moves before the first detour, and the position after them.
    /// `is_optimal_so_far` tests a position, and returns `None` if it cannot decide.
    pub fn optimal_prefix(
        &self,
        is_optimal_so_far: impl Fn(u64, &Board) -> Option<bool>,
    ) -> Option<(u64, Board)> {
        let (mut played, mut board) = (self.played, Board::clone(&self.checkpoint));
        // Most lists have no detour, so the first test covers all the moves.
        let (mut doubtful, mut tested) = (&self.since[..], self.since.len());
        while !doubtful.is_empty() {
            let mut further = board.clone();
            for &[from, to] in &doubtful[..tested] {
                further.carry(1, from.into(), to.into());
            }
            if is_optimal_so_far(played + tested as u64, &further)? {
                played += tested as u64;
                board = further;
                doubtful = &doubtful[tested..];
            } else {
                doubtful = &doubtful[..tested - 1];
            }
            tested = doubtful.len().div_ceil(2);
        }
        Some((played, board))
    }
}
