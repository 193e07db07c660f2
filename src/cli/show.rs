//! `hanoi show`.

use anyhow::{Context, Result, ensure};
use hanoi::Count;
use serde_json::json;

use super::{
    PuzzleArgs,
    drawing::{counted, describe, draw},
};
use crate::notation::quote;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    puzzle: PuzzleArgs,

    /// How many moves to play first
    #[arg(long, value_name = "K|end", default_value = "0", allow_negative_numbers = true)]
    after: String,

    /// Print only the position, as --from takes it
    #[arg(long)]
    json: bool,
}

pub fn render(args: Args) -> Result<String> {
    let puzzle = args.puzzle.resolve()?;
    let plan = puzzle.plan()?;
    let (total, option) = (plan.total(), format!("--after {}", quote(&args.after)));
    let after: Count = if args.after.eq_ignore_ascii_case("end") {
        total.clone()
    } else {
        args.after
            .parse()
            .ok()
            .context(format!("{option}: expected a number of moves, or 'end'"))?
    };
    ensure!(after <= total, "{option}: the solution has only {}", counted(&total, "move"));

    let (_, rest) = plan.split_at(&after);
    if args.json {
        return Ok(format!("{}\n", json!(puzzle.sizes.position(rest.start()))));
    }
    let next = match rest.first_move() {
        Some(next) => format!("next: {}", describe(next, &puzzle.pegs, &puzzle.sizes)),
        None => "solved".to_owned(),
    };
    let drawing = draw(rest.start(), &puzzle.pegs, &puzzle.sizes);
    Ok(format!("{drawing}\nAfter move {after} of {total}; {next}\n"))
}
