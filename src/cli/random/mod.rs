//! Implements `hanoi random`.

mod generator;

use std::collections::HashSet;

use anyhow::{Context, Result, bail, ensure};
use hanoi::{Board, Count, Plan};
use serde::Serialize;
use serde_json::{Number, Value, json};

use super::{PuzzleArgs, drawing::counted, progress::Progress};
use crate::notation::{Origin, Puzzle, json_number};
use generator::Generator;

/// JavaScript reads integers of up to this many bits exactly.
const FRESH_SEED_BITS: u32 = 53;
/// `--unique` gives up after this many duplicates in a row. A round of attempts that misses the
/// distance counts as one duplicate.
const MAX_REPEATS: usize = 10_000;

#[derive(clap::Args)]
#[command(mut_arg("from", |from| from.hide(true)))]
#[command(mut_arg("to", |to| to.help("The goal [default: a random position]")))]
#[command(mut_arg("disks", |disks| disks.help("How many disks, 1 to 20000").long_help(None)))]
pub struct Args {
    #[command(flatten)]
    puzzle: PuzzleArgs,

    /// Only puzzles whose shortest solution has D moves
    #[arg(long, value_name = "D", allow_negative_numbers = true)]
    distance: Option<Count>,

    /// How many puzzles
    #[arg(long, value_name = "K", default_value = "1", value_parser = whole_number, allow_negative_numbers = true)]
    count: u64,

    /// The same seed gives the same puzzles
    ///
    /// This is true on every platform and in every release. Without this option, a new seed is
    /// chosen at random. Each line of output includes the seed.
    #[arg(long, value_name = "S", value_parser = whole_number, allow_negative_numbers = true)]
    seed: Option<u64>,

    /// Never print the same puzzle twice
    ///
    /// Prints the same puzzles as without --unique, but skips duplicates. You can split the output
    /// anywhere into a training set and a test set that share no puzzle. After 10,000 duplicates in
    /// a row, the command stops with exit code 2.
    #[arg(long)]
    unique: bool,
}

fn whole_number(text: &str) -> Result<u64> {
    text.parse().ok().with_context(|| format!("expected a whole number from 0 to {}", u64::MAX))
}

/// One line of output. Adding a `text` key makes it a valid line for `verify --batch`.
#[derive(Serialize)]
struct JsonPuzzle<'a> {
    id: u64,
    #[serde(flatten)]
    setting: &'a Setting,
    from: Vec<Vec<u64>>,
    to: Vec<Vec<u64>>,
    shortest: Number,
}

/// The keys that are the same on every line of one run.
#[derive(Serialize)]
struct Setting {
    seed: u64,
    disks: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    variant: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    allow: Option<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pegs: Option<Value>,
}

pub fn run(args: Args) -> Result<()> {
    args.check()?;
    let puzzle = args.puzzle.resolve()?;
    let seed = match args.seed {
        Some(seed) => seed,
        None => getrandom::u64()? >> (u64::BITS - FRESH_SEED_BITS),
    };
    let mut generator = Generator::new(&puzzle, args.puzzle.to.is_some(), seed)?;
    let setting = Setting::new(seed, &puzzle);
    let mut printed = HashSet::new();
    let mut repeats = 0;
    let mut progress = Progress::new(Some(args.count));
    let mut id = 1;
    while id <= args.count {
        let generated = generator.next(args.distance.as_ref())?;
        let is_wanted = |plan: &Plan| {
            !args.unique || printed.insert([places(plan.start()), places(plan.goal())])
        };
        let Some(plan) = generated.filter(is_wanted) else {
            repeats += 1;
            progress.reach(id - 1);
            if args.unique && repeats == MAX_REPEATS {
                bail!(
                    "--unique: found {}, and then 10,000 duplicates in a row; to get more, {}",
                    counted(printed.len(), "distinct puzzle"),
                    args.ways_to_more()
                );
            }
            continue;
        };
        let line = JsonPuzzle {
            id,
            setting: &setting,
            from: puzzle.sizes.position(plan.start()),
            to: puzzle.sizes.position(plan.goal()),
            shortest: json_number(&plan.total()),
        };
        // A search or a series of duplicates can take seconds, so each puzzle is printed
        // immediately.
        progress.print(&(serde_json::to_string(&line)? + "\n"))?;
        repeats = 0;
        id += 1;
    }
    Ok(())
}

impl Args {
    fn check(&self) -> Result<()> {
        ensure!(
            self.puzzle.from.is_none(),
            "random always chooses the start; remove --from, or set the goal with --to"
        );
        ensure!(
            self.puzzle.disks.is_some() || self.puzzle.to.is_some(),
            "how many disks? Add -n, as in '-n 3'"
        );
        ensure!(
            self.distance != Some(0.into()),
            "--distance 0: the start and the goal always differ; use 1 or more"
        );
        Ok(())
    }

    fn ways_to_more(&self) -> String {
        let mut ways = vec!["add disks"];
        if self.distance.is_some() {
            ways.push("change --distance");
        }
        if self.puzzle.to.is_some() {
            ways.push("remove --to");
        }
        ways.join(", or ")
    }
}

impl Setting {
    fn new(seed: u64, puzzle: &Puzzle) -> Self {
        let Puzzle { pegs, sizes, .. } = puzzle;
        Self {
            seed,
            disks: sizes.len(),
            variant: puzzle.rules_name.variant(),
            allow: puzzle.allowed(),
            pegs: match pegs.origin {
                Origin::Nothing => None,
                Origin::Count => Some(json!(pegs.len())),
                Origin::Names => Some(json!(pegs.to_json())),
            },
        }
    }
}

/// Returns the peg of each disk. This takes far less memory than the board.
fn places(board: &Board) -> Vec<u8> {
    let mut places = vec![0; board.disks()];
    for (disks, peg) in board.pegs().iter().zip(0..) {
        for disk in disks {
            places[disk - 1] = peg;
        }
    }
    places
}
