//! Chooses the best trial. Each trial is one reading of the input, with the result of playing its
//! moves. The choice has three steps:
//!
//! 1. Remove each trial that may match the input only by chance.
//! 2. Remove each trial that another one supersedes. For example, a later list supersedes an
//!    earlier one.
//! 3. Of the remaining trials, choose the one with the highest [`Score`].

use std::cmp::Reverse;

use super::{LUCKY_MOVES, OPENING_MOVES, Trial};

/// Scores are compared field by field, in this order. The fields without a comment are explained in
/// [`Trial`].
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Score {
    /// The number of legal moves, or 0 if there are so few that they could be chance.
    played_unless_luck: usize,
    is_varied: bool,
    plausible_moves: usize,
    named_extras: usize,
    played: usize,
}

/// The outcome of a trial, for `--debug`.
pub enum Standing {
    Best,
    Chance,
    Superseded,
    /// The trial reached the last step. The text says what the best trial does better.
    Beaten(&'static str),
}

impl Score {
    /// Describes how this score is better than the other.
    fn advantage_over(&self, other: &Self) -> &'static str {
        let advantages = [
            (self.played_unless_luck > other.played_unless_luck, "has more legal moves"),
            (self.is_varied != other.is_varied, "does not just repeat two pegs"),
            (
                self.plausible_moves > other.plausible_moves,
                "has more moves from one peg to another",
            ),
            (self.named_extras > other.named_extras, "also names a step or a disk"),
            (self.played > other.played, "has more legal moves"),
        ];
        advantages
            .into_iter()
            .find(|&(is_better, _)| is_better)
            .map_or("came first", |(_, advantage)| advantage)
    }
}

impl Trial {
    pub fn best(mut trials: Vec<Self>) -> Option<Self> {
        let best = Self::winner(&Self::finalists(&trials), &trials)?;
        Some(trials.swap_remove(best))
    }

    /// Returns the outcome of each trial.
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

    /// Returns the index of the finalist with the highest score. In a tie, the first wins.
    fn winner(finalists: &[usize], trials: &[Self]) -> Option<usize> {
        finalists.iter().copied().min_by_key(|&at| Reverse(trials[at].score()))
    }

    /// Whether the reading is unlikely to be chance. It must have moves, and the input must support
    /// its peg numbering.
    ///
    /// A wording such as `{from} {to}` matches many lines that are not moves. So a wording without
    /// `from` must also start with legal moves, or half of its moves must be plausible.
    fn is_credible(&self) -> bool {
        let may_be_chance = self.reading.form.main_wording().is_some_and(|main| !main.says_from());
        let is_supported = self.played >= OPENING_MOVES || 2 * self.plausible_moves >= self.moves;
        self.moves > 0 && !self.lacks_peg_zero && (!may_be_chance || is_supported)
    }

    /// Whether this trial shows that the other trial's moves are only a remark or reasoning.
    /// Usually that is because this trial is a separate list further down.
    fn supersedes(&self, other: &Self) -> bool {
        // `The order is A -> B -> C` is a remark, wherever it appears.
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
        // A single move or chain is a closing remark, unless the other trial is equally short and
        // has no more detail. So `A to C` does not supersede `disk 1: A to C`.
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
