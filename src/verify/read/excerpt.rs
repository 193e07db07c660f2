//! A place in a text, to show in a report.

use std::io;

use super::input::{Input, first_bytes, first_line};
use crate::notation::quote;

/// More than a quote shows. The rest of a long line is never looked at.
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

    /// The text up to its first line end. Readers skip blank lines, so only the end is blank.
    pub fn new(line: u64, text: &str) -> Self {
        let quoted = match first_line(first_bytes(text.trim_start(), MAX_BYTES)).trim_end() {
            "" => "the end of the text".to_owned(),
            words => quote(words),
        };
        Self { line, quoted }
    }
}
