//! Finding the move at which a list leaves the shortest way.
//!
//! A list is "on course" while it lies on some shortest solution. Add the moves played to the
//! fewest that remain: that sum never falls, and it equals the shortest length just as long as the
//! list is on course. So it is enough to test the sum now and then, and to bisect the moves since
//! the last test that held.

use std::sync::Arc;

use super::{Board, Move};

const MOVES_PER_TEST: usize = 1 << 18;

pub struct DetourTracker {
    /// The last position that is known to be on course, and how many moves led to it.
    checkpoint: Arc<Board>,
    played: u64,
    /// The source and target of each move since the checkpoint. Once a test has failed, this stays
    /// full and takes no more.
    since: Vec<[u8; 2]>,
}

impl DetourTracker {
    pub fn new(start: Arc<Board>) -> Self {
        Self { checkpoint: start, played: 0, since: Vec::new() }
    }

    /// Notes a legal move, and tells whether a test is due.
    #[inline]
    pub fn note(&mut self, Move { from, to, .. }: Move) -> bool {
        if self.since.len() == MOVES_PER_TEST {
            return false;
        }
        self.since.push([from as u8, to as u8]);
        self.since.len() == MOVES_PER_TEST
    }

    /// Moves the checkpoint up to `board`, which has passed its test after so many moves.
    pub fn confirm(&mut self, played: u64, board: &Board) {
        self.checkpoint = Arc::new(board.clone());
        self.played = played;
        self.since.clear();
    }

    /// How many moves are on course, and the position after them. `is_optimal_so_far` tests the position
    /// after so many moves, if it can.
    pub fn optimal_prefix(
        &self,
        is_optimal_so_far: impl Fn(u64, &Board) -> Option<bool>,
    ) -> Option<(u64, Board)> {
        let (mut played, mut board) = (self.played, Board::clone(&self.checkpoint));
        // Most lists are on course to their end, so the first test takes all of the moves.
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
