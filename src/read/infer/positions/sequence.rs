//! Positions, one after another, become moves.

use std::{io, mem};

use hanoi::{Board, Move};

use super::stack::{Stack, position_of};
use crate::read::{claim::Unplayable, excerpt::Excerpt, input::Input};

#[derive(Default)]
pub struct Sequence {
    /// The pegs so far of a position that takes a line for each, and where it begins.
    stacks: Vec<Stack>,
    unfinished: Option<Excerpt>,
    has_seen_position: bool,
}

impl Sequence {
    /// Takes the stacks at the cursor. Once they make a position, it returns the move that leads
    /// there from the board. The first position may be the start instead.
    pub fn take(
        &mut self,
        stacks: &[Stack],
        input: &mut Input,
        board: &Board,
    ) -> io::Result<Option<Result<Move, Unplayable>>> {
        self.stacks.extend_from_slice(stacks);
        if self.stacks.len() < board.pegs().len() {
            if self.unfinished.is_none() {
                self.unfinished = Some(Excerpt::ahead(input)?);
            }
            return Ok(None);
        }
        let position = position_of(mem::take(&mut self.stacks));
        let is_the_start = !self.has_seen_position && position.is(board);
        self.unfinished = None;
        self.has_seen_position = true;
        Ok((!is_the_start).then(|| position.after(board)))
    }

    /// Where the last position begins, if it lacks some of its pegs.
    pub fn unfinished(&self) -> Option<&Excerpt> {
        self.unfinished.as_ref()
    }
}
