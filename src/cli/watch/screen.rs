//! Frames on a terminal, each over the last.

use std::io;

use anyhow::{Result, ensure};
use console::truncate_str;
use crossterm::{
    cursor::{Hide, MoveToColumn, MoveUp, Show},
    execute, queue,
    style::Print,
    terminal::{Clear, ClearType},
};

use super::{job, modes::Raw};
use crate::{cli::terminal::Area, print::Stdout};

/// The terminal's size, if a frame of this area fits in it.
pub fn check_terminal_size(Area { columns, rows }: Area) -> Result<Area> {
    let room = Area::of_terminal().unwrap_or(Area { columns: 80, rows: 24 });
    // A line that filled the last column would lose that cell when the rest is cleared.
    ensure!(
        columns < room.columns && rows <= room.rows,
        "this puzzle needs a terminal of {}x{rows}, not {}x{}; enlarge it, take fewer disks, or \
         use 'hanoi show' or 'hanoi solve'",
        columns + 1,
        room.columns,
        room.rows
    );
    Ok(room)
}

/// The terminal. Painting a frame takes it, and it is handed back at the latest when this is dropped.
#[derive(Default)]
pub struct Screen {
    /// How far the cursor is below the top of the last frame.
    rows_down: Option<u16>,
    raw: Option<Raw>,
    /// Whether the job has been in the foreground since the first frame.
    had_foreground: bool,
}

impl Screen {
    /// Paints a frame over the last one, unless the shell has taken the terminal back.
    pub fn paint(&mut self, lines: &[String], frame_area: Area) -> Result<()> {
        if self.is_taken_back() {
            self.restore();
            return Ok(());
        }
        self.had_foreground |= job::is_in_foreground();
        if self.raw.is_none() && job::has_keys() {
            // Without keys there is still a show, so a failure does not matter.
            self.raw = Raw::take().ok();
        }
        // Asked anew each time, because the window may have shrunk.
        let room = check_terminal_size(frame_area)?;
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

    /// The shell takes the terminal back after Ctrl-Z, and where the script that ran this program stops or
    /// ends first.
    fn is_taken_back(&self) -> bool {
        self.had_foreground && !job::is_in_foreground()
    }

    /// Restores the modes, wipes the line about the keys, and leaves the cursor there. Where the shell has
    /// the terminal already, that line may be its prompt, and so it stays.
    pub fn restore(&mut self) {
        self.raw = None;
        if self.rows_down.take().is_some() {
            if !self.is_taken_back() {
                let _ = execute!(Stdout, MoveToColumn(0), Clear(ClearType::UntilNewLine));
            }
            let _ = execute!(Stdout, Show);
        }
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        self.restore();
    }
}
