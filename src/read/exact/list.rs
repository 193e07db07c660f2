//! The one bracket parser, for lists such as `[[1, 0, 2], [2, 0, 1]]` and `[("A", "C")]`.

use anyhow::Result;
use memchr::{memchr2, memchr3};

use super::marker::{stretch, tags};
use crate::{
    memo::Memo,
    read::{
        account::Excerpt,
        cache::MEMO_BYTES,
        claim::{Claim, Listener},
        input::{Input, break_length, count_breaks},
    },
};

/// Anything longer or deeper is other text.
const MOST_ITEM_BYTES: usize = 4096;
const MOST_DEPTH: usize = 4;

#[derive(Clone, Copy, PartialEq)]
pub enum Piece {
    Item,
    Comma,
    Space,
    Break,
    Comment,
    Close,
    Other,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Manner {
    /// One comma follows each item but perhaps the last, and the brackets pair up.
    Strict { closer: u8 },
    /// Within the head it looks on past an illegal move, for where the list is cut short.
    Lenient,
}

pub enum End {
    /// The list is closed, or the listener is done.
    Whole,
    Cut(Excerpt),
}

/// Reads a list from just after its opening bracket.
pub fn read(
    input: &mut Input,
    manner: Manner,
    claim: impl Fn(&str) -> Option<Claim>,
    listener: &mut impl Listener,
) -> Result<End> {
    let (mut items, mut owes_comma) =
        (Memo::<Vec<u8>, (Option<Claim>, u64)>::new(MEMO_BYTES), false);
    let is_strict = manner != Manner::Lenient;
    let has_tag = |text: &[u8]| is_strict && tags(text).next().is_some();
    while !listener.is_done() || !(is_strict || input.is_past_head()) {
        let (line, ahead) = (input.line, input.ahead(MOST_ITEM_BYTES)?);
        let ahead = &ahead[..ahead.len().min(MOST_ITEM_BYTES)];
        let known = to_first_closer(ahead).and_then(|item| Some((item.len(), items.peek(item)?)));
        let (piece, mut length) = known.map_or_else(|| piece(ahead), |it| (Piece::Item, it.0));
        let fits = match piece {
            Piece::Item if !(is_strict && owes_comma) => {
                let item = &ahead[..length];
                let parse = || claim(&String::from_utf8_lossy(item)).filter(|_| !has_tag(item));
                let (claim, breaks) = match known {
                    Some((_, known)) => known,
                    None => &*items.get(item, || (parse(), count_breaks(item)), |_| 0),
                };
                if let Some(claim) = claim {
                    listener.hear_claim(claim, line);
                    (input.line, input.last_move, owes_comma) =
                        (line + *breaks, input.offset, true);
                }
                claim.is_some()
            }
            Piece::Comma => std::mem::take(&mut owes_comma) || !is_strict,
            Piece::Space => true,
            Piece::Break => {
                input.line += 1;
                true
            }
            Piece::Comment => {
                let comment = if is_strict { stretch(input)? } else { input.lines(0)? };
                length = comment_length(comment);
                !has_tag(comment)
            }
            Piece::Close if !is_strict || manner == (Manner::Strict { closer: ahead[0] }) => {
                input.offset += length;
                break;
            }
            _ => false,
        };
        if !fits {
            let ahead = input.ahead(MOST_ITEM_BYTES)?;
            return Ok(End::Cut(Excerpt::new(line, &ahead[..ahead.len().min(MOST_ITEM_BYTES)])));
        }
        input.offset += length;
        input.check_idle()?;
    }
    Ok(End::Whole)
}

/// Where an item ends, unless it holds brackets. Finding one again this way is quicker than parsing it.
#[inline(always)]
fn to_first_closer(text: &[u8]) -> Option<&[u8]> {
    let [b'[' | b'(' | b'{', ..] = text else { return None };
    text.get(..=memchr3(b']', b')', b'}', text)?)
}

/// What the inside of a list starts with, and the length of that.
#[inline(always)]
pub fn piece(text: &[u8]) -> (Piece, usize) {
    match text {
        [b'[' | b'(' | b'{', ..] => {
            item_length(text).map_or((Piece::Other, 0), |it| (Piece::Item, it))
        }
        [b']' | b')', ..] => (Piece::Close, 1),
        [b',', ..] => (Piece::Comma, 1),
        [b' ' | b'\t', ..] => (Piece::Space, 1),
        [b'\n' | b'\r', ..] => (Piece::Break, break_length(text)),
        [b'#', ..] | [b'/', b'/', ..] => (Piece::Comment, comment_length(text)),
        _ => rare_space(text).map_or((Piece::Other, 0), |it| (Piece::Space, it.len_utf8())),
    }
}

/// Such as the no-break spaces that indent a list that was copied from a web page.
fn rare_space(text: &[u8]) -> Option<char> {
    let start = text[..text.len().min(char::MAX.len_utf8())].utf8_chunks().next()?;
    start.valid().chars().next().filter(|first| first.is_whitespace())
}

fn item_length(text: &[u8]) -> Option<usize> {
    let (text, mut depth, mut at) = (&text[..text.len().min(MOST_ITEM_BYTES)], 0, 0);
    loop {
        match text.get(at)? {
            b'[' | b'(' | b'{' if depth == MOST_DEPTH => return None,
            b'[' | b'(' | b'{' => depth += 1,
            b']' | b')' | b'}' if depth == 1 => return Some(at + 1),
            b']' | b')' | b'}' => depth -= 1,
            _ => {}
        }
        at += atom_length(&text[at..]);
    }
}

/// What the commas in an item separate, without comments or the white space around it.
pub fn cells(item: &str) -> Vec<String> {
    let (mut cells, mut cell, mut depth) = (Vec::new(), String::new(), 0);
    let mut rest = item.get(1..item.len().saturating_sub(1)).unwrap_or_default();
    while !rest.is_empty() {
        let length = (atom_length(rest.as_bytes())..).find(|&it| rest.is_char_boundary(it));
        let (atom, later) = rest.split_at(length.unwrap_or(rest.len()));
        depth +=
            i32::from(matches!(atom, "[" | "(" | "{")) - i32::from(matches!(atom, "]" | ")" | "}"));
        match piece(atom.as_bytes()).0 {
            Piece::Comma if depth == 0 => cells.push(cell.split_off(0).trim().to_owned()),
            Piece::Comment => {}
            _ => cell += atom,
        }
        rest = later;
    }
    cells.extend(Some(cell.trim().to_owned()).filter(|last| !last.is_empty()));
    cells
}

/// The length of the string or the comment that the text starts with, or else 1. Neither goes on
/// past its line.
#[inline]
fn atom_length(text: &[u8]) -> usize {
    match text {
        [quote @ (b'"' | b'\''), ..] => {
            let mut at = 1;
            while text.get(at).is_some_and(|byte| byte != quote && !matches!(byte, b'\n' | b'\r')) {
                at += if text[at] == b'\\' { 2 } else { 1 };
            }
            text.len().min(at + 1)
        }
        [b'#', ..] | [b'/', b'/', ..] => comment_length(text),
        _ => 1,
    }
}

fn comment_length(text: &[u8]) -> usize {
    memchr2(b'\n', b'\r', text).unwrap_or(text.len())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn strings_and_comments_hide_brackets_and_commas() {
        let item = "[1, # it's [\n \"a\\\"],\", 'b#', (é, 2),]";
        assert_eq!(item_length(format!("{item}, [2]]").as_bytes()), Some(item.len()));
        assert_eq!(cells(item), ["1", "\"a\\\"],\"", "'b#'", "(é, 2)"]);
    }
}
