//! Reading a text as lines.

use std::{io::BufRead, ops::ControlFlow};

use anyhow::{Result, ensure};
use memchr::{memchr2, memrchr2};

use super::{
    input::check_idle,
    naming::{Claim, Naming},
    pattern::Pattern,
};
use crate::{
    memo::Memo,
    notation::{plain, quote, words},
};

const MOST_LINE_BYTES: usize = 1 << 20;
/// Lines are looked up in runs of about this size. A solution repeats itself so much that even
/// these soon all come from the cache, at about twice the speed of looking up each line.
const RUN_BYTES: usize = 384;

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

/// What a run of lines says, with each entry's line counted from the start of the run.
struct Digest {
    entries: Vec<(u64, Entry)>,
    lines: u64,
}

enum Entry {
    Move(Claim),
    /// A skipped line, in quotes if it names two pegs.
    Skip(Option<String>),
}

/// Hands each move to `play`, with its line, until that breaks off.
pub fn read(
    mut text: impl BufRead,
    mut line: u64,
    pattern: Option<&Pattern>,
    naming: &Naming,
    mut play: impl FnMut(&Claim, u64) -> ControlFlow<()>,
) -> Result<Skipped> {
    let (mut run, mut skipped) = (Vec::new(), Skipped::default());
    let (mut has_moved, mut idle_bytes) = (false, 0);
    // Until the first move a line may have a prompt, so the same run can say something else.
    let mut digests = [Memo::new(), Memo::new()];
    while next_run(&mut text, &mut run, line)? {
        idle_bytes += run.len();
        let digest = digests[usize::from(has_moved)]
            .get(&run[..], || Digest::of(&run, has_moved, pattern, naming));
        for (offset, entry) in &digest.entries {
            match entry {
                Entry::Skip(quoted) => skipped.add(line + offset, quoted.as_deref(), has_moved),
                Entry::Move(claim) => {
                    (has_moved, idle_bytes) = (true, 0);
                    if skipped.trailing.is_some() && skipped.suspect.is_none() {
                        skipped.suspect = skipped.trailing.take();
                    }
                    if play(claim, line + offset).is_break() {
                        return Ok(skipped);
                    }
                }
            }
        }
        line += digest.lines;
        check_idle(idle_bytes)?;
    }
    Ok(skipped)
}

impl Skipped {
    fn add(&mut self, line: u64, quoted: Option<&str>, has_moved: bool) {
        self.count += 1;
        if let (Some(quoted), None) = (quoted, &self.trailing) {
            let place = if has_moved { &mut self.trailing } else { &mut self.leading };
            *place = Some(Excerpt { line, quoted: quoted.to_owned() });
        }
    }
}

impl Digest {
    /// The digest, and roughly its size in bytes.
    fn of(
        run: &[u8],
        mut has_moved: bool,
        pattern: Option<&Pattern>,
        naming: &Naming,
    ) -> (Self, usize) {
        let (mut entries, mut lines) = (Vec::new(), 0);
        let text = String::from_utf8_lossy(run).replace("\r\n", "\n");
        for line in text.split_terminator(['\n', '\r']).map(plain) {
            let (words, line) = (words(&line), line.trim());
            if let Some(claims) = pattern.and_then(|it| it.fit(&words, !has_moved, naming)) {
                entries.extend(claims.into_iter().map(|claim| (lines, Entry::Move(claim))));
                has_moved = true;
            } else if !line.is_empty() {
                let names_two_pegs = naming.tokens(&words).filter_map(|it| it.peg).nth(1).is_some();
                entries.push((lines, Entry::Skip(names_two_pegs.then(|| quote(line)))));
            }
            lines += 1;
        }
        entries.shrink_to_fit();
        let bytes = 2 * (size_of_val(&*entries) + run.len());
        (Self { entries, lines }, bytes)
    }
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
