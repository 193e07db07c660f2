//! Represents a position as the input states it, and finds the move that leads to it.

use hanoi::{Board, Move};

use super::claim::Unplayable;
use crate::notation::Sizes;

/// The disks on each peg, bottom disk first. Unlike a board, it may break the rules or include
/// disks that do not exist.
#[derive(Clone, Debug, PartialEq)]
pub struct Position {
    pub pegs: Vec<Vec<Option<usize>>>,
}

impl Position {
    /// Parses the JSON position at the start of the text, and returns it with the remaining text.
    pub fn starting<'t>(text: &'t str, sizes: &Sizes) -> Option<(Self, &'t str)> {
        if !text.starts_with('[') {
            return None;
        }
        let mut values = serde_json::Deserializer::from_str(text).into_iter::<Vec<Vec<u64>>>();
        let stated = values.next()?.ok()?;
        let disks = |peg: Vec<u64>| peg.into_iter().map(|size| sizes.disk(size)).collect();
        let pegs = stated.into_iter().map(disks).collect();
        Some((Self { pegs }, &text[values.byte_offset()..]))
    }

    pub fn is(&self, board: &Board) -> bool {
        self.pegs.len() == board.pegs().len()
            && self.pegs.iter().zip(board.pegs()).all(|(stated, real)| are_same(stated, real))
    }

    /// Returns the move from the board to this position, even if that move is illegal.
    pub fn after(&self, board: &Board) -> Result<Move, Unplayable> {
        let next = self.move_by_heights(board).filter(|&next| self.follows(board, next));
        next.ok_or(Unplayable::NotOneMove)
    }

    /// Returns the move from the first peg that has fewer disks to the first peg that has more.
    fn move_by_heights(&self, board: &Board) -> Option<Move> {
        let pairs = || self.pegs.iter().zip(board.pegs());
        let from = pairs().position(|(stated, real)| stated.len() < real.len())?;
        let to = pairs().position(|(stated, real)| stated.len() > real.len())?;
        Some(Move { disk: board.top(from)?, from, to })
    }

    /// Whether playing the move on the board gives exactly this position.
    fn follows(&self, board: &Board, next: Move) -> bool {
        let is_correct = |(peg, stated): (usize, &Vec<Option<usize>>)| {
            let real = &board.pegs()[peg];
            if peg == next.from {
                are_same(stated, &real[..real.len() - 1])
            } else if peg == next.to {
                let below = stated.strip_suffix(&[Some(next.disk)]);
                below.is_some_and(|below| are_same(below, real))
            } else {
                are_same(stated, real)
            }
        };
        self.pegs.len() == board.pegs().len() && self.pegs.iter().enumerate().all(is_correct)
    }
}

fn are_same(stated: &[Option<usize>], real: &[usize]) -> bool {
    stated.iter().copied().eq(real.iter().copied().map(Some))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_position_tells_the_move_that_leads_to_it() {
        let board = Board::tower(3, 2, 0).unwrap();
        for (text, expected) in [
            ("[[2],[],[1]]", Some(Move { disk: 1, from: 0, to: 2 })),
            ("[[2,1],[],[]]", None),
            ("[[1],[2],[]]", None),
            ("[[2],[7],[]]", None),
            ("[[2],[1],[1]]", None),
            ("[[2],[1]]", None),
        ] {
            let (position, _) = Position::starting(text, &Sizes::numbered(2)).unwrap();
            assert_eq!(position.after(&board).ok(), expected, "{text}");
        }
    }
}
