//! Finding the lists in a text, and telling them from code and positions.

use std::ops::Range;

use memchr::memchr2;

use super::{
    reading::Form,
    trial::{Sighting, Trial},
};
use crate::{
    notation::{Naming, Puzzle},
    read::{
        answer::ends_in_label,
        claim::Claim,
        exact::{
            item,
            list::{Piece, piece},
            position::{brackets, is_position},
        },
    },
};

/// So many moves tell the naming.
const SAMPLE_ITEMS: usize = 256;

pub struct List<'a> {
    /// From just after its opening bracket.
    pub span: Range<usize>,
    pub items: Vec<&'a str>,
    pub is_labelled: bool,
}

/// The lists in a text. An empty one counts only if it is labelled.
pub fn lists<'a>(text: &'a str, namings: &[Naming]) -> Vec<List<'a>> {
    let (mut lists, mut end) = (Vec::new(), 0);
    while let Some(found) = memchr2(b'[', b'(', &text.as_bytes()[end..]) {
        let (start, is_labelled) = (end + found + 1, ends_in_label(&text[..end + found]));
        let mut items = Vec::new();
        end = start;
        // In prose, "(#2)" opens no comment that could hide the rest of its line.
        if !is_labelled && text[start..].starts_with(['#', '/']) {
            continue;
        }
        let last = loop {
            let (piece, length) = piece(&text.as_bytes()[end..]);
            let next = &text[end..][..length];
            match piece {
                Piece::Item if !items.is_empty() || opens(next, is_labelled, namings) => {
                    items.push(next)
                }
                Piece::Item | Piece::Close | Piece::Other => break piece,
                _ => {}
            }
            end += length;
        };
        let inside = &text[start..end];
        let is_list = match is_labelled {
            true => last == Piece::Close || !items.is_empty(),
            false => {
                !items.is_empty()
                    && (inside.contains('{')
                        || !is_position(&brackets(inside), namings[0].pegs.len()))
            }
        };
        lists.extend(is_list.then_some(List { span: start..end, items, is_labelled }));
    }
    lists
}

/// Whether a first item is a move, and not code such as `(n, source, target)`.
fn opens(item: &str, is_labelled: bool, namings: &[Naming]) -> bool {
    let is_move = |Claim { disk, from, to, .. }: Claim| {
        from.known().or(to.known()).is_some() || (is_labelled && disk.is_stated())
    };
    let namings = namings.iter().filter(|naming| !naming.has_roles() || item.contains(['"', '\'']));
    item::fields(item).is_some_and(|it| namings.filter_map(|naming| it.claim(naming)).any(is_move))
}

impl List<'_> {
    /// Its trial under the naming that suits it best.
    pub fn trial(&self, puzzle: &Puzzle, namings: &[Naming]) -> Trial {
        let sample = &self.items[..self.items.len().min(SAMPLE_ITEMS)];
        let sighting = |claim| Sighting { offset: self.span.start, place: 0, claim };
        let sight = |naming: &Naming| {
            sample.iter().map_while(|it| item::fields(it)?.claim(naming)).map(sighting).collect()
        };
        let trial = |naming| Trial::new(Form::List, naming, puzzle, sight);
        let mut best =
            Trial::best(namings.iter().map(trial).collect()).unwrap_or_else(|| trial(&namings[0]));
        best.reading.span = self.span.start..self.span.start;
        best
    }
}
