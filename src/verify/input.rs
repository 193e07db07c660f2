//! Bytes become text: a head to look at, and the rest to stream.

use std::io::{self, BufRead, BufReader, Cursor, Read};

use anyhow::{Result, ensure};
use encoding_rs_io::DecodeReaderBytesBuilder;

/// This much decides how a text is read.
const HEAD_BYTES: usize = 1 << 20;
/// An endless input ends here, unless it goes on making legal moves.
const MOST_IDLE_BYTES: usize = 64 << 20;
const BUFFER_BYTES: usize = 64 << 10;

/// Valid UTF-8, whatever the source holds.
pub struct Input<'a> {
    head: Vec<u8>,
    rest: Box<dyn Read + 'a>,
}

impl<'a> Input<'a> {
    pub fn open(source: impl Read + 'a) -> Result<Self> {
        // The decoder reads once more at the end, and a terminal would wait for a second Ctrl-D.
        let source = source.chain(io::empty());
        let mut rest = DecodeReaderBytesBuilder::new()
            .encoding(Some(encoding_rs::UTF_8))
            .bom_override(true)
            .build_with_buffer(source, vec![0; BUFFER_BYTES])?;
        let mut head = Vec::new();
        rest.by_ref().take(HEAD_BYTES as u64).read_to_end(&mut head)?;
        ensure!(!head.contains(&0), "it has a NUL byte, so it is not text; save it as UTF-8");
        Ok(Self { head, rest: Box::new(rest) })
    }

    /// The head, up to its last whole character.
    pub fn head(&self) -> &str {
        self.head.utf8_chunks().next().map_or("", |chunk| chunk.valid())
    }

    pub fn is_whole(&self) -> bool {
        self.head.len() < HEAD_BYTES
    }

    /// The text from this offset in the head on, and the number of the line that it starts on.
    pub fn resume_at(self, offset: usize) -> (impl BufRead + 'a, u64) {
        let mut lines = LineCounter::starting_at(1);
        self.head[..offset].iter().for_each(|&byte| lines.pass(byte));
        let mut head = Cursor::new(self.head);
        head.set_position(offset as u64);
        (BufReader::with_capacity(BUFFER_BYTES, head.chain(self.rest)), lines.number)
    }
}

/// Counts lines, whether they end in LF, CRLF or CR.
pub struct LineCounter {
    pub number: u64,
    after_return: bool,
}

impl LineCounter {
    pub fn starting_at(number: u64) -> Self {
        Self { number, after_return: false }
    }

    #[inline]
    pub fn pass(&mut self, byte: u8) {
        self.number += u64::from(byte == b'\r' || (byte == b'\n' && !self.after_return));
        self.after_return = byte == b'\r';
    }
}

/// Refuses a text that has gone on for `bytes` bytes without a move.
pub fn check_idle(bytes: usize) -> Result<()> {
    let mebibytes = MOST_IDLE_BYTES >> 20;
    ensure!(bytes <= MOST_IDLE_BYTES, "it has {mebibytes} MiB without a move; give only the moves");
    Ok(())
}
