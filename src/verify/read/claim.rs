//! Defines a claim, which is a move as the input states it, and the listener that receives moves
//! from a reader.

use hanoi::{Board, Count, IllegalMove, Move, Plan, Rules};

/// What the input says about a disk or a peg.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Named {
    Known(usize),
    /// The name of a disk or a peg that does not exist.
    Unknown(Box<str>),
    #[default]
    Unstated,
}

/// A move as the input states it. Unlike a [`Move`], it may omit a field, as `A -> C` omits the
/// disk. It may also name a peg or a disk that does not exist.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Claim {
    pub step: Option<u64>,
    pub disk: Named,
    pub from: Named,
    pub to: Named,
}

/// The reason why a claim or a position cannot be played.
#[derive(Clone, Debug, PartialEq)]
pub enum Unplayable {
    UnknownPeg(Box<str>),
    EmptyPeg(usize),
    UnknownDisk(Box<str>),
    /// No single move leads to the stated position.
    NotOneMove,
    Illegal(Move, IllegalMove),
}

/// Receives the moves that a reader finds, and plays them. Except in tests, the listener is the
/// judge's referee.
pub trait Listener {
    /// The position after the moves that it has played.
    fn board(&self) -> &Board;

    /// The number of moves that it has received, including illegal ones.
    fn steps(&self) -> u64;

    /// The length of a shortest solution, or `None` if the puzzle exceeds the search limit.
    fn shortest(&self) -> Option<&Count>;

    /// Whether the listener needs no more moves.
    fn is_done(&self) -> bool;

    fn receive(&mut self, next: Result<Move, Unplayable>, line: u64);

    fn receive_claim(&mut self, claim: &Claim, line: u64) {
        self.receive(claim.on(self.board()), line);
    }

    /// Returns the rest of the solution that `solve` prints, if the current position is on that
    /// solution.
    fn solution_ahead(&self) -> Option<Plan>;

    /// Receives the next moves of that solution. They need no line numbers, because a report never
    /// points to them.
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
    /// Completes the move using this board. An omitted disk is the top disk of the source. An
    /// omitted source is the peg that the disk is on.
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
            // No reader creates a claim with so few fields.
            _ => Err(Unplayable::NotOneMove),
        }
    }

    /// Plays the move on the board and returns it, if it is legal there.
    pub fn play(&self, board: &mut Board, rules: Rules) -> Option<Move> {
        let next = self.on(board).ok()?;
        board.play(rules, next).ok()?;
        Some(next)
    }

    /// Whether every field in the claim matches the move.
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
