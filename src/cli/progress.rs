//! Shows a progress bar on standard error.

use std::{
    io::{self, IsTerminal},
    sync::Mutex,
    time::{Duration, Instant},
};

use console::Term;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::terminal::is_capable;
use crate::print::Stdout;

/// Work that finishes within this time shows no bar.
const DELAY: Duration = Duration::from_secs(1);
const STYLE: &str = "{percent:>3}% {wide_bar} {eta} left";

pub struct Progress {
    total: Option<u64>,
    done: u64,
    started: Instant,
    bar: Option<ProgressBar>,
}

impl Progress {
    /// Shows nothing without a `total`.
    pub fn new(total: Option<u64>) -> Self {
        let total = total.filter(|_| is_capable(&Term::stderr()));
        Self { total, done: 0, started: Instant::now(), bar: None }
    }

    pub fn advance(&mut self, amount: usize) {
        self.reach(self.done + amount as u64);
    }

    pub fn reach(&mut self, done: u64) {
        self.done = done;
        if let Some(bar) = &self.bar {
            bar.set_position(self.done);
        } else if let Some(total) = self.total
            && self.started.elapsed() >= DELAY
        {
            let style = ProgressStyle::with_template(STYLE).expect("a test shows this bar");
            let bar = ProgressBar::new(total).with_style(style).with_position(self.done);
            // The bar appears late. Without this, it would assume that the work so far took no
            // time.
            bar.reset_eta();
            self.bar = Some(bar.with_finish(ProgressFinish::AndClear));
        }
    }

    /// Prints to standard output, which may be the same terminal as the bar's.
    pub fn print(&self, text: &str) -> io::Result<()> {
        match &self.bar {
            Some(bar) if io::stdout().is_terminal() => bar.suspend(|| Stdout::print(text)),
            _ => Stdout::print(text),
        }
    }
}

/// Returns a callback that shows a progress bar for each search.
pub fn search_bar() -> impl Fn(usize, usize) + Send + Sync {
    let current = Mutex::new(None);
    move |explored, all| {
        let Ok(mut current) = current.lock() else { return };
        let progress = current.get_or_insert_with(|| Progress::new(Some(all as u64)));
        progress.reach(explored as u64);
        if explored == all {
            *current = None;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_long_work_of_a_known_length_gets_a_bar() {
        let (long_ago, not_yet) = (Instant::now() - DELAY, Instant::now() + 1000 * DELAY);
        for (total, started, shown) in
            [(Some(9), long_ago, Some(5)), (Some(9), not_yet, None), (None, long_ago, None)]
        {
            let mut progress = Progress { total, done: 0, started, bar: None };
            progress.advance(2);
            progress.advance(3);
            assert_eq!(progress.bar.as_ref().map(ProgressBar::position), shown);
        }
    }
}
