//! Bytes become text: a head to look at, and then a window that slides over all of it.

use std::{
    borrow::Cow,
    io::{self, Read},
    iter,
};

use anyhow::{Result, ensure};
use encoding_rs_io::DecodeReaderBytesBuilder;
use memchr::{memchr, memchr_iter, memchr2, memrchr2};

/// This much decides how a text is read, and no line may be longer.
pub const MEBIBYTE: usize = 1 << 20;
pub const CHUNK_BYTES: usize = 64 << 10;
/// An endless input ends here, unless it goes on making moves.
const MOST_IDLE_BYTES: usize = 64 * MEBIBYTE;

/// Valid UTF-8, whatever the source holds.
pub struct Input<'a> {
    window: Cow<'a, [u8]>,
    /// The offsets in the text of the window's first byte, the first unread one, and the last move.
    window_start: usize,
    pub offset: usize,
    pub last_move: usize,
    /// The number of the line that the first unread byte is on.
    pub line: u64,
    pub head_bytes: usize,
    /// Absent once it has ended.
    source: Option<Box<dyn Read + 'a>>,
}

impl<'a> Input<'a> {
    pub fn open(source: impl Read + 'a) -> Result<Self> {
        Self::new(Cow::default(), Some(Box::new(decoded(source)?)))
    }

    pub fn of(text: &'a str) -> Result<Self> {
        Self::new(text.strip_prefix('\u{feff}').unwrap_or(text).as_bytes().into(), None)
    }

    fn new(window: Cow<'a, [u8]>, source: Option<Box<dyn Read + 'a>>) -> Result<Self> {
        let mut input = Self {
            window,
            window_start: 0,
            offset: 0,
            last_move: 0,
            line: 1,
            head_bytes: 0,
            source,
        };
        let first = input.ahead(2 * MEBIBYTE)?;
        let (head, rest) = first.split_at(first.len().min(MEBIBYTE));
        ensure!(
            memchr(0, head).is_none(),
            "it has a NUL byte, so it is not text; save it as plain text or CSV, in UTF-8"
        );
        // Half a line could pass for a whole one.
        let rest = &rest[..rest.len().min(MEBIBYTE)];
        input.head_bytes = head.len() + memchr2(b'\n', b'\r', rest).unwrap_or(rest.len());
        Ok(input)
    }

    /// The lines that begin in the first mebibyte. It is there until reading begins.
    pub fn head(&self) -> &str {
        let head = &self.window[..self.head_bytes];
        str::from_utf8(head)
            .unwrap_or_else(|_| head.utf8_chunks().next().map_or("", |it| it.valid()))
    }

    pub fn is_past_head(&self) -> bool {
        self.offset >= self.head_bytes
    }

    pub fn is_idle(&self) -> bool {
        self.offset - self.last_move > MOST_IDLE_BYTES
    }

    pub fn check_idle(&self) -> Result<()> {
        ensure!(!self.is_idle(), "it has 64 MiB without a move; give only the moves");
        Ok(())
    }

    /// The unread text: at least `bytes` of it, or all.
    #[inline]
    pub fn ahead(&mut self, bytes: usize) -> io::Result<&[u8]> {
        while self.window_start + self.window.len() < self.offset + bytes && self.source.is_some() {
            self.slide()?;
        }
        Ok(&self.window[self.offset - self.window_start..])
    }

    /// The last byte that was read.
    pub fn behind(&self) -> Option<u8> {
        Some(self.window[self.offset.checked_sub(self.window_start + 1)?])
    }

    #[cold]
    fn slide(&mut self) -> io::Result<()> {
        let (window, kept) = (self.window.to_mut(), self.offset.saturating_sub(1));
        window.drain(..kept - self.window_start);
        self.window_start = kept;
        if let Some(source) = &mut self.source
            && source.take(CHUNK_BYTES as u64).read_to_end(window)? < CHUNK_BYTES
        {
            self.source = None;
        }
        Ok(())
    }

    /// Reads past so many of the bytes ahead, and counts their lines.
    pub fn skip(&mut self, bytes: usize) {
        let is_mid_break = self.behind() == Some(b'\r');
        let skipped = &self.window[self.offset - self.window_start..][..bytes];
        self.line += count_breaks(skipped) - u64::from(is_mid_break && skipped.starts_with(b"\n"));
        self.offset += bytes;
    }

    /// Reads past white space of any length.
    pub fn skip_space(&mut self) -> Result<()> {
        loop {
            let ahead = self.ahead(char::MAX.len_utf8())?;
            let text =
                ahead[..ahead.len().min(64)].utf8_chunks().next().map_or("", |it| it.valid());
            match text.len() - text.trim_start().len() {
                0 => return Ok(()),
                spaces => self.skip(spaces),
            }
            self.check_idle()?;
        }
    }

    /// The lines ahead that end within `bytes`, or else the next one alone, with their breaks. It is
    /// empty at the end of the text.
    #[inline]
    pub fn lines(&mut self, bytes: usize) -> Result<&[u8]> {
        let (mut wanted, number) = (bytes + 2, self.line);
        loop {
            let ahead = self.ahead(wanted)?;
            let run = ahead.get(..bytes).filter(|_| bytes > 0);
            let last = run.and_then(|run| memrchr2(b'\n', b'\r', run));
            let length = last.or_else(|| memchr2(b'\n', b'\r', ahead)).unwrap_or(ahead.len());
            ensure!(
                length <= MEBIBYTE,
                "line {number} is longer than 1 MiB; break it between moves"
            );
            if length + 2 <= ahead.len() || ahead.len() < wanted {
                let length = length + break_length(&ahead[length..]);
                return Ok(&self.window[self.offset - self.window_start..][..length]);
            }
            wanted = length + 2;
        }
    }
}

/// UTF-8, or UTF-16 with a byte order mark, as valid UTF-8.
pub fn decoded(source: impl Read) -> io::Result<impl Read> {
    // The decoder reads once more at the end, and a terminal would wait for a second Ctrl-D.
    DecodeReaderBytesBuilder::new()
        .encoding(Some(encoding_rs::UTF_8))
        .bom_override(true)
        .build_with_buffer(source.chain(io::empty()), vec![0; CHUNK_BYTES])
}

/// Bytes of an [`Input`], which are valid unless they were cut inside a character.
#[inline]
pub fn text(bytes: &[u8]) -> Cow<'_, str> {
    // The lossy check alone takes several times as long.
    str::from_utf8(bytes).map_or_else(|_| String::from_utf8_lossy(bytes), Cow::from)
}

/// The text's lines, with their breaks.
pub fn lines(mut text: &[u8]) -> impl Iterator<Item = &[u8]> {
    iter::from_fn(move || text.split_off(..line_length(text)).filter(|line| !line.is_empty()))
}

/// The length of the text's first line, with its break.
#[inline]
pub fn line_length(text: &[u8]) -> usize {
    memchr2(b'\n', b'\r', text).map_or(text.len(), |end| end + break_length(&text[end..]))
}

/// The length of the line break that the text starts with, if it does.
#[inline]
pub fn break_length(text: &[u8]) -> usize {
    match text {
        [b'\r', b'\n', ..] => 2,
        [b'\r' | b'\n', ..] => 1,
        _ => 0,
    }
}

pub fn count_breaks(text: &[u8]) -> u64 {
    let lone_returns = memchr_iter(b'\r', text).filter(|&at| break_length(&text[at..]) == 1);
    (memchr_iter(b'\n', text).count() + lone_returns.count()) as u64
}
