//! Decides where the moves end. Inference has already found the last move in the first 1 MiB. After
//! that, this file decides for each line whether it continues the moves or begins a new attempt.

use anyhow::Result;
use hanoi::Board;

use super::{
    LineReader,
    meaning::{Content, Meaning},
};
use crate::verify::{
    infer::trial::starts_again,
    read::{
        claim::{Claim, Listener},
        input::{Input, MEBIBYTE, lines},
    },
};

/// What is known so far about where the list of moves ends.
#[derive(Default)]
pub struct Boundary {
    /// The offset of a line that is known to be part of the list. All earlier lines with moves are
    /// also part of it.
    pub known_move_offset: u64,
    /// No more lines start with the list's wording before this offset.
    pub searched_offset: u64,
    /// The line and the step of the last move.
    pub last_line: u64,
    pub last_step: Option<u64>,
    /// How many lines apart the last two moves are, if only blank lines separate them. A larger gap
    /// is a pause in the list. A list with other lines between its moves never pauses.
    pub spacing: Option<u64>,
    /// Whether a line that is not blank has been skipped since the last move.
    pub has_skipped: bool,
}

impl<L: Listener> LineReader<'_, L> {
    /// Whether the line at the cursor, which begins with this move, is part of the list.
    #[inline]
    pub(super) fn is_among_moves(
        &mut self,
        meaning: &Meaning,
        first: &Claim,
        input: &mut Input,
    ) -> Result<bool> {
        if input.offset() <= self.boundary.known_move_offset {
            return Ok(true);
        }
        if input.is_short() {
            return Ok(false);
        }
        Ok(!meaning.follows_words || self.goes_on(first, input) || self.has_moves_below(input)?)
    }

    /// Whether the move at the cursor begins a new attempt. The list must have paused or restarted
    /// its numbering. Also, the move must be legal from the start position but illegal from the
    /// current one.
    #[inline]
    pub(super) fn begins_run(&self, first: &Claim, input: &Input) -> bool {
        let Boundary { last_line, last_step, spacing, .. } = self.boundary;
        let has_paused = spacing.is_some_and(|spacing| input.line_number() > last_line + spacing);
        let restarts_numbering =
            last_step.zip(first.step).is_some_and(|(last, step)| starts_again(last, step));
        let plays_on = |board: &Board| {
            first.on(board).is_ok_and(|next| board.legal_moves(self.puzzle.rules).contains(&next))
        };
        (has_paused || restarts_numbering)
            && !plays_on(self.listener.board())
            && plays_on(&self.puzzle.start)
    }

    fn goes_on(&self, next: &Claim, input: &Input) -> bool {
        let Boundary { last_line, last_step, .. } = self.boundary;
        let is_next_line = input.line_number() == last_line + 1;
        let main = self.reading.form.main_wording();
        main.is_some_and(|main| main.goes_on(last_step, next.step, is_next_line))
    }

    /// Whether a line in the next 1 MiB starts with the list's wording. If so, the line at the
    /// cursor is between moves.
    #[cold]
    fn has_moves_below(&mut self, input: &mut Input) -> Result<bool> {
        let start = input.offset();
        if start < self.boundary.searched_offset {
            return Ok(false);
        }
        for (offset, line) in lines(input.ahead(MEBIBYTE)?).take_while(|&(at, _)| at < MEBIBYTE) {
            let meaning = self.meaning_of(line);
            if matches!(meaning.content, Content::Moves(_)) && !meaning.follows_words {
                self.boundary.known_move_offset = start + offset as u64;
                return Ok(true);
            }
            if meaning.answer_end.is_some() {
                break;
            }
        }
        self.boundary.searched_offset = start + MEBIBYTE as u64;
        Ok(false)
    }
}
