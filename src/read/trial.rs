//! Choosing among readings by playing them: a wrong one breaks a rule within a move or two.

use std::{cmp::Reverse, ops::Range};

use super::{Claim, Form, NOWHERE, Reading};
use crate::notation::{Origin, Puzzle};

/// Other numbers, such as the steps and the disks, can play as pegs for so many moves.
const LUCKY_MOVES: usize = 3;

/// How a reading plays.
pub struct Trial<'a> {
    pub reading: Reading<'a>,
    pub moves: usize,
    /// From the offset of its first move to that of its last.
    pub span: Range<usize>,
    /// The moves before the first illegal one, and whether they end at the goal.
    pub played: usize,
    pub reaches_goal: bool,
    pub sound: usize,
    pub is_varied: bool,
    /// How many of a step and a disk its moves name.
    pub detail: usize,
    pub is_credible: bool,
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Merit {
    played_beyond_luck: usize,
    is_varied: bool,
    sound: usize,
    detail: usize,
    played: usize,
}

impl<'a> Trial<'a> {
    pub fn new(mut reading: Reading<'a>, puzzle: &Puzzle, claims: &mut [Claim]) -> Self {
        reading.naming.disks_from_zero |= renumber_from_zero(claims, puzzle);
        let mut board = puzzle.start.clone();
        let is_legal = |claim: &&Claim| board.play(puzzle.rules, claim.on(&board)).is_ok();
        let played = claims.iter().take_while(is_legal).count();
        let moves = claims.len();
        let sound = claims.iter().filter(|claim| claim.is_sound(&reading.naming)).count();
        let detail = claims.first().map_or(0, |it| it.step.iter().count() + it.disk.iter().count());
        let is_varied = is_varied(claims);
        // Where a count numbers the pegs from 1, a text without a peg 0 does so too.
        let pegs = &reading.naming.pegs;
        let is_shifted = (pegs.origin, &*pegs[0]) == (Origin::Count, "0")
            && claims.iter().all(|claim| claim.from.min(claim.to) > 0);
        let is_guess = matches!(&reading.form, Form::Lines(all) if !all[0].is_explicit());
        let is_credible =
            moves > 0 && !is_shifted && (!is_guess || played > 1 || moves <= 2 * sound);
        let (span, reaches_goal) = (reading.start..reading.start, board == puzzle.goal);
        Self { reading, moves, span, played, reaches_goal, sound, is_varied, detail, is_credible }
    }

    /// Of equals, the first wins.
    pub fn best(mut trials: Vec<Self>) -> Option<Self> {
        trials.retain(|trial| trial.is_credible);
        let stands = |&at: &usize| !trials.iter().any(|later| later.supersedes(&trials[at]));
        let best =
            (0..trials.len()).filter(stands).min_by_key(|&at| Reverse(trials[at].merit()))?;
        Some(trials.swap_remove(best))
    }

    /// Whether this is a list of its own that follows the other, so that the other was working.
    fn supersedes(&self, other: &Self) -> bool {
        self.span.start > other.span.end
            && match self.sound {
                1 => other.moves == 1 && self.detail >= other.detail,
                sound => 2 * sound > other.moves || self.reaches_goal,
            }
    }

    fn merit(&self) -> Merit {
        let Self { is_varied, sound, detail, played, .. } = *self;
        let is_luck = played <= if self.reaches_goal { 1 } else { LUCKY_MOVES };
        Merit {
            played_beyond_luck: if is_luck { 0 } else { played },
            is_varied,
            sound,
            detail,
            played,
        }
    }
}

/// Labels and remarks may name the same two pegs again and again. A short wrong list may too, but
/// with another step or disk.
fn is_varied(claims: &[Claim]) -> bool {
    claims.windows(2).any(|pair| match claims.len() {
        ..=LUCKY_MOVES => pair[0] != pair[1],
        _ => (pair[0].from, pair[0].to) != (pair[1].from, pair[1].to),
    })
}

/// Disks count from 0 where there is a disk 0, and the first move does not count them from 1.
fn renumber_from_zero(claims: &mut [Claim], puzzle: &Puzzle) -> bool {
    let is_zero = |claim: &Claim| claim.disk == Some(NOWHERE) && claim.unknown == Some("0".into());
    if !claims.iter().any(is_zero) || claims[0].disk == puzzle.start.top(claims[0].from) {
        return false;
    }
    for disk in claims.iter_mut().flat_map(|claim| &mut claim.disk) {
        *disk = if *disk == NOWHERE { 1 } else { *disk + 1 };
    }
    true
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_reading_that_plays_furthest_wins_unless_a_later_list_follows_it() {
        let puzzle = Puzzle::sample("A,B,C", 2);
        let trial = |span: Range<usize>, moves: &[(usize, usize)]| {
            let reading = Reading { form: Form::List, naming: puzzle.naming(), start: span.start };
            let claim = |&(from, to)| Claim { step: None, disk: None, from, to, unknown: None };
            Trial {
                span,
                ..Trial::new(reading, &puzzle, &mut Vec::from_iter(moves.iter().map(claim)))
            }
        };
        let (right, wrong) = ([(0, 1), (0, 2), (1, 2)], [(0, 1), (0, 1), (1, 2)]);
        for (span, played) in [(0..9, 3), (9..20, 3), (10..20, 1)] {
            let best = Trial::best(vec![trial(span, &wrong), trial(0..9, &right)]);
            assert_eq!(best.unwrap().played, played);
        }
    }
}
