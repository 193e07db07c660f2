//! Which part of the recursion a list should have begun, where it first goes wrong or stops.

use hanoi::{Board, Plan, Replay, Variant};

use crate::notation::Puzzle;

pub struct MissedPart {
    pub step: u64,
    pub part: Plan,
    /// Its number from 1, among so many parts of the `whole`.
    pub number: usize,
    pub parts: usize,
    pub whole: Plan,
}

impl MissedPart {
    /// The list has made so many right `moves`, which led to the `board`. If that is not where the
    /// recursion would be, the list has taken another way, and no part of this one is to blame.
    pub fn after(moves: u64, board: &Board, puzzle: &Puzzle, replay: &Replay) -> Option<Self> {
        if !has_recursion(puzzle) {
            return None;
        }
        let solution = replay.starting_at(&puzzle.start).ok()?.rest().ok()?;
        let (whole, index) = solution.part_after(&moves.into())?;
        let mut all = whole.parts();
        let parts = all.len();
        let part = all.nth(index).filter(|part| part.start() == board)?;
        Some(Self { step: moves + 1, part, number: index + 1, parts, whole })
    }
}

/// Any other puzzle is solved by a search.
fn has_recursion(Puzzle { rules, start, goal, pegs, .. }: &Puzzle) -> bool {
    let is_of_towers = start.tower_peg().is_some() && goal.tower_peg().is_some();
    pegs.len() == 3 || (is_of_towers && *rules == Variant::Classic.into())
}
