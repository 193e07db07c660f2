//! Searching the head of a text for lists, and for the one that is its answer.

use std::ops::Range;

use super::{
    list::{self, Items},
    naming::Naming,
};

pub struct List {
    pub span: Range<usize>,
    pub items: usize,
    pub is_labelled: bool,
}

/// The lists from `offset` on. An empty one counts only if it is labelled.
pub fn lists(head: &str, mut offset: usize, namings: &[Naming]) -> Vec<List> {
    let mut lists = Vec::new();
    while let Some(found) = memchr::memchr2(b'[', b'(', &head.as_bytes()[offset..]) {
        let start = offset + found;
        let is_labelled = ends_in_label(&head[..start]);
        // In prose, "(#2)" opens no comment that could hide the rest of its line.
        if !is_labelled && head[start + 1..].starts_with('#') {
            offset = start + 1;
            continue;
        }
        let (mut reader, mut items) = (Items::new(&head.as_bytes()[start..], 1), 0);
        while let Ok(Some((item, _))) = reader.next_item()
            && (items > 0 || opens_a_list(item, is_labelled, namings))
        {
            items += 1;
        }
        offset = start + reader.offset;
        if items > 0 || (is_labelled && reader.is_closed) {
            lists.push(List { span: start..offset, items, is_labelled });
        }
    }
    lists
}

/// The last list that has items, of those with a label if there are any.
pub fn answer(lists: &[List]) -> Option<&List> {
    lists.iter().max_by_key(|list| (list.is_labelled, list.items > 0, list.span.start))
}

/// The part of the head in `range`, less the lists of several items: drafts must not add up as
/// lines, and outvote the answer.
pub fn without(lists: &[List], head: &str, range: Range<usize>) -> String {
    let (head, mut text, mut start) = (head.as_bytes(), Vec::new(), range.start);
    for list in lists.iter().filter(|list| list.items > 1 && list.span.start < range.end) {
        text.extend(&head[start..list.span.start]);
        start = list.span.end;
    }
    text.extend(head.get(start..range.end).unwrap_or_default());
    String::from_utf8_lossy(&text).into_owned()
}

/// Whether a first item is a move, and not code such as `[(source, target)]`.
fn opens_a_list(item: &[u8], is_labelled: bool, namings: &[Naming]) -> bool {
    namings.iter().any(|naming| {
        let claim = list::claim(item, naming);
        naming.is_plausible(&claim) || (is_labelled && claim.disk.is_some())
    })
}

/// Whether the text ends in `moves =`, `"moves":` or the like.
fn ends_in_label(text: &str) -> bool {
    let is_dressing = |character: char| character.is_whitespace() || "\"'`*".contains(character);
    let label = text.trim_end_matches(is_dressing).strip_suffix(['=', ':']).unwrap_or_default();
    let word = label.trim_end_matches(is_dressing).rsplit(|it: char| !it.is_alphabetic()).next();
    word.is_some_and(|word| word.eq_ignore_ascii_case("moves"))
}
