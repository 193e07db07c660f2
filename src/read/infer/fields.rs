//! The move in the cells of a table's row or a list's item.

use super::{
    keys::{Columns, MOST_WORDS},
    naming::{Naming, token::Token},
    shape,
};
use crate::{
    notation::{Word, is_number, plain, words},
    read::claim::Claim,
};

/// A move's fields as they were written.
pub struct Fields {
    pub step: Option<u64>,
    pub disk: Option<String>,
    pub from: String,
    pub to: String,
}

impl Fields {
    /// There are none unless both pegs' cells could be names.
    pub fn among(cells: &[String], columns: Columns) -> Option<Self> {
        let cell = |at: usize| cells.get(at).map(|cell| plain(cell).into_owned());
        let peg = |at: usize| cell(at).filter(|cell| could_be_name(cell));
        Some(Self {
            step: step(cells, columns),
            disk: columns.disk.and_then(cell),
            from: peg(columns.from)?,
            to: peg(columns.to)?,
        })
    }

    /// The move in a row. Prose has cells too, so one must hold a peg, or both what passes for one.
    pub fn row_claim(&self, naming: &Naming) -> Option<Claim> {
        let claim = self.claim(naming)?;
        let passes = |cell: &str| shape::cell_passes_for_peg(&naming.split(cell));
        (claim.names_a_peg() || (passes(&self.from) && passes(&self.to))).then_some(claim)
    }

    /// The move, unless its cells hold something other than pegs.
    pub fn claim(&self, naming: &Naming) -> Option<Claim> {
        let from = peg_token(&self.from, naming)?;
        let to = peg_token(&self.to, naming)?;
        let disk = self.disk.as_ref().and_then(|cell| disk_token(cell, naming));
        Some(Claim { step: self.step, ..naming.claim(disk, Some(from), to) })
    }
}

/// The first number in a row, unless it is a disk or a peg.
fn step(cells: &[String], columns: Columns) -> Option<u64> {
    let is_digit = |character: char| character.is_ascii_digit();
    let at = cells.iter().position(|cell| cell.contains(is_digit))?;
    if columns.field_at(at).is_some() {
        return None;
    }
    cells[at]
        .split(|character| !is_digit(character))
        .find(|digits| !digits.is_empty())?
        .parse()
        .ok()
}

/// A name is no piece of a list or of a call, and no stack of disks.
fn could_be_name(cell: &str) -> bool {
    let is_quoted = cell.trim_start().starts_with(['"', '\'']);
    let is_balanced =
        cell.matches(['[', '(', '{']).count() == cell.matches([']', ')', '}']).count();
    let are_disks = |pair: &[Word]| {
        is_number(pair[0].text) && is_number(pair[1].text) && pair[1].gap.contains([' ', ','])
    };
    let words = words(cell);
    !words.is_empty() && (is_quoted || is_balanced) && !words.windows(2).any(are_disks)
}

/// A cell's one peg or number, or else its last word.
fn peg_token<'c>(cell: &'c str, naming: &Naming) -> Option<Token<'c>> {
    let tokens = naming.split(cell);
    let mut fields = tokens.iter().filter(|token| token.is_field());
    let found = fields.next().or(tokens.last())?;
    (tokens.len() <= MOST_WORDS && fields.next().is_none()).then(|| signed(*found, cell))
}

/// A cell's first number, or else a capital at its end.
fn disk_token<'c>(cell: &'c str, naming: &Naming) -> Option<Token<'c>> {
    let tokens = naming.split(cell);
    let number = tokens.iter().find(|token| token.is_number());
    let capital = tokens.last().filter(|token| token.looks_like_disk());
    Some(signed(*number.or(capital)?, cell))
}

/// Punctuation does not matter, but -1 is not 1.
fn signed<'c>(token: Token<'c>, cell: &'c str) -> Token<'c> {
    let bare = cell.trim_matches(|edge: char| edge.is_whitespace() || matches!(edge, '"' | '\''));
    if bare.starts_with('-') && token.is_number() {
        return Token { text: bare, peg: None, ..token };
    }
    token
}
