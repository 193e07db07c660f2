//! Keeps one replay for each goal, so that puzzles with the same goal share one search.

use anyhow::Result;
use hanoi::{Board, InvalidPuzzle, Plan, Replay, Rules};

use super::progress::search_bar;
use crate::cache::Cache;

const CACHE_BYTES: usize = 256 << 20;
/// Each replay counts as at least this large, so the cache holds about a thousand small ones.
const MIN_BYTES: usize = 256 << 10;

pub struct ReplayCache {
    by_goal: Cache<(Rules, Board), Result<Replay, InvalidPuzzle>>,
}

impl ReplayCache {
    pub fn new() -> Self {
        Self { by_goal: Cache::new(CACHE_BYTES) }
    }

    /// Returns a replay at `start`. Its searches show a progress bar.
    pub fn get(&mut self, rules: Rules, start: &Board, goal: &Board) -> Result<Replay> {
        let new = || Ok(Replay::new(rules, goal, goal)?.on_search(search_bar()));
        let shared = self.by_goal.get(&(rules, goal.clone()), new, |_| table_bytes(goal));
        Ok(shared.as_ref().map_err(|&error| error)?.starting_at(start)?)
    }
}

/// Estimates the most memory that a replay can use: its table of lengths, plus the distances and
/// the queue of a search.
fn table_bytes(goal: &Board) -> usize {
    let pegs = goal.pegs().len();
    let disks = goal.disks();
    let positions =
        if pegs == 3 { 0 } else { pegs.saturating_pow(disks as u32).min(Plan::MAX_POSITIONS) };
    MIN_BYTES.max(disks * (disks / 4 + 512) + 4 * positions)
}
