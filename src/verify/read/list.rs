//! Splits a list such as `[[1, 0, 2], [2, 0, 1]]` or `[("A", "C")]` into items, commas and
//! comments. Each reader has its own rules for the order of these pieces and for the meaning of an
//! item.

use anyhow::Result;

use super::{
    claim::{Claim, Listener},
    follow::{Follower, follow},
    input::{Input, MEBIBYTE},
};
use crate::{
    cache::Cache,
    notation::{PegNames, Sizes},
    print::Layout,
};

/// Anything longer or more deeply nested is not a list item.
const MAX_ITEM_BYTES: usize = 4096;
const MAX_DEPTH: usize = 4;

/// The next piece inside a list. A number is the length of the piece in bytes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Piece {
    Item(usize),
    Comma,
    Space(usize),
    /// A comment, which continues to the end of its line.
    Comment,
    Close(char),
    Other,
}

impl Piece {
    #[inline]
    pub fn starting(text: &str) -> Self {
        match text.chars().next() {
            Some('[' | '(' | '{') => item_length(text).map_or(Self::Other, Self::Item),
            Some(bracket @ (']' | ')')) => Self::Close(bracket),
            Some(',') => Self::Comma,
            Some(space) if space.is_whitespace() => Self::Space(space.len_utf8()),
            _ if is_comment(text) => Self::Comment,
            _ => Self::Other,
        }
    }

    #[inline]
    pub fn ahead(input: &mut Input) -> Result<Self> {
        Ok(Self::starting(input.ahead(MAX_ITEM_BYTES)?))
    }
}

/// Sends the items of one list to a listener.
pub struct ItemReader<'a, F> {
    /// Parses an item, and returns `None` if it is not a move.
    read: F,
    claims: Cache<String, Option<Claim>>,
    follower: Follower,
    pegs: &'a PegNames,
    sizes: &'a Sizes,
}

impl<'a, F: Fn(&str) -> Option<Claim>> ItemReader<'a, F> {
    pub fn new(input: &Input, pegs: &'a PegNames, sizes: &'a Sizes, read: F) -> Self {
        Self { read, claims: Cache::new(MEBIBYTE), follower: Follower::new(input), pegs, sizes }
    }

    /// Reads the item of this length at the cursor, and returns whether it is a move. If it is not,
    /// the cursor does not advance.
    #[inline]
    pub fn take(
        &mut self,
        length: usize,
        input: &mut Input,
        listener: &mut impl Listener,
    ) -> Result<bool> {
        let item = &input.ahead(length)?[..length];
        let Some(claim) = self.claims.get(item, || (self.read)(item), |_| 0) else {
            return Ok(false);
        };
        listener.receive_claim(claim, input.line_number());
        input.advance_over_move(length);
        if self.follower.is_due(input) {
            let layout = Layout::items(&self.pegs.json_texts(), self.sizes);
            follow(input, &layout, listener, &self.read)?;
        }
        Ok(true)
    }
}

/// The length of the item that the text starts with, up to the bracket that closes it.
fn item_length(text: &str) -> Option<usize> {
    let text = &text.as_bytes()[..text.len().min(MAX_ITEM_BYTES)];
    let mut depth = 0;
    let mut at = 0;
    loop {
        match text.get(at)? {
            b'[' | b'(' | b'{' if depth == MAX_DEPTH => return None,
            b'[' | b'(' | b'{' => depth += 1,
            b']' | b')' | b'}' if depth == 1 => return Some(at + 1),
            b']' | b')' | b'}' => depth -= 1,
            _ => {}
        }
        at += atom_length(&text[at..]);
    }
}

/// Splits an item at its commas. Comments and surrounding white space are removed.
pub fn cells(item: &str) -> Vec<String> {
    let inside = item.get(1..item.len().saturating_sub(1)).unwrap_or_default();
    let mut cells = Vec::new();
    let mut cell = String::new();
    let mut depth = 0;
    for atom in atoms(inside).filter(|atom| !is_comment(atom)) {
        match atom {
            "[" | "(" | "{" => depth += 1,
            "]" | ")" | "}" => depth -= 1,
            "," if depth == 0 => {
                cells.push(cell.trim().to_owned());
                cell.clear();
                continue;
            }
            _ => {}
        }
        cell += atom;
    }
    if !cell.trim().is_empty() {
        cells.push(cell.trim().to_owned());
    }
    cells
}

/// Splits the text into whole strings, whole comments and single characters.
pub fn atoms(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let first = text.chars().next()?;
        let (atom, rest) = text.split_at(atom_length(text.as_bytes()).max(first.len_utf8()));
        text = rest;
        Some(atom)
    })
}

/// Returns the length of the string or comment at the start of the text, or 1 for any other byte.
/// Strings and comments stop at the end of the line, unless a backslash in a string escapes it.
#[inline]
fn atom_length(text: &[u8]) -> usize {
    match text {
        [quote @ (b'"' | b'\''), ..] => {
            let mut at = 1;
            while text.get(at).is_some_and(|byte| byte != quote && *byte != b'\n') {
                at += if text[at] == b'\\' { 2 } else { 1 };
            }
            text.len().min(at + 1)
        }
        [b'#', ..] | [b'/', b'/', ..] => memchr::memchr(b'\n', text).unwrap_or(text.len()),
        _ => 1,
    }
}

fn is_comment(text: &str) -> bool {
    text.starts_with('#') || text.starts_with("//")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn strings_and_comments_hide_brackets_and_commas() {
        let item = "[1, # it's [\n \"a\\\"],\", 'b#', (é, 2),]";
        assert_eq!(Piece::starting(&format!("{item}, [2]]")), Piece::Item(item.len()));
        assert_eq!(cells(item), ["1", "\"a\\\"],\"", "'b#'", "(é, 2)"]);
    }
}
