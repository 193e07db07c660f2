//! Positions, one after another, become moves.

use std::mem;

use anyhow::Result;
use hanoi::{Board, Move};

use super::stack::{ResolvedStack, Style, position_of};
use crate::verify::{
    infer::{naming::Naming, words::plain},
    read::{
        claim::{Listener, Unplayable},
        excerpt::Excerpt,
        input::Input,
    },
};

pub struct Sequence<'g> {
    /// The pegs so far of a position that takes a line for each, and where it begins.
    stacks: Vec<ResolvedStack>,
    unfinished: Option<Excerpt>,
    has_seen_position: bool,
    /// The goal, until it has been printed once more. Only that one repeat is no move.
    goal: Option<&'g Board>,
}

impl<'g> Sequence<'g> {
    pub fn new(goal: &'g Board) -> Self {
        Self { stacks: Vec::new(), unfinished: None, has_seen_position: false, goal: Some(goal) }
    }

    /// Takes the stacks at the cursor. Once they make a position, it returns the move that leads
    /// there from the board. But the first position may be the start, and the last the goal again.
    pub fn take(
        &mut self,
        stacks: &[ResolvedStack],
        input: &mut Input,
        board: &Board,
    ) -> Result<Option<Result<Move, Unplayable>>> {
        self.stacks.extend_from_slice(stacks);
        if self.stacks.len() < board.pegs().len() {
            if self.unfinished.is_none() {
                self.unfinished = Some(Excerpt::ahead(input)?);
            }
            return Ok(None);
        }
        let position = position_of(mem::take(&mut self.stacks));
        let is_ignored = position.is(board)
            && (!self.has_seen_position || self.goal.take_if(|goal| *goal == board).is_some());
        self.unfinished = None;
        self.has_seen_position = true;
        Ok((!is_ignored).then(|| position.after(board)))
    }

    /// Takes the list's item of this length at the cursor, and tells whether it is a position.
    pub fn take_item(
        &mut self,
        length: usize,
        style: &Style,
        naming: &Naming,
        input: &mut Input,
        listener: &mut impl Listener,
    ) -> Result<bool> {
        let item = plain(&input.ahead(length)?[..length]);
        let Some(stacks) = style.read(&item, naming) else { return Ok(false) };
        if let Some(next) = self.take(&stacks, input, listener.board())? {
            listener.receive(next, input.line_number());
        }
        input.advance_over_move(length);
        Ok(true)
    }

    /// Where the last position begins, if it lacks some of its pegs.
    pub fn unfinished(&self) -> Option<&Excerpt> {
        self.unfinished.as_ref()
    }
}
