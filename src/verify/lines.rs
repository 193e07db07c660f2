//! Reading a text as lines.

use std::{io::BufRead, ops::ControlFlow};

use anyhow::{Result, ensure};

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

/// The lines that are neither blank nor moves.
#[derive(Default)]
pub struct Skipped {
    pub count: u64,
    /// The first that names two pegs and stands between two moves.
    pub suspect: Option<Excerpt>,
    /// The last that names two pegs before the first move.
    pub leading: Option<Excerpt>,
    /// The first that names two pegs after the latest move.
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
    names_two_pegs: bool,
}

/// Hands each move to `play`, with its line, until that breaks off.
pub fn read(
    text: impl BufRead,
    first_line: u64,
    pattern: Option<&Pattern>,
    naming: &Naming,
    mut play: impl FnMut(&Claim, u64) -> ControlFlow<()>,
) -> Result<Skipped> {
    let (mut meanings, mut skipped) = (Memo::new(), Skipped::default());
    let (mut has_moved, mut idle_bytes) = (false, 0);
    for_each_line(text, first_line, |bytes, line| {
        let meaning = meanings.get(bytes, || Meaning::of(bytes, pattern, naming));
        if let Some(fit) = meaning.fit.as_ref().filter(|fit| !(fit.prompted && has_moved)) {
            (has_moved, idle_bytes) = (true, 0);
            if let Some(between) = skipped.trailing.take() {
                skipped.suspect.get_or_insert(between);
            }
            return Ok(fit.claims.iter().try_for_each(|claim| play(claim, line)));
        }
        skipped.count += u64::from(!meaning.is_blank);
        if meaning.names_two_pegs && skipped.trailing.is_none() {
            let place = if has_moved { &mut skipped.trailing } else { &mut skipped.leading };
            *place = Some(Excerpt { line, quoted: quote(String::from_utf8_lossy(bytes).trim()) });
        }
        idle_bytes += bytes.len() + 1;
        check_idle(idle_bytes).map(ControlFlow::Continue)
    })?;
    Ok(skipped)
}

impl Meaning {
    /// The meaning, and its size in bytes.
    fn of(bytes: &[u8], pattern: Option<&Pattern>, naming: &Naming) -> (Self, usize) {
        let text = String::from_utf8_lossy(bytes);
        let words = words(&text);
        let fit = pattern.and_then(|pattern| pattern.fit(&words, naming));
        let may_be_skipped = fit.as_ref().is_none_or(|fit| fit.prompted);
        let names_two_pegs = may_be_skipped && naming.mentions(&words).len() >= 2;
        let size = fit.as_ref().map_or(0, |fit| size_of_val(&*fit.claims));
        (Self { fit, is_blank: text.trim().is_empty(), names_two_pegs }, size)
    }
}

/// Visits each line with its number. Only a line that spans two buffers is copied.
fn for_each_line(
    mut text: impl BufRead,
    mut number: u64,
    mut visit: impl FnMut(&[u8], u64) -> Result<ControlFlow<()>>,
) -> Result<()> {
    let (mut carried, mut after_return) = (Vec::new(), false);
    let mut at_end = false;
    while !at_end {
        let mut buffer = text.fill_buf()?;
        let filled = buffer.len();
        if filled == 0 {
            (buffer, at_end) = (b"\n", true);
        }
        let mut start = 0;
        for end in memchr::memchr2_iter(b'\n', b'\r', buffer) {
            let mut line = &buffer[start..end];
            if !carried.is_empty() {
                line = carry(&mut carried, line, number)?;
            }
            if !(after_return && line.is_empty() && buffer[end] == b'\n') {
                if visit(line, number)?.is_break() {
                    return Ok(());
                }
                number += 1;
            }
            carried.clear();
            (start, after_return) = (end + 1, buffer[end] == b'\r');
        }
        carry(&mut carried, &buffer[start..], number)?;
        text.consume(filled);
    }
    Ok(())
}

fn carry<'a>(carried: &'a mut Vec<u8>, more: &[u8], number: u64) -> Result<&'a [u8]> {
    carried.extend_from_slice(more);
    ensure!(
        carried.len() <= MOST_LINE_BYTES,
        "line {number} is over 1 MiB; break it between moves"
    );
    Ok(carried)
}
