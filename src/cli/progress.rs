//! The progress bar, on standard error.

use std::{
    io::{self, IsTerminal, Read},
    time::Duration,
};

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressFinish, ProgressStyle};

/// Quicker work shows no bar.
const PATIENCE: Duration = Duration::from_secs(1);
/// The clock is too slow to read for every move.
const UPDATE_EVERY: u64 = 1 << 16;

pub struct Progress {
    bar: Option<ProgressBar>,
    unreported: u64,
}

impl Progress {
    /// Shows nothing without a `total`.
    pub fn of_moves(total: Option<u64>) -> Self {
        Self::new(total, "{wide_bar} {percent}%  {per_sec:0} moves  {eta} left")
    }

    /// Shows nothing without a `total`.
    pub fn of_bytes(total: Option<u64>) -> Self {
        Self::new(total, "{wide_bar} {percent}%  {bytes_per_sec}  {eta} left")
    }

    fn new(total: Option<u64>, template: &str) -> Self {
        let bar = total.filter(|_| io::stderr().is_terminal()).and_then(|total| {
            let bar = ProgressBar::with_draw_target(Some(total), ProgressDrawTarget::hidden());
            let style = ProgressStyle::with_template(template).ok()?;
            Some(bar.with_style(style).with_finish(ProgressFinish::AndClear))
        });
        Self { bar, unreported: 0 }
    }

    #[inline]
    pub fn advance(&mut self, amount: u64) {
        let Some(bar) = &self.bar else { return };
        self.unreported += amount;
        if self.unreported >= UPDATE_EVERY {
            if bar.is_hidden() && bar.elapsed() >= PATIENCE {
                bar.set_draw_target(ProgressDrawTarget::stderr());
            }
            bar.inc(self.unreported);
            self.unreported = 0;
        }
    }
}

/// A reader that advances a bar by the bytes that it reads.
pub struct Watched<R>(pub R, pub Progress);

impl<R: Read> Read for Watched<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(buffer).inspect(|&bytes| self.1.advance(bytes as u64))
    }
}
