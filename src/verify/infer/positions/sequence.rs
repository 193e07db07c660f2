//! Converts a sequence of positions into moves.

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
    /// For a position with one line for each peg: the stacks read so far, and where the position
    /// begins.
    stacks: Vec<ResolvedStack>,
    unfinished: Option<Excerpt>,
    has_seen_position: bool,
    /// The goal may be printed twice without counting as a move. This becomes `None` after that
    /// repeat.
    goal: Option<&'g Board>,
}

impl<'g> Sequence<'g> {
    pub fn new(goal: &'g Board) -> Self {
        Self { stacks: Vec::new(), unfinished: None, has_seen_position: false, goal: Some(goal) }
    }

    /// Adds the stacks at the cursor. When they complete a position, returns the move from the
    /// board to that position. The first position may repeat the start, and the last may repeat the
    /// goal; those are not moves.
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

    /// Reads the list item of this length at the cursor, and returns whether it is a position.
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

    /// Returns where the last position begins, if some of its pegs are missing.
    pub fn unfinished(&self) -> Option<&Excerpt> {
        self.unfinished.as_ref()
    }
}
