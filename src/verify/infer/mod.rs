//! All that only inference runs: finding the moves in a text that may be written in any way. It may
//! change from release to release, and no change here can touch a strict verdict.
//!
//! The head of the text is searched for a `reading`, and then the whole text is read by it. Take
//! this reply, for two disks:
//!
//! ```text
//! <think>Maybe A to C first?</think>
//! Solution from A to C:
//! 1. Move disk 1 from A to B
//! 2. Move disk 2 from A to C
//! 3. Then move disk 1 from B to C
//! ```
//!
//! 1. Its `tags` show that the answer is what follows `</think>`.
//! 2. `choice` looks there for each form: `lists`, `tables`, `lines` and `positions`. This text has
//!    no list and no table, so all four lines stay `unclaimed` for the other two forms.
//! 3. Each `naming` of the pegs is tried on them. `left,mid,right` has no name in the text. Under
//!    `A,B,C`, the lines become tokens, and some of the tokens are pegs.
//! 4. `lines` guesses which tokens are the source, the target and the disk, and groups the lines
//!    that are alike. That gives three wordings, of which `{step}. Move disk {disk} from {from} to
//!    {to}` is the commonest. The last line joins it, as it is numbered in the same way. The title
//!    does not: its `kind` is that of a heading.
//! 5. A `trial` plays the moves of each reading. The numbers 1, 2 and 3 could be pegs too, but then
//!    a rule breaks at once. The reading that plays three moves to the goal is the best.
//!    `verify --debug` prints a `trace` of these trials.
//! 6. `stream` reads the text from the answer's start by that reading, and hands over its moves.
//! 7. The `audit` looks at what was not read. The title names two pegs, but a heading states no move,
//!    so there is no objection to the pass.
//!
//! The finders in step 2 build on the parsers in their own folders, and `reading` holds those parsers.
//! An `item` of a list and a row of a table have `fields`, which their `keys` may name.
//!
//! A reading that is kept because it plays leans toward a pass. So play never chooses the direction
//! of a move or the order of the pegs, and a line in the list's own wording is a move however it
//! plays. Only a line in quite another wording is left out where it does not help. The audit
//! then refuses the pass, unless that line is plainly no move.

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
    /// With a template, only lines that fit it, or a list, are moves.
    pub fn new(puzzle: &Puzzle, template: Option<&Template>) -> Result<Self> {
        Ok(Self { chooser: Chooser::new(puzzle, template)? })
    }

    /// Hands the listener each move until it is done. An error means that the text is unreadable.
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
