//! Guesses why the input matches none of the strict formats. This affects only the error message,
//! never the verdict.

use memchr::memchr2_iter;

use super::marker::{line_to_tag, tag_starting};
use crate::verify::read::input::{MEBIBYTE, first_bytes, line_ends};

/// Returns the likely cause. `text` starts at the first line of the answer.
pub fn likely_cause(text: &str, first_line: u64, has_labels: bool) -> Option<String> {
    let text = first_bytes(text, MEBIBYTE);
    if let Some(offset) = first_list(text) {
        let line = first_line + line_ends(&text.as_bytes()[..offset]);
        let fix = if has_labels { ", or come after the lowercase label 'moves ='" } else { "" };
        return Some(format!("the list on line {line} must be the whole answer{fix}"));
    }
    let opening = line_to_tag(text);
    let is_spaced_object =
        opening.starts_with('{') && (opening.contains(": ") || opening.contains(", "));
    is_spaced_object.then(|| "JSON Lines must have no space after a comma or a colon".into())
}

/// Finds where a list of lists begins. The search stops at the next tag, so no text is searched
/// twice.
fn first_list(text: &str) -> Option<usize> {
    let opens_list = |at: usize| {
        text[at..].strip_prefix('[').is_some_and(|rest| rest.trim_start().starts_with(['[', '(']))
    };
    let brackets = memchr2_iter(b'[', b'<', text.as_bytes());
    brackets.take_while(|&at| tag_starting(&text[at..]).is_none()).find(|&at| opens_list(at))
}
