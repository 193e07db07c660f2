//! What keys and columns mean, and the move in their values.

use crate::{
    notation::{Field, Naming, Token, is_number, plain, words},
    read::{cache::around_digits, claim::Claim},
};

/// The plainer names come first.
const NAMES: [(Field, &[&str]); 3] = [
    (Field::Disk, &["disk", "disc", "ring"]),
    (Field::From, &["from", "source", "src"]),
    (Field::To, &["to", "target", "destination", "dest", "dst"]),
];
/// A key or a value with more words is a remark.
const MOST_WORDS: usize = 3;

/// What a word or a key such as `From`, `src_peg` or `diskNo` names.
pub fn meaning(key: &str) -> Option<Field> {
    ranked_meaning(key).map(|(field, _)| field)
}

/// Of two keys with one meaning, the one of lower rank is meant.
fn ranked_meaning(key: &str) -> Option<(Field, (usize, usize))> {
    let key = key.split('(').next()?.as_bytes();
    let continues = |last: &u8, next: &u8| {
        last.is_ascii_alphanumeric()
            && next.is_ascii_alphanumeric()
            && !(last.is_ascii_lowercase() && next.is_ascii_uppercase())
    };
    let words = || key.chunk_by(continues).filter(|word| word[0].is_ascii_alphanumeric());
    let (field, rank) = words().take(MOST_WORDS).find_map(word_meaning)?;
    let length = words().count();
    (length <= MOST_WORDS && !key.iter().any(u8::is_ascii_digit)).then_some((field, (rank, length)))
}

fn word_meaning(word: &[u8]) -> Option<(Field, usize)> {
    let is_name = |name: &&str| match word.split_at_checked(name.len()) {
        Some((start, rest)) if start.eq_ignore_ascii_case(name.as_bytes()) => {
            ["", "id", "peg", "rod"].iter().any(|glued| rest.eq_ignore_ascii_case(glued.as_bytes()))
        }
        _ => false,
    };
    NAMES.iter().find_map(|(field, names)| Some((*field, names.iter().position(is_name)?)))
}

/// Where a move's fields are among the cells of a row or an item.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Columns {
    pub disk: Option<usize>,
    pub from: usize,
    pub to: usize,
}

/// A move's fields as they were written.
pub struct Fields {
    pub step: Option<u64>,
    pub disk: Option<String>,
    pub from: String,
    pub to: String,
}

impl Columns {
    pub fn named(keys: &[impl AsRef<str>]) -> Option<Self> {
        let [disk, from, to] = places(keys);
        Some(Self { disk, from: from?, to: to? })
    }

    /// Keys that mean nothing are taken from the right: the target, the source, the disk, the step.
    pub fn in_order(keys: &[impl AsRef<str>]) -> Option<Self> {
        let named @ [disk, from, to] = places(keys);
        let mut others = (0..keys.len()).rev().filter(|at| !named.contains(&Some(*at)));
        let are_pegs_named = from.or(to).is_some();
        let (to, from) = (to.or_else(|| others.next())?, from.or_else(|| others.next())?);
        let disk = disk.or_else(|| others.next().filter(|_| !are_pegs_named));
        (keys.len() <= 4).then_some(Self { disk, from, to })
    }

    /// Nothing unless both pegs' cells are short enough to be names.
    pub fn fields(&self, cells: &[String]) -> Option<Fields> {
        let peg = |at: usize| {
            cells.get(at).map(|cell| plain(cell).into_owned()).filter(|it| is_terse(it))
        };
        let disk = self.disk.and_then(|at| cells.get(at)).map(|cell| plain(cell).into_owned());
        let digits = cells
            .iter()
            .map(|cell| around_digits(cell.as_bytes()).1)
            .enumerate()
            .find(|it| !it.1.is_empty());
        let step = digits.filter(|&(at, _)| self.field_at(at).is_none());
        let step = step.and_then(|(_, digits)| str::from_utf8(digits).ok()?.parse().ok());
        Some(Fields { step, disk, from: peg(self.from)?, to: peg(self.to)? })
    }

    pub fn field_at(&self, at: usize) -> Option<Field> {
        let places =
            [(self.disk, Field::Disk), (Some(self.from), Field::From), (Some(self.to), Field::To)];
        places.into_iter().find(|(place, _)| *place == Some(at)).map(|(_, field)| field)
    }
}

fn places(keys: &[impl AsRef<str>]) -> [Option<usize>; 3] {
    let meanings = Vec::from_iter(keys.iter().map(|key| ranked_meaning(key.as_ref())));
    NAMES.map(|(field, _)| {
        let rank = |at: usize| meanings[at].filter(|it| it.0 == field).map(|(_, rank)| (rank, at));
        (0..keys.len()).filter_map(rank).min().map(|(_, at)| at)
    })
}

/// Whether a cell can be one name: it is no piece of a list or of a call, and no stack of disks.
fn is_terse(cell: &str) -> bool {
    let is_quoted = cell.trim_start().starts_with(['"', '\'']);
    let is_balanced =
        cell.matches(['[', '(', '{']).count() == cell.matches([']', ')', '}']).count();
    let words = words(cell);
    let is_stack = words.windows(2).any(|pair| {
        is_number(pair[0].text) && is_number(pair[1].text) && pair[1].gap.contains([' ', ','])
    });
    !words.is_empty() && (is_quoted || is_balanced) && !is_stack
}

impl Fields {
    /// The move in a row. Prose has cells too, so one must hold a peg, or both what looks like one.
    pub fn row_claim(&self, naming: &Naming) -> Option<Claim> {
        let looks_like_peg = |cell| matches!(naming.split(cell)[..], [only] if only.looks_like_peg && only.value().is_some());
        let has_peg = |claim: &Claim| claim.from.known().or(claim.to.known()).is_some();
        self.claim(naming)
            .filter(|it| has_peg(it) || (looks_like_peg(&self.from) && looks_like_peg(&self.to)))
    }

    /// The move, unless its cells hold something other than pegs.
    pub fn claim(&self, naming: &Naming) -> Option<Claim> {
        let (from, to) = (value(&self.from, naming)?, value(&self.to, naming)?);
        let disk = self.disk.as_ref().and_then(|cell| {
            let tokens = naming.split(cell);
            let disk = tokens
                .iter()
                .find(|it| it.is_number())
                .or(tokens.last().filter(|it| it.looks_like_disk()))?;
            Some(signed(*disk, cell))
        });
        Some(Claim { step: self.step, ..Claim::new(disk.as_ref(), Some(&from), &to, naming) })
    }
}

/// A cell's one peg or number, or else its last word.
fn value<'c>(cell: &'c str, naming: &Naming) -> Option<Token<'c>> {
    let tokens = naming.split(cell);
    let mut telling = tokens.iter().filter(|token| token.is_field());
    let found = telling.next().or(tokens.last())?;
    (tokens.len() <= MOST_WORDS && telling.next().is_none()).then(|| signed(*found, cell))
}

/// Punctuation does not matter, but -1 is not 1.
fn signed<'c>(token: Token<'c>, cell: &'c str) -> Token<'c> {
    let bare = cell.trim_matches(|it: char| it.is_whitespace() || matches!(it, '"' | '\''));
    if bare.starts_with('-') && token.is_number() {
        Token { text: bare, peg: None, ..token }
    } else {
        token
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn columns_mean_what_they_are_called() {
        for (keys, expected) in [
            ("dst,Disc,SOURCE", Some((Some(1), 2, 0))),
            ("fromPeg,to_rod,diskid", Some((Some(2), 0, 1))),
            ("source,target,disks,from,total,to", Some((None, 3, 5))),
            ("Disk to move (1 is smallest),From,To", Some((Some(0), 1, 2))),
            ("from 1,to 3", None),
            ("we go from here on,to", None),
        ] {
            let columns = Columns::named(&Vec::from_iter(keys.split(',')));
            assert_eq!(columns.map(|it| (it.disk, it.from, it.to)), expected, "{keys}");
        }
    }
}
