//! The inferring reader, which finds moves in input of any format. It may change in any release,
//! and it has no effect on how `--strict` reads an answer.
//!
//! It first examines the head (the first 1 MiB) to choose a `reading`, which is one interpretation
//! of the input. It then reads the whole input in that way. Here is an example for two disks:
//!
//! ```text
//! <think>Maybe A to C first?</think>
//! Solution from A to C:
//! 1. Move disk 1 from A to B
//! 2. Move disk 2 from A to C
//! 3. Then move disk 1 from B to C
//! ```
//!
//! 1. `tags` finds that the answer is the text after `</think>`.
//! 2. `choice` searches the answer for each form: `lists`, `tables`, `lines` and `positions`. The
//!    example has no bracketed list and no table, so its last four lines are searched for the other
//!    two forms.
//! 3. Each `naming`, or set of peg names, is tried. The names `left,mid,right` do not appear. With
//!    `A,B,C`, the lines are split into tokens, and some tokens are pegs.
//! 4. `lines` guesses which tokens are the source, the target and the disk, and groups similar
//!    lines. The largest group has the pattern `{step}. Move disk {disk} from {from} to {to}`. Such
//!    a pattern is called a wording. The last line has another wording, but it counts as a move
//!    because it is numbered in the same way. The title does not count, because it is a heading.
//! 5. A `trial` plays the moves of each reading. The numbers 1, 2 and 3 could also be pegs, but
//!    that reading immediately gives an illegal move. The best reading reaches the goal in three
//!    moves. `verify --debug` prints a `trace` of the trials.
//! 6. `stream` reads the whole answer with the best reading, and sends the moves to the judge.
//! 7. The `audit` checks the text that was not read as moves. The title names two pegs, but a
//!    heading is not a move, so the answer passes.
//!
//! Preferring the reading with the most legal moves could let an incorrect answer pass. Three rules
//! prevent that:
//!
//! - A trial never changes the direction of a move or the order of the pegs.
//! - A line with the most common wording is always a move, even if it is illegal.
//! - A line with a different wording is skipped unless it leads to more legal moves. The audit then
//!   rejects the answer, unless that line is clearly not a move.

mod arrow;
mod audit;
mod choice;
mod fields;
mod item;
mod keys;
mod kind;
mod lines;
mod lists;
mod naming;
mod outline;
mod positions;
mod reading;
mod remarks;
mod shape;
mod stamp;
mod stream;
mod tables;
mod tags;
mod trace;
mod trial;
mod unclaimed;
mod words;

use anyhow::Result;

use crate::{
    notation::{Puzzle, Template},
    verify::read::{claim::Listener, input::Input, summary::ReadSummary},
};
use choice::Chooser;
pub use item::is_move_object;
pub use keys::missing_column;
use trace::Trace;

pub struct Inference {
    chooser: Chooser,
}

impl Inference {
    /// With a template, moves are read only from lines that match it, or from a list.
    pub fn new(puzzle: &Puzzle, template: Option<&Template>) -> Result<Self> {
        Ok(Self { chooser: Chooser::new(puzzle, template)? })
    }

    /// Sends each move to the listener until the listener is done. An error means that the input is
    /// unreadable.
    pub fn read(
        &self,
        input: &mut Input,
        listener: &mut impl Listener,
        is_traced: bool,
    ) -> Result<ReadSummary> {
        let mut trace = Trace::new(is_traced, input.line_number());
        let (answer, reading) = self.chooser.choose(input.head(), &mut trace);
        let summary = stream::read(answer, &reading, &self.chooser, input, listener)?;
        Ok(ReadSummary { trace: trace.into_lines(), ..summary })
    }
}

/// Whether the text has a labelled list or a tag, which would select an answer inside it.
pub fn has_marked_answer(text: &str) -> bool {
    lists::has_label(text) || tags::tags(text).next().is_some()
}
