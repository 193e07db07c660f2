//! `hanoi random`.

use std::io::Write;

use anyhow::{Context, Result, bail, ensure};
use hanoi::{Board, Count, Plan};
use rand_chacha::{
    ChaCha8Rng,
    rand_core::{OsRng, RngCore, SeedableRng, TryRngCore},
};
use serde::Serialize;
use serde_json::{Number, Value, json};

use super::{PuzzleArgs, progress::with_bar};
use crate::{
    judge::Replays,
    notation::{Origin, Puzzle, exact, shorten},
    print::Stdout,
};

/// JavaScript reads integers exactly up to so many bits.
const FRESH_SEED_BITS: u32 = 53;

// A seed gives the same puzzles in every release, so these can never change.
const MOST_DRAWS: usize = 1000;
/// A plan of many disks is slow, so fewer are drawn: about so many disks in all.
const MOST_DRAWN_DISKS: usize = 200_000;
/// Each goal needs its own search, so it serves one more draw for each so many positions.
const POSITIONS_PER_DRAW: usize = 1 << 15;

#[derive(clap::Args)]
#[command(mut_arg("from", |from| from.hide(true)))]
#[command(mut_arg("to", |to| to.help("The goal [default: drawn like the start]")))]
#[command(mut_arg("disks", |disks| disks.help("How many disks, 1 to 20000").long_help(None)))]
pub struct Args {
    #[command(flatten)]
    puzzle: PuzzleArgs,

    /// Only puzzles whose shortest solution has D moves
    #[arg(long, value_name = "D", allow_negative_numbers = true)]
    distance: Option<Count>,

    /// How many puzzles; they may repeat
    #[arg(long, value_name = "K", default_value = "1", value_parser = whole_number, allow_negative_numbers = true)]
    count: u64,

    /// The same seed gives the same puzzles
    ///
    /// That holds on every platform and in every release. Without this option a fresh seed is drawn,
    /// and each line gives it.
    #[arg(long, value_name = "S", value_parser = whole_number, allow_negative_numbers = true)]
    seed: Option<u64>,
}

fn whole_number(text: &str) -> Result<u64> {
    text.parse().ok().with_context(|| format!("expected a whole number from 0 to {}", u64::MAX))
}

/// With a `text`, it is a line for `verify --batch`.
#[derive(Serialize)]
struct Line<'a> {
    id: u64,
    seed: u64,
    disks: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    variant: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    allow: &'a Option<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pegs: &'a Option<Value>,
    from: Vec<Vec<u64>>,
    to: Vec<Vec<u64>>,
    shortest: Number,
}

pub fn run(args: Args) -> Result<()> {
    ensure!(
        args.puzzle.from.is_none(),
        "random draws the start; drop --from, or give the goal with --to"
    );
    ensure!(
        args.puzzle.disks.is_some() || args.puzzle.to.is_some(),
        "how many disks? Add -n, as in '-n 3'"
    );
    ensure!(
        args.distance != Some(0.into()),
        "--distance 0: the start and the goal always differ; give 1 or more"
    );
    let puzzle = args.puzzle.resolve()?;
    let seed = match args.seed {
        Some(seed) => seed,
        None => OsRng.try_next_u64()? >> (u64::BITS - FRESH_SEED_BITS),
    };
    let mut draws = Draws::new(&puzzle, args.puzzle.to.is_some(), seed)?;
    let pegs = match puzzle.pegs.origin {
        Origin::Nothing => None,
        Origin::Count => Some(json!(puzzle.pegs.len())),
        Origin::Names => Some(json!(puzzle.pegs.to_json())),
    };
    let (Puzzle { sizes, rules_name, .. }, allow) = (&puzzle, &puzzle.allowed());
    let (disks, variant, pegs, mut out) =
        (sizes.len(), rules_name.variant(), &pegs, Stdout::buffered());
    for id in 1..=args.count {
        let plan = draws.next(args.distance.as_ref())?;
        let (from, to) = (sizes.position(plan.start()), sizes.position(plan.goal()));
        let line = Line {
            id,
            seed,
            disks,
            variant,
            allow,
            pegs,
            from,
            to,
            shortest: exact(&plan.total()),
        };
        writeln!(out, "{}", serde_json::to_string(&line)?)?;
        // A search can take a second, and a reader should not wait for a buffer of them.
        if puzzle.pegs.len() > 3 {
            out.flush()?;
        }
    }
    Ok(out.flush()?)
}

struct Draws<'a> {
    puzzle: &'a Puzzle,
    keeps_goal: bool,
    draws_per_goal: usize,
    words: ChaCha8Rng,
    replays: Replays,
    /// It comes again where the draws miss a distance that they once reached.
    latest: Option<Plan>,
}

impl<'a> Draws<'a> {
    fn new(puzzle: &'a Puzzle, keeps_goal: bool, seed: u64) -> Result<Self> {
        let (pegs, disks) = (puzzle.pegs.len(), puzzle.sizes.len());
        ensure!(disks > 0, "with no disks the start is the goal; give -n 1 or more");
        let most = Plan::MAX_POSITIONS.ilog(pegs) as usize;
        ensure!(
            pegs == 3 || disks <= most,
            "puzzles on {pegs} pegs need a search, which takes at most {most} disks, not {disks}; use fewer disks or pegs"
        );
        let positions = if pegs == 3 { 0 } else { pegs.pow(disks as u32) };
        let mut key = [0; 32];
        key[..size_of::<u64>()].copy_from_slice(&seed.to_le_bytes());
        let (words, replays) = (ChaCha8Rng::from_seed(key), Replays::new(with_bar));
        Ok(Self {
            puzzle,
            keeps_goal,
            draws_per_goal: 1 + positions / POSITIONS_PER_DRAW,
            words,
            replays,
            latest: None,
        })
    }

    /// The end of a shortest solution is a shortest solution, so a longer one is cut to the distance.
    fn next(&mut self, distance: Option<&Count>) -> Result<Plan> {
        let (mut goal, mut longest) = (self.puzzle.goal.clone(), Count::from(0));
        for draw in 0..MOST_DRAWS.min(MOST_DRAWN_DISKS / goal.disks()) {
            let start = self.position()?;
            if !self.keeps_goal && draw % self.draws_per_goal == 0 {
                goal = self.position()?;
            }
            let plan = self.replays.get(self.puzzle.rules, &start, &goal)?.rest()?;
            let total = plan.total();
            if let Some(surplus) =
                total.checked_sub(distance.unwrap_or(&total)).filter(|_| start != goal)
            {
                return Ok(self.latest.insert(plan.split_at(&surplus).1).clone());
            }
            longest = longest.max(total);
        }
        match (&self.latest, distance) {
            (Some(plan), _) => Ok(plan.clone()),
            (_, distance) => bail!(
                "--distance {}: the longest solution among the draws has {} moves; ask for no more, add disks, or try a whole tower as the goal with --to",
                shorten(&distance.unwrap_or(&1.into()).to_string()),
                shorten(&longest.to_string())
            ),
        }
    }

    /// One word for each disk, largest first. The remainder's bias is below 2^-60.
    fn position(&mut self) -> Result<Board> {
        let mut pegs = vec![Vec::new(); self.puzzle.pegs.len()];
        for disk in (1..=self.puzzle.sizes.len()).rev() {
            let peg = self.words.next_u64() % pegs.len() as u64;
            pegs[peg as usize].push(disk);
        }
        Ok(Board::new(pegs)?)
    }
}
