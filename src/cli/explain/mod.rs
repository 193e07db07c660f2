//! Implements `hanoi explain`. It prints the recursion as an `outline`, or the stack solver's
//! choices as a `table` with a `legend`.

mod legend;
mod outline;
mod table;

use anyhow::{Context, Result, ensure};

use super::{PuzzleArgs, algorithm::AlgorithmName};

const DEFAULT_DEPTH: usize = 2;
const MAX_DEPTH: usize = 64;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    puzzle: PuzzleArgs,

    /// The solver: recursive (default) or stack
    ///
    /// The recursive solver is shown as an outline of its parts. The stack solver is shown as a
    /// table, which says why every other move is ruled out. The table needs a whole tower on three
    /// pegs, in the classic or the adjacent variant.
    #[arg(long, value_name = "NAME", value_enum, ignore_case = true, default_value = "recursive")]
    #[arg(hide_default_value = true, hide_possible_values = true)]
    algorithm: AlgorithmName,

    /// How many levels to show, 0 to 64 [default: 2]
    ///
    /// Each line is a part: a stack of disks that moves from one peg to another. A part is either
    /// one move, or it splits into smaller parts on the next level. The moves have the same numbers
    /// as in 'hanoi solve'.
    #[arg(long, value_name = "D", value_parser = depth, allow_negative_numbers = true)]
    depth: Option<usize>,

    /// Print one JSON object for each part or move
    ///
    /// The key "after" is the number of moves before a part. Use that number with 'hanoi show
    /// --after' to draw the position where the part starts.
    #[arg(long)]
    json: bool,
}

fn depth(text: &str) -> Result<usize> {
    let depth = text.parse().ok().filter(|&depth| depth <= MAX_DEPTH);
    depth.with_context(|| format!("expected a whole number from 0 to {MAX_DEPTH}"))
}

pub fn run(args: Args) -> Result<()> {
    let puzzle = args.puzzle.resolve_to_solve()?;
    match args.algorithm {
        AlgorithmName::Recursive => {
            outline::print(&puzzle, args.depth.unwrap_or(DEFAULT_DEPTH), args.json)
        }
        AlgorithmName::Stack => {
            ensure!(
                args.depth.is_none(),
                "--depth does not work with --algorithm stack; remove one of the two"
            );
            table::print(&puzzle, args.json)
        }
    }
}
