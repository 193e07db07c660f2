//! `hanoi random`.

mod generator;

use std::collections::HashSet;

use anyhow::{Context, Result, bail, ensure};
use hanoi::{Board, Count, Plan};
use serde::Serialize;
use serde_json::{Number, Value, json};

use super::{PuzzleArgs, drawing::counted, progress::Progress};
use crate::notation::{Origin, Puzzle, json_number};
use generator::Generator;

/// JavaScript reads integers exactly up to so many bits.
const FRESH_SEED_BITS: u32 = 53;
/// After so many repeats in a row, `--unique` gives up. A round of draws that misses the distance counts as one.
const MAX_REPEATS: usize = 10_000;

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

    /// How many puzzles
    #[arg(long, value_name = "K", default_value = "1", value_parser = whole_number, allow_negative_numbers = true)]
    count: u64,

    /// The same seed gives the same puzzles
    ///
    /// That holds on every platform and in every release. Without this option a fresh seed is drawn,
    /// and each line gives it.
    #[arg(long, value_name = "S", value_parser = whole_number, allow_negative_numbers = true)]
    seed: Option<u64>,

    /// Never print the same puzzle twice
    ///
    /// So any cut of the lines is a split into training and test sets that share no puzzle. They are
    /// the lines that the seed gives without this option, less the repeats. After 10,000 repeats in
    /// a row, it stops with exit code 2.
    #[arg(long)]
    unique: bool,
}

fn whole_number(text: &str) -> Result<u64> {
    text.parse().ok().with_context(|| format!("expected a whole number from 0 to {}", u64::MAX))
}

/// One line of the output. With a `text` added, it is a line for `verify --batch`.
#[derive(Serialize)]
struct JsonPuzzle<'a> {
    id: u64,
    #[serde(flatten)]
    setting: &'a Setting,
    from: Vec<Vec<u64>>,
    to: Vec<Vec<u64>>,
    shortest: Number,
}

/// What all lines of one run have in common.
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
                    "--unique: found {}, and then 10,000 repeats in a row; for more, {}",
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
        // A search or a run of repeats can take seconds, so no puzzle waits in a buffer.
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
            "random draws the start; drop --from, or give the goal with --to"
        );
        ensure!(
            self.puzzle.disks.is_some() || self.puzzle.to.is_some(),
            "how many disks? Add -n, as in '-n 3'"
        );
        ensure!(
            self.distance != Some(0.into()),
            "--distance 0: the start and the goal always differ; give 1 or more"
        );
        Ok(())
    }

    fn ways_to_more(&self) -> String {
        let mut ways = vec!["add disks"];
        if self.distance.is_some() {
            ways.push("change --distance");
        }
        if self.puzzle.to.is_some() {
            ways.push("drop --to");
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

/// The peg of each disk. It takes far less memory than the board.
fn places(board: &Board) -> Vec<u8> {
    let mut places = vec![0; board.disks()];
    for (disks, peg) in board.pegs().iter().zip(0..) {
        for disk in disks {
            places[disk - 1] = peg;
        }
    }
    places
}
