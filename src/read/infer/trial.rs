//! Choosing among readings by playing them: a wrong one breaks a rule within a move or two.

use std::cmp::Reverse;

use hanoi::Board;

use super::{
    naming::Naming,
    reading::{Form, Reading},
    shape::counts_up,
};
use crate::{
    notation::{Origin, Puzzle},
    read::claim::{Claim, Named},
};

/// Other numbers, such as the steps and the disks, can play as pegs for so many moves.
const LUCKY_MOVES: usize = 3;
/// So many moves that play from the start begin a list of their own.
pub const OPENING_MOVES: usize = 2;

/// A move in the head.
pub struct Sighting {
    /// Where its line begins in the answer.
    pub offset: usize,
    /// How many free lines come before it. Prose between two moves shows as a gap.
    pub place: usize,
    pub follows_blank: bool,
    pub claim: Claim,
}

/// How a reading plays.
pub struct Trial {
    pub reading: Reading,
    pub moves: usize,
    /// The moves before the first illegal one, and whether they end at the goal.
    pub played: usize,
    pub reaches_goal: bool,
    /// The moves that go from one peg to another.
    sound: usize,
    is_varied: bool,
    /// Whether it is one line that leads from peg to peg. That is as likely to be a remark as one move is.
    is_route: bool,
    /// How many of a step and a disk its moves name.
    detail: usize,
    lacks_peg_zero: bool,
}

/// What makes one trial better than another, the weightiest first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Merit {
    played_beyond_luck: usize,
    is_varied: bool,
    sound: usize,
    detail: usize,
    played: usize,
}

pub enum Standing {
    Best,
    Chance,
    Superseded,
    /// With what the best one does better.
    Beaten(&'static str),
}

impl Merit {
    fn edge_over(&self, other: &Self) -> &'static str {
        let edges = [
            (self.played_beyond_luck > other.played_beyond_luck, "plays further"),
            (self.is_varied != other.is_varied, "does not just repeat two pegs"),
            (self.sound > other.sound, "has more moves from one peg to another"),
            (self.detail > other.detail, "names more of a step and a disk"),
            (self.played > other.played, "plays further"),
        ];
        edges.into_iter().find(|&(is_better, _)| is_better).map_or("came first", |(_, edge)| edge)
    }
}

impl Trial {
    /// `sight` finds the form's moves under a naming.
    pub fn new(
        form: Form,
        naming: &Naming,
        puzzle: &Puzzle,
        sight: impl Fn(&Naming) -> Vec<Sighting>,
    ) -> Self {
        let mut naming = naming.clone();
        let mut sightings = sight(&naming);
        if counts_disks_from_zero(&sightings, puzzle) {
            naming.disks_from_zero = true;
            sightings = sight(&naming);
        }
        let (earlier, list) = sightings.split_at(last_attempt(&sightings, puzzle));
        let mut board = puzzle.start.clone();
        let played = play(list, &mut board, puzzle);
        let is_on_one_line = matches!(list, [first, .., last] if first.place == last.place);
        let offset = |sighting: Option<&Sighting>| sighting.map_or(0, |own| own.offset);
        Self {
            moves: list.len(),
            played,
            reaches_goal: board == puzzle.goal,
            sound: list.iter().filter(|sighting| is_sound(&sighting.claim, &naming)).count(),
            is_varied: is_varied(list),
            is_route: matches!(form, Form::Lines(_))
                && is_on_one_line
                && leads_from_peg_to_peg(list),
            detail: list.first().map_or(0, |first| detail(&first.claim)),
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

    pub fn best(mut trials: Vec<Self>) -> Option<Self> {
        let best = Self::winner(&Self::finalists(&trials), &trials)?;
        Some(trials.swap_remove(best))
    }

    /// How each one fares among the others.
    pub fn standings(trials: &[Self]) -> Vec<Standing> {
        let finalists = Self::finalists(trials);
        let best = Self::winner(&finalists, trials);
        let standing = |(at, trial): (usize, &Self)| match best {
            Some(best) if best == at => Standing::Best,
            Some(best) if finalists.contains(&at) => {
                Standing::Beaten(trials[best].merit().edge_over(&trial.merit()))
            }
            _ if trial.is_credible() => Standing::Superseded,
            _ => Standing::Chance,
        };
        trials.iter().enumerate().map(standing).collect()
    }

    /// The places of those that are credible, and that no other credible one supersedes.
    fn finalists(trials: &[Self]) -> Vec<usize> {
        let credible: Vec<usize> =
            (0..trials.len()).filter(|&at| trials[at].is_credible()).collect();
        let is_final =
            |&at: &usize| !credible.iter().any(|&other| trials[other].supersedes(&trials[at]));
        credible.iter().copied().filter(is_final).collect()
    }

    /// Of equals, the first wins.
    fn winner(finalists: &[usize], trials: &[Self]) -> Option<usize> {
        finalists.iter().copied().min_by_key(|&at| Reverse(trials[at].merit()))
    }

    /// Whether it reads nearly all of so many lines, and plays.
    pub fn is_sure_of(&self, lines: usize) -> bool {
        self.played > LUCKY_MOVES && self.sound + 1 >= lines
    }

    /// Whether it has only found two pegs in a sentence. Such a text is better told that it has no
    /// moves than that its move is wrong. It fails either way, unless no move was needed.
    pub fn is_mere_mention(&self, puzzle: &Puzzle) -> bool {
        let is_prose =
            self.reading.form.main_wording().is_some_and(|main| main.sample.may_be_prose);
        is_prose && self.sound <= 1 && !self.reaches_goal && puzzle.start != puzzle.goal
    }

    /// A wording such as `{from} {to}` fits other lines by chance. So unless it says `from`, it must
    /// play, or half of its moves must be sound.
    fn is_credible(&self) -> bool {
        let may_be_chance = self.reading.form.main_wording().is_some_and(|main| !main.says_from());
        let is_borne_out = self.played >= OPENING_MOVES || 2 * self.sound >= self.moves;
        self.moves > 0 && !self.lacks_peg_zero && (!may_be_chance || is_borne_out)
    }

    /// Whether this is a list of its own that follows the other, which was then only scratch work.
    fn supersedes(&self, other: &Self) -> bool {
        // `The order is A -> B -> C` is a remark, wherever it stands.
        if other.is_route && !self.is_route && self.detail > other.detail && self.sound > 0 {
            return true;
        }
        if self.reading.first_offset <= other.reading.last_offset {
            return false;
        }
        // One move after several is a closing remark, and so is `A to C` after `disk 1: A to C`.
        if self.sound == 1 || self.is_route {
            return (other.moves == 1 || other.is_route) && self.detail >= other.detail;
        }
        let is_over_half_as_long = 2 * self.sound > other.moves;
        is_over_half_as_long || self.played >= OPENING_MOVES
    }

    fn merit(&self) -> Merit {
        let lucky_moves = if self.reaches_goal { 1 } else { LUCKY_MOVES };
        Merit {
            played_beyond_luck: if self.played > lucky_moves { self.played } else { 0 },
            is_varied: self.is_varied,
            sound: self.sound,
            detail: self.detail,
            played: self.played,
        }
    }
}

/// Plays up to the first illegal move, and tells how many came before it.
fn play(list: &[Sighting], board: &mut Board, puzzle: &Puzzle) -> usize {
    for (played, sighting) in list.iter().enumerate() {
        let Ok(next) = sighting.claim.on(board) else { return played };
        if board.play(puzzle.rules, next).is_err() {
            return played;
        }
    }
    list.len()
}

/// Which sighting begins the last of several attempts.
fn last_attempt(sightings: &[Sighting], puzzle: &Puzzle) -> usize {
    let numbered = sightings.iter().filter_map(|own| Some((own.place, own.claim.step?)));
    let (places, steps): (Vec<usize>, Vec<u64>) = numbered.unzip();
    let is_numbered = steps.len() > 1 && counts_up(&steps);
    if let Some(start) = last_block(sightings, puzzle)
        && !(is_numbered && sightings[start].claim.step.is_some())
    {
        return start;
    }
    if !is_numbered {
        return last_fresh_run(sightings, puzzle);
    }
    let starts_again = |&at: &usize| steps[at] <= 1 && steps[at] < steps[at - 1];
    match (1..steps.len()).rfind(starts_again) {
        Some(at) => sightings.partition_point(|sighting| sighting.place < places[at]),
        None => 0,
    }
}

/// Where the last block of moves begins, if it is a solution by itself. Working that lists the moves
/// is often parted from the answer by no more than a blank line.
fn last_block(sightings: &[Sighting], puzzle: &Puzzle) -> Option<usize> {
    let are_of_one_block = |last: &Sighting, next: &Sighting| {
        next.place == last.place || (next.place == last.place + 1 && !next.follows_blank)
    };
    let block = sightings.chunk_by(are_of_one_block).next_back()?;
    let start = sightings.len() - block.len();
    if block.len() < OPENING_MOVES || start < OPENING_MOVES {
        return None;
    }
    let mut board = puzzle.start.clone();
    (play(block, &mut board, puzzle) == block.len() && board == puzzle.goal).then_some(start)
}

/// Without steps, an attempt begins after prose, with an opening that cannot go on from the run
/// before it, but plays from the start.
fn last_fresh_run(sightings: &[Sighting], puzzle: &Puzzle) -> usize {
    let mut board = puzzle.start.clone();
    let mut attempt_start = 0;
    let mut run_start = 0;
    let mut follows_list = false;
    for run in sightings.chunk_by(|last, next| next.place <= last.place + 1) {
        let opening = run.len().min(OPENING_MOVES);
        let goes_on = play(run, &mut board, puzzle) >= opening;
        if !goes_on && follows_list {
            let mut fresh = puzzle.start.clone();
            if play(run, &mut fresh, puzzle) >= opening {
                attempt_start = run_start;
                board = fresh;
            }
        }
        run_start += run.len();
        follows_list = run.len() >= OPENING_MOVES;
    }
    attempt_start
}

/// Numbers go from one peg to another by chance, so their disk must exist too.
fn is_sound(Claim { disk, from, to, .. }: &Claim, naming: &Naming) -> bool {
    let has_pegs = from != to && !from.is_unknown() && !to.is_unknown();
    has_pegs && !(disk.is_unknown() && naming.is_numbered())
}

fn detail(claim: &Claim) -> usize {
    usize::from(claim.step.is_some()) + usize::from(claim.disk.is_stated())
}

/// Labels and remarks may name the same two pegs again and again. A short wrong list may too, but
/// with another step or disk.
fn is_varied(list: &[Sighting]) -> bool {
    let is_short = list.len() <= LUCKY_MOVES;
    list.windows(2).any(|pair| {
        let last = &pair[0].claim;
        let next = &pair[1].claim;
        last.from != next.from || last.to != next.to || (is_short && last != next)
    })
}

fn leads_from_peg_to_peg(list: &[Sighting]) -> bool {
    list.windows(2).all(|pair| pair[0].claim.to == pair[1].claim.from)
}

/// Where a count numbers the pegs from 1, a text does so too, unless it has a peg 0.
fn lacks_peg_zero(list: &[Sighting], naming: &Naming) -> bool {
    let has_first_peg = |Sighting { claim, .. }: &Sighting| {
        claim.from == Named::Known(0) || claim.to == Named::Known(0)
    };
    naming.pegs.origin == Origin::Count && naming.pegs[0] == "0" && !list.iter().any(has_first_peg)
}

/// Disks count from 0 where there is a disk 0, and the first move does not count them from 1.
fn counts_disks_from_zero(sightings: &[Sighting], puzzle: &Puzzle) -> bool {
    let is_zero = |disk: &Named| matches!(disk, Named::Unknown(name) if &**name == "0");
    if !sightings.iter().any(|sighting| is_zero(&sighting.claim.disk)) {
        return false;
    }
    let first = sightings[0].claim.on(&puzzle.start);
    !first.is_ok_and(|first| puzzle.start.top(first.from) == Some(first.disk))
}
