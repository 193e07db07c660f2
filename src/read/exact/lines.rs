//! The lines that count for `--strict`: not blank, trimmed, and up to the end of the answer.

use std::borrow::Cow;

use anyhow::Result;

use super::marker::{Marker, stretch, stretch_length, tags};
use crate::read::{
    account::Excerpt,
    input::{Input, MEBIBYTE, text},
};

pub struct Lines<'i, 'a> {
    pub input: &'i mut Input<'a>,
    /// Whether `</answer>` ends them.
    is_block: bool,
    /// The line that was last peeked at, and the bytes that it takes up in the input.
    pub text: String,
    bytes: usize,
}

impl<'i, 'a> Lines<'i, 'a> {
    pub fn new(input: &'i mut Input<'a>, is_block: bool) -> Self {
        Self { input, is_block, text: String::new(), bytes: 0 }
    }

    /// Looks at the next line, and tells whether there is one. It stays unread until it is taken.
    pub fn peek(&mut self) -> Result<bool> {
        loop {
            let line = stretch(self.input)?;
            let (text, end) = before_end(line, self.is_block);
            text.trim().clone_into(&mut self.text);
            self.bytes = end.unwrap_or(line.len());
            if !self.text.is_empty() || self.bytes == 0 {
                return Ok(self.bytes > 0);
            }
            self.take();
            self.input.check_idle()?;
        }
    }

    pub fn take(&mut self) {
        self.input.skip(self.bytes);
    }

    /// Whether just so many lines are left.
    pub fn are_left(&mut self, count: usize) -> Result<bool> {
        let (mut left, mut ahead) = (0, self.input.ahead(MEBIBYTE)?);
        while let Some(line @ [_, ..]) = ahead.split_off(..stretch_length(ahead)) {
            let (text, end) = before_end(line, self.is_block);
            left += usize::from(!text.trim().is_empty());
            if end.is_some() || left > count {
                break;
            }
        }
        Ok(left == count)
    }

    pub fn excerpt(&self) -> Excerpt {
        Excerpt::new(self.input.line, self.text.as_bytes())
    }
}

/// The line up to the end of the answer, and where that is.
fn before_end(line: &[u8], is_block: bool) -> (Cow<'_, str>, Option<usize>) {
    let end = tags(line).find(|&(_, tag)| is_block && tag == Marker::AnswerEnd).map(|(at, _)| at);
    (text(&line[..end.unwrap_or(line.len())]), end)
}
