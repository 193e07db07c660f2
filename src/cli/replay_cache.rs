//! Replays for many puzzles, so that no goal is searched for twice.

use anyhow::Result;
use hanoi::{Board, InvalidPuzzle, Plan, Replay, Rules};

use crate::cache::Cache;

const CACHE_BYTES: usize = 256 << 20;
/// Each replay counts as at least this large, so the cache holds about a thousand small ones.
const MIN_BYTES: usize = 256 << 10;

pub struct Replays {
    by_goal: Cache<(Rules, Board), Result<Replay, InvalidPuzzle>>,
    prepare: fn(Replay) -> Replay,
}

impl Replays {
    /// Each new replay goes through `prepare`.
    pub fn new(prepare: fn(Replay) -> Replay) -> Self {
        Self { by_goal: Cache::new(CACHE_BYTES), prepare }
    }

    pub fn get(&mut self, rules: Rules, start: &Board, goal: &Board) -> Result<Replay> {
        let new = || Replay::new(rules, goal, goal).map(self.prepare);
        let shared = self.by_goal.get(&(rules, goal.clone()), new, |_| table_bytes(goal));
        Ok(shared.as_ref().map_err(|&error| error)?.starting_at(start)?)
    }
}

/// Roughly the most that a replay keeps: lengths with as many digits as there are disks, and a
/// search's distances and queue.
fn table_bytes(goal: &Board) -> usize {
    let pegs = goal.pegs().len();
    let disks = goal.disks();
    let positions =
        if pegs == 3 { 0 } else { pegs.saturating_pow(disks as u32).min(Plan::MAX_POSITIONS) };
    MIN_BYTES.max(disks * (disks / 4 + 512) + 4 * positions)
}
