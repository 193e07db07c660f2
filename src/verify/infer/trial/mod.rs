//! A trial tests a reading by playing its moves. An incorrect reading usually gives an illegal move
//! within a move or two. For example, with the pegs `0,1,2`, the line `1 -> 3` names an unknown
//! peg.
//!
//! A trial collects the moves that the reading finds, keeps only the last attempt at a solution,
//! and records how many of its moves are legal. The `ranking` module then chooses the best trial.

mod attempt;
mod found_move;
mod ranking;

use super::{
    naming::Naming,
    reading::{Form, Reading},
};
use crate::{
    notation::{Origin, Puzzle},
    verify::read::claim::{Claim, Named},
};
use attempt::last_attempt;
pub use attempt::{OPENING_MOVES, counts_up, starts_again};
pub use found_move::FoundMove;
use found_move::play;
pub use ranking::Standing;

/// An incorrect reading can give this many legal moves by chance, for example if it reads steps and
/// disks as pegs.
const LUCKY_MOVES: usize = 3;

/// A reading, and the result of playing its moves.
pub struct Trial {
    pub reading: Reading,
    /// How many moves the last attempt has.
    pub moves: usize,
    /// How many of them come before the first illegal one.
    pub played: usize,
    /// Whether the legal moves end at the goal.
    pub reaches_goal: bool,
    /// How many moves go from one peg to a different peg, whether or not they are legal.
    plausible_moves: usize,
    /// Whether the moves do more than repeat the same two pegs.
    is_varied: bool,
    /// Whether the moves are a chain on one line, such as `A -> B -> C`. A chain is as likely to be
    /// a remark as a single move is.
    is_chain: bool,
    /// How much the moves name in addition to their pegs: 1 for a step or a disk, and 2 for both.
    named_extras: usize,
    /// Whether the naming numbers the pegs from 0, although no move uses peg 0.
    lacks_peg_zero: bool,
}

impl Trial {
    /// Tries a form with a naming. `find_moves` returns the form's moves. It is called again if the
    /// disks turn out to be numbered from 0.
    pub fn new(
        form: Form,
        naming: &Naming,
        puzzle: &Puzzle,
        find_moves: impl Fn(&Naming) -> Vec<FoundMove>,
    ) -> Self {
        let mut naming = naming.clone();
        let mut found_moves = find_moves(&naming);
        if counts_disks_from_zero(&found_moves, puzzle) {
            naming.disks_from_zero = true;
            found_moves = find_moves(&naming);
        }
        let (earlier, list) = found_moves.split_at(last_attempt(&found_moves, puzzle));
        let mut board = puzzle.start.clone();
        let played = play(list, &mut board, puzzle);
        let is_on_one_line =
            matches!(list, [first, .., last] if first.line_index == last.line_index);
        let offset =
            |found_move: Option<&FoundMove>| found_move.map_or(0, |found_move| found_move.offset);
        Self {
            moves: list.len(),
            played,
            reaches_goal: board == puzzle.goal,
            plausible_moves: list
                .iter()
                .filter(|found_move| is_plausible(&found_move.claim, &naming))
                .count(),
            is_varied: is_varied(list),
            is_chain: matches!(form, Form::Lines(_))
                && is_on_one_line
                && leads_from_peg_to_peg(list),
            named_extras: list.first().map_or(0, |first| named_extras(&first.claim)),
            lacks_peg_zero: lacks_peg_zero(list, &naming),
            reading: Reading {
                form,
                naming,
                first_offset: offset(list.first()),
                last_offset: offset(list.last()),
                is_on_one_line,
                earlier_moves: earlier.len(),
                conflicting_list: None,
            },
        }
    }

    /// Whether the trial has several legal moves and covers nearly all the `lines`. If so, there is
    /// no need to try other namings.
    pub fn is_sure_of(&self, lines: usize) -> bool {
        self.played > LUCKY_MOVES && self.plausible_moves + 1 >= lines
    }

    /// Whether the trial has only found two pegs in a sentence. For such input, `no_moves` is a
    /// more helpful verdict than `illegal`. Both are failures, unless the puzzle needs no moves.
    pub fn is_mere_mention(&self, puzzle: &Puzzle) -> bool {
        let is_prose =
            self.reading.form.main_wording().is_some_and(|main| main.sample.may_be_prose);
        is_prose && self.plausible_moves <= 1 && !self.reaches_goal && puzzle.start != puzzle.goal
    }
}

/// Whether the move goes between two different pegs that exist. Any two small numbers can do that
/// by chance, so with numbered pegs the disk must also exist.
fn is_plausible(claim: &Claim, naming: &Naming) -> bool {
    let has_pegs = claim.from != claim.to && !claim.names_unknown_peg();
    has_pegs && !(claim.disk.is_unknown() && naming.is_numbered())
}

fn named_extras(claim: &Claim) -> usize {
    usize::from(claim.step.is_some()) + usize::from(claim.disk.is_stated())
}

/// Whether the moves differ from each other. Labels and remarks may repeat the same two pegs. A
/// short incorrect list may also do that, but then its step or its disk changes.
fn is_varied(list: &[FoundMove]) -> bool {
    let is_short = list.len() <= LUCKY_MOVES;
    list.windows(2).any(|pair| {
        let last = &pair[0].claim;
        let next = &pair[1].claim;
        last.from != next.from || last.to != next.to || (is_short && last != next)
    })
}

fn leads_from_peg_to_peg(list: &[FoundMove]) -> bool {
    list.windows(2).all(|pair| pair[0].claim.to == pair[1].claim.from)
}

/// Whether the naming numbers the pegs from 0 without evidence. `--pegs 4` numbers the pegs from 1,
/// so the answer is assumed to do the same unless it uses peg 0.
fn lacks_peg_zero(list: &[FoundMove], naming: &Naming) -> bool {
    let has_first_peg = |FoundMove { claim, .. }: &FoundMove| {
        claim.from == Named::Known(0) || claim.to == Named::Known(0)
    };
    naming.pegs.origin == Origin::Count && naming.pegs[0] == "0" && !list.iter().any(has_first_peg)
}

/// Whether the answer numbers its disks from 0. It must have a disk 0, and its first move must be
/// incorrect if the disks are numbered from 1.
fn counts_disks_from_zero(found_moves: &[FoundMove], puzzle: &Puzzle) -> bool {
    let is_zero = |disk: &Named| matches!(disk, Named::Unknown(name) if &**name == "0");
    if !found_moves.iter().any(|found_move| is_zero(&found_move.claim.disk)) {
        return false;
    }
    let first = found_moves[0].claim.on(&puzzle.start);
    !first.is_ok_and(|first| puzzle.start.top(first.from) == Some(first.disk))
}
