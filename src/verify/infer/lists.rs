//! Finds bracketed lists of moves, distinguishes them from code and positions, and reads their
//! items.

use std::{iter, ops::Range};

use anyhow::Result;
use memchr::{memchr_iter, memchr2};

use super::{
    item,
    naming::Naming,
    positions::stack::{bracketed_stacks, is_only_a_position, is_position},
    reading::Form,
    trial::{FoundMove, Trial},
};
use crate::{
    notation::Puzzle,
    verify::{
        infer::words::is_any_word,
        read::{
            claim::{Claim, Listener},
            excerpt::Excerpt,
            input::{Input, first_line},
            list::Piece,
        },
    },
};

/// This many moves are enough to choose a list's naming.
const SAMPLE_ITEMS: usize = 256;

/// A bracketed list in the text, such as `[[1, 0, 2], [2, 0, 1]]`.
pub struct List<'t> {
    /// The list's range in the text, starting just after its opening bracket.
    pub span: Range<usize>,
    /// Whether it follows a label such as `moves =`.
    pub is_labelled: bool,
    pub items: Vec<&'t str>,
    /// Whether its items are positions, and not moves.
    pub is_of_positions: bool,
    is_closed: bool,
}

/// Finds all lists of moves or of positions in the text.
pub fn find<'t>(text: &'t str, namings: &[Naming]) -> Vec<List<'t>> {
    opened_within(text.len(), text, namings).filter(|list| list.counts(text, namings)).collect()
}

/// Whether a list of moves begins in the first line of the text. If not, the second value is the
/// number of bytes that were searched.
pub fn begins_in_line(text: &str, namings: &[Naming]) -> (bool, usize) {
    let mut searched = 0;
    for list in opened_within(first_line(text).len(), text, namings) {
        if !list.is_of_positions && list.counts(text, namings) {
            return (true, 0);
        }
        searched = list.span.end;
    }
    (false, searched)
}

/// Returns the list that starts at each opening bracket in the first `bytes` bytes, even if the
/// list is empty. Brackets inside an earlier list are skipped.
fn opened_within<'t>(
    bytes: usize,
    text: &'t str,
    namings: &[Naming],
) -> impl Iterator<Item = List<'t>> {
    let mut offset = 0;
    iter::from_fn(move || {
        let distance = memchr2(b'[', b'(', text.as_bytes().get(offset..bytes)?)?;
        let list = List::opened_at(offset + distance, text, namings);
        offset = list.span.end;
        Some(list)
    })
}

impl<'t> List<'t> {
    /// Chooses the list that is the answer. It prefers a labelled list, then a list that is not
    /// empty, and then the last list.
    pub fn that_counts(lists: &[Self]) -> Option<&Self> {
        let of_moves = lists.iter().filter(|list| !list.is_of_positions);
        of_moves.max_by_key(|list| (list.is_labelled, list.has_moves()))
    }

    pub fn has_moves(&self) -> bool {
        !self.is_of_positions && !self.items.is_empty()
    }

    /// Reads the items with a naming, up to the first item that is not a move.
    pub fn claims(&self, naming: &Naming) -> impl Iterator<Item = Claim> {
        self.items.iter().map_while(|text| item::claim(text, naming))
    }

    /// Returns the list's trial with the naming that fits best.
    pub fn trial(&self, puzzle: &Puzzle, namings: &[Naming]) -> Trial {
        let trial = |naming| Trial::new(Form::List, naming, puzzle, |naming| self.sample(naming));
        let best = Trial::best(namings.iter().map(trial).collect());
        let mut best = best.unwrap_or_else(|| trial(&namings[0]));
        // The offsets normally come from the moves, but an empty list has none.
        best.reading.first_offset = self.span.start;
        best.reading.last_offset = self.span.start;
        best
    }

    /// Parses the list that opens at this bracket. It ends at the first text that cannot be part of
    /// a list, so it may have no items.
    fn opened_at(bracket: usize, text: &'t str, namings: &[Naming]) -> Self {
        let start = bracket + 1;
        let is_labelled = ends_in_label(&text[..bracket]);
        let mut list = Self {
            span: start..start,
            is_labelled,
            items: Vec::new(),
            is_of_positions: false,
            is_closed: false,
        };
        // In prose, the `#` in "(#2)" does not start a comment. A comment would hide the rest of
        // the line.
        if !is_labelled && text[start..].starts_with(['#', '/']) {
            return list;
        }
        loop {
            let rest = &text[list.span.end..];
            list.span.end += match Piece::starting(rest) {
                Piece::Item(length) if list.take(&rest[..length], namings) => length,
                Piece::Comma => 1,
                Piece::Space(length) => length,
                Piece::Comment => first_line(rest).len(),
                last => return Self { is_closed: matches!(last, Piece::Close(_)), ..list },
            };
        }
    }

    /// Adds an item, and returns whether it was accepted. The first item must be a move or a
    /// position.
    fn take(&mut self, item: &'t str, namings: &[Naming]) -> bool {
        if self.items.is_empty() && !self.is_move(item, namings) {
            self.is_of_positions = is_only_a_position(item, namings[0].pegs.len());
            if !self.is_of_positions {
                return false;
            }
        }
        self.items.push(item);
        true
    }

    /// Whether the item is a move. Code such as `(n, source, target)` is not.
    fn is_move(&self, item: &str, namings: &[Naming]) -> bool {
        let Some(fields) = item::fields(item, &namings[0]) else { return false };
        let has_strings = item.contains(['"', '\'']);
        let namings = namings.iter().filter(|naming| has_strings || !naming.has_roles);
        let mut claims = namings.map(|naming| fields.claim(naming));
        claims.any(|claim| claim.names_a_peg() || (self.is_labelled && claim.disk.is_stated()))
    }

    /// Whether this is really a list of moves or of positions. With a label, even an empty list
    /// counts. Without a label, three items that look like moves may be a single position.
    fn counts(&self, text: &str, namings: &[Naming]) -> bool {
        if self.items.is_empty() {
            return self.is_labelled && self.is_closed;
        }
        let inside = &text[self.span.clone()];
        self.is_of_positions
            || self.is_labelled
            || inside.contains('{')
            || !is_position(&bracketed_stacks(inside), namings[0].pegs.len())
    }

    fn sample(&self, naming: &Naming) -> Vec<FoundMove> {
        self.claims(naming)
            .take(SAMPLE_ITEMS)
            .map(|claim| FoundMove {
                offset: self.span.start,
                line_index: 0,
                follows_blank: false,
                claim,
            })
            .collect()
    }
}

/// Reads a list from just after its opening bracket. If the list is truncated, returns where.
/// Within the head, it keeps looking for the end even after an illegal move.
///
/// `take` receives the length of the item at the cursor. It advances over the item, and returns
/// whether the item was valid.
pub fn read<L: Listener>(
    input: &mut Input,
    listener: &mut L,
    mut take: impl FnMut(usize, &mut Input, &mut L) -> Result<bool>,
) -> Result<Option<Excerpt>> {
    while !listener.is_done() || !input.is_past_head() {
        match Piece::ahead(input)? {
            Piece::Item(length) if take(length, input, listener)? => {}
            Piece::Comma => input.advance(1),
            Piece::Space(length) => input.advance(length),
            Piece::Comment => input.skip_line()?,
            Piece::Close(_) => break,
            _ => return Ok(Some(Excerpt::ahead(input)?)),
        }
        input.check_idle()?;
    }
    Ok(None)
}

/// Whether a labelled list begins in the line.
pub fn has_label(line: &str) -> bool {
    memchr_iter(b'[', line.as_bytes()).any(|bracket| ends_in_label(&line[..bracket]))
}

/// Whether the text ends in a label such as `moves =` or `"answer":`.
fn ends_in_label(text: &str) -> bool {
    let is_decoration = |character: char| character.is_whitespace() || "\"'`*".contains(character);
    let Some(label) = text.trim_end_matches(is_decoration).strip_suffix(['=', ':']) else {
        return false;
    };
    let label = label.trim_end_matches(is_decoration);
    // `legal_moves` and `top2moves` are not labels.
    let is_of_word =
        |character: char| character.is_alphanumeric() || matches!(character, '_' | '-');
    let last_word = &label[label.trim_end_matches(is_of_word).len()..];
    is_any_word(last_word.trim_matches(['_', '-']), &["moves", "answer"])
}
