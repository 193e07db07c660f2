//! Decides which lines belong to one sequence of moves. One answer may use several wordings, as in
//! `Move disk 1 from A to B` and `Then put disk 2 from A on C`.
//!
//! The lines are first grouped by their wording. Each of the largest groups is then tried as the
//! leader, whose wording is the main one. For each leader, this file tests whether the other groups
//! can be added.

use std::{cmp::Reverse, ops::Range, ptr};

use super::{
    group::{Group, LoneStep, groups},
    line::TokenizedLine,
    similarity,
    wording::{Found, Wording, Wordings},
};
use crate::{
    notation::Puzzle,
    verify::infer::{
        naming::Naming,
        reading::Form,
        trial::{FoundMove, Trial},
    },
};

// These limits keep the running time linear. Only the most common groups become leaders, and only
// this many lines are matched while testing other groups.
const MAX_LEADERS: usize = 12;
const MAX_LINES_FITTED: usize = 1_000_000;

/// Returns a trial for each of the most common wordings.
pub fn trials(lines: &[TokenizedLine], puzzle: &Puzzle, naming: &Naming) -> Vec<Trial> {
    let groups = groups(lines, naming);
    // If two groups have the same size, the later one is tried first.
    let mut leaders: Vec<&Group> = groups.iter().rev().collect();
    leaders.sort_by_key(|group| Reverse(group.members.len()));
    leaders.truncate(MAX_LEADERS);
    let mut joiner = Joiner { lines, groups: &groups, puzzle, naming, lines_fitted: 0 };
    leaders.into_iter().map(|leader| joiner.trial_led_by(leader)).collect()
}

struct Joiner<'t> {
    lines: &'t [TokenizedLine<'t>],
    groups: &'t [Group<'t>],
    puzzle: &'t Puzzle,
    naming: &'t Naming,
    lines_fitted: usize,
}

/// The wordings of a list so far, and the range of lines that certainly belong to it. When the list
/// is played, it also includes any lines below that clearly continue it.
#[derive(Clone)]
struct Joined {
    wordings: Wordings,
    line_range: Range<usize>,
}

/// A wording that resembles the moves, and the range of its lines.
struct Candidate {
    wording: Wording,
    line_range: Range<usize>,
}

impl Joiner<'_> {
    /// The leader's wording is always included. Another wording is added only if that gives more
    /// legal moves, and the list does not reach the goal without it.
    fn trial_led_by(&mut self, leader: &Group) -> Trial {
        let main = leader.wording(LoneStep::ZeroOrOne, self.naming);
        let candidates = self.candidates(leader, &main);
        let line_range = self.line_range_of(&main, leader);
        let mut joined = Joined { wordings: Wordings { main, others: Vec::new() }, line_range };
        let mut best = self.play(&joined);
        self.admit_prompted_line(&mut joined, &mut best);
        // Adding one candidate can make a rejected candidate useful, so repeat until none is added.
        while self.admit_candidates(&candidates, &mut joined, &mut best) {}
        best
    }

    fn candidates(&self, leader: &Group, main: &Wording) -> Vec<Candidate> {
        let lone_step = if main.is_numbered() { LoneStep::Any } else { LoneStep::ZeroOrOne };
        let mut candidates = Vec::new();
        for group in self.groups {
            if group.members.len() > leader.members.len() || ptr::eq(group, leader) {
                continue;
            }
            let wording = group.wording(lone_step, self.naming);
            if similarity::may_join(&wording, main, group.members.len()) {
                candidates.push(Candidate { wording, line_range: group.line_range.clone() });
            }
        }
        candidates
    }

    /// Returns the range from the first line that starts with the wording to the last. The range is
    /// empty if the wording's only line starts with a prompt.
    fn line_range_of(&self, main: &Wording, leader: &Group) -> Range<usize> {
        let fits = |line: &TokenizedLine| main.read(line.tokens, self.naming).is_some();
        match self.lines.iter().position(fits).zip(self.lines.iter().rposition(fits)) {
            Some((first, last)) => first..last + 1,
            None => leader.line_range.end..leader.line_range.end,
        }
    }

    /// The first move may share its line with a prompt, as in `How many disks? A to C`.
    fn admit_prompted_line(&self, joined: &mut Joined, best: &mut Trial) {
        let Some(candidate) = self.prompted_line(joined) else { return };
        let both = joined.with(&candidate);
        let trial = self.play(&both);
        if trial.played > best.played {
            *joined = both;
            *best = trial;
        }
    }

    /// Finds the nearest line above the moves that has a prompt followed by their wording.
    fn prompted_line(&self, joined: &Joined) -> Option<Candidate> {
        (0..joined.line_range.start).rev().find_map(|index| {
            let wording =
                joined.wordings.main.after_prompt(self.lines[index].tokens, self.naming)?;
            Some(Candidate { wording, line_range: index..index + 1 })
        })
    }

    /// Tries each candidate once, and returns whether any was added.
    fn admit_candidates(
        &mut self,
        candidates: &[Candidate],
        joined: &mut Joined,
        best: &mut Trial,
    ) -> bool {
        let mut has_grown = false;
        for candidate in candidates {
            if best.reaches_goal || self.lines_fitted >= MAX_LINES_FITTED {
                return false;
            }
            // In a list without step numbers, a line that is not next to the moves is a title or a
            // closing remark.
            if !joined.wordings.main.is_numbered() && !joined.is_beside(candidate) {
                continue;
            }
            let both = joined.with(candidate);
            self.lines_fitted += both.line_range.len() * both.wordings.all().count();
            let trial = self.play(&both);
            if trial.played > best.played {
                *joined = both;
                *best = trial;
                has_grown = true;
            }
        }
        has_grown
    }

    fn play(&self, joined: &Joined) -> Trial {
        let form = Form::Lines(joined.wordings.clone());
        Trial::new(form, self.naming, self.puzzle, |naming| joined.found_moves(self.lines, naming))
    }
}

impl Joined {
    fn with(&self, candidate: &Candidate) -> Self {
        let mut both = self.clone();
        both.wordings.others.push(candidate.wording.clone());
        both.line_range.start = self.line_range.start.min(candidate.line_range.start);
        both.line_range.end = self.line_range.end.max(candidate.line_range.end);
        both
    }

    fn is_beside(&self, candidate: &Candidate) -> bool {
        candidate.line_range.end >= self.line_range.start
            && candidate.line_range.start <= self.line_range.end
    }

    /// Returns the moves in the range of lines, and any moves below that clearly continue them.
    fn found_moves(&self, lines: &[TokenizedLine], naming: &Naming) -> Vec<FoundMove> {
        let mut found_moves: Vec<FoundMove> = Vec::new();
        for (index, line) in lines.iter().enumerate().skip(self.line_range.start) {
            let Some(Found { claims, .. }) = self.wordings.read(line.text, line.tokens, naming)
            else {
                continue;
            };
            let goes_on = |last: &FoundMove| {
                let is_next_line = index == last.line_index + 1 && !line.follows_blank;
                self.wordings.main.goes_on(last.claim.step, claims[0].step, is_next_line)
            };
            if index >= self.line_range.end && !found_moves.last().is_some_and(goes_on) {
                break;
            }
            for claim in claims {
                found_moves.push(line.found_move(index, claim));
            }
        }
        found_moves
    }
}
