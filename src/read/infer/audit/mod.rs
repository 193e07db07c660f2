//! A second look at a pass. Finding a reading is a guess, so a pass does not rest on that alone.
//!
//! Each line, read or skipped, has a `statement`: the `moves` in it that were not read, and the
//! `total` that it gives. The audit weighs those against the moves that were played. It knows
//! nothing of how the reading was found, and all that it can do is object to a pass.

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
pub use statement::Statement;
use total::Total;

/// No move agrees with so many different claims, so further ones need not be kept.
const MOST_WAITING: usize = 9;

pub struct Audit {
    disks: usize,
    /// The largest disk's way from the start to the goal. It stands for the puzzle in a title.
    whole_way: Option<Move>,
    last_move: Option<Move>,
    has_begun: bool,
    /// Whether a line has been skipped since the last move.
    is_past_moves: bool,
    /// Whether a total has come since then. Where moves follow it, the totals are running counts.
    is_past_total: bool,
    /// Unread moves that the next move may turn out to be.
    waiting: Vec<Waiting>,
    /// It cannot be checked until the moves have been counted.
    total_above: Option<(Total, Excerpt)>,
    /// The first objection, and the one that stands if no further move comes.
    objection: Option<Fault>,
    objection_at_end: Option<Fault>,
}

struct Waiting {
    claim: Claim,
    place: Excerpt,
    /// Whether it is on an unnumbered line of its own, which a numbered list may have.
    is_aside: bool,
}

impl Audit {
    pub fn new(puzzle: &Puzzle) -> Self {
        let disks = puzzle.sizes.len();
        let ends = puzzle.start.tower_peg().zip(puzzle.goal.tower_peg());
        Self {
            disks,
            whole_way: ends.map(|(from, to)| Move { disk: disks, from, to }),
            last_move: None,
            has_begun: false,
            is_past_moves: false,
            is_past_total: false,
            waiting: Vec::new(),
            total_above: None,
            objection: None,
            objection_at_end: None,
        }
    }

    pub fn last_move(&self) -> Option<Move> {
        self.last_move
    }

    /// Whether nothing depends on what the next move is.
    pub fn is_settled(&self) -> bool {
        self.waiting.is_empty()
    }

    /// Notes a move that was read on this line, before the listener hears it.
    #[inline]
    pub fn note_move(
        &mut self,
        next: Option<Move>,
        is_numbered: bool,
        line: u64,
        listener: &impl Listener,
    ) {
        if !self.waiting.is_empty() {
            self.settle(next, is_numbered, line, listener.steps() + 1);
        }
        if mem::take(&mut self.is_past_total) {
            self.total_above = None;
        }
        self.last_move = next;
        self.has_begun = true;
        self.is_past_moves = false;
        self.objection_at_end = None;
    }

    #[cold]
    fn settle(&mut self, next: Option<Move>, is_numbered: bool, line: u64, step: u64) {
        for Waiting { claim, place, is_aside } in self.waiting.drain(..) {
            let is_excused = if self.has_begun {
                is_aside && is_numbered
            } else {
                // Working stands further up.
                place.line + 1 < line
            };
            if !is_excused && !is_of(&claim, next) {
                self.objection.get_or_insert_with(|| unread(&place, step));
            }
        }
    }

    /// Notes the rest of a line whose moves have been heard. `before` is the move before those.
    pub fn note_remark(
        &mut self,
        statement: &Statement,
        before: Option<Move>,
        place: &Excerpt,
        listener: &impl Listener,
    ) {
        if let Some(total) = &statement.total {
            self.note_total(total, true, place, listener);
        }
        for claim in &statement.unread_moves {
            let is_title = before.is_none() && is_of(claim, self.whole_way);
            if !is_title && !is_of(claim, before) {
                self.doubt(claim, false, place, listener.steps() + 1);
            }
        }
    }

    pub fn note_skipped(
        &mut self,
        statement: &Statement,
        line: u64,
        text: &str,
        listener: &impl Listener,
    ) {
        if statement.is_dressing {
            return;
        }
        let is_next_to_moves = !self.is_past_moves;
        self.is_past_moves |= !statement.announces_total;
        if !self.has_begun {
            self.waiting.clear();
            self.total_above = None;
        }
        if statement.is_empty() {
            return;
        }

        let place = Excerpt::new(line, text);
        let step = listener.steps() + 1;
        if let Some(total) = &statement.total {
            self.note_total(total, is_next_to_moves, &place, listener);
        }
        // A line that bears a later step is a move of its own, whatever it repeats.
        let has_own_step = self.has_begun && statement.step.is_some_and(|own| own >= step);
        if has_own_step && statement.is_order && is_next_to_moves {
            self.objection_at_end.get_or_insert_with(|| unread(&place, step));
        }
        for claim in &statement.unread_moves {
            let is_a_step = statement.step.is_some() && claim.disk.is_stated();
            if has_own_step {
                self.objection.get_or_insert_with(|| unread(&place, step));
            } else if self.has_begun || is_a_step || !is_of(claim, self.whole_way) {
                self.doubt(claim, statement.step.is_none(), &place, step);
            }
        }
    }

    fn note_total(
        &mut self,
        total: &Total,
        is_next_to_moves: bool,
        place: &Excerpt,
        listener: &impl Listener,
    ) {
        self.is_past_total = self.has_begun;
        if !self.has_begun {
            let may_be_disks = total.is_bare && total.moves == Some((self.disks as u64).into());
            self.total_above = (!may_be_disks).then(|| (total.clone(), place.clone()));
        } else if self.objection_at_end.is_none() && (is_next_to_moves || !total.is_bare) {
            self.objection_at_end = untrue(total, place, listener);
        }
    }

    /// Holds an unread move against the text, unless it repeats the last move.
    fn doubt(&mut self, claim: &Claim, is_aside: bool, place: &Excerpt, step: u64) {
        if is_of(claim, self.last_move) {
            return;
        }
        if self.has_begun && !is_of(claim, self.whole_way) {
            self.objection_at_end.get_or_insert_with(|| unread(place, step));
        }
        let alike = self.waiting.iter().filter(|earlier| earlier.is_aside == is_aside);
        if alike.clone().count() < MOST_WAITING && !alike.clone().any(|own| own.claim == *claim) {
            self.waiting.push(Waiting { claim: claim.clone(), place: place.clone(), is_aside });
        }
    }

    /// Notes where a list or a table breaks off.
    pub fn note_cut(&mut self, place: &Excerpt, listener: &impl Listener) {
        let step = listener.steps() + 1;
        let message = format!("the list breaks off at {}; finish it, or close it", place.quoted);
        let fault = Fault { step, line: place.line, message, reason: Reason::UnreadMove };
        self.objection.get_or_insert(fault);
    }

    /// The first reason why the moves that the listener has heard should not pass.
    pub fn objection(self, listener: &impl Listener) -> Option<Fault> {
        let above = self.total_above.and_then(|(total, place)| untrue(&total, &place, listener));
        self.objection.or(above).or(self.objection_at_end)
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

/// A total may be that of the text's moves, or the fewest possible.
fn untrue(total: &Total, place: &Excerpt, listener: &impl Listener) -> Option<Fault> {
    let moves = listener.steps();
    let is_true = |stated: &Count| *stated == moves.into() || Some(stated) == listener.shortest();
    if total.moves.as_ref().is_some_and(is_true) {
        return None;
    }
    let expected = format!("the total {moves}");
    Some(Fault::unexpected(Reason::WrongTotal, moves + 1, place.clone(), &expected))
}
