//! Stores and plays the moves that were found in the first 1 MiB under one interpretation of the
//! input.

use hanoi::Board;

use crate::{notation::Puzzle, verify::read::claim::Claim};

/// A move that a reading has found, and its location. The line `A->B, A->C` gives two moves with
/// the same offset.
pub struct FoundMove {
    /// Where its line begins in the answer.
    pub offset: usize,
    /// The index of its line among the unclaimed lines. Prose between two moves leaves a gap in
    /// these indexes.
    pub line_index: usize,
    pub follows_blank: bool,
    pub claim: Claim,
}

/// Plays the moves up to the first illegal one, and returns how many were played.
pub fn play(list: &[FoundMove], board: &mut Board, puzzle: &Puzzle) -> usize {
    for (played, found_move) in list.iter().enumerate() {
        if found_move.claim.play(board, puzzle.rules).is_none() {
            return played;
        }
    }
    list.len()
}
