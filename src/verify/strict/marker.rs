//! Finds the markers that `--strict` recognises anywhere in the input: reasoning tags, answer tags
//! and the label of a list.

use anyhow::Result;
use memchr::{memchr2_iter, memchr3_iter};

use crate::verify::read::{
    input::{CHUNK_BYTES, Input, MAX_LINE_BYTES, first_bytes},
    tag::{self, MAX_TAG_BYTES, TagKind},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Marker {
    Tag(TagKind),
    /// `moves =` or `"moves":`, before a `[`.
    Label,
}

const ANSWER: &str = "<answer>";
pub const ANSWER_END: &str = "</answer>";
const LABEL: &str = "moves";

/// Advances past the next marker, and returns it. Returns `None` at the end of the input, or after
/// too much text without a move.
pub fn take_next(input: &mut Input, finds_labels: bool) -> Result<Option<Marker>> {
    while !input.is_idle() && !input.ahead(1)?.is_empty() {
        let ahead = input.ahead(CHUNK_BYTES + MAX_TAG_BYTES)?;
        let chunk = first_bytes(ahead, CHUNK_BYTES).as_bytes();
        let is_tag = |&at: &usize| tag_starting(&ahead[at..]).is_some();
        let found = if finds_labels {
            let is_word = |&at: &usize| ahead[at..].starts_with(LABEL);
            memchr3_iter(b'<', b'[', b'm', chunk).find(|at| is_word(at) || is_tag(at))
        } else {
            memchr2_iter(b'<', b'[', chunk).find(is_tag)
        };
        let before = found.unwrap_or(chunk.len());
        input.advance(before);
        if let Some((kind, length)) = tag_starting(input.ahead(MAX_TAG_BYTES)?) {
            input.advance(length);
            return Ok(Some(Marker::Tag(kind)));
        }
        if found.is_some() && take_label(input)? {
            return Ok(Some(Marker::Label));
        }
    }
    Ok(None)
}

/// Advances past the word `moves` at the cursor, and past any following text that can be part of a
/// label. Returns whether it is a label.
fn take_label(input: &mut Input) -> Result<bool> {
    let previous = input.previous_byte();
    input.advance(LABEL.len());
    if previous.is_some_and(|byte| byte.is_ascii_alphanumeric() || byte == b'_') {
        return Ok(false);
    }
    let is_key = previous == Some(b'"') && input.ahead(1)?.starts_with('"');
    input.advance(usize::from(is_key));
    input.skip_space()?;
    if !input.ahead(1)?.starts_with(if is_key { ':' } else { '=' }) {
        return Ok(false);
    }
    input.advance(1);
    input.skip_space()?;
    Ok(list_bracket(input)? == Some('['))
}

/// Returns the bracket at the cursor, if it can open a list. The bracket in `[THINK]` cannot.
pub fn list_bracket(input: &mut Input) -> Result<Option<char>> {
    let ahead = input.ahead(MAX_TAG_BYTES)?;
    let bracket = ahead.chars().next().filter(|first| matches!(first, '[' | '('));
    Ok(bracket.filter(|_| tag_starting(ahead).is_none()))
}

pub fn has_tag(text: &str) -> bool {
    memchr2_iter(b'<', b'[', text.as_bytes()).any(|at| tag_starting(&text[at..]).is_some())
}

/// Returns the kind and the length of the tag at the start of the text. `--strict` accepts only one
/// spelling of the answer tags.
pub fn tag_starting(text: &str) -> Option<(TagKind, usize)> {
    let (kind, length) = tag::tag_starting(text)?;
    let counts = kind.is_reasoning() || [ANSWER, ANSWER_END].contains(&&text[..length]);
    counts.then_some((kind, length))
}

/// Returns the first line of the text, or the part of it up to the end of its first tag. No format
/// continues after a tag, and scanning the whole line for each of many tags would take quadratic
/// time.
pub fn line_to_tag(text: &str) -> &str {
    for at in memchr3_iter(b'<', b'[', b'\n', text.as_bytes()) {
        if text[at..].starts_with('\n') {
            return &text[..=at];
        }
        if let Some((_, length)) = tag_starting(&text[at..]) {
            return &text[..at + length];
        }
    }
    text
}

/// Calls [`line_to_tag`] at the cursor. The result is empty at the end of the input.
pub fn line_to_tag_ahead<'i>(input: &'i mut Input) -> Result<&'i str> {
    let length = line_to_tag(input.ahead(MAX_LINE_BYTES + 1)?).len();
    if length > MAX_LINE_BYTES {
        // This call returns the error for a line that is too long.
        return input.line();
    }
    Ok(&input.ahead(length)?[..length])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::verify::read::input::Scale;

    #[test]
    fn a_line_is_cut_after_its_first_tag() {
        for (first, rest) in [("a <b>\n", "<think>"), ("a<</think>", "</think>\n"), ("a", "")] {
            assert_eq!(line_to_tag(&[first, rest].concat()), first);
        }
    }

    #[test]
    fn answer_tags_and_labels_are_spelled_in_one_way() {
        let text = "<ANSWER> removes = [ moves: [ moves = ( \"moves\" = [<</think>\r\nmoves\n=[ \"moves\" :\t[";
        let mut input = Input::of(text, Scale::FULL).unwrap();
        let mut found = Vec::new();
        while let Some(marker) = take_next(&mut input, true).unwrap() {
            found.push((marker, input.line_number()));
        }
        let reasoning_end = Marker::Tag(TagKind::ReasoningEnd);
        assert_eq!(found, [(reasoning_end, 1), (Marker::Label, 3), (Marker::Label, 3)]);
    }
}
