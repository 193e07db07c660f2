//! Moves as a text states them, and who hears them.

use hanoi::{Board, Move};

use crate::notation::{Naming, Token};

/// What a text says about a disk or a peg.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Named {
    Known(usize),
    /// The name of one that does not exist.
    Unknown(Box<str>),
    #[default]
    Unstated,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Claim {
    pub step: Option<u64>,
    pub disk: Named,
    pub from: Named,
    pub to: Named,
}

/// Why what a text states is not even a move to try.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Unplayable<'a> {
    UnknownPeg(&'a str),
    EmptyPeg(usize),
    UnknownDisk(&'a str),
    /// No single move leads to the stated position.
    NotOneMove,
}

pub trait Listener {
    /// The position after the moves that it has taken.
    fn board(&self) -> &Board;

    fn hear(&mut self, next: Result<Move, Unplayable>, line: u64);

    /// How many moves it has heard.
    fn steps(&self) -> u64;

    /// Whether further moves would make no difference to it.
    fn is_done(&self) -> bool;

    #[inline(always)]
    fn hear_claim(&mut self, claim: &Claim, line: u64) {
        self.hear(claim.on(self.board()), line);
    }

    /// A claim on each line, from this one on.
    #[inline(never)]
    fn hear_all(&mut self, claims: &[Claim], first_line: u64) {
        for (claim, line) in claims.iter().zip(first_line..) {
            self.hear_claim(claim, line);
        }
    }
}

impl Named {
    pub fn new(known: Option<usize>, name: &str) -> Self {
        known.map_or_else(|| Self::Unknown(name.into()), Self::Known)
    }

    pub fn known(&self) -> Option<usize> {
        if let Self::Known(index) = *self { Some(index) } else { None }
    }

    pub fn is_stated(&self) -> bool {
        *self != Self::Unstated
    }
}

impl Claim {
    pub fn new(disk: Option<&Token>, from: Option<&Token>, to: &Token, naming: &Naming) -> Self {
        let disk =
            disk.map_or(Named::Unstated, |disk| Named::new(naming.disk(disk.text), disk.text));
        let peg = |token: &Token| Named::new(token.peg, token.text);
        Self { step: None, disk, from: from.map_or(Named::Unstated, peg), to: peg(to) }
    }

    /// The move on this board. An unstated disk is the one on top, and an unstated source is where
    /// the disk lies.
    #[inline(always)]
    pub fn on(&self, board: &Board) -> Result<Move, Unplayable<'_>> {
        use Named::{Known, Unknown, Unstated};
        match (&self.disk, &self.from, &self.to) {
            (&Known(disk), &Known(from), &Known(to)) => Ok(Move { disk, from, to }),
            (_, Unknown(peg), _) | (_, _, Unknown(peg)) => Err(Unplayable::UnknownPeg(peg)),
            (_, &Known(from), _) if board.top(from).is_none() => Err(Unplayable::EmptyPeg(from)),
            (Unknown(disk), ..) => Err(Unplayable::UnknownDisk(disk)),
            (Unstated, &Known(from), &Known(to)) => board
                .top(from)
                .map(|disk| Move { disk, from, to })
                .ok_or(Unplayable::EmptyPeg(from)),
            (&Known(disk), Unstated, &Known(to)) => {
                let from =
                    board.pegs().iter().position(|peg| peg.iter().rev().any(|&it| it == disk));
                from.map(|from| Move { disk, from, to }).ok_or(Unplayable::NotOneMove)
            }
            _ => Err(Unplayable::NotOneMove),
        }
    }

    /// Whether all that it states is true of the move.
    pub fn agrees_with(&self, Move { disk, from, to }: Move) -> bool {
        let agrees = |named: &Named, truth| !named.is_stated() || named.known() == Some(truth);
        agrees(&self.disk, disk) && agrees(&self.from, from) && agrees(&self.to, to)
    }
}

#[cfg(test)]
mod tests {
    use super::{Named::*, *};

    #[test]
    fn the_board_supplies_what_is_unstated() {
        let board = Board::new(vec![vec![3, 2], vec![1], vec![]]).unwrap();
        let unknown = || Unknown("9".into());
        for (disk, from, to, expected) in [
            (Unstated, Known(0), Known(2), Ok(Move { disk: 2, from: 0, to: 2 })),
            (Known(3), Unstated, Known(2), Ok(Move { disk: 3, from: 0, to: 2 })),
            (unknown(), Known(2), unknown(), Err(Unplayable::UnknownPeg("9"))),
            (unknown(), Known(2), Known(0), Err(Unplayable::EmptyPeg(2))),
            (unknown(), Unstated, Known(0), Err(Unplayable::UnknownDisk("9"))),
        ] {
            assert_eq!(Claim { step: None, disk, from, to }.on(&board), expected);
        }
    }
}
