//! A second look at a pass. Finding a reading is a guess, so a pass does not rest on that alone.
//!
//! The audit sees the line above the first move, each later line that was skipped, and the rest of
//! each line that was read. It judges a line as a whole, since prose is full of pegs and a search of
//! its clauses accuses right answers. A line's `statement` is at most one unread move (see `moves`)
//! and one `total`. Where it stands decides what comes of that:
//!
//! | Line | A mention is excused if it is | An order is | A total is |
//! |---|---|---|---|
//! | above the moves | the puzzle, or the first move | refused | checked |
//! | between them | the move before or after it | refused | a running count |
//! | between numbered moves, with no number | anything | excused | a running count |
//! | below them | the puzzle, or the last move | refused | checked |
//!
//! It knows nothing of how the reading was found, and all that it can do is object to a pass.

mod later_list;
mod moves;
mod statement;
mod total;

use std::mem;

use hanoi::{Count, Move};

use crate::{
    notation::Puzzle,
    read::{
        claim::{Claim, Listener},
        excerpt::Excerpt,
        fault::{Fault, Reason},
    },
};
pub use later_list::conflicting_list;
pub use statement::Statement;
use statement::Unread;
use total::Total;

/// Two different mentions can be of one move, with its disk and without. So three are enough to object.
const MOST_WAITING: usize = 3;

#[derive(Default)]
pub struct Audit {
    disks: usize,
    /// The largest disk's way from the start to the goal. It stands for the puzzle itself.
    whole_way: Option<Move>,
    last_move: Option<Move>,
    is_numbered: bool,
    /// Whether a line has come between the last move and a bare number.
    is_set_apart: bool,
    /// Whether a total has come since the last move.
    is_past_total: bool,
    /// Mentions that must turn out to be of the next move.
    waiting: Vec<(Claim, Excerpt)>,
    /// It cannot be checked until the moves have been counted.
    total_above: Option<(Total, Excerpt)>,
    conflicting_list: Option<Excerpt>,
    /// The first objection, and the one that stands if no further move comes.
    objection: Option<Fault>,
    objection_at_end: Option<Fault>,
}

impl Audit {
    pub fn new(puzzle: &Puzzle) -> Self {
        let disks = puzzle.sizes.len();
        let ends = puzzle.start.tower_peg().zip(puzzle.goal.tower_peg());
        let whole_way = ends.map(|(from, to)| Move { disk: disks, from, to });
        Self { disks, whole_way, ..Self::default() }
    }

    /// Whether nothing depends on what the next move is.
    pub fn is_settled(&self) -> bool {
        self.waiting.is_empty()
    }

    /// Notes the nearest line above the moves. Unless it `touches` them, a move in it is working.
    pub fn note_above(&mut self, statement: Statement, place: Excerpt, touches: bool) {
        match statement.unread.filter(|_| touches) {
            Some(Unread::Order) => self.objection = Some(unread(&place, 1)),
            Some(Unread::Mention(claim)) if !is_of(&claim, self.whole_way) => {
                self.waiting.push((claim, place.clone()));
            }
            _ => {}
        }
        // A bare number may be the echo of how many disks there are.
        let disks = Some(Count::from(self.disks as u64));
        if let Some(total) = statement.total.filter(|own| !own.is_bare || own.moves != disks) {
            self.total_above = Some((total, place));
        }
    }

    /// Notes a move that was read, before the listener hears it.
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
        self.is_set_apart = false;
        self.objection_at_end = None;
    }

    #[cold]
    fn settle(&mut self, next: Option<Move>, step: u64) {
        for (claim, place) in self.waiting.drain(..) {
            if !is_of(&claim, next) {
                self.objection.get_or_insert_with(|| unread(&place, step));
            }
        }
    }

    /// Notes a line that was skipped after the first move, or the rest of one that was read.
    pub fn note(&mut self, statement: &Statement, line: u64, text: &str, listener: &impl Listener) {
        let place = || Excerpt::new(line, text);
        if let Some(stated) = &statement.unread {
            self.note_unread(stated, statement.has_step, place(), listener.steps() + 1);
        }
        if let Some(total) = &statement.total {
            self.is_past_total = true;
            if self.objection_at_end.is_none() && !(total.is_bare && self.is_set_apart) {
                self.objection_at_end = untrue(total, place(), listener);
            }
        }
        self.is_set_apart |= statement.sets_apart;
    }

    fn note_unread(&mut self, stated: &Unread, has_step: bool, place: Excerpt, step: u64) {
        let is_aside = self.is_numbered && !has_step;
        match stated {
            Unread::Order if is_aside => {
                self.objection_at_end.get_or_insert_with(|| unread(&place, step));
            }
            Unread::Order => {
                self.objection.get_or_insert_with(|| unread(&place, step));
            }
            Unread::Mention(claim) if is_of(claim, self.last_move) => {}
            Unread::Mention(claim) => {
                if !is_of(claim, self.whole_way) {
                    self.objection_at_end.get_or_insert_with(|| unread(&place, step));
                }
                let is_new = self.waiting.iter().all(|(earlier, _)| earlier != claim);
                if !is_aside && is_new && self.waiting.len() < MOST_WAITING {
                    self.waiting.push((claim.clone(), place));
                }
            }
        }
    }

    /// Notes where a list or a table breaks off.
    pub fn note_cut(&mut self, place: &Excerpt, listener: &impl Listener) {
        let step = listener.steps() + 1;
        let message = format!("the list breaks off at {}; finish it, or close it", place.quoted);
        let fault = Fault { step, line: place.line, message, reason: Reason::UnreadMove };
        self.objection.get_or_insert(fault);
    }

    /// Notes a later list whose moves are not among those that are read.
    pub fn note_conflicting_list(&mut self, place: Excerpt) {
        self.conflicting_list = Some(place);
    }

    /// The first reason why the moves that the listener has heard should not pass.
    pub fn objection(self, listener: &impl Listener) -> Option<Fault> {
        let above = self.total_above.and_then(|(total, place)| untrue(&total, place, listener));
        let later_list = self.conflicting_list.map(|place| conflict(&place, listener.steps() + 1));
        self.objection.or(above).or(self.objection_at_end).or(later_list)
    }
}

fn is_of(claim: &Claim, known: Option<Move>) -> bool {
    known.is_some_and(|known| claim.agrees_with(known))
}

fn unread(place: &Excerpt, step: u64) -> Fault {
    let message = format!(
        "a move in {} was not read; give it a line like the others, or take it out",
        place.quoted
    );
    Fault { step, line: place.line, message, reason: Reason::UnreadMove }
}

fn conflict(place: &Excerpt, step: u64) -> Fault {
    let message = format!(
        "a later list has other moves, at {}; label it as the moves, or take it out",
        place.quoted
    );
    Fault { step, line: place.line, message, reason: Reason::UnreadMove }
}

/// A total may be that of the text's moves, or the fewest possible.
fn untrue(total: &Total, place: Excerpt, listener: &impl Listener) -> Option<Fault> {
    let moves = listener.steps();
    let is_true = |stated: &Count| *stated == moves.into() || Some(stated) == listener.shortest();
    if total.moves.as_ref().is_some_and(is_true) {
        return None;
    }
    let expected = format!("the total {moves}");
    Some(Fault::unexpected(Reason::WrongTotal, moves + 1, place, &expected))
}
