//! Paints each frame of the animation over the previous one.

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

/// Returns the size of the terminal, or an error if the frame does not fit.
pub fn check_terminal_size(Area { columns, rows }: Area) -> Result<Area> {
    let room = Area::of_terminal().unwrap_or(Area { columns: 80, rows: 24 });
    // The last column must stay empty, because clearing the rest of the line would erase it.
    ensure!(
        columns < room.columns && rows <= room.rows,
        "this puzzle needs a terminal of {}x{rows}, not {}x{}; enlarge it, use fewer disks, or \
         use 'hanoi show' or 'hanoi solve'",
        columns + 1,
        room.columns,
        room.rows
    );
    Ok(room)
}

/// Painting a frame takes control of the terminal. Dropping the screen restores it.
#[derive(Default)]
pub struct Screen {
    /// How far the cursor is below the top of the last frame.
    rows_down: Option<u16>,
    raw: Option<Raw>,
    /// Whether the job has been in the foreground since the first frame.
    had_foreground: bool,
}

impl Screen {
    /// Paints a frame over the previous one, unless the shell has taken back the terminal.
    pub fn paint(&mut self, lines: &[String], frame_area: Area) -> Result<()> {
        if self.is_taken_back() {
            self.restore();
            return Ok(());
        }
        self.had_foreground |= job::is_in_foreground();
        if self.raw.is_none() && job::has_keys() {
            // The animation also works without keys, so a failure is ignored.
            self.raw = Raw::take().ok();
        }
        // Check the size for every frame, because the window may have shrunk.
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

    /// The shell takes back the terminal after Ctrl-Z, and when the script that started this
    /// program stops or ends.
    fn is_taken_back(&self) -> bool {
        self.had_foreground && !job::is_in_foreground()
    }

    /// Restores the modes, erases the line that lists the keys, and leaves the cursor there. If the
    /// shell already has the terminal, that line may be its prompt, so it is not erased.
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
