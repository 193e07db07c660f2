//! Choosing the best of several trials. Each is one way to read the text, with a record of how its
//! moves played on the board. There are three rounds:
//!
//! 1. A trial that may fit the text by mere chance drops out.
//! 2. So does one that another supersedes, as a later list does an earlier one.
//! 3. Of the finalists that are left, the one with the highest [`Score`] wins.

use std::cmp::Reverse;

use super::{LUCKY_MOVES, OPENING_MOVES, Trial};

/// What makes one trial better than another. Scores are compared field by field, from the first.
/// [`Trial`] explains the fields that it has too.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Score {
    /// How many moves played, or 0 if so few could be luck.
    played_unless_luck: usize,
    is_varied: bool,
    plausible_moves: usize,
    named_extras: usize,
    played: usize,
}

/// How a trial fared, for `--debug`.
pub enum Standing {
    Best,
    Chance,
    Superseded,
    /// It was a finalist, and this is what the best one does better.
    Beaten(&'static str),
}

impl Score {
    /// What this score is better at than the other, in words.
    fn advantage_over(&self, other: &Self) -> &'static str {
        let advantages = [
            (self.played_unless_luck > other.played_unless_luck, "plays further"),
            (self.is_varied != other.is_varied, "does not just repeat two pegs"),
            (
                self.plausible_moves > other.plausible_moves,
                "has more moves from one peg to another",
            ),
            (self.named_extras > other.named_extras, "also names a step or a disk"),
            (self.played > other.played, "plays further"),
        ];
        advantages
            .into_iter()
            .find(|&(is_better, _)| is_better)
            .map_or("came first", |(_, edge)| edge)
    }
}

impl Trial {
    pub fn best(mut trials: Vec<Self>) -> Option<Self> {
        let best = Self::winner(&Self::finalists(&trials), &trials)?;
        Some(trials.swap_remove(best))
    }

    /// How each trial fares among the others.
    pub fn standings(trials: &[Self]) -> Vec<Standing> {
        let finalists = Self::finalists(trials);
        let best = Self::winner(&finalists, trials);
        let standing = |(at, trial): (usize, &Self)| match best {
            Some(best) if best == at => Standing::Best,
            Some(best) if finalists.contains(&at) => {
                Standing::Beaten(trials[best].score().advantage_over(&trial.score()))
            }
            _ if trial.is_credible() => Standing::Superseded,
            _ => Standing::Chance,
        };
        trials.iter().enumerate().map(standing).collect()
    }

    /// The indexes of the trials that are credible, and that no other credible one supersedes.
    fn finalists(trials: &[Self]) -> Vec<usize> {
        let credible: Vec<usize> =
            (0..trials.len()).filter(|&at| trials[at].is_credible()).collect();
        let is_final =
            |&at: &usize| !credible.iter().any(|&other| trials[other].supersedes(&trials[at]));
        credible.iter().copied().filter(is_final).collect()
    }

    /// The index of the finalist with the highest score. Of equals, the first wins.
    fn winner(finalists: &[usize], trials: &[Self]) -> Option<usize> {
        finalists.iter().copied().min_by_key(|&at| Reverse(trials[at].score()))
    }

    /// Whether the reading is more than chance. It must have moves, and no peg numbering that the
    /// text gives no sign of. A wording such as `{from} {to}` fits many lines that are no moves. So
    /// unless a wording says `from`, it must also play, or half of its moves must be plausible.
    fn is_credible(&self) -> bool {
        let may_be_chance = self.reading.form.main_wording().is_some_and(|main| !main.says_from());
        let is_supported = self.played >= OPENING_MOVES || 2 * self.plausible_moves >= self.moves;
        self.moves > 0 && !self.lacks_peg_zero && (!may_be_chance || is_supported)
    }

    /// Whether this trial shows the other's moves to be a mere remark or scratch work. Mostly that
    /// is because its own moves are a separate list further down.
    fn supersedes(&self, other: &Self) -> bool {
        // `The order is A -> B -> C` is a remark, wherever it stands.
        if other.is_chain
            && !self.is_chain
            && self.named_extras > other.named_extras
            && self.plausible_moves > 0
        {
            return true;
        }
        if self.reading.first_offset <= other.reading.last_offset {
            return false;
        }
        // A lone move or chain is a closing remark, unless the other is just as short and says no
        // more. So `A to C` does not supersede `disk 1: A to C`.
        if self.plausible_moves == 1 || self.is_chain {
            return (other.moves == 1 || other.is_chain) && self.named_extras >= other.named_extras;
        }
        let is_over_half_as_long = 2 * self.plausible_moves > other.moves;
        is_over_half_as_long || self.played >= OPENING_MOVES
    }

    fn score(&self) -> Score {
        let lucky_moves = if self.reaches_goal { 1 } else { LUCKY_MOVES };
        Score {
            played_unless_luck: if self.played > lucky_moves { self.played } else { 0 },
            is_varied: self.is_varied,
            plausible_moves: self.plausible_moves,
            named_extras: self.named_extras,
            played: self.played,
        }
    }
}
