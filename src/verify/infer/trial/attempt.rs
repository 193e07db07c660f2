//! Finds the last attempt in an input with several attempts at a solution. The last attempt is the
//! answer, even if it is incorrect.

use super::found_move::{FoundMove, play};
use crate::notation::Puzzle;

/// A run of moves is a separate attempt if this many of them are legal from the start position.
pub const OPENING_MOVES: usize = 2;

/// Returns the index of the move that begins the last attempt. In a numbered list, that is where
/// the numbering last restarts.
pub fn last_attempt(found_moves: &[FoundMove], puzzle: &Puzzle) -> usize {
    let numbered = found_moves.iter().filter_map(|seen| Some((seen.line_index, seen.claim.step?)));
    let (line_indexes, steps): (Vec<usize>, Vec<u64>) = numbered.unzip();
    let is_numbered = steps.len() > 1 && counts_up(&steps);
    if let Some(start) = last_block(found_moves, puzzle)
        && !(is_numbered && found_moves[start].claim.step.is_some())
    {
        return start;
    }
    if !is_numbered {
        return last_fresh_run(found_moves, puzzle);
    }
    match (1..steps.len()).rfind(|&at| starts_again(steps[at - 1], steps[at])) {
        Some(at) => {
            found_moves.partition_point(|found_move| found_move.line_index < line_indexes[at])
        }
        None => 0,
    }
}

/// Whether the numbering restarts, at 0 or at 1.
pub fn starts_again(last_step: u64, step: u64) -> bool {
    step <= 1 && step < last_step
}

/// Returns the index where the last block of moves begins, if that block is a complete solution.
/// Reasoning that lists the moves is often separated from the answer by only a blank line.
fn last_block(found_moves: &[FoundMove], puzzle: &Puzzle) -> Option<usize> {
    let are_of_one_block = |last: &FoundMove, next: &FoundMove| {
        next.line_index == last.line_index
            || (next.line_index == last.line_index + 1 && !next.follows_blank)
    };
    let block = found_moves.chunk_by(are_of_one_block).next_back()?;
    let start = found_moves.len() - block.len();
    if block.len() < OPENING_MOVES || start < OPENING_MOVES {
        return None;
    }
    let mut board = puzzle.start.clone();
    (play(block, &mut board, puzzle) == block.len() && board == puzzle.goal).then_some(start)
}

/// Returns the index where the last attempt begins, in a list without step numbers. A new attempt
/// begins after prose. Its first moves must be illegal after the previous moves, but legal from the
/// start position.
fn last_fresh_run(found_moves: &[FoundMove], puzzle: &Puzzle) -> usize {
    let mut board = puzzle.start.clone();
    let mut attempt_start = 0;
    let mut run_start = 0;
    let mut follows_list = false;
    for run in found_moves.chunk_by(|last, next| next.line_index <= last.line_index + 1) {
        let opening = run.len().min(OPENING_MOVES);
        let goes_on = play(run, &mut board, puzzle) >= opening;
        if !goes_on && follows_list {
            let mut fresh = puzzle.start.clone();
            if play(run, &mut fresh, puzzle) >= opening {
                attempt_start = run_start;
                board = fresh;
            }
        }
        run_start += run.len();
        follows_list = run.len() >= OPENING_MOVES;
    }
    attempt_start
}

/// Whether the numbers are steps. Step numbers increase at least three times out of four, but disk
/// numbers increase only half of the time.
pub fn counts_up(numbers: &[u64]) -> bool {
    let rises = numbers.windows(2).filter(|pair| pair[0] < pair[1]).count();
    4 * rises >= 3 * numbers.len().saturating_sub(1)
}
