//! Generates puzzles from a seed. A seed must give the same puzzles in every release, so do not
//! change the constants here or the order in which random numbers are used.

use anyhow::{Result, ensure};
use hanoi::{Board, Count, Plan};
use rand_chacha::{
    ChaCha8Rng,
    rand_core::{Rng, SeedableRng},
};

use crate::{
    cli::replay_cache::ReplayCache,
    notation::{Puzzle, shorten},
};

const MAX_ATTEMPTS: usize = 1000;
/// Planning is slow with many disks, so a round stops after about this many disks in total.
const MAX_DISKS_PER_ROUND: usize = 200_000;
/// On four or more pegs, each goal needs a search, so a goal is reused for several attempts. It
/// gets one extra attempt each time the size of the search grows by this many positions.
const POSITIONS_PER_ATTEMPT: usize = 1 << 15;

pub struct Generator<'a> {
    puzzle: &'a Puzzle,
    keeps_goal: bool,
    attempts_per_goal: usize,
    words: ChaCha8Rng,
    replays: ReplayCache,
    /// Whether any attempt has reached the requested distance, which proves that it is possible.
    has_found_one: bool,
}

impl<'a> Generator<'a> {
    pub fn new(puzzle: &'a Puzzle, keeps_goal: bool, seed: u64) -> Result<Self> {
        let pegs = puzzle.pegs.len();
        let disks = puzzle.sizes.len();
        ensure!(disks > 0, "a random puzzle needs at least one disk; use -n 1 or more");
        let most = Plan::MAX_POSITIONS.ilog(pegs) as usize;
        ensure!(
            pegs == 3 || disks <= most,
            "on {pegs} pegs, a random puzzle can have at most {most} disks, not {disks}; \
             use fewer disks or pegs"
        );
        let searched_positions = if pegs == 3 { 0 } else { pegs.pow(disks as u32) };
        let mut key = [0; 32];
        key[..size_of::<u64>()].copy_from_slice(&seed.to_le_bytes());
        Ok(Self {
            puzzle,
            keeps_goal,
            attempts_per_goal: 1 + searched_positions / POSITIONS_PER_ATTEMPT,
            words: ChaCha8Rng::from_seed(key),
            replays: ReplayCache::new(),
            has_found_one: false,
        })
    }

    /// Returns the solution of the next puzzle, or `None` if one round of attempts misses a rare
    /// distance.
    ///
    /// The last D moves of a shortest solution are also a shortest solution. So `--distance` solves
    /// a longer puzzle and keeps only those moves.
    pub fn next(&mut self, distance: Option<&Count>) -> Result<Option<Plan>> {
        let mut goal = self.puzzle.goal.clone();
        let mut longest = Count::from(0);
        for attempt in 0..MAX_ATTEMPTS.min(MAX_DISKS_PER_ROUND / goal.disks()) {
            let start = self.position()?;
            if !self.keeps_goal && attempt % self.attempts_per_goal == 0 {
                goal = self.position()?;
            }
            let plan = self.replays.get(self.puzzle.rules, &start, &goal)?.rest()?;
            let total = plan.total();
            if start != goal
                && let Some(surplus) = total.checked_sub(distance.unwrap_or(&total))
            {
                let (_, end) = plan.split_at(&surplus);
                self.has_found_one = true;
                return Ok(Some(end));
            }
            longest = longest.max(total);
        }
        ensure!(
            self.has_found_one,
            "--distance {0}: the longest solution among the generated puzzles has {1} moves; \
             use --distance {1} or less, add disks, or use --to with a peg name",
            shorten(&distance.unwrap_or(&1.into()).to_string()),
            shorten(&longest.to_string())
        );
        Ok(None)
    }

    /// Returns a random position. It uses one random number for each disk, largest disk first. The
    /// bias from taking a remainder is below 2^-60.
    fn position(&mut self) -> Result<Board> {
        let mut pegs = vec![Vec::new(); self.puzzle.pegs.len()];
        for disk in (1..=self.puzzle.sizes.len()).rev() {
            let peg = self.words.next_u64() % pegs.len() as u64;
            pegs[peg as usize].push(disk);
        }
        Ok(Board::new(pegs)?)
    }
}
