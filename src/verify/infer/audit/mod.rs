//! The audit: a second look at moves that solve the puzzle. Finding a reading is a guess, so a pass
//! must not rest on that alone. The audit knows nothing of how the reading was found, and all that
//! it can do is turn a pass into `malformed`.
//!
//! It is shown the line above the first move, each later line that was skipped, and the rest of
//! each line that was read. It judges a line as a whole, because prose is full of pegs, and
//! checking clause by clause would fail right answers. A line's `statement` holds at most:
//!
//! - one unread move. That is a command, such as `Finally, move disk 3 from A to C`, or a mere
//!   mention, such as `So we got from A to C`.
//! - one total, such as `Total moves: 7`.
//!
//! What comes of those depends on where the line stands:
//!
//! | The line is | A mention is excused if it names | A command is | A total is |
//! |---|---|---|---|
//! | just above the moves | the puzzle, or the first move | refused | checked |
//! | between them | the move before or after it | refused | ignored, as a running count |
//! | between numbered moves, with no number | anything | excused | ignored, as a running count |
//! | below them | the puzzle, or the last move | refused | checked |
//!
//! It also objects to a list that breaks off, and to a `later_list` with other moves.

mod clause;
mod later_list;
mod moves;
mod statement;
mod total;

use std::mem;

use hanoi::{Count, Move};

use crate::{
    notation::Puzzle,
    verify::read::{
        claim::{Claim, Listener},
        excerpt::Excerpt,
        fault::{Fault, Reason},
    },
};
pub use later_list::conflicting_list;
pub use statement::Statement;
use statement::Unread;
use total::Total;

/// The most mentions that are kept until the next move. Two different ones can both be of that
/// move, with its disk and without, but of three at least one is not.
const MAX_WAITING: usize = 3;

#[derive(Default)]
pub struct Audit {
    disks: usize,
    /// The puzzle itself, as a move of the largest disk from the start to the goal. `from A to C`
    /// may just restate that.
    puzzle_as_move: Option<Move>,
    last_move: Option<Move>,
    /// Whether the last move had a step.
    is_numbered: bool,
    /// Whether a line with words has come since the last move. A bare number below such a line is
    /// no total.
    has_words_since_move: bool,
    /// Whether a total has come since the last move.
    is_past_total: bool,
    /// Mentions since the last move. They are excused only if the next move is the one that they
    /// name.
    waiting: Vec<(Claim, Excerpt)>,
    /// A total above the moves. It cannot be checked until they have been counted.
    total_above: Option<(Total, Excerpt)>,
    /// A list below the answer that has other moves.
    conflicting_list: Option<Excerpt>,
    /// The first objection that stands whatever follows.
    objection: Option<Fault>,
    /// An objection that stands only if no further move comes.
    objection_at_end: Option<Fault>,
}

impl Audit {
    pub fn new(puzzle: &Puzzle) -> Self {
        let disks = puzzle.sizes.len();
        let ends = puzzle.start.tower_peg().zip(puzzle.goal.tower_peg());
        let puzzle_as_move = ends.map(|(from, to)| Move { disk: disks, from, to });
        Self { disks, puzzle_as_move, ..Self::default() }
    }

    /// Whether nothing depends on what the next move is.
    pub fn is_settled(&self) -> bool {
        self.waiting.is_empty()
    }

    /// Notes the nearest line above the moves. A move in it counts only if the line `is_adjacent` to them.
    /// Further up, it is the writer's working.
    pub fn note_above(&mut self, statement: Statement, excerpt: Excerpt, is_adjacent: bool) {
        match statement.unread.filter(|_| is_adjacent) {
            Some(Unread::Command) => self.objection = Some(unread_move_fault(&excerpt, 1)),
            Some(Unread::Mention(claim)) if !names_move(&claim, self.puzzle_as_move) => {
                self.waiting.push((claim, excerpt.clone()));
            }
            _ => {}
        }
        // A bare number may be the echo of how many disks there are.
        let disks = Some(Count::from(self.disks as u64));
        if let Some(total) =
            statement.total.filter(|total| !total.is_bare || total.counts[0] != disks)
        {
            self.total_above = Some((total, excerpt));
        }
    }

    /// Notes a move that was read, before the listener hears it. `next` is `None` where the move
    /// cannot be played, as where it names a peg that does not exist.
    #[inline]
    pub fn note_move(&mut self, next: Option<Move>, is_numbered: bool, listener: &impl Listener) {
        if !self.waiting.is_empty() {
            self.settle(next, listener.steps() + 1);
        }
        // Where moves follow a total, the totals are running counts.
        if mem::take(&mut self.is_past_total) {
            self.total_above = None;
        }
        self.last_move = next;
        self.is_numbered = is_numbered;
        self.has_words_since_move = false;
        self.objection_at_end = None;
    }

    /// Objects to each waiting mention that does not name the `next` move.
    #[cold]
    fn settle(&mut self, next: Option<Move>, step: u64) {
        for (claim, excerpt) in self.waiting.drain(..) {
            if !names_move(&claim, next) {
                self.objection.get_or_insert_with(|| unread_move_fault(&excerpt, step));
            }
        }
    }

    /// Notes a line that was skipped after the first move, or the rest of one that was read.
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
                self.objection_at_end = total_fault(total, excerpt(), listener);
            }
        }
        self.has_words_since_move |= statement.sets_apart;
    }

    fn note_unread(&mut self, stated: &Unread, has_step: bool, excerpt: Excerpt, step: u64) {
        let lacks_number = self.is_numbered && !has_step;
        match stated {
            Unread::Command if lacks_number => {
                self.objection_at_end.get_or_insert_with(|| unread_move_fault(&excerpt, step));
            }
            Unread::Command => {
                self.objection.get_or_insert_with(|| unread_move_fault(&excerpt, step));
            }
            Unread::Mention(claim) if names_move(claim, self.last_move) => {}
            Unread::Mention(claim) => {
                if !names_move(claim, self.puzzle_as_move) {
                    self.objection_at_end.get_or_insert_with(|| unread_move_fault(&excerpt, step));
                }
                let is_new = self.waiting.iter().all(|(earlier, _)| earlier != claim);
                if !lacks_number && is_new && self.waiting.len() < MAX_WAITING {
                    self.waiting.push((claim.clone(), excerpt));
                }
            }
        }
    }

    /// Notes where a list or a table breaks off.
    pub fn note_cut(&mut self, excerpt: &Excerpt, listener: &impl Listener) {
        let step = listener.steps() + 1;
        let message = format!("the list breaks off at {}; finish it, or close it", excerpt.quoted);
        let fault = Fault { step, line: excerpt.line, message, reason: Reason::UnreadMove };
        self.objection.get_or_insert(fault);
    }

    /// Notes a later list whose moves are not among those that are read.
    pub fn note_conflicting_list(&mut self, excerpt: Excerpt) {
        self.conflicting_list = Some(excerpt);
    }

    /// A reason why the moves that the listener has heard should not pass, if there is any.
    pub fn objection(self, listener: &impl Listener) -> Option<Fault> {
        let above =
            self.total_above.and_then(|(total, excerpt)| total_fault(&total, excerpt, listener));
        let later_list = self
            .conflicting_list
            .map(|excerpt| conflicting_list_fault(&excerpt, listener.steps() + 1));
        self.objection.or(above).or(self.objection_at_end).or(later_list)
    }
}

/// Whether the claim names this move, if there is one.
fn names_move(claim: &Claim, known: Option<Move>) -> bool {
    known.is_some_and(|known| claim.agrees_with(known))
}

fn unread_move_fault(excerpt: &Excerpt, step: u64) -> Fault {
    let message = format!(
        "a move in {} was not read; give it a line like the others, or take it out",
        excerpt.quoted
    );
    Fault { step, line: excerpt.line, message, reason: Reason::UnreadMove }
}

fn conflicting_list_fault(excerpt: &Excerpt, step: u64) -> Fault {
    let message = format!(
        "a later list has other moves, at {}; if it is the answer, put 'moves =' before it, or else take it out",
        excerpt.quoted
    );
    Fault { step, line: excerpt.line, message, reason: Reason::UnreadMove }
}

/// The fault in a total, unless it is the number of the text's moves or the fewest possible.
fn total_fault(total: &Total, excerpt: Excerpt, listener: &impl Listener) -> Option<Fault> {
    let moves = listener.steps();
    let is_true = |stated: &Count| *stated == moves.into() || Some(stated) == listener.shortest();
    if total.counts.iter().all(|count| count.as_ref().is_some_and(is_true)) {
        return None;
    }
    let expected = format!("the total {moves}");
    Some(Fault::unexpected(Reason::WrongTotal, moves + 1, excerpt, &expected))
}
