//! `hanoi watch`. It changes no mode of the terminal, so there is none to restore: each frame is
//! one write over the last, and ends below the picture with the cursor shown.

use std::{
    io::{self, IsTerminal},
    sync::mpsc,
    time::Duration,
};

use anyhow::{Context, Result, ensure};
use console::truncate_str;
use hanoi::{Algorithm, Board};

use super::{
    Exit, PuzzleArgs,
    drawing::{Area, Picture, describe},
};
use crate::print::Stdout;

const HIDE_CURSOR: &str = "\x1b[?25l";
const SHOW_CURSOR: &str = "\x1b[?25h";
const PLAIN_TEXT: &str = "\x1b[0m";
const CLEAR_RIGHT: &str = "\x1b[K";
const CLEAR_BELOW: &str = "\x1b[J";
const LINE_UP: &str = "\x1b[A";

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    puzzle: PuzzleArgs,

    /// Milliseconds between moves
    #[arg(long, value_name = "MS", default_value = "400", value_parser = milliseconds)]
    #[arg(allow_negative_numbers = true)]
    delay: Duration,
}

fn milliseconds(text: &str) -> Result<Duration> {
    text.parse().ok().map(Duration::from_millis).context("expected whole milliseconds, such as 250")
}

pub fn run(args: Args) -> Result<Exit> {
    let puzzle = args.puzzle.resolve()?;
    let plan = puzzle.plan()?;
    ensure!(
        io::stdout().is_terminal(),
        "watch needs a terminal; use 'hanoi solve' for the moves, or 'hanoi show' for one picture"
    );
    let (interrupt, interrupted) = mpsc::channel();
    ctrlc::set_handler(move || _ = interrupt.send(()))?;

    let (picture, total) = (Picture::new(&puzzle.pegs, &puzzle.sizes), plan.total());
    let mut board = puzzle.start.clone();
    paint(&picture, &board, None, &format!("Move 0 of {total}"))?;
    for (step, number) in plan.moves(Algorithm::Recursive).zip(1u64..) {
        if interrupted.recv_timeout(args.delay).is_ok() {
            // Ctrl-C also drops output that the terminal has not taken yet, perhaps half a frame.
            Stdout::print(format!("{PLAIN_TEXT}\r{CLEAR_BELOW}{SHOW_CURSOR}"))?;
            return Ok(Exit::Interrupted);
        }
        board.play(puzzle.variant, step)?;
        let moved = describe(step, &puzzle.pegs, &puzzle.sizes);
        paint(&picture, &board, Some(step.disk), &format!("Move {number} of {total}: {moved}"))?;
    }
    Ok(Exit::Success)
}

/// Paints a frame: after a move, over the frame before it.
fn paint(picture: &Picture, board: &Board, moved: Option<usize>, caption: &str) -> Result<()> {
    // Asked anew each time, because the window may have shrunk.
    let room = Area::of_terminal().unwrap_or(Area { columns: 80, rows: 24 });
    // One row for the caption and one for the cursor. A line that fills the last column would
    // lose its last cell to `CLEAR_RIGHT`.
    let (columns, rows) = (picture.area().columns + 1, picture.area().rows + 2);
    ensure!(
        columns <= room.columns && rows <= room.rows,
        "this puzzle needs a terminal of {columns}x{rows}, not {}x{}; enlarge it, take fewer \
         disks, or use 'hanoi show' or 'hanoi solve'",
        room.columns,
        room.rows
    );
    let mut lines = picture.lines(board, moved);
    lines.push(truncate_str(caption, room.columns - 1, "…").into());
    let back = LINE_UP.repeat(if moved.is_some() { lines.len() } else { 0 });
    let frame: String = lines.iter().map(|line| format!("\r{line}{CLEAR_RIGHT}\n")).collect();
    Ok(Stdout::print(format!("{HIDE_CURSOR}{back}{frame}{SHOW_CURSOR}"))?)
}
