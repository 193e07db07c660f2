//! Implements `hanoi solve --check`, which replays each move as it is printed.

use anyhow::Result;
use hanoi::{Move, Plan, Replay};

use super::{Exit, drawing::listing};
use crate::notation::Puzzle;

pub struct Check<'a> {
    puzzle: &'a Puzzle,
    replay: Replay,
    error: Option<String>,
}

impl<'a> Check<'a> {
    pub fn new(puzzle: &'a Puzzle, plan: &Plan) -> Result<Self> {
        let replay = Replay::new(puzzle.rules, plan.start(), plan.goal())?;
        Ok(Self { puzzle, replay, error: None })
    }

    pub fn pegs(&self) -> String {
        listing(self.replay.board(), &self.puzzle.pegs, &self.puzzle.sizes)
    }

    /// Plays the moves, and returns `false` at the first illegal one.
    pub fn are_legal(&mut self, moves: &[Move]) -> bool {
        let played = moves.iter().try_for_each(|&next| self.replay.play(next));
        self.error = played.err().map(|rule| rule.to_string());
        played.is_ok()
    }

    pub fn conclusion(&self) -> (Exit, String) {
        if self.replay.is_solved() {
            let text = "Check passed: every move is legal, and the disks end where they should.";
            return (Exit::Success, text.into());
        }
        let error = self.error.as_deref().unwrap_or("the disks end in the wrong place");
        (Exit::NegativeVerdict, format!("Check failed: {error}."))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The solvers never make a wrong move, so only a unit test can make the check fail.
    #[test]
    fn a_wrong_move_or_a_wrong_end_fails() {
        let puzzle = Puzzle { rules: hanoi::Variant::Cyclic.into(), ..Puzzle::sample("3", 1) };
        for (to, is_legal) in [(2, false), (1, true)] {
            let mut check = Check::new(&puzzle, &puzzle.plan().unwrap()).unwrap();
            assert_eq!(check.are_legal(&[Move { disk: 1, from: 0, to }]), is_legal);
            assert!(check.conclusion().0 == Exit::NegativeVerdict);
        }
    }
}
