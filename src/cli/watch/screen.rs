//! Frames on a terminal, each over the last.

use std::io;

use anyhow::{Result, ensure};
use console::truncate_str;
use crossterm::{
    cursor::{Hide, MoveToColumn, MoveUp, Show},
    execute, queue,
    style::Print,
    terminal::{self, Clear, ClearType},
};

use super::job;
use crate::{cli::terminal::Area, print::Stdout};

/// The terminal, which passes on keys as they are pressed until this is dropped.
pub struct Screen {
    /// How far the cursor is below the top of the last frame.
    rows_down: Option<u16>,
}

impl Screen {
    pub fn open() -> Self {
        job::take_keys();
        Self { rows_down: None }
    }

    /// Paints a frame over the last one.
    pub fn paint(&mut self, lines: &[String], columns: usize) -> Result<()> {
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
}

impl Drop for Screen {
    /// Wipes the line about the keys, and leaves the cursor there.
    fn drop(&mut self) {
        let _ = execute!(Stdout, MoveToColumn(0), Clear(ClearType::UntilNewLine), Show);
        if job::has_keys() {
            let _ = terminal::disable_raw_mode();
        }
    }
}
