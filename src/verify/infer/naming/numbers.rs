//! Interprets the punctuation around a number: a minus sign, a decimal point, or the dot after a
//! line number.

use super::token::{MINUS_SIGNS, Token, stands_for_number};
use crate::{
    notation::is_number,
    verify::infer::{arrow::Arrow, keys::CELL_MARKS, words::Word},
};

/// Returns the index of the line's step number, as in `2. Put`, `2) a` or `Step 2: put`. The line
/// `2: 3` is a move, so it has no step number.
pub fn line_number(tokens: &[Token]) -> Option<usize> {
    let at = usize::from(tokens.first()?.is_any(&["step", "move"]));
    let [number, next, _, ..] = tokens.get(at..)? else { return None };
    let marks = next.gap.trim_start_matches(['*', ' ']);
    let is_set_apart = marks.starts_with(['.', ')', ':']) && Arrow::alone(marks).is_none();
    (number.is_number() && (is_set_apart || tokens[0].is("step"))).then_some(at)
}

/// Returns the length in bytes of the first word's minus sign, or 0 if it has none. `disk -1` has a
/// sign, but `A-1`, `3 <-1` and `A -1-> C` do not.
pub fn sign_bytes(words: &[Word], starts_line: bool) -> usize {
    let Some(before) = words[0].gap.strip_suffix(MINUS_SIGNS) else { return 0 };
    let is_set_apart = before.ends_with([' ', '=', ':', '(', '[', '"', '\''])
        || before.ends_with(CELL_MARKS)
        || (before.is_empty() && starts_line);
    let is_on_arrow = words.get(1).is_some_and(|next| next.gap.starts_with('-'));
    let is_sign = is_number(words[0].text) && is_set_apart && !is_on_arrow;
    if is_sign { words[0].gap.len() - before.len() } else { 0 }
}

/// Whether the first word is the `.0` that a spreadsheet adds to `1.0`. Such a number ends its
/// cell, or is followed by another number like it. In `1.0->2`, the 1 is a step and the 0 is a peg.
pub fn is_zero_fraction(last: Option<&Token>, words: &[Word]) -> bool {
    if !is_zeros(&words[0]) || !last.is_some_and(|last| stands_for_number(last.text)) {
        return false;
    }
    let ends_cell = words.get(1).is_none_or(|next| next.gap.contains(CELL_MARKS));
    ends_cell || (words[1].gap != "." && words.get(2).is_some_and(is_zeros))
}

fn is_zeros(word: &Word) -> bool {
    word.gap == "." && word.text.bytes().all(|digit| digit == b'0')
}
