//! From any text to a stream of moves.
//!
//! The head of the `input` decides how it is read. `answer` finds the part that counts, and
//! `choice` gathers readings of it: a `list`, a `position` on each line, or `lines` in some
//! `wording`, which a `group` of lines shows by the `roles` of their tokens. `trial` keeps the
//! reading that plays furthest, and `stream` reads the whole input that way, one `entry` at a time.

mod answer;
mod choice;
mod entry;
mod group;
mod input;
mod lines;
mod list;
mod position;
mod roles;
mod stream;
mod trial;
mod wording;

use hanoi::{Board, Move};

use crate::notation::{Naming, Token};
pub use choice::choose;
pub use input::{Input, MEBIBYTE, decoded};
pub use stream::{Account, Excerpt, stream};

/// The number of a peg or a disk that does not exist.
const NOWHERE: usize = usize::MAX;

/// One way to read a text.
#[derive(Clone)]
pub struct Reading<'a> {
    pub form: Form,
    pub naming: Naming<'a>,
    /// No move comes before this offset in the answer.
    start: usize,
}

#[derive(Clone)]
pub enum Form {
    List,
    Positions,
    /// The main wording first. With none, no line is a move.
    Lines(Vec<wording::Wording>),
}

/// A move as a text states it.
#[derive(Clone, PartialEq)]
pub struct Claim {
    step: Option<u64>,
    disk: Option<usize>,
    from: usize,
    to: usize,
    /// Its first name of a peg, or else of a disk, that does not exist. Without one, pegs that are
    /// nowhere stand for two positions that are not one move apart.
    pub unknown: Option<Box<str>>,
}

impl Claim {
    fn new(disk: Option<&Token>, from: &Token, to: &Token, naming: &Naming) -> Self {
        let known = disk.map(|disk| naming.disk(disk).unwrap_or(NOWHERE));
        let unknown = [from, to].into_iter().find(|token| token.peg.is_none());
        let unknown = unknown.or(disk.filter(|_| known == Some(NOWHERE)));
        let (from, to) = (from.peg.unwrap_or(NOWHERE), to.peg.unwrap_or(NOWHERE));
        Self { step: None, disk: known, from, to, unknown: unknown.map(|name| name.text.into()) }
    }

    /// Whether it goes from one peg to another. Numbers do so by chance, so their disk must exist too.
    fn is_sound(&self, naming: &Naming) -> bool {
        let has_pegs = self.from != self.to && self.from.max(self.to) != NOWHERE;
        has_pegs && !(naming.is_numbered() && self.disk == Some(NOWHERE))
    }

    /// The move on this board. Where no disk is named, it is the one on top.
    #[inline]
    pub fn on(&self, board: &Board) -> Move {
        let disk = self.disk.or_else(|| board.top(self.from)).unwrap_or(NOWHERE);
        Move { disk, from: self.from, to: self.to }
    }
}
