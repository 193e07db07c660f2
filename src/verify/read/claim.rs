//! Moves as a text states them, and the listener that a reader hands them to.

use hanoi::{Board, Count, IllegalMove, Move, Plan, Rules};

/// What a text says about a disk or a peg.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Named {
    Known(usize),
    /// The name of one that does not exist.
    Unknown(Box<str>),
    #[default]
    Unstated,
}

/// A move as a text states it. Unlike a [`Move`], it may leave something out, as `A -> C` leaves
/// out the disk, or name a peg or a disk that does not exist.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Claim {
    pub step: Option<u64>,
    pub disk: Named,
    pub from: Named,
    pub to: Named,
}

/// Why what a text states cannot be played.
#[derive(Clone, Debug, PartialEq)]
pub enum Unplayable {
    UnknownPeg(Box<str>),
    EmptyPeg(usize),
    UnknownDisk(Box<str>),
    /// No single move leads to the stated position.
    NotOneMove,
    Illegal(Move, IllegalMove),
}

/// Takes the moves that a reader finds, and plays them. Outside tests, that is the judge's referee.
pub trait Listener {
    /// The position after the moves that it has played.
    fn board(&self) -> &Board;

    /// How many moves it has heard, legal or not.
    fn steps(&self) -> u64;

    /// The length of the shortest solution, unless that is past the search limit.
    fn shortest(&self) -> Option<&Count>;

    /// Whether further moves would make no difference to it.
    fn is_done(&self) -> bool;

    fn receive(&mut self, next: Result<Move, Unplayable>, line: u64);

    fn receive_claim(&mut self, claim: &Claim, line: u64) {
        self.receive(claim.on(self.board()), line);
    }

    /// The rest of the solution that `solve` prints, if the board is where that would have it.
    fn solution_ahead(&self) -> Option<Plan>;

    /// Takes the next moves of that solution. No report points at them, so they need no lines.
    fn receive_solution(&mut self, moves: &Plan);
}

impl Named {
    pub fn new(known: Option<usize>, name: &str) -> Self {
        match known {
            Some(index) => Self::Known(index),
            None => Self::Unknown(name.into()),
        }
    }

    pub fn is_known(&self) -> bool {
        matches!(self, Self::Known(_))
    }

    pub fn is_unknown(&self) -> bool {
        matches!(self, Self::Unknown(_))
    }

    pub fn is_stated(&self) -> bool {
        *self != Self::Unstated
    }

    fn agrees_with(&self, truth: usize) -> bool {
        *self == Self::Unstated || *self == Self::Known(truth)
    }
}

impl Claim {
    /// The move on this board. An unstated disk is the one on top, and an unstated source is where
    /// the disk lies.
    #[inline]
    pub fn on(&self, board: &Board) -> Result<Move, Unplayable> {
        use Named::{Known, Unknown, Unstated};
        match (&self.disk, &self.from, &self.to) {
            (&Known(disk), &Known(from), &Known(to)) => Ok(Move { disk, from, to }),
            (_, Unknown(peg), _) | (_, _, Unknown(peg)) => Err(Unplayable::UnknownPeg(peg.clone())),
            (Unknown(_), &Known(from), _) if board.top(from).is_none() => {
                Err(Unplayable::EmptyPeg(from))
            }
            (Unknown(disk), ..) => Err(Unplayable::UnknownDisk(disk.clone())),
            (Unstated, &Known(from), &Known(to)) => {
                let disk = board.top(from).ok_or(Unplayable::EmptyPeg(from))?;
                Ok(Move { disk, from, to })
            }
            (&Known(disk), Unstated, &Known(to)) => {
                let from = peg_of(disk, board).expect("a known disk is on the board");
                Ok(Move { disk, from, to })
            }
            // No reader makes a claim that says so little.
            _ => Err(Unplayable::NotOneMove),
        }
    }

    /// Plays the move on the board and returns it, if it is legal there.
    pub fn play(&self, board: &mut Board, rules: Rules) -> Option<Move> {
        let next = self.on(board).ok()?;
        board.play(rules, next).ok()?;
        Some(next)
    }

    /// Whether all that it states is true of the move.
    pub fn agrees_with(&self, Move { disk, from, to }: Move) -> bool {
        self.disk.agrees_with(disk) && self.from.agrees_with(from) && self.to.agrees_with(to)
    }

    pub fn names_a_peg(&self) -> bool {
        self.from.is_known() || self.to.is_known()
    }

    pub fn names_unknown_peg(&self) -> bool {
        self.from.is_unknown() || self.to.is_unknown()
    }
}

fn peg_of(disk: usize, board: &Board) -> Option<usize> {
    board.pegs().iter().position(|peg| peg.iter().rev().any(|&found| found == disk))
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
            (unknown(), Known(2), unknown(), Err(Unplayable::UnknownPeg("9".into()))),
            (unknown(), Known(2), Known(0), Err(Unplayable::EmptyPeg(2))),
            (unknown(), Unstated, Known(0), Err(Unplayable::UnknownDisk("9".into()))),
        ] {
            assert_eq!(Claim { step: None, disk, from, to }.on(&board), expected);
        }
    }
}
