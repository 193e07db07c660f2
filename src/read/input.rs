//! Bytes become text: a head to look at, and then a window that slides over all of it.

use std::io::{self, Read};

use anyhow::{Result, ensure};
use encoding_rs_io::DecodeReaderBytesBuilder;
use memchr::{memchr2, memrchr2};

/// This much decides how a text is read, and no line may be longer.
pub const MEBIBYTE: usize = 1 << 20;
const CHUNK_BYTES: usize = 64 << 10;

/// Valid UTF-8, whatever the source holds.
pub struct Input<'a> {
    window: Vec<u8>,
    /// The offsets in the text of the window's first byte, and of the first unread one.
    window_start: usize,
    pub offset: usize,
    pub head_bytes: usize,
    /// Absent once it has ended.
    source: Option<Box<dyn Read + 'a>>,
}

impl<'a> Input<'a> {
    pub fn open(source: impl Read + 'a) -> Result<Self> {
        let source: Option<Box<dyn Read>> = Some(Box::new(decoded(source)?));
        let mut input =
            Self { window: Vec::new(), window_start: 0, offset: 0, head_bytes: 0, source };
        let first = input.ahead(2 * MEBIBYTE)?;
        let (head, rest) = first.split_at(first.len().min(MEBIBYTE));
        ensure!(!head.contains(&0), "it has a NUL byte, so it is not text; save it as UTF-8");
        // Half a line could pass for a whole one.
        input.head_bytes = head.len() + memchr2(b'\n', b'\r', rest).unwrap_or(rest.len());
        Ok(input)
    }

    /// The lines that begin in the first mebibyte. It is there until reading begins.
    pub fn head(&self) -> &str {
        self.window[..self.head_bytes].utf8_chunks().next().map_or("", |chunk| chunk.valid())
    }

    /// The unread text: at least `bytes` of it, or all.
    #[inline]
    pub fn ahead(&mut self, bytes: usize) -> io::Result<&[u8]> {
        while self.window_start + self.window.len() < self.offset + bytes && self.source.is_some() {
            self.slide()?;
        }
        Ok(&self.window[self.offset - self.window_start..])
    }

    #[cold]
    fn slide(&mut self) -> io::Result<()> {
        self.window.drain(..self.offset - self.window_start);
        self.window_start = self.offset;
        if let Some(source) = &mut self.source
            && source.take(CHUNK_BYTES as u64).read_to_end(&mut self.window)? < CHUNK_BYTES
        {
            self.source = None;
        }
        Ok(())
    }

    /// Reads the lines that end within `bytes`, or else line `number` alone, with their breaks.
    #[inline]
    pub fn lines(&mut self, bytes: usize, number: u64) -> Result<Option<&[u8]>> {
        let mut wanted = bytes + 2;
        loop {
            let ahead = self.ahead(wanted)?;
            let last = ahead
                .get(..bytes)
                .filter(|_| bytes > 0)
                .and_then(|run| memrchr2(b'\n', b'\r', run));
            let length = last.or_else(|| memchr2(b'\n', b'\r', ahead)).unwrap_or(ahead.len());
            ensure!(
                length <= MEBIBYTE,
                "line {number} is longer than 1 MiB; break it between moves"
            );
            if length + 2 <= ahead.len() || ahead.len() < wanted {
                let length = length + break_length(&ahead[length..]);
                self.offset += length;
                return Ok((length > 0)
                    .then(|| &self.window[self.offset - length - self.window_start..][..length]));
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
    (0..text.len()).filter(|&at| break_length(&text[at..]) == 1).count() as u64
}
