//! What `--strict` looks for anywhere in a text: the tags of drafts and answers, and a list's label.

use anyhow::Result;
use memchr::{memchr_iter, memchr2, memchr3_iter};

use crate::read::input::{CHUNK_BYTES, Input, MEBIBYTE, break_length};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Marker {
    Draft,
    DraftEnd,
    Answer,
    AnswerEnd,
    /// `moves =` or `"moves":`, before a `[`.
    Label,
}

const TAGS: [(&str, Marker); 4] = [
    ("<think>", Marker::Draft),
    ("</think>", Marker::DraftEnd),
    ("<answer>", Marker::Answer),
    ("</answer>", Marker::AnswerEnd),
];
const MOST_TAG_BYTES: usize = 16;

/// The tags in a text, each with its offset.
pub fn tags(text: &[u8]) -> impl Iterator<Item = (usize, Marker)> {
    memchr_iter(b'<', text).filter_map(|at| Some((at, tag(&text[at..])?.1)))
}

fn tag(text: &[u8]) -> Option<(&'static str, Marker)> {
    TAGS.into_iter().find(|(tag, _)| text.starts_with(tag.as_bytes()))
}

/// The length of the text's first line with its break, or only up to the end of a tag in it. No format
/// goes on past a tag, and looking further for each of many tags would take quadratic time.
pub fn stretch_length(text: &[u8]) -> usize {
    let end = |at: usize| match text[at] {
        b'<' => Some(at + tag(&text[at..])?.0.len()),
        _ => Some(at + break_length(&text[at..])),
    };
    memchr3_iter(b'<', b'\n', b'\r', text).find_map(end).unwrap_or(text.len())
}

/// The next line, as far as [`stretch_length`] takes it. It is empty at the end of the text.
pub fn stretch<'i>(input: &'i mut Input) -> Result<&'i [u8]> {
    match stretch_length(input.ahead(MEBIBYTE + 1)?) {
        length @ ..=MEBIBYTE => Ok(&input.ahead(length)?[..length]),
        _ => input.lines(0),
    }
}

/// Reads past the next marker. There is none at the end of the text, or once the input is idle.
pub fn next(input: &mut Input, finds_labels: bool) -> Result<Option<Marker>> {
    while !input.is_idle() && !input.ahead(1)?.is_empty() {
        let ahead = input.ahead(CHUNK_BYTES)?;
        let passed =
            memchr2(b'<', if finds_labels { b'm' } else { b'<' }, ahead).unwrap_or(ahead.len());
        input.skip(passed);
        let (behind, ahead) = (input.behind(), input.ahead(MOST_TAG_BYTES)?);
        if let Some((tag, marker)) = tag(ahead) {
            input.skip(tag.len());
            return Ok(Some(marker));
        }
        let (name, sign) = match behind {
            Some(b'"') if ahead.starts_with(b"moves\"") => ("moves\"", b":"),
            _ => ("moves", b"="),
        };
        let starts_word = !behind.is_some_and(|byte| byte.is_ascii_alphanumeric() || byte == b'_');
        if !(finds_labels && starts_word && ahead.starts_with(name.as_bytes())) {
            let length = ahead.len().min(1);
            input.skip(length);
            continue;
        }
        input.skip(name.len());
        input.skip_space()?;
        if input.ahead(1)?.starts_with(sign) {
            input.skip(1);
            input.skip_space()?;
            if input.ahead(1)?.starts_with(b"[") {
                return Ok(Some(Marker::Label));
            }
        }
    }
    Ok(None)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stretch_ends_with_its_line_or_its_first_tag() {
        for (first, rest) in [("a <b>\r\n", "<think>"), ("a<</think>", "</think>\n"), ("a", "")] {
            assert_eq!(stretch_length([first, rest].concat().as_bytes()), first.len());
        }
    }

    #[test]
    fn markers_are_spelled_in_one_way() {
        let text = "<THINK> removes = [ moves: [ moves = ( \"moves\" = [<</think>\r\nmoves\n=[ \"moves\" :\t[";
        let (mut input, mut found) = (Input::of(text).unwrap(), Vec::new());
        while let Some(marker) = next(&mut input, true).unwrap() {
            found.push((marker, input.line));
        }
        assert_eq!(found, [(Marker::DraftEnd, 1), (Marker::Label, 3), (Marker::Label, 3)]);
    }
}
