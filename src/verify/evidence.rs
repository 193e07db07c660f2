//! How well one way of reading fits the head of a text.

use hanoi::{Board, Move};

use super::{
    forms::Line,
    naming::{Claim, Naming},
    pattern::Pattern,
};
use crate::notation::{Puzzle, Word};

#[derive(Default)]
pub struct Evidence {
    /// The moves that go from one real peg to another.
    pub moves: usize,
    pub names_a_peg: bool,
    first: Option<Claim>,
    has_disk_zero: bool,
    first_pegs: Option<(usize, usize)>,
    pegs_vary: bool,
    /// Whether all the lines have the same words, as boards have the same disks.
    only_rearranges: bool,
}

impl Evidence {
    pub fn of_lines(lines: &[Line], pattern: &Pattern, naming: &Naming) -> Self {
        let mut evidence = Self { only_rearranges: true, ..Self::default() };
        let mut first_words = None;
        for line in lines {
            let is_first = evidence.first.is_none();
            let Some(claims) = pattern.fit(&line.words, is_first, naming) else { continue };
            evidence.only_rearranges = evidence.only_rearranges
                && claims.len() == 1
                && *first_words.get_or_insert_with(|| sorted(&line.words)) == sorted(&line.words);
            claims.into_iter().for_each(|claim| evidence.add(claim, line.count));
        }
        evidence
    }

    /// Adds a claim that the text makes `count` times.
    pub fn add(&mut self, claim: Claim, count: usize) {
        self.names_a_peg |= claim.from.is_ok() || claim.to.is_ok();
        self.has_disk_zero |= matches!(&claim.disk, Some(Err(name)) if &**name == "0");
        if let Some(pegs) = claim.pegs().filter(|(from, to)| from != to) {
            self.moves += count;
            self.pegs_vary |= *self.first_pegs.get_or_insert(pegs) != pegs;
        }
        self.first.get_or_insert(claim);
    }

    /// Lines that behave like moves beat any number of labels and boards.
    pub fn strength(&self) -> (bool, usize) {
        (self.pegs_vary && !self.only_rearranges, self.moves)
    }

    /// Whether the first move is legal, whatever it calls its disk.
    pub fn opens_legally(&self, puzzle: &Puzzle) -> bool {
        self.first.as_ref().and_then(Claim::pegs).is_some_and(|(from, to)| {
            let disk = puzzle.start.top(from).unwrap_or(0);
            puzzle.start.clone().play(puzzle.variant, Move { disk, from, to }).is_ok()
        })
    }

    /// Whether the text has a disk 0, and its first move calls its disk by a number one too low.
    pub fn counts_from_zero(&self, start: &Board) -> bool {
        let Some(Claim { disk: Some(disk), from: Ok(from), .. }) = &self.first else {
            return false;
        };
        self.has_disk_zero && start.top(*from) == Some(disk.as_ref().map_or(1, |disk| disk + 1))
    }
}

fn sorted<'a>(words: &[Word<'a>]) -> Vec<&'a str> {
    let mut texts: Vec<&str> = words.iter().map(|word| word.text).collect();
    texts.sort_unstable();
    texts
}
