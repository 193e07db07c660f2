//! A short quotation from the input with its line number, for use in a report.

use std::io;

use super::input::{Input, first_bytes, first_line};
use crate::notation::quote;

/// This is longer than any quotation, so the rest of a long line is never examined.
const MAX_BYTES: usize = 1024;

#[derive(Clone)]
pub struct Excerpt {
    pub line: u64,
    pub quoted: String,
}

impl Excerpt {
    /// The text at the cursor.
    pub fn ahead(input: &mut Input) -> io::Result<Self> {
        Ok(Self::new(input.line_number(), input.ahead(MAX_BYTES)?))
    }

    /// Quotes the first line of the text. Readers skip blank lines, so blank text means the end of
    /// the input.
    pub fn new(line: u64, text: &str) -> Self {
        let quoted = match first_line(first_bytes(text.trim_start(), MAX_BYTES)).trim_end() {
            "" => "the end of the input".to_owned(),
            words => quote(words),
        };
        Self { line, quoted }
    }
}
