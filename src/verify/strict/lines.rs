//! Returns the trimmed lines of the answer, and skips blank lines.

use anyhow::Result;

use super::marker::{ANSWER_END, line_to_tag, line_to_tag_ahead};
use crate::verify::read::{
    excerpt::Excerpt,
    input::{Input, MEBIBYTE},
};

/// Where the answer ends.
#[derive(Clone, Copy, PartialEq)]
pub enum Until {
    TextEnd,
    AnswerEnd,
}

pub struct TrimmedLine {
    pub text: String,
    pub number: u64,
    /// The length of the line in the input, before trimming.
    pub bytes: usize,
}

impl TrimmedLine {
    pub fn excerpt(&self) -> Excerpt {
        Excerpt::new(self.number, &self.text)
    }
}

impl Until {
    /// Skips blank lines, and returns the next line without advancing over it.
    pub fn next_line(self, input: &mut Input) -> Result<Option<TrimmedLine>> {
        loop {
            let number = input.line_number();
            let line = self.cut(line_to_tag_ahead(input)?);
            let bytes = line.len();
            if bytes == 0 {
                return Ok(None);
            }
            let text = line.trim();
            if !text.is_empty() {
                return Ok(Some(TrimmedLine { text: text.to_owned(), number, bytes }));
            }
            input.advance(bytes);
            input.check_idle()?;
        }
    }

    /// Whether exactly this many lines remain.
    pub fn leaves(self, lines: usize, input: &mut Input) -> Result<bool> {
        let mut ahead = input.ahead(MEBIBYTE)?;
        let mut found = 0;
        while found <= lines {
            let line = self.cut(line_to_tag(ahead));
            if line.is_empty() {
                break;
            }
            found += usize::from(!line.trim().is_empty());
            ahead = &ahead[line.len()..];
        }
        Ok(found == lines)
    }

    /// Removes a final `</answer>` that ends the answer. The line must already be cut after its
    /// first tag.
    fn cut(self, line: &str) -> &str {
        match self {
            Self::TextEnd => line,
            Self::AnswerEnd => line.strip_suffix(ANSWER_END).unwrap_or(line),
        }
    }
}
