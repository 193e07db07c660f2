//! The audit is a second check on moves that solve the puzzle. Inference guesses which lines are
//! moves, and a pass must not depend on that guess alone. The audit uses the format that inference
//! chose, but not the results of its trials. It can only change a pass into `malformed`.
//!
//! The audit sees the line above the first move, each later line that was skipped, and the
//! remaining text on each line with moves. It looks for two things in a line:
//!
//! - A move that was not read. This is either a command, such as
//!   `Finally, move disk 3 from A to C`, or a mention, such as `So we got from A to C`. It judges
//!   the whole line, because prose names many pegs, and searching each clause would reject correct
//!   answers.
//! - A total, such as `Total moves: 7`.
//!
//! The result depends on where the line is:
//!
//! | The line is | A mention is allowed if it names | A command is | A total is |
//! |---|---|---|---|
//! | just above the moves | the puzzle, or the first move | rejected | checked |
//! | between the moves | the move before or after it | rejected | ignored, as a running count |
//! | unnumbered, between numbered moves | anything | allowed | ignored, as a running count |
//! | below the moves | the puzzle, or the last move | rejected | checked |
//!
//! The audit also rejects a truncated list, and a `later_list` with different moves.

mod clause;
mod later_list;
mod moves;
mod statement;
mod total;

use std::mem;

use hanoi::{Count, Move};

use super::lines::user_template::OtherLine;
use crate::{
    notation::Puzzle,
    verify::read::{
        claim::{Claim, Listener},
        error::{AnswerError, Reason},
        excerpt::Excerpt,
    },
};
pub use later_list::conflicting_list;
pub use statement::Statement;
use statement::Unread;
use total::Total;

/// The maximum number of mentions to keep until the next move. Two different mentions can both
/// match that move, one with the disk and one without. Of three, at least one cannot match.
const MAX_WAITING: usize = 3;

#[derive(Default)]
pub struct Audit {
    disks: usize,
    /// The puzzle, expressed as a move of the largest disk from the start to the goal. A mention
    /// such as `from A to C` may only be describing the puzzle.
    puzzle_as_move: Option<Move>,
    last_move: Option<Move>,
    /// Whether the last move had a step number.
    is_numbered: bool,
    /// Whether a line with words has appeared since the last move. A bare number below such a line
    /// is not a total.
    has_words_since_move: bool,
    /// Whether a total has appeared since the last move.
    is_past_total: bool,
    /// The mentions since the last move. They are allowed only if they match the next move.
    waiting: Vec<(Claim, Excerpt)>,
    /// A total above the moves. It can be checked only after the moves have been counted.
    total_above: Option<(Total, Excerpt)>,
    /// A list below the answer that has different moves.
    conflicting_list: Option<Excerpt>,
    /// The first error that applies regardless of what follows.
    objection: Option<AnswerError>,
    /// An error that applies only if no more moves follow.
    objection_at_end: Option<AnswerError>,
}

impl Audit {
    pub fn new(puzzle: &Puzzle) -> Self {
        let disks = puzzle.sizes.len();
        let ends = puzzle.start.tower_peg().zip(puzzle.goal.tower_peg());
        let puzzle_as_move = ends.map(|(from, to)| Move { disk: disks, from, to });
        Self { disks, puzzle_as_move, ..Self::default() }
    }

    /// Whether no decision is waiting for the next move.
    pub fn is_settled(&self) -> bool {
        self.waiting.is_empty()
    }

    /// Records the nearest line above the moves. A move in that line counts only if the line
    /// `is_adjacent` to them. A line further up is treated as reasoning.
    pub fn note_above(&mut self, statement: Statement, excerpt: Excerpt, is_adjacent: bool) {
        match statement.unread.filter(|_| is_adjacent) {
            Some(Unread::Command) => self.objection = Some(unread_move_error(&excerpt, 1)),
            Some(Unread::Mention(claim)) if !names_move(&claim, self.puzzle_as_move) => {
                self.waiting.push((claim, excerpt.clone()));
            }
            Some(Unread::OtherLine(line)) => {
                self.waiting.extend(line.about_next.map(|claim| (claim, excerpt.clone())));
            }
            _ => {}
        }
        // A bare number may be the user's input: the number of disks.
        let disks = Some(Count::from(self.disks as u64));
        if let Some(total) =
            statement.total.filter(|total| !total.is_bare || total.counts[0] != disks)
        {
            self.total_above = Some((total, excerpt));
        }
    }

    /// Records a move that was read, before the listener receives it. `next` is `None` if the move
    /// cannot be played, for example because it names an unknown peg.
    #[inline]
    pub fn note_move(&mut self, next: Option<Move>, is_numbered: bool, listener: &impl Listener) {
        if !self.waiting.is_empty() {
            self.settle(next, listener.steps() + 1);
        }
        // If more moves follow a total, the totals are running counts.
        if mem::take(&mut self.is_past_total) {
            self.total_above = None;
        }
        self.last_move = next;
        self.is_numbered = is_numbered;
        self.has_words_since_move = false;
        self.objection_at_end = None;
    }

    /// Rejects each waiting mention that does not match the `next` move.
    #[cold]
    fn settle(&mut self, next: Option<Move>, step: u64) {
        for (claim, excerpt) in self.waiting.drain(..) {
            if !names_move(&claim, next) {
                self.objection.get_or_insert_with(|| unread_move_error(&excerpt, step));
            }
        }
    }

    /// Records a line that was skipped after the first move, or the remaining text on a line with
    /// moves.
    pub fn note_text(
        &mut self,
        statement: &Statement,
        line: u64,
        text: &str,
        listener: &impl Listener,
    ) {
        let excerpt = || Excerpt::new(line, text);
        if let Some(stated) = &statement.unread {
            self.note_unread(stated, statement.has_step, excerpt(), listener.steps() + 1);
        }
        if let Some(total) = &statement.total {
            self.is_past_total = true;
            if self.objection_at_end.is_none() && !(total.is_bare && self.has_words_since_move) {
                self.objection_at_end = total_error(total, excerpt(), listener);
            }
        }
        self.has_words_since_move |= statement.sets_apart;
    }

    fn note_unread(&mut self, stated: &Unread, has_step: bool, excerpt: Excerpt, step: u64) {
        let lacks_number = self.is_numbered && !has_step;
        match stated {
            Unread::Command if lacks_number => {
                self.objection_at_end.get_or_insert_with(|| unread_move_error(&excerpt, step));
            }
            Unread::OtherLine(OtherLine { about_last: Some(claim), .. })
            | Unread::Mention(claim)
                if names_move(claim, self.last_move) => {}
            Unread::OtherLine(OtherLine { about_next: Some(claim), .. }) => {
                self.objection_at_end.get_or_insert_with(|| unread_move_error(&excerpt, step));
                self.wait_for_next_move(claim, excerpt);
            }
            Unread::Command | Unread::OtherLine(_) => {
                self.objection.get_or_insert_with(|| unread_move_error(&excerpt, step));
            }
            Unread::Mention(claim) => {
                if !names_move(claim, self.puzzle_as_move) {
                    self.objection_at_end.get_or_insert_with(|| unread_move_error(&excerpt, step));
                }
                if !lacks_number {
                    self.wait_for_next_move(claim, excerpt);
                }
            }
        }
    }

    fn wait_for_next_move(&mut self, claim: &Claim, excerpt: Excerpt) {
        let is_new = self.waiting.iter().all(|(earlier, _)| earlier != claim);
        if is_new && self.waiting.len() < MAX_WAITING {
            self.waiting.push((claim.clone(), excerpt));
        }
    }

    /// Records where a list or a table is truncated.
    pub fn note_cut(&mut self, excerpt: &Excerpt, listener: &impl Listener) {
        let step = listener.steps() + 1;
        let message =
            format!("the list is truncated at {}; complete the list and close it", excerpt.quoted);
        let error = AnswerError { step, line: excerpt.line, message, reason: Reason::UnreadMove };
        self.objection.get_or_insert(error);
    }

    /// Records a later list that conflicts with the answer.
    pub fn note_conflicting_list(&mut self, excerpt: Excerpt) {
        self.conflicting_list = Some(excerpt);
    }

    /// Returns a reason why the moves should not pass, if there is one.
    pub fn objection(self, listener: &impl Listener) -> Option<AnswerError> {
        let above =
            self.total_above.and_then(|(total, excerpt)| total_error(&total, excerpt, listener));
        let later_list = self
            .conflicting_list
            .map(|excerpt| conflicting_list_error(&excerpt, listener.steps() + 1));
        self.objection.or(above).or(self.objection_at_end).or(later_list)
    }
}

/// Whether `known` is a move, and the claim matches it.
fn names_move(claim: &Claim, known: Option<Move>) -> bool {
    known.is_some_and(|known| claim.agrees_with(known))
}

fn unread_move_error(excerpt: &Excerpt, step: u64) -> AnswerError {
    let message = format!(
        "a move in {} was not read; write it on its own line like the other moves, or remove it",
        excerpt.quoted
    );
    AnswerError { step, line: excerpt.line, message, reason: Reason::UnreadMove }
}

fn conflicting_list_error(excerpt: &Excerpt, step: u64) -> AnswerError {
    let message = format!(
        "a later list has different moves, at {}; if it is the answer, put 'moves =' before it, and otherwise remove it",
        excerpt.quoted
    );
    AnswerError { step, line: excerpt.line, message, reason: Reason::UnreadMove }
}

/// Checks a total. It must be the number of moves in the answer, or the length of a shortest
/// solution.
fn total_error(total: &Total, excerpt: Excerpt, listener: &impl Listener) -> Option<AnswerError> {
    let moves = listener.steps();
    let is_true = |stated: &Count| *stated == moves.into() || Some(stated) == listener.shortest();
    if total.counts.iter().all(|count| count.as_ref().is_some_and(is_true)) {
        return None;
    }
    let expected = format!("the total {moves}");
    Some(AnswerError::unexpected(Reason::WrongTotal, moves + 1, excerpt, &expected))
}
