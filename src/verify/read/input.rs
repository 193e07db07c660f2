//! The cursor that both readers use. It decodes the input, and keeps a window of it in memory.
//!
//! It converts every line ending to `\n`, so no other code needs to handle `\r`. A reader looks
//! `ahead`, and then calls `advance` to consume text. `advance` also counts the lines.
//!
//! The "head" is the first 1 MiB of the input, extended to the end of a line. Inference chooses its
//! reading from the head alone.

use std::{
    borrow::Cow,
    io::{self, Read},
};

use anyhow::{Result, ensure};
use encoding_rs_io::DecodeReaderBytesBuilder;
use memchr::{memchr, memchr_iter, memmem};

pub const MEBIBYTE: usize = 1 << 20;
pub const MAX_LINE_BYTES: usize = MEBIBYTE;
/// The size of each read. It is deliberately not a whole number of pages. Two such buffers would
/// start at almost the same offset in their pages, and AMD processors copy between those many times
/// slower.
pub const CHUNK_BYTES: usize = 62 << 10;
/// The input is refused after this many bytes without a move, so that endless input cannot cause a
/// hang.
const MAX_IDLE_BYTES: u64 = 64 * MEBIBYTE as u64;
/// `--answer-after` must keep the whole input in memory to find the last mark, so its size is
/// limited.
const MAX_HELD_BYTES: usize = 64 * MEBIBYTE;

/// The sizes that separate short input from long input. Tests reduce them, so that a few moves
/// reach the code for long input.
#[derive(Clone, Copy)]
pub struct Scale {
    /// The size of the head, from which inference chooses its reading.
    pub head_bytes: usize,
    /// The block size for the fast path, or `None` to disable it.
    pub block_bytes: Option<usize>,
}

impl Scale {
    pub const FULL: Self = Self { head_bytes: MEBIBYTE, block_bytes: Some(192 << 10) };
}

pub struct Input<'a> {
    window: Cow<'a, str>,
    /// Where the unread text begins, in the window and in the whole input.
    cursor: usize,
    offset: u64,
    line_number: u64,
    previous_byte: Option<u8>,
    /// The length of the head.
    head_end: usize,
    /// The offset just after the last move.
    last_move_end: u64,
    scale: Scale,
    /// The source of more text. It is `None` after everything has been read.
    source: Option<Source<'a>>,
}

struct Source<'a> {
    decoded: Box<dyn Read + 'a>,
    chunk: Vec<u8>,
    line_ends: LineEnds,
}

impl<'a> Input<'a> {
    pub fn open(source: impl Read + 'a) -> Result<Self> {
        let source = Source {
            decoded: Box::new(decoded(source)?),
            chunk: vec![0; CHUNK_BYTES],
            line_ends: LineEnds::default(),
        };
        Self::new(Cow::default(), Some(source), Scale::FULL)
    }

    pub fn of(text: &'a str, scale: Scale) -> Result<Self> {
        let text = text.strip_prefix('\u{feff}').unwrap_or(text);
        if !text.contains('\r') {
            return Self::new(text.into(), None, scale);
        }
        let mut window = String::with_capacity(text.len());
        LineEnds::default().append(text, &mut window);
        Self::new(window.into(), None, scale)
    }

    fn new(window: Cow<'a, str>, source: Option<Source<'a>>, scale: Scale) -> Result<Self> {
        let mut input = Self {
            window,
            cursor: 0,
            offset: 0,
            line_number: 1,
            previous_byte: None,
            head_end: 0,
            last_move_end: 0,
            scale,
            source,
        };
        input.find_head()?;
        Ok(input)
    }

    /// Discards everything up to and including the last `mark`, and returns whether the mark was
    /// found. Lines keep their original numbers.
    pub fn start_after_last(&mut self, mark: &str) -> Result<bool> {
        let text = self.ahead(MAX_HELD_BYTES + 1)?;
        ensure!(
            text.len() <= MAX_HELD_BYTES,
            "it has more than 64 MiB, which is the limit for --answer-after; extract the answer, and check it without that option"
        );
        let Some(start) = memmem::rfind(text.as_bytes(), mark.as_bytes()) else { return Ok(false) };
        self.advance(start + mark.len());
        self.offset = 0;
        self.previous_byte = None;
        self.find_head()?;
        Ok(true)
    }

    fn find_head(&mut self) -> Result<()> {
        let head_bytes = self.scale.head_bytes;
        let max_bytes = head_bytes + MAX_LINE_BYTES;
        let text = first_bytes(self.ahead(max_bytes)?, max_bytes).as_bytes();
        let (head, rest) = text.split_at(text.len().min(head_bytes));
        ensure!(
            memchr(0, head).is_none(),
            "it has a NUL byte, so it is not text; save it as plain text or CSV, in UTF-8"
        );
        // The head extends to the end of its last line, because a partial line could be mistaken
        // for a complete one.
        self.head_end = head.len() + memchr(b'\n', rest).unwrap_or(rest.len());
        Ok(())
    }

    /// Returns the head. Call this only before advancing the cursor.
    pub fn head(&self) -> &str {
        &self.window[self.cursor..][..self.head_end]
    }

    /// Whether the input ends within its head.
    pub fn is_short(&self) -> bool {
        self.head_end < self.scale.head_bytes
    }

    pub fn is_past_head(&self) -> bool {
        self.offset >= self.head_end as u64
    }

    pub fn scale(&self) -> Scale {
        self.scale
    }

    /// How many bytes lie before the cursor.
    pub fn offset(&self) -> u64 {
        self.offset
    }

    /// The number of the line that the cursor is on, from 1.
    pub fn line_number(&self) -> u64 {
        self.line_number
    }

    pub fn previous_byte(&self) -> Option<u8> {
        self.previous_byte
    }

    /// Returns the unread text. It has at least `bytes` bytes, unless the input ends first.
    #[inline]
    pub fn ahead(&mut self, bytes: usize) -> io::Result<&str> {
        while self.window.len() - self.cursor < bytes && self.source.is_some() {
            self.slide()?;
        }
        Ok(&self.window[self.cursor..])
    }

    /// Returns the rest of the current line, including its `\n`. It is empty at the end of the
    /// input.
    #[inline]
    pub fn line(&mut self) -> Result<&str> {
        let number = self.line_number;
        let line = first_line(self.ahead(MAX_LINE_BYTES + 1)?);
        ensure!(
            line.len() - usize::from(line.ends_with('\n')) <= MAX_LINE_BYTES,
            "line {number} is longer than 1 MiB; add line endings between the moves"
        );
        Ok(line)
    }

    /// Moves the cursor forward by this many bytes.
    #[inline]
    pub fn advance(&mut self, bytes: usize) {
        let passed = &self.window.as_bytes()[self.cursor..][..bytes];
        self.line_number += line_ends(passed);
        self.previous_byte = passed.last().copied().or(self.previous_byte);
        self.cursor += bytes;
        self.offset += bytes as u64;
    }

    /// Like [`advance`](Self::advance), but also records that a move ends here.
    #[inline]
    pub fn advance_over_move(&mut self, bytes: usize) {
        self.advance(bytes);
        self.last_move_end = self.offset;
    }

    /// Skips the rest of the cursor's line.
    pub fn skip_line(&mut self) -> Result<()> {
        let bytes = self.line()?.len();
        self.advance(bytes);
        Ok(())
    }

    /// Skips white space of any length.
    pub fn skip_space(&mut self) -> Result<()> {
        loop {
            let ahead = self.ahead(1)?;
            let spaces = ahead.len() - ahead.trim_start().len();
            if spaces == 0 {
                return Ok(());
            }
            self.advance(spaces);
            self.check_idle()?;
        }
    }

    /// Whether too much text has been read since the last move.
    pub fn is_idle(&self) -> bool {
        self.offset - self.last_move_end > MAX_IDLE_BYTES
    }

    #[inline]
    pub fn check_idle(&self) -> Result<()> {
        ensure!(!self.is_idle(), "it has 64 MiB without a move; remove the text that is not moves");
        Ok(())
    }

    /// Reads one more chunk into the window.
    #[cold]
    fn slide(&mut self) -> io::Result<()> {
        let Some(source) = &mut self.source else { return Ok(()) };
        let window = self.window.to_mut();
        // Removing the consumed text copies the rest, so wait until the rest is the smaller part.
        if self.cursor > window.len() / 2 {
            window.drain(..self.cursor);
            self.cursor = 0;
        }
        let bytes = source.decoded.read(&mut source.chunk)?;
        // The decoder returns only whole characters.
        let text = str::from_utf8(&source.chunk[..bytes]).map_err(io::Error::other)?;
        source.line_ends.append(text, window);
        if bytes == 0 {
            self.source = None;
        }
        Ok(())
    }
}

/// Converts CRLF and CR to LF, in text that arrives in pieces.
#[derive(Default)]
struct LineEnds {
    is_after_return: bool,
}

impl LineEnds {
    fn append(&mut self, piece: &str, text: &mut String) {
        let mut start = usize::from(self.is_after_return && piece.starts_with('\n'));
        for at in memchr_iter(b'\r', piece.as_bytes()) {
            text.push_str(&piece[start..at]);
            text.push('\n');
            start = at + if piece[at..].starts_with("\r\n") { 2 } else { 1 };
        }
        text.push_str(&piece[start..]);
        self.is_after_return = piece.ends_with('\r');
    }
}

/// Decodes UTF-8, or UTF-16 with a byte order mark, to valid UTF-8.
pub fn decoded(source: impl Read) -> io::Result<impl Read> {
    // The decoder reads once more after the end. Without `chain`, a terminal would wait for a
    // second Ctrl-D.
    DecodeReaderBytesBuilder::new()
        .encoding(Some(encoding_rs::UTF_8))
        .bom_override(true)
        .build_with_buffer(source.chain(io::empty()), vec![0; CHUNK_BYTES])
}

/// Returns the first line of the text, including its `\n`.
#[inline]
pub fn first_line(text: &str) -> &str {
    memchr(b'\n', text.as_bytes()).map_or(text, |end| &text[..=end])
}

/// Returns the offset and the text of each line, including its `\n`.
pub fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let mut offset = 0;
    std::iter::from_fn(move || {
        let line = first_line(&text[offset..]);
        let start = offset;
        offset += line.len();
        (!line.is_empty()).then_some((start, line))
    })
}

/// Counts the line endings.
#[inline]
pub fn line_ends(text: &[u8]) -> u64 {
    memchr_iter(b'\n', text).count() as u64
}

/// Returns about the first `bytes` bytes, extended to the end of a character.
pub fn first_bytes(text: &str, bytes: usize) -> &str {
    let end = (bytes..text.len()).find(|&end| text.is_char_boundary(end));
    &text[..end.unwrap_or(text.len())]
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Returns one byte at a time, so that every character and line ending is split between reads.
    struct Trickle<'a>(&'a [u8]);

    impl Read for Trickle<'_> {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            (&mut self.0).take(1).read(buffer)
        }
    }

    #[test]
    fn every_line_end_is_one_line_feed_however_the_bytes_come() {
        let text = "\u{feff}柱\r\n\r\rb\n\r\nc\r";
        for input in [Input::of(text, Scale::FULL), Input::open(Trickle(text.as_bytes()))] {
            let mut input = input.unwrap();
            assert_eq!(input.head(), "柱\n\n\nb\n\nc\n");
            input.advance("柱\n\n\n".len());
            assert_eq!((input.line_number(), input.line().unwrap()), (4, "b\n"));
        }
    }

    #[test]
    fn the_head_ends_with_a_line() {
        let input = Input::of("a\n柱柱\nc", Scale { head_bytes: 3, ..Scale::FULL }).unwrap();
        assert_eq!((input.head(), input.is_short()), ("a\n柱柱", false));
    }
}
