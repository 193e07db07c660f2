//! Reads a move from the cells of a table row or a list item.

use super::{
    keys::Columns,
    naming::{
        Naming, resemblance,
        token::{WordKind, stands_for_number},
    },
};
use crate::{
    notation::{PegNames, is_number},
    verify::{
        infer::words::{Word, plain, words},
        read::claim::{Claim, Named},
    },
};

/// A cell with more words than this is not just the name of a peg.
const MAX_WORDS: usize = 3;

/// A move's fields as they were written.
pub struct Fields {
    pub step: Option<u64>,
    disk: Option<String>,
    from: Option<String>,
    to: String,
}

impl Fields {
    /// Takes the fields from these columns. Returns `None` unless the source and target cells could
    /// both be peg names.
    pub fn among(cells: &[String], columns: Columns, naming: &Naming) -> Option<Self> {
        let cell = |at: usize| cells.get(at).map(|cell| plain(cell).into_owned());
        let is_name =
            |cell: &String| naming.peg_called(unquoted(cell)).is_some() || could_be_name(cell);
        Some(Self {
            step: step(cells, columns),
            disk: columns.disk.and_then(cell),
            from: Some(cell(columns.from).filter(is_name)?),
            to: cell(columns.to).filter(is_name)?,
        })
    }

    /// Reads a pair such as `(1, 'C')` or `('a', 3)` as a disk and its target. Returns `None` if
    /// both cells are pegs.
    pub fn of_disk_and_target(cells: &[String], naming: &Naming) -> Option<Self> {
        let [disk, to] = cells else { return None };
        let [disk, to] = [disk, to].map(|cell| unquoted(&plain(cell)).to_owned());
        let are_pegs = naming.peg_called(&disk).and(naming.peg_called(&to)).is_some();
        let is_mixed = match [&disk, &to].map(|cell| WordKind::of(cell)) {
            [WordKind::Capital | WordKind::Letter, WordKind::Number] => true,
            [WordKind::Number, WordKind::Capital | WordKind::Letter | WordKind::Word] => {
                could_be_name(&to)
            }
            _ => false,
        };
        (is_mixed && !are_pegs).then_some(Self { step: None, disk: Some(disk), from: None, to })
    }

    pub fn claim(&self, naming: &Naming) -> Claim {
        Claim {
            step: self.step,
            disk: self.disk.as_ref().map_or(Named::Unstated, |cell| disk(cell, naming)),
            from: self.from.as_ref().map_or(Named::Unstated, |cell| peg(cell, naming)),
            to: peg(&self.to, naming),
        }
    }

    /// Returns the move, but only if one cell is a peg or both cells look like pegs. Without this
    /// test, a sentence with commas would be read as a row.
    pub fn claim_with_pegs(&self, naming: &Naming) -> Option<Claim> {
        let claim = self.claim(naming);
        let passes = |cell: &String| resemblance::cell_passes_for_peg(&naming.split(cell));
        (claim.names_a_peg() || self.pegs().all(passes)).then_some(claim)
    }

    /// Whether a peg's cell is longer than any name can be.
    pub fn has_sentence(&self) -> bool {
        self.pegs().any(|cell| unquoted(cell).chars().count() > PegNames::MAX_CHARACTERS)
    }

    pub fn has_step_and_disk(&self) -> bool {
        self.step.is_some() && self.disk.as_ref().is_some_and(|cell| is_number(unquoted(cell)))
    }

    fn pegs(&self) -> impl Iterator<Item = &String> {
        self.from.iter().chain([&self.to])
    }
}

/// Returns the first number in a row, unless that number is the disk or a peg.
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

/// Whether a cell could be the name of a peg, even an unknown peg. A fragment of a list or of a
/// function call could not, and neither could a stack of disks.
pub fn could_be_name(cell: &str) -> bool {
    let is_quoted = cell.trim_start().starts_with(['"', '\'']);
    let is_balanced =
        cell.matches(['[', '(', '{']).count() == cell.matches([']', ')', '}']).count();
    let are_disks = |pair: &[Word]| {
        is_number(pair[0].text) && is_number(pair[1].text) && pair[1].gap.contains([' ', ','])
    };
    let words = words(cell);
    let is_bracketed =
        cell.trim_start().starts_with('[') && words.iter().all(|word| is_number(word.text));
    let is_stack = is_bracketed || words.windows(2).any(are_disks);
    !words.is_empty() && (is_quoted || is_balanced) && !is_stack
}

/// Returns the peg that a cell names. The whole cell is the name, unless the cell is a known name
/// with one or two other words, such as `the peg C`.
fn peg(cell: &str, naming: &Naming) -> Named {
    let name = unquoted(cell);
    Named::new(naming.peg_called(name).or_else(|| peg_among_words(cell, naming)), name)
}

fn peg_among_words(cell: &str, naming: &Naming) -> Option<usize> {
    let tokens = naming.split(cell);
    let found = tokens.iter().find(|token| token.is_peg_or_number()).or(tokens.last())?;
    let candidates = tokens.iter().filter(|token| token.peg.is_some() || token.is_number());
    if tokens.len() > MAX_WORDS || candidates.count() > 1 {
        return None;
    }
    found.peg
}

/// Returns the disk that a cell names. It tries the first number, then a letter at the end, and
/// then a single word such as `small`.
fn disk(cell: &str, naming: &Naming) -> Named {
    let tokens = naming.split(cell);
    let number = tokens.iter().find(|token| stands_for_number(token.text));
    let letter = tokens.last().filter(|token| token.looks_like_disk());
    match &tokens[..] {
        [word] if number.or(letter).is_none() => {
            naming.disk_called(word).map_or(Named::Unstated, Named::Known)
        }
        _ => naming.named_disk(number.or(letter)),
    }
}

fn unquoted(cell: &str) -> &str {
    cell.trim_matches(|edge: char| edge.is_whitespace() || matches!(edge, '"' | '\''))
}
