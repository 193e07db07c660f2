//! Readings of a text as lines: a main wording, and the lines and wordings that join it.

use std::{cmp::Reverse, ops::Range};

use super::{
    group::{Group, groups},
    reading::{Form, Line},
    trial::{Sighting, Trial},
    wording::{Slot, Wording, read_line},
};
use crate::{
    notation::{Naming, Puzzle},
    read::claim::Claim,
};

/// Only the commonest wordings lead a reading, and only so many lines are fitted to see whether
/// others join them. That keeps the trial linear.
const MOST_LEADERS: usize = 12;
const MOST_FITS: usize = 2_000_000;

pub struct Joiner<'t> {
    lines: &'t [Line<'t>],
    puzzle: &'t Puzzle,
    naming: &'t Naming,
    fits: usize,
}

/// Some wordings, the main one first, and the lines that they are read in.
#[derive(Clone)]
struct Joined {
    wordings: Vec<Wording>,
    lines: Range<usize>,
}

impl Joined {
    fn with(&self, wording: &Wording, own: &Range<usize>) -> Self {
        let lines = self.lines.start.min(own.start)..self.lines.end.max(own.end);
        Self { wordings: [&self.wordings[..], std::slice::from_ref(wording)].concat(), lines }
    }
}

impl<'t> Joiner<'t> {
    pub fn new(lines: &'t [Line], puzzle: &'t Puzzle, naming: &'t Naming) -> Self {
        Self { lines, puzzle, naming, fits: 0 }
    }

    /// One trial of the user's wording, or else one of each that the lines suggest.
    pub fn trials(mut self, given: Option<&Wording>) -> Vec<Trial> {
        if let Some(given) = given {
            return vec![
                self.play(&Joined { wordings: vec![given.clone()], lines: 0..self.lines.len() }),
            ];
        }
        let groups = groups(self.lines, self.naming);
        let mut leaders = Vec::from_iter(groups.iter().rev());
        leaders.sort_by_key(|group| Reverse(group.rows.len()));
        leaders.into_iter().take(MOST_LEADERS).map(|leader| self.grow(leader, &groups)).collect()
    }

    /// The leader's wording is always in, and so are variants of it. Any other joins only where
    /// the list then plays further, and has not reached its goal without it.
    fn grow(&mut self, leader: &Group, groups: &[Group]) -> Trial {
        let main = leader.wording(1, self.naming);
        let fits = |line: &Line| main.read(line.text, line.tokens, self.naming).is_some();
        // Its only line may follow a prompt.
        let end = self.lines.iter().rposition(fits).map_or(leader.lines.end, |last| last + 1);
        let lines = self.lines.iter().position(fits).unwrap_or(end)..end;
        let (mut joined, mut others) = (Joined { wordings: vec![main.clone()], lines }, Vec::new());
        for group in groups
            .iter()
            .filter(|it| it.rows.len() <= leader.rows.len() && !std::ptr::eq(*it, leader))
        {
            let own = group.wording(if main.is_numbered() { u64::MAX } else { 1 }, self.naming);
            if own.may_join(&main, group.rows.len() == 1) {
                joined.wordings.extend(own.is_variant_of(&main).then(|| own.clone()));
                others.push((own, group));
            }
        }
        let (mut best, mut failures) = (self.after_prompt(&mut joined), 0);
        for (other, group) in others.iter().cycle() {
            if best.reaches_goal || failures == others.len() || self.fits >= MOST_FITS {
                break;
            }
            failures += 1;
            // A line with no number is a title or a closing remark, unless it is beside the moves.
            let is_beside =
                group.lines.end >= joined.lines.start && group.lines.start <= joined.lines.end;
            if is_beside || main.is_numbered() {
                let both = joined.with(other, &group.lines);
                self.fits += both.lines.len() * both.wordings.len();
                let trial = self.play(&both);
                if trial.played > best.played {
                    (best, joined, failures) = (trial, both, 0);
                }
            }
        }
        best
    }

    /// The first move may share its line with a prompt. Just above the rest, a legal move of a named
    /// disk is one and no title.
    fn after_prompt(&self, joined: &mut Joined) -> Trial {
        let (alone, first) = (self.play(joined), joined.lines.start);
        let prompted = |at: usize| {
            Some((at, joined.wordings[0].after_prompt(self.lines[at].tokens, self.naming)?))
        };
        let Some((at, wording)) = (0..first).rev().find_map(prompted) else { return alone };
        let both = joined.with(&wording, &(at..at));
        let is_first_move = at + 1 == first && wording.has(&Slot::Disk) && !wording.is_numbered();
        match self.play(&both) {
            trial if trial.played > if is_first_move { 0 } else { alone.played } => {
                *joined = both;
                trial
            }
            _ => alone,
        }
    }

    fn play(&self, Joined { wordings, lines }: &Joined) -> Trial {
        Trial::new(Form::Lines(wordings.clone()), self.naming, self.puzzle, |naming| {
            let read = |place: usize| {
                read_line(wordings, self.lines[place].text, self.lines[place].tokens, naming)
            };
            let step = |place: usize| read(place)?[0].step;
            let leads_on =
                |place: usize| step(place).is_some_and(|it| it.checked_add(1) == step(place + 1));
            let above = (0..lines.start.min(self.lines.len().saturating_sub(1)))
                .rev()
                .take_while(|&place| leads_on(place));
            let (start, mut sightings) =
                (above.last().unwrap_or(lines.start), Vec::<Sighting>::new());
            for (place, Line { offset, .. }) in self.lines.iter().enumerate().skip(start) {
                let Some(claims) = read(place) else { continue };
                if place >= lines.end
                    && !sightings
                        .last()
                        .is_some_and(|last| self.goes_on(last, place, &claims[0], &wordings[0]))
                {
                    break;
                }
                sightings.extend(claims.into_iter().map(|claim| Sighting {
                    offset: *offset,
                    place,
                    claim,
                }));
            }
            sightings
        })
    }

    /// Whether a move below the rest belongs to them: it has the next step, or else is on the next
    /// line, in a wording that no closing remark holds by chance.
    fn goes_on(&self, last: &Sighting, place: usize, next: &Claim, main: &Wording) -> bool {
        let is_spaced_alike =
            self.lines[last.place].follows_blank || !self.lines[place].follows_blank;
        match last.claim.step {
            Some(step) => next.step == step.checked_add(1),
            None => place == last.place + 1 && is_spaced_alike && main.is_telling(),
        }
    }
}
