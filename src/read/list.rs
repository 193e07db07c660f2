//! Lists such as `[[1, 0, 2], [2, 0, 1]]`, `[("A", "C")]` and `[{"from": "A", "to": "C"}]`.

use std::ops::Range;

use memchr::memchr2;

use super::{
    Claim, NOWHERE,
    input::break_length,
    position,
    roles::{Header, Roles},
};
use crate::notation::{Naming, Token, fold, plain};

/// Anything longer or deeper is other text.
pub const MOST_ITEM_BYTES: usize = 4096;
const MOST_DEPTH: usize = 4;

#[derive(Clone, Copy, PartialEq)]
pub enum Piece {
    Item,
    /// A comma, a space or a comment.
    Filler,
    Break,
    Close,
    Other,
}

pub struct List<'a> {
    /// From just after its opening bracket.
    pub span: Range<usize>,
    pub items: Vec<&'a [u8]>,
    pub is_labelled: bool,
}

/// What the inside of a list starts with, and the length of that.
#[inline]
pub fn piece(text: &[u8]) -> (Piece, usize) {
    match text {
        [b'[' | b'(' | b'{', ..] => {
            item_length(text).map_or((Piece::Other, 0), |it| (Piece::Item, it))
        }
        [b']' | b')', ..] => (Piece::Close, 1),
        [b',' | b' ' | b'\t', ..] => (Piece::Filler, 1),
        [b'\n' | b'\r', ..] => (Piece::Break, break_length(text)),
        [b'#', ..] | [b'/', b'/', ..] => {
            (Piece::Filler, memchr2(b'\n', b'\r', text).unwrap_or(text.len()))
        }
        _ => (Piece::Other, 0),
    }
}

#[inline]
fn item_length(text: &[u8]) -> Option<usize> {
    let (mut depth, mut bytes) = (0, text.iter().take(MOST_ITEM_BYTES).enumerate());
    while let Some((at, &byte)) = bytes.next() {
        match byte {
            b'[' | b'(' | b'{' if depth == MOST_DEPTH => break,
            b'[' | b'(' | b'{' => depth += 1,
            b']' | b')' | b'}' if depth == 1 => return Some(at + 1),
            b']' | b')' | b'}' => depth -= 1,
            b'"' | b'\'' => _ = bytes.find(|&(_, &next)| next == byte || next == b'\n'),
            _ => {}
        }
    }
    None
}

/// The move in an item. Without keys it is `[from, to]`, after a disk, after a step.
pub fn claim(item: &[u8], naming: &Naming) -> Option<Claim> {
    let item = String::from_utf8_lossy(item);
    let lines = item.lines().map(|line| line.split(" #").next().unwrap_or(line));
    let item = if item.contains('"') { item.to_string() } else { lines.collect() };
    let item = plain(&item);
    let mut tokens = naming.split(&item);
    let to = tokens.iter().filter(|token| token.gap.contains(',')).count();
    let cells = Roles { from: to.checked_sub(1)?, to, disk: to.checked_sub(2) };
    let in_order = Header { cells, separator: Some(',') }.read(&tokens);
    let in_order = in_order.filter(|row| to <= 3 && row.disk.is_some() == cells.disk.is_some());
    let Roles { from, to, disk } = Roles::keyed(&tokens).or(in_order)?;
    let disk =
        disk.or((0..tokens.len()).find(|&at| at != from && at != to && is_disk(&tokens[..=at])));
    // Punctuation does not matter, but -1 is not 1.
    for token in tokens.iter_mut().filter(|token| token.gap.ends_with('-') && token.is_number()) {
        (token.peg, token.text) =
            (None, item.matches(&format!("-{}", token.text)).next().unwrap_or("-"));
    }
    Some(Claim::new(disk.map(|disk| &tokens[disk]), &tokens[from], &tokens[to], naming))
}

/// Whether the tokens end in a key such as `disk_id`, `diskNo` or `disc`, and its number.
fn is_disk(tokens: &[Token]) -> bool {
    let [key @ .., value] = tokens else { return false };
    let starts_key =
        |word: &Token| ["disk", "disc"].iter().any(|it| fold(word.text).starts_with(it));
    value.is_number()
        && !value.gap.contains('[')
        && key.iter().rev().take_while(|it| !it.is_number()).take(2).any(starts_key)
}

/// The lists in a text. An empty one counts only if it is labelled.
pub fn lists<'a>(text: &'a str, namings: &[Naming]) -> Vec<List<'a>> {
    let (mut lists, mut end) = (Vec::new(), 0);
    while let Some(found) = memchr2(b'[', b'(', &text.as_bytes()[end..]) {
        let (start, is_labelled) = (end + found + 1, ends_in_label(&text[..end + found]));
        let mut items = Vec::new();
        end = start;
        let last = loop {
            let rest = &text.as_bytes()[end..];
            match piece(rest) {
                // In prose, "(#2)" opens no comment that could hide the rest of its line.
                (Piece::Filler, _) if end == start && rest[0] == b'#' && !is_labelled => {
                    break Piece::Other;
                }
                (Piece::Filler | Piece::Break, length) => end += length,
                (Piece::Item, length)
                    if !items.is_empty() || opens(&rest[..length], is_labelled, namings) =>
                {
                    items.push(&rest[..length]);
                    end += length;
                }
                (last, _) => break last,
            }
        };
        let is_position = position::find(&text[start..end], namings[0].pegs.len()).is_some()
            && !text[start..end].contains('{');
        let is_list = if is_labelled {
            last == Piece::Close || !items.is_empty()
        } else {
            !items.is_empty() && !is_position
        };
        if is_list {
            lists.push(List { span: start..end, items, is_labelled });
        }
    }
    lists
}

/// Whether a first item is a move, and not code such as `(source, target)`.
fn opens(item: &[u8], is_labelled: bool, namings: &[Naming]) -> bool {
    namings
        .iter()
        .filter_map(|naming| claim(item, naming))
        .any(|claim| claim.from.min(claim.to) != NOWHERE || (is_labelled && claim.disk.is_some()))
}

/// Whether the text ends in `moves =`, `"moves":` or the like.
pub fn ends_in_label(text: &str) -> bool {
    let is_dressing = |character: char| character.is_whitespace() || "\"'`*".contains(character);
    let label = text.trim_end_matches(is_dressing).strip_suffix(['=', ':']).unwrap_or_default();
    let word = label.trim_end_matches(is_dressing).rsplit(|it: char| !it.is_alphabetic()).next();
    word.is_some_and(|word| word.eq_ignore_ascii_case("moves"))
}

#[cfg(test)]
mod tests {
    use crate::notation::Puzzle;

    #[test]
    fn lists_are_found_but_not_code_or_positions() {
        let text = "f([(a, b)]) [[2,1],[],[]] [(0,1), # c\n(0,2), …] \"moves\": [] [[1,0,2]";
        let lists = super::lists(text, &[Puzzle::sample("0,1,2", 2).naming()]);
        let found = lists.iter().map(|list| (list.items.len(), list.is_labelled));
        assert_eq!(Vec::from_iter(found), [(2, false), (0, true), (1, false)]);
    }
}
