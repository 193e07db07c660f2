//! Reading a text as lines.

use std::{io::BufRead, ops::ControlFlow};

use anyhow::{Result, ensure};
use memchr::{memchr2, memrchr2};

use super::{
    input::check_idle,
    naming::{Claim, Naming},
    pattern::{Fit, Pattern},
};
use crate::{
    memo::Memo,
    notation::{quote, words},
};

const MOST_LINE_BYTES: usize = 1 << 20;
/// Lines are looked up in runs of about this size. A solution repeats itself so much that even
/// these soon all come from the cache, and it is three times as fast as looking up each line.
const RUN_BYTES: usize = 256;

/// The lines that are neither blank nor moves.
#[derive(Default)]
pub struct Skipped {
    pub count: u64,
    /// The first that names two pegs and stands between two moves.
    pub suspect: Option<Excerpt>,
    /// The last that names two pegs before the first move.
    pub leading: Option<Excerpt>,
    /// The first other that names two pegs after a move.
    pub trailing: Option<Excerpt>,
}

pub struct Excerpt {
    pub line: u64,
    pub quoted: String,
}

/// All that follows from a line's text alone.
struct Meaning {
    fit: Option<Fit>,
    is_blank: bool,
    /// The line in quotes, if it may be skipped although it names two pegs.
    suspicious: Option<String>,
}

/// Hands each move to `play`, with its line, until that breaks off.
pub fn read(
    mut text: impl BufRead,
    first_line: u64,
    pattern: Option<&Pattern>,
    naming: &Naming,
    mut play: impl FnMut(&Claim, u64) -> ControlFlow<()>,
) -> Result<Skipped> {
    let (mut run, mut runs, mut skipped) = (Vec::new(), Memo::new(), Skipped::default());
    let (mut line, mut has_moved, mut idle_bytes) = (first_line, false, 0);
    while next_run(&mut text, &mut run, line)? {
        idle_bytes += run.len();
        for meaning in runs.get(&run[..], || meanings(&run, pattern, naming)).iter() {
            if let Some(fit) = meaning.fit.as_ref().filter(|fit| !(fit.prompted && has_moved)) {
                (has_moved, idle_bytes) = (true, 0);
                if skipped.trailing.is_some() && skipped.suspect.is_none() {
                    skipped.suspect = skipped.trailing.take();
                }
                if fit.claims.iter().try_for_each(|claim| play(claim, line)).is_break() {
                    return Ok(skipped);
                }
            } else if !meaning.is_blank {
                skipped.add(meaning, line, has_moved);
            }
            line += 1;
        }
        check_idle(idle_bytes)?;
    }
    Ok(skipped)
}

impl Skipped {
    fn add(&mut self, meaning: &Meaning, line: u64, has_moved: bool) {
        self.count += 1;
        if let (Some(quoted), None) = (&meaning.suspicious, &self.trailing) {
            let place = if has_moved { &mut self.trailing } else { &mut self.leading };
            *place = Some(Excerpt { line, quoted: quoted.clone() });
        }
    }
}

/// The meaning of each line in a run, and roughly their size in bytes.
fn meanings(run: &[u8], pattern: Option<&Pattern>, naming: &Naming) -> (Vec<Meaning>, usize) {
    let mut bytes = 2 * run.len();
    let meaning = |line: &str| {
        let words = words(line);
        let fit = pattern.and_then(|pattern| pattern.fit(&words, naming));
        let may_be_skipped = fit.as_ref().is_none_or(|fit| fit.prompted);
        let is_suspicious = may_be_skipped && naming.mentions(&words).len() >= 2;
        let claims = fit.as_ref().map_or(0, |fit| fit.claims.capacity());
        bytes += 2 * size_of::<Meaning>() + claims * size_of::<Claim>();
        let line = line.trim();
        Meaning { fit, is_blank: line.is_empty(), suspicious: is_suspicious.then(|| quote(line)) }
    };
    let run = String::from_utf8_lossy(run).replace("\r\n", "\n");
    let meanings = run.split_terminator(['\n', '\r']).map(meaning).collect();
    (meanings, bytes)
}

/// Replaces `run` with the next whole lines, and tells whether there are any.
fn next_run(text: &mut impl BufRead, run: &mut Vec<u8>, line: u64) -> Result<bool> {
    if run.ends_with(b"\r") && text.fill_buf()?.starts_with(b"\n") {
        text.consume(1);
    }
    run.clear();
    loop {
        let buffer = text.fill_buf()?;
        let window = &buffer[..buffer.len().min(RUN_BYTES)];
        let last_break = memrchr2(b'\n', b'\r', window);
        let taken = last_break.map_or(window.len(), |at| at + 1);
        run.extend_from_slice(&window[..taken]);
        text.consume(taken);
        ensure!(
            run.len() <= MOST_LINE_BYTES
                || memchr2(b'\n', b'\r', &run[..=MOST_LINE_BYTES]).is_some(),
            "line {line} is longer than 1 MiB; break it between moves"
        );
        if last_break.is_some() || taken == 0 {
            return Ok(!run.is_empty());
        }
    }
}
