//! Readings of a text as lines: a main wording, and the others that join it.

use std::cmp::Reverse;

use super::{
    Form, Reading,
    group::{Group, counts_up, groups},
    trial::Trial,
    wording::{Slot, Wording},
};
use crate::notation::{Naming, Puzzle, Token};

/// Only the commonest wordings lead a reading, and only so many lines are fitted to see whether
/// others join them. That keeps the trial linear.
const MOST_LEADERS: usize = 12;
const MOST_FITS: usize = 2_000_000;

/// A line of the head, under one naming.
pub struct Line<'a> {
    pub offset: usize,
    pub text: &'a str,
    pub tokens: &'a [Token<'a>],
    pub has_position: bool,
}

pub struct LineTrials<'t, 'a> {
    lines: &'t [Line<'t>],
    puzzle: &'t Puzzle,
    naming: &'t Naming<'a>,
    fits: usize,
}

impl<'t, 'a> LineTrials<'t, 'a> {
    pub fn new(lines: &'t [Line], puzzle: &'t Puzzle, naming: &'t Naming<'a>) -> Self {
        Self { lines, puzzle, naming, fits: 0 }
    }

    /// One trial of the user's wording, or else one of each that the lines suggest.
    pub fn run(mut self, given: Option<Wording>) -> Vec<Trial<'a>> {
        if let Some(given) = given {
            return vec![self.grow(given, Vec::new(), 0)];
        }
        let (groups, naming) = (groups(self.lines, self.naming), self.naming);
        let (mut leaders, mut trials) = (Vec::from_iter(groups.iter().rev()), Vec::new());
        leaders.sort_by_key(|group| Reverse(group.rows.len()));
        for leader in leaders.into_iter().take(MOST_LEADERS) {
            let main = leader.wording(1, naming);
            let others = groups.iter().filter_map(|group| joining(group, leader, &main, naming));
            let others = others.collect();
            // Steps tell whether a table goes on below its second header or starts again.
            let start = if main.is_numbered() { 0 } else { leader.table_start };
            trials.push(self.grow(main, others, start));
        }
        trials
    }

    /// The main wording is always in. Another joins only where the list then plays further, and has
    /// not reached its goal without it; otherwise a closing sentence would be one more move.
    fn grow(&mut self, main: Wording, mut others: Vec<Wording>, start: usize) -> Trial<'a> {
        let (mut wordings, mut failures) = (vec![main], 0);
        let mut best = self.play(&wordings, start);
        let above = self.lines.iter().rev().skip_while(|line| line.offset >= best.span.start);
        let mut prompted = above.map(|line| wordings[0].after_prompt(line.tokens, self.naming));
        let just_above = prompted.next().flatten();
        others.splice(..0, just_above.clone().or_else(|| prompted.flatten().next()));
        // Just above the rest, a legal move of a named disk is the first move and no title.
        if let Some(first) = just_above.filter(|wording| wording.has(&Slot::Disk)) {
            let both = vec![wordings[0].clone(), first];
            let trial = self.play(&both, start);
            if trial.played > 0 {
                (best, wordings) = (trial, both);
            }
        }
        for other in others.iter().cycle() {
            if best.reaches_goal || failures == others.len() || self.fits >= MOST_FITS {
                break;
            }
            wordings.push(other.clone());
            self.fits += self.lines.len() * wordings.len();
            let trial = self.play(&wordings, start);
            if trial.played > best.played {
                (best, failures) = (trial, 0);
            } else {
                wordings.pop();
                failures += 1;
            }
        }
        best
    }

    /// Where the steps start again, so does the list.
    fn play(&self, wordings: &[Wording], mut start: usize) -> Trial<'a> {
        let (mut claims, mut offsets) = (Vec::new(), Vec::new());
        for line in self.lines.iter().filter(|line| line.offset >= start) {
            wordings.iter().any(|wording| wording.read(line.tokens, self.naming, &mut claims));
            offsets.resize(claims.len(), line.offset);
        }
        let numbered =
            claims.iter().zip(&offsets).filter_map(|(claim, at)| Some((claim.step?, at)));
        let (steps, places): (Vec<u64>, Vec<usize>) = numbered.unzip();
        let again = (1..steps.len()).rfind(|&at| steps[at] <= 1 && steps[at] < steps[at - 1]);
        if let Some(again) = again.filter(|_| counts_up(&steps)) {
            start = places[again];
        }
        let first = offsets.partition_point(|&offset| offset < start);
        let span = *offsets.get(first).unwrap_or(&usize::MAX)..*offsets.last().unwrap_or(&0);
        let reading =
            Reading { form: Form::Lines(wordings.to_vec()), naming: self.naming.clone(), start };
        Trial { span, ..Trial::new(reading, self.puzzle, &mut claims[first..]) }
    }
}

/// The group's wording, if that may join the leader's. One that comes once must be akin to it, or a
/// title such as "All from A to C" could stand in for a move that the list lacks.
fn joining(group: &Group, leader: &Group, main: &Wording, naming: &Naming) -> Option<Wording> {
    if group.rows.len() > leader.rows.len() || std::ptr::eq(group, leader) {
        return None;
    }
    let own = group.wording(if main.is_numbered() { u64::MAX } else { 1 }, naming);
    (group.rows.len() > 1 || own.is_akin_to(main)).then_some(own)
}
