//! `hanoi watch`.

use std::{io, process, thread, time::Duration};

use anyhow::{Context, Result, ensure};
use console::{Term, truncate_str};
use crossterm::{
    cursor::{Hide, MoveToColumn, MoveUp, Show},
    event::{self, KeyCode, KeyEvent, KeyModifiers},
    execute, queue,
    style::Print,
    terminal::{self, Clear, ClearType},
};
use hanoi::{Count, Plan};

use super::{
    Exit, PuzzleArgs,
    drawing::{Picture, describe},
    terminal::{Area, is_capable},
};
use crate::{notation::Puzzle, print::Stdout};

const SLOWEST: Duration = Duration::from_secs(60);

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
    ensure!(
        is_capable(&Term::stdout()),
        "watch needs a terminal; use 'hanoi solve' for the moves, or 'hanoi show' for one picture"
    );
    let (plan, picture) = (puzzle.plan()?, Picture::new(&puzzle.pegs, &puzzle.sizes));
    let total = plan.total().to_u64().unwrap_or(u64::MAX);
    let mut player = Player { step: 0, total, delay: args.delay, is_paused: false };
    let mut screen = Screen::open()?;
    loop {
        screen.paint(&player.frame(&puzzle, &plan, &picture)?, picture.area().columns)?;
        if !player.is_paused && player.step == total {
            return Ok(Exit::Success);
        }
        match screen.key(if player.is_paused { SLOWEST } else { player.delay })? {
            None => player.step += u64::from(!player.is_paused),
            Some(key)
                if key.code == KeyCode::Char('c') && key.modifiers == KeyModifiers::CONTROL =>
            {
                return Ok(Exit::Interrupted);
            }
            Some(key) if matches!(key.code, KeyCode::Char('q' | 'Q') | KeyCode::Esc) => {
                return Ok(Exit::Success);
            }
            Some(key) => player.press(key.code),
        }
    }
}

struct Player {
    step: u64,
    total: u64,
    delay: Duration,
    is_paused: bool,
}

impl Player {
    fn press(&mut self, key: KeyCode) {
        match key {
            KeyCode::Char(' ') => self.is_paused = !self.is_paused,
            KeyCode::Right | KeyCode::Down => {
                (self.step, self.is_paused) = (self.total.min(self.step + 1), true)
            }
            KeyCode::Left | KeyCode::Up => {
                (self.step, self.is_paused) = (self.step.saturating_sub(1), true)
            }
            KeyCode::Char('+' | '=') => self.delay /= 2,
            KeyCode::Char('-') => {
                self.delay =
                    (self.delay * 2).clamp(Duration::from_millis(1), SLOWEST.max(self.delay))
            }
            _ => {}
        }
    }

    /// Any position is there at once, so stepping back needs no history.
    fn frame(&self, puzzle: &Puzzle, plan: &Plan, picture: &Picture) -> Result<Vec<String>> {
        let (_, rest) = plan.split_at(&Count::from(self.step.saturating_sub(1)));
        let (mut board, moved) =
            (rest.start().clone(), rest.first_move().filter(|_| self.step > 0));
        let mut caption = format!("Move {} of {}", self.step, plan.total());
        if let Some(moved) = moved {
            board.play(puzzle.rules, moved)?;
            caption += &format!(": {}", describe(moved, &puzzle.pegs, &puzzle.sizes));
        }
        let (space, delay) =
            (if self.is_paused { "play" } else { "pause" }, self.delay.as_millis());
        let keys = format!("space {space}  ←/→ step  q quit  +/- speed ({delay} ms)");
        Ok([picture.lines(&board, moved.map(|moved| moved.disk)), vec![caption, keys]].concat())
    }
}

/// The terminal, taking keys as they are pressed until this is dropped.
struct Screen {
    has_keys: bool,
    /// How far the cursor is below the top of the last frame.
    rows_down: Option<u16>,
}

impl Screen {
    fn open() -> Result<Self> {
        ctrlc::set_handler(|| {
            restore();
            process::exit(Exit::Interrupted as i32);
        })?;
        Ok(Self { has_keys: terminal::enable_raw_mode().is_ok(), rows_down: None })
    }

    /// Paints a frame over the last one.
    fn paint(&mut self, lines: &[String], columns: usize) -> Result<()> {
        // Asked anew each time, because the window may have shrunk.
        let room = Area::of_terminal().unwrap_or(Area { columns: 80, rows: 24 });
        // A line that filled the last column would lose that cell when the rest is cleared.
        ensure!(
            columns < room.columns && lines.len() <= room.rows,
            "this puzzle needs a terminal of {}x{}, not {}x{}; enlarge it, take fewer disks, or \
             use 'hanoi show' or 'hanoi solve'",
            columns + 1,
            lines.len(),
            room.columns,
            room.rows
        );
        let mut out = Stdout::buffered();
        match self.rows_down.replace(lines.len() as u16 - 1) {
            Some(rows) => queue!(out, MoveUp(rows), MoveToColumn(0))?,
            None => queue!(out, Hide)?,
        }
        for (row, line) in lines.iter().enumerate() {
            let line = truncate_str(line, room.columns - 1, "…");
            queue!(
                out,
                Print(if row == 0 { "" } else { "\r\n" }),
                Print(line),
                Clear(ClearType::UntilNewLine)
            )?;
        }
        Ok(io::Write::flush(&mut out)?)
    }

    /// The next key, unless `patience` runs out first.
    fn key(&self, patience: Duration) -> io::Result<Option<KeyEvent>> {
        if !self.has_keys {
            thread::sleep(patience);
            return Ok(None);
        }
        while event::poll(patience)? {
            if let Some(key) = event::read()?.as_key_press_event() {
                return Ok(Some(key));
            }
        }
        Ok(None)
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        // Keys that were typed ahead must not reach the shell.
        while let Ok(Some(_)) = self.key(Duration::ZERO) {}
        restore();
    }
}

/// Wipes the line about the keys, and leaves the cursor there.
fn restore() {
    let _ = execute!(Stdout, MoveToColumn(0), Clear(ClearType::UntilNewLine), Show);
    let _ = terminal::disable_raw_mode();
}
