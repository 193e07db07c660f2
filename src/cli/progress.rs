//! The progress bar, on standard error. It is not indicatif's, because that links the maths
//! library, and loading it slows every start of the program by a tenth.

use std::{
    io::{self, IsTerminal, Read, Write},
    time::{Duration, Instant},
};

use console::{Term, truncate_str};

/// Quicker work shows no bar.
const PATIENCE: Duration = Duration::from_secs(1);
const FRAME: Duration = Duration::from_millis(100);
/// The clock is too slow to read for every move.
const LOOK_EVERY: u64 = 1 << 14;
const CELLS: usize = 30;

pub struct Progress {
    total: u64,
    unit: &'static str,
    done: u64,
    next_look: u64,
    started: Instant,
    next_frame: Duration,
}

impl Progress {
    /// Shows nothing without a `total`.
    pub fn new(total: Option<u64>, unit: &'static str) -> Self {
        let total = total.filter(|_| io::stderr().is_terminal());
        let next_look = total.map_or(u64::MAX, |_| LOOK_EVERY);
        let (total, started) = (total.unwrap_or(0), Instant::now());
        Self { total, unit, done: 0, next_look, started, next_frame: PATIENCE }
    }

    #[inline]
    pub fn advance(&mut self, amount: u64) {
        self.done += amount;
        if self.done >= self.next_look {
            self.draw();
        }
    }

    #[cold]
    fn draw(&mut self) {
        self.next_look = self.done + LOOK_EVERY;
        let elapsed = self.started.elapsed();
        if elapsed < self.next_frame {
            return;
        }
        self.next_frame = elapsed + FRAME;
        let rate = self.done as f64 / elapsed.as_secs_f64();
        let left = (self.total.saturating_sub(self.done) as f64 / rate) as u64;
        let percent = (100.0 * self.done as f64 / self.total as f64).min(100.0) as usize;
        let line = format!(
            "{percent:3}%  {}{}/s  {}:{:02} left  {:░<CELLS$}",
            with_prefix(rate as u64),
            self.unit,
            left / 60,
            left % 60,
            "█".repeat(CELLS * percent / 100)
        );
        overwrite(&truncate_str(&line, usize::from(Term::stderr().size().1) - 1, ""));
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if self.next_frame > PATIENCE {
            overwrite("");
        }
    }
}

fn overwrite(line: &str) {
    // A bar that cannot be drawn is no reason to stop the work.
    let _ = io::stderr().write_all(format!("\r{line}\x1b[K").as_bytes());
}

/// "85.4 G", to go before a unit.
pub fn with_prefix(amount: u64) -> String {
    let thousands = amount.max(1).ilog10() / 3;
    let prefix = ["", "k", "M", "G", "T", "P", "E"][thousands as usize];
    format!("{:.1} {prefix}", amount as f64 / 1000u64.pow(thousands) as f64)
}

/// A reader that advances a bar by the bytes that it reads.
pub struct Watched<R>(pub R, pub Progress);

impl<R: Read> Read for Watched<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(buffer).inspect(|&bytes| self.1.advance(bytes as u64))
    }
}
