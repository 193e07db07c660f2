//! What `--strict` looks for anywhere in a text: the tags of drafts and answers, and a list's label.

use anyhow::Result;
use memchr::{memchr, memchr_iter, memchr2, memchr2_iter};

use crate::read::input::{CHUNK_BYTES, Input, MOST_LINE_BYTES};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Marker {
    Draft,
    DraftEnd,
    Answer,
    AnswerEnd,
    /// `moves =` or `"moves":`, before a `[`.
    Label,
}

pub const ANSWER_END: &str = "</answer>";
/// One more tag would change verdicts, so this list is closed. For others there is `--answer-after`.
const TAGS: [(&str, Marker); 4] = [
    ("<think>", Marker::Draft),
    ("</think>", Marker::DraftEnd),
    ("<answer>", Marker::Answer),
    (ANSWER_END, Marker::AnswerEnd),
];
/// No tag is longer, and nor is a label's name.
const MOST_NAME_BYTES: usize = 16;

/// Passes the next marker, and all before it. There is none at the end of the text, or once the input
/// is idle.
pub fn pass_next(input: &mut Input, finds_labels: bool) -> Result<Option<Marker>> {
    while !input.is_idle() && !input.ahead(1)?.is_empty() {
        let ahead = input.ahead(CHUNK_BYTES)?.as_bytes();
        let found = if finds_labels { memchr2(b'<', b'm', ahead) } else { memchr(b'<', ahead) };
        let before = found.unwrap_or(ahead.len());
        input.pass(before);
        if found.is_none() {
            continue;
        }
        if let Some((tag, marker)) = tag_starting(input.ahead(MOST_NAME_BYTES)?) {
            input.pass(tag.len());
            return Ok(Some(marker));
        }
        if pass_label(input)? {
            return Ok(Some(Marker::Label));
        }
    }
    Ok(None)
}

/// Tells whether a label is at the cursor. Passes as much as looks like one, and at least one byte.
fn pass_label(input: &mut Input) -> Result<bool> {
    let previous = input.previous_byte();
    let is_in_word = previous.is_some_and(|byte| byte.is_ascii_alphanumeric() || byte == b'_');
    let ahead = input.ahead(MOST_NAME_BYTES)?;
    let is_key = previous == Some(b'"') && ahead.starts_with("moves\"");
    let (name, sign) = if is_key { ("moves\"", ':') } else { ("moves", '=') };
    if is_in_word || !ahead.starts_with(name) {
        input.pass(1);
        return Ok(false);
    }
    input.pass(name.len());
    input.pass_space()?;
    if !input.ahead(1)?.starts_with(sign) {
        return Ok(false);
    }
    input.pass(1);
    input.pass_space()?;
    Ok(input.ahead(1)?.starts_with('['))
}

pub fn has_tag(text: &str) -> bool {
    memchr_iter(b'<', text.as_bytes()).any(|at| tag_starting(&text[at..]).is_some())
}

fn tag_starting(text: &str) -> Option<(&'static str, Marker)> {
    TAGS.into_iter().find(|(tag, _)| text.starts_with(tag))
}

/// The text's first line, or only as far as the end of a tag in it. No format goes on past a tag, and
/// looking further for each of many tags would take quadratic time.
pub fn line_to_tag(text: &str) -> &str {
    for at in memchr2_iter(b'<', b'\n', text.as_bytes()) {
        if text[at..].starts_with('\n') {
            return &text[..=at];
        }
        if let Some((tag, _)) = tag_starting(&text[at..]) {
            return &text[..at + tag.len()];
        }
    }
    text
}

/// The same at the cursor. It is empty at the end of the text.
pub fn line_to_tag_ahead<'i>(input: &'i mut Input) -> Result<&'i str> {
    let length = line_to_tag(input.ahead(MOST_LINE_BYTES + 1)?).len();
    if length > MOST_LINE_BYTES {
        // The input refuses a line that is too long.
        return input.line();
    }
    Ok(&input.ahead(length)?[..length])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::read::input::Scale;

    #[test]
    fn a_line_is_cut_after_its_first_tag() {
        for (first, rest) in [("a <b>\n", "<think>"), ("a<</think>", "</think>\n"), ("a", "")] {
            assert_eq!(line_to_tag(&[first, rest].concat()), first);
        }
    }

    #[test]
    fn markers_are_spelled_in_one_way() {
        let text = "<THINK> removes = [ moves: [ moves = ( \"moves\" = [<</think>\r\nmoves\n=[ \"moves\" :\t[";
        let mut input = Input::of(text, Scale::FULL).unwrap();
        let mut found = Vec::new();
        while let Some(marker) = pass_next(&mut input, true).unwrap() {
            found.push((marker, input.line_number()));
        }
        assert_eq!(found, [(Marker::DraftEnd, 1), (Marker::Label, 3), (Marker::Label, 3)]);
    }
}
