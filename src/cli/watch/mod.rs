//! Implements `hanoi watch`.

mod events;
mod job;
mod keys;
mod modes;
mod screen;

use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use console::Term;
use hanoi::{Count, Plan};

use super::{
    Exit, PuzzleArgs,
    drawing::{Picture, describe},
    terminal::{Area, is_capable},
};
use crate::notation::Puzzle;
use events::{Event, Events};
use keys::Key;
use screen::{Screen, check_terminal_size};

const SLOWEST: Duration = Duration::from_secs(60);
/// Below the picture, one line describes the move and one lists the keys.
const CAPTION_ROWS: usize = 2;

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
    let puzzle = args.puzzle.resolve_to_solve()?;
    ensure!(
        is_capable(&Term::stdout()),
        "watch needs a terminal; use 'hanoi solve' for the moves, or 'hanoi show' for one picture"
    );
    let picture = Picture::new(&puzzle.pegs, &puzzle.sizes);
    let frame_area = Area { rows: picture.area().rows + CAPTION_ROWS, ..picture.area() };
    // The size of a frame grows with the square of the number of disks, so check that it fits
    // before building one.
    check_terminal_size(frame_area)?;
    let plan = puzzle.plan()?;
    let total = plan.total().to_u64().unwrap_or(u64::MAX);
    let mut player = Player { step: 0, delay: args.delay, is_paused: false };
    let events = Events::listen()?;
    let mut screen = Screen::default();
    let mut moved_at = Instant::now();
    loop {
        // While the job was stopped, the shell may have printed text and changed the terminal's
        // modes.
        if events.was_continued() {
            screen.restore();
        }
        screen.paint(&player.frame(&puzzle, &plan, &picture)?, frame_area)?;
        if !player.is_paused && player.step == total {
            return Ok(Exit::Success);
        }
        let timeout = player.delay.saturating_sub(moved_at.elapsed());
        match events.next(if player.is_paused { SLOWEST } else { timeout }) {
            Some(Event::Key(key)) => match key {
                Key::Pause => player.is_paused = !player.is_paused,
                Key::Forward => player.pause_at(total.min(player.step + 1)),
                Key::Back => player.pause_at(player.step.saturating_sub(1)),
                Key::Faster => player.delay /= 2,
                Key::Slower => player.slow_down(),
                Key::Quit => return Ok(Exit::Success),
                #[cfg(not(unix))]
                Key::Interrupt => return Ok(Exit::Interrupted),
            },
            #[cfg(unix)]
            Some(Event::Signal(signal)) => {
                screen.restore();
                if !job::obey(signal)? {
                    return Ok(Exit::Interrupted);
                }
            }
            Some(Event::JobChange) | None => {}
        }
        if !player.is_paused && moved_at.elapsed() >= player.delay {
            player.step = total.min(player.step + 1);
            moved_at = Instant::now();
        }
    }
}

struct Player {
    step: u64,
    delay: Duration,
    is_paused: bool,
}

impl Player {
    /// Doubles the delay, up to [`SLOWEST`]. A longer delay from `--delay` is kept.
    fn slow_down(&mut self) {
        self.delay = (self.delay * 2).clamp(Duration::from_millis(1), SLOWEST.max(self.delay));
    }

    fn pause_at(&mut self, step: u64) {
        self.step = step;
        self.is_paused = true;
    }

    /// A plan can jump to any move instantly, so stepping back needs no history.
    fn frame(&self, puzzle: &Puzzle, plan: &Plan, picture: &Picture) -> Result<Vec<String>> {
        let (_, rest) = plan.split_at(&Count::from(self.step.saturating_sub(1)));
        let mut board = rest.start().clone();
        let moved = rest.first_move().filter(|_| self.step > 0);
        let mut caption = format!("Move {} of {}", self.step, plan.total());
        if let Some(moved) = moved {
            board.play(puzzle.rules, moved)?;
            caption += &format!(": {}", describe(moved, &puzzle.pegs, &puzzle.sizes));
        }
        let space = if self.is_paused { "play" } else { "pause" };
        let delay = self.delay.as_millis();
        let keys = format!("space {space}  ←/→ step  q quit  +/- speed ({delay} ms)");
        Ok([picture.lines(&board, moved.map(|moved| moved.disk)), vec![caption, keys]].concat())
    }
}
