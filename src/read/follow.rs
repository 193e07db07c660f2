//! The one fast path: following the solution.
//!
//! A long text is nearly always the solution that `solve` prints, in some format. So once a reader
//! has taken a head's worth of moves, the rest of that solution is rendered in the text's format and
//! compared with the text, block by block. At the first block that differs, the reader goes on alone.
//!
//! This changes no report. The reader itself vouches for each distinct move of a block, and every
//! move is still played by the rules.

use std::collections::HashSet;

use anyhow::Result;
use hanoi::Move;

use super::{
    claim::{Claim, Listener},
    input::{Input, MEBIBYTE},
};
use crate::{
    memo::Memo,
    print::{Blocks, Layout},
};

/// A reader's one chance to follow.
pub struct Follower {
    /// The offset from which it is due, until it has been taken.
    due: Option<usize>,
}

impl Follower {
    /// For a reader that begins at the cursor.
    pub fn new(input: &Input) -> Self {
        Self { due: Some(input.offset() + input.scale().head_bytes) }
    }

    /// Whether to [`follow`] now. A reader asks after each move, and is told so once.
    #[inline]
    pub fn is_due(&mut self, input: &Input) -> bool {
        self.due.take_if(|due| *due <= input.offset()).is_some()
    }
}

/// Passes as much of the text as is the solution in this layout, and returns the last move of that.
/// `read` tells the move that the reader would find in a move's text, provided that it would find
/// nothing else there.
#[cold]
pub fn follow(
    input: &mut Input,
    layout: &Layout,
    listener: &mut impl Listener,
    read: impl Fn(&str) -> Option<Claim>,
) -> Result<Option<Move>> {
    let Some(block_bytes) = input.scale().block_bytes else { return Ok(None) };
    let Some(mut blocks) = Blocks::new(layout, &listener.steps().into()) else { return Ok(None) };
    let Some(solution) = listener.solution_ahead() else { return Ok(None) };
    let sample_step = (listener.steps() + 1).to_string();
    let reads_back = |&next: &Move| {
        let text = layout.text(next).filled(&sample_step);
        read(&text[layout.separator.len()..]).is_some_and(|claim| claim.agrees_with(next))
    };
    let mut vouched_for = Memo::new(MEBIBYTE);
    let mut last_move = None;
    for transfer in solution.transfers(layout.moves_in(block_bytes)) {
        let block = blocks.next(transfer);
        let vouch = || HashSet::<&Move>::from_iter(&block.moves).into_iter().all(reads_back);
        let is_next = input.ahead(block.text.len())?.as_bytes().starts_with(&block.text);
        if !is_next || !*vouched_for.get(&transfer, vouch, |_| 0) {
            break;
        }
        listener.hear_solution(&block.moves);
        input.pass_move(block.text.len());
        last_move = block.moves.last().copied();
    }
    Ok(last_move)
}
