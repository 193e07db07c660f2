//! Implements `hanoi show`.

mod svg;

use anyhow::{Context, Result, ensure};
use hanoi::Count;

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

    /// Print the position as JSON, not as a picture
    #[arg(long)]
    json: bool,

    /// Print an SVG picture for slides and web pages
    ///
    /// The picture needs no other files, and has no caption that could reveal the next move. It has
    /// the same size for every position of a puzzle, and can show up to 64 disks.
    #[arg(long, conflicts_with = "json")]
    svg: bool,
}

pub fn render(args: Args) -> Result<String> {
    let puzzle = args.puzzle.resolve_to_solve()?;
    let plan = puzzle.plan()?;
    let total = plan.total();
    let after = moves_played(&args.after, &total)
        .with_context(|| format!("--after {}", quote(&args.after)))?;
    let (_, rest) = plan.split_at(&after);
    if args.json {
        return Ok(puzzle.sizes.json(rest.start()) + "\n");
    }
    if args.svg {
        return svg::picture(rest.start(), &puzzle);
    }
    let next = match rest.first_move() {
        Some(next) => format!("next: {}", describe(next, &puzzle.pegs, &puzzle.sizes)),
        None => "solved".to_owned(),
    };
    let drawing = draw(rest.start(), &puzzle.pegs, &puzzle.sizes);
    Ok(format!("{drawing}\nAfter move {after} of {total}; {next}\n"))
}

fn moves_played(text: &str, total: &Count) -> Result<Count> {
    if text.eq_ignore_ascii_case("end") {
        return Ok(total.clone());
    }
    let moves: Count = text.parse().ok().context("expected a number of moves, or 'end'")?;
    ensure!(moves <= *total, "the solution has only {}", counted(total, "move"));
    Ok(moves)
}
