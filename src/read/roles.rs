//! Which tokens of a line may be the source, the target and the disk.

use crate::notation::{Naming, Token};

/// Only so many of a line's first pegs, and of its first tokens, can be a move's.
const MOST_PEGS: usize = 8;
const MOST_TOKENS: usize = 64;
/// A key, and a value in its cell or after it, may have so many words around them.
const NEARBY: usize = 3;

/// Places among the tokens of a line, or among the cells of a row.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Roles {
    pub from: usize,
    pub to: usize,
    /// Only where a key or a header names it.
    pub disk: Option<usize>,
}

impl Roles {
    /// The guesses for a line. Where the words `from` and `to` say which is which, there is one.
    pub fn guesses(tokens: &[Token], naming: &Naming) -> Vec<Self> {
        let tokens = &tokens[..tokens.len().min(MOST_TOKENS)];
        if let Some(keyed) = Self::keyed(tokens) {
            return vec![keyed];
        }
        let (mut guesses, mut earlier, mut apart) = (Vec::new(), Vec::new(), 0);
        let may_be_peg = |it: &Token| it.is_peg() || (naming.is_numbered() && it.is_number());
        for (to, token) in tokens.iter().enumerate().filter(|it| may_be_peg(it.1)).take(MOST_PEGS) {
            let is_other =
                |&&from: &&usize| tokens[from].peg.zip(token.peg).is_some_and(|(a, b)| a != b);
            let disk = disk_key(&tokens[..to]);
            guesses.extend(earlier.iter().filter(is_other).map(|&from| Self { from, to, disk }));
            // In a script without spaces, a name may only seem to be there, inside another word.
            if !token.gap.is_empty() || token.text.is_ascii() {
                (earlier, apart) = (Vec::new(), apart + 1);
            }
            // One letter before the pegs may be the disk, but two are a move.
            earlier.extend(Some(to).filter(|_| apart <= 2 || token.is_number()));
        }
        guesses
    }

    pub fn keyed(tokens: &[Token]) -> Option<Self> {
        let peg_after = |key: &str, start: usize| {
            let first = (start..tokens.len()).find(|&at| tokens[at].is(key))? + 1;
            let mut nearby = (first..tokens.len()).take(NEARBY);
            let unknown = tokens.get(first).filter(|it| it.looks_like_peg).and(Some(first));
            nearby.find(|&at| tokens[at].is_field()).or(unknown)
        };
        let from = peg_after("from", 0)?;
        let to = peg_after("to", from + 1).or_else(|| peg_after("to", 0))?;
        let roles = Self { from, to, disk: disk_key(&tokens[..from.max(to)]) };
        let disk =
            roles.disk.or(disk_key(tokens).filter(|&at| tokens[at].gap.contains([':', '='])));
        (roles.has_pegs(tokens)).then_some(Self { disk, ..roles })
    }

    /// Whether one is a peg, and the other at least looks like one.
    pub fn has_pegs(&self, tokens: &[Token]) -> bool {
        let (from, to) = (&tokens[self.from], &tokens[self.to]);
        self.from != self.to
            && from.looks_like_peg
            && to.looks_like_peg
            && (from.is_peg() || to.is_peg())
    }
}

/// What the columns of a table mean.
#[derive(Clone, Copy)]
pub struct Header {
    pub cells: Roles,
    pub separator: Option<char>,
}

impl Header {
    /// Nothing unless the line is a row. One whose pegs have other names leaves nothing to guess.
    pub fn guesses(&self, tokens: &[Token]) -> Option<Vec<Roles>> {
        let row = self.read(tokens)?;
        let are_alike = tokens[row.from].is_number() == tokens[row.to].is_number();
        match row.has_pegs(tokens) {
            true => Some(vec![row]),
            false => (are_alike && self.separator.is_some()).then(Vec::new),
        }
    }

    /// The tokens of a row that carry its cells: a cell's one peg or number, or else its last word.
    pub fn read(&self, tokens: &[Token]) -> Option<Roles> {
        let (Roles { from, to, disk }, cells) = (self.cells, cells(tokens, self.separator));
        let token_in = |cell: usize| {
            let span =
                cells.partition_point(|&it| it < cell)..cells.partition_point(|&it| it <= cell);
            let mut telling = span.clone().filter(|&at| tokens[at].is_field());
            let found = telling.next().or(span.clone().next_back());
            found.filter(|_| span.len() <= NEARBY && telling.next().is_none())
        };
        let disk = disk.and_then(token_in).filter(|&at| tokens[at].value().is_some());
        Some(Roles { from: token_in(from)?, to: token_in(to)?, disk })
    }

    pub fn find(tokens: &[Token]) -> Option<Self> {
        let place = |key| tokens.iter().take(MOST_TOKENS).position(|token| token.is(key));
        let (from, to) = (place("from")?, place("to")?);
        let between = &tokens[from.min(to) + 1..=from.max(to)];
        let separator =
            between.iter().flat_map(|it| it.gap.chars()).find(|it| "|\t;,".contains(*it));
        if separator.is_none() && between.len() > 1 || Roles::keyed(tokens).is_some() {
            return None;
        }
        let cells = cells(tokens, separator);
        let is_terse = cells[..=from.max(to)].chunk_by(usize::eq).all(|cell| cell.len() <= NEARBY);
        let disk = place("disk").map(|at| cells[at]);
        is_terse
            .then_some(Self { cells: Roles { from: cells[from], to: cells[to], disk }, separator })
    }
}

fn disk_key(tokens: &[Token]) -> Option<usize> {
    (1..tokens.len()).rfind(|&at| tokens[at - 1].is("disk") && tokens[at].value().is_some())
}

/// The cell of each token. Without a separator, each has its own.
fn cells(tokens: &[Token], separator: Option<char>) -> Vec<usize> {
    let (mut cells, mut cell, mut is_quoted) = (Vec::new(), 0, false);
    for token in tokens.iter().take(MOST_TOKENS) {
        for mark in token.gap.chars() {
            is_quoted ^= mark == '"';
            cell += usize::from(!is_quoted && Some(mark) == separator);
        }
        cells.push(separator.map_or(cells.len(), |_| cell));
    }
    cells
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::notation::Puzzle;

    #[test]
    fn guesses_keep_the_order_unless_keys_give_another() {
        for (pegs, line, expected) in [
            ("A,B,C", "go A C B A", &[(1, 2), (2, 3)][..]),
            ("A,B,C", "to C from A", &[(3, 1)]),
            ("A,B,C", "A and A", &[]),
            ("1,2,3", "2: 1 3", &[(0, 1), (1, 2)]),
        ] {
            let puzzle = Puzzle::sample(pegs, 3);
            let guesses = Roles::guesses(&puzzle.naming().split(line), &puzzle.naming());
            assert_eq!(Vec::from_iter(guesses.iter().map(|it| (it.from, it.to))), expected);
        }
    }

    #[test]
    fn a_header_finds_its_cells_in_a_row() {
        let puzzle = Puzzle::sample("A,B,C", 3);
        let header = Header::find(&puzzle.naming().split("note;To peg;disk;from")).unwrap();
        let row = header.read(&puzzle.naming().split("\"B;B\";peg C;1;A"));
        assert_eq!(row, Some(Roles { from: 5, to: 3, disk: Some(4) }));
    }
}
