//! The puzzles that a seed gives. They are the same in every release, so no number here can change,
//! and nor can the order of the draws.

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
/// A plan of many disks is slow, so fewer are drawn: about so many disks in all.
const MAX_DISKS_PER_ROUND: usize = 200_000;
/// On four or more pegs each goal needs a search. So a goal is kept for several draws: one more for
/// each so many positions in that search.
const POSITIONS_PER_ATTEMPT: usize = 1 << 15;

pub struct Generator<'a> {
    puzzle: &'a Puzzle,
    keeps_goal: bool,
    attempts_per_goal: usize,
    words: ChaCha8Rng,
    replays: ReplayCache,
    /// Whether some draw has reached the distance, which proves that it can be reached.
    has_found_one: bool,
}

impl<'a> Generator<'a> {
    pub fn new(puzzle: &'a Puzzle, keeps_goal: bool, seed: u64) -> Result<Self> {
        let pegs = puzzle.pegs.len();
        let disks = puzzle.sizes.len();
        ensure!(disks > 0, "with no disks the start is the goal; give -n 1 or more");
        let most = Plan::MAX_POSITIONS.ilog(pegs) as usize;
        ensure!(
            pegs == 3 || disks <= most,
            "puzzles on {pegs} pegs need a search, which takes at most {most} disks, not {disks}; \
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

    /// The solution of the next puzzle, or none where one round of draws misses a rare distance. The end of
    /// a shortest solution is a shortest solution, so a longer one is cut to the distance.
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
            "--distance {}: the longest solution among the draws has {} moves; ask for no more, \
             add disks, or try a whole tower as the goal with --to",
            shorten(&distance.unwrap_or(&1.into()).to_string()),
            shorten(&longest.to_string())
        );
        Ok(None)
    }

    /// A random position. It takes one random word for each disk, largest first. The remainder's
    /// bias is below 2^-60.
    fn position(&mut self) -> Result<Board> {
        let mut pegs = vec![Vec::new(); self.puzzle.pegs.len()];
        for disk in (1..=self.puzzle.sizes.len()).rev() {
            let peg = self.words.next_u64() % pegs.len() as u64;
            pegs[peg as usize].push(disk);
        }
        Ok(Board::new(pegs)?)
    }
}
