//! Choosing among readings by playing them: a wrong one breaks a rule within a move or two.

use std::cmp::Reverse;

use hanoi::Board;

use super::reading::{Form, Reading};
use crate::{
    notation::{Naming, Origin, Puzzle},
    read::claim::{Claim, Named},
};

/// Other numbers, such as the steps and the disks, can play as pegs for so many moves.
pub const LUCKY_MOVES: usize = 3;
/// So many moves that play from the start begin a list of their own.
pub const OPENING_MOVES: usize = 2;
const MOST_TERSE_TOKENS: usize = 12;

/// A move in the head. Its `place` counts the lines that are not blank, so prose leaves a gap.
pub struct Sighting {
    pub offset: usize,
    pub place: usize,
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
    pub sound: usize,
    is_credible: bool,
    is_varied: bool,
    /// How many of a step and a disk its moves name.
    detail: usize,
}

impl Trial {
    pub fn new(
        form: Form,
        naming: &Naming,
        puzzle: &Puzzle,
        sight: impl Fn(&Naming) -> Vec<Sighting>,
    ) -> Self {
        let (mut naming, mut all) = (naming.clone(), sight(naming));
        if counts_from_zero(&all, puzzle) {
            naming.disks_from_zero = true;
            all = sight(&naming);
        }
        let (list, mut board) = (&all[last_start(&all, puzzle)..], puzzle.start.clone());
        let (moves, played) = (list.len(), play(list, &mut board, puzzle));
        let sound = list.iter().filter(|it| is_sound(&it.claim, &naming)).count();
        let is_numbered = list.first().is_some_and(|it| it.claim.step.is_some());
        let detail = usize::from(is_numbered)
            + usize::from(list.first().is_some_and(|it| it.claim.disk.is_stated()));
        // Where a count numbers the pegs from 1, a text without a peg 0 does so too.
        let is_shifted = (naming.pegs.origin, &*naming.pegs[0]) == (Origin::Count, "0")
            && !list.iter().any(|it| [&it.claim.from, &it.claim.to].contains(&&Named::Known(0)));
        let is_guess = matches!(&form, Form::Lines(all) if !all[0].is_explicit());
        let is_credible =
            moves > 0 && !is_shifted && (!is_guess || played > 1 || moves <= 2 * sound);
        let span = list.first().map_or(0, |it| it.offset)..list.last().map_or(0, |it| it.offset);
        let (reading, reaches_goal) =
            (Reading { form, naming, span, is_numbered }, board == puzzle.goal);
        Self {
            reading,
            moves,
            played,
            reaches_goal,
            sound,
            is_credible,
            is_varied: is_varied(list),
            detail,
        }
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
        // Numbers in prose, such as those of footnotes, play for a move or two by chance.
        let is_prose =
            matches!(&self.reading.form, Form::Lines(all) if all[0].length > MOST_TERSE_TOKENS);
        self.reading.span.start > other.reading.span.end
            && match self.sound {
                1 => other.moves == 1 && self.detail >= other.detail,
                sound => {
                    2 * sound > other.moves
                        || (self.played >= OPENING_MOVES
                            && !(is_prose && self.reading.naming.is_numbered()))
                }
            }
    }

    fn merit(&self) -> impl Ord {
        let is_luck = self.played <= if self.reaches_goal { 1 } else { LUCKY_MOVES };
        let played_beyond_luck = if is_luck { 0 } else { self.played };
        (played_beyond_luck, self.is_varied, self.sound, self.detail, self.played)
    }
}

/// Plays up to the first illegal move, and tells how many came before it.
fn play(moves: &[Sighting], board: &mut Board, puzzle: &Puzzle) -> usize {
    let is_legal = |it: &&Sighting| {
        it.claim.on(board).is_ok_and(|next| board.play(puzzle.rules, next).is_ok())
    };
    moves.iter().take_while(is_legal).count()
}

/// Where the last of several attempts begins: where the steps start again, or else after prose,
/// with an opening that cannot go on from the run before it, but plays from the start.
fn last_start(all: &[Sighting], puzzle: &Puzzle) -> usize {
    let (places, steps): (Vec<usize>, Vec<u64>) =
        all.iter().enumerate().filter_map(|(at, it)| Some((at, it.claim.step?))).unzip();
    if steps.len() > 1 && counts_up(&steps) {
        let again =
            (OPENING_MOVES..steps.len()).rfind(|&at| steps[at] <= 1 && steps[at] < steps[at - 1]);
        return again.map_or(0, |at| all.partition_point(|it| it.place < all[places[at]].place));
    }
    let (mut start, mut seen, mut earlier, mut board) = (0, 0, 0, puzzle.start.clone());
    for run in all.chunk_by(|last, next| next.place <= last.place + 1) {
        let opening = run.len().min(OPENING_MOVES);
        if play(run, &mut board, puzzle) < opening && earlier >= OPENING_MOVES {
            let mut fresh = puzzle.start.clone();
            if play(run, &mut fresh, puzzle) >= opening {
                (start, board) = (seen, fresh);
            }
        }
        (seen, earlier) = (seen + run.len(), run.len());
    }
    start
}

/// Whether numbers rise too steadily to be disks, which do so half of the time.
pub fn counts_up(numbers: &[u64]) -> bool {
    let rises = numbers.windows(2).filter(|pair| pair[0] < pair[1]).count();
    4 * rises >= 3 * numbers.len().saturating_sub(1)
}

/// Numbers go from one peg to another by chance, so their disk must exist too.
fn is_sound(Claim { disk, from, to, .. }: &Claim, naming: &Naming) -> bool {
    let is_unknown = |named: &Named| matches!(named, Named::Unknown(_));
    from != to
        && !(is_unknown(from) || is_unknown(to) || (is_unknown(disk) && naming.is_numbered()))
}

/// Labels and remarks may name the same two pegs again and again. A short wrong list may too, but
/// with another step or disk.
fn is_varied(list: &[Sighting]) -> bool {
    list.windows(2).map(|pair| (&pair[0].claim, &pair[1].claim)).any(|(last, next)| {
        match list.len() {
            ..=LUCKY_MOVES => last != next,
            _ => (&last.from, &last.to) != (&next.from, &next.to),
        }
    })
}

/// Disks count from 0 where there is a disk 0, and the first move does not count them from 1.
fn counts_from_zero(all: &[Sighting], puzzle: &Puzzle) -> bool {
    let is_top = |claim: &Claim| {
        claim.on(&puzzle.start).is_ok_and(|it| puzzle.start.top(it.from) == Some(it.disk))
    };
    all.iter().any(|it| matches!(&it.claim.disk, Named::Unknown(name) if &**name == "0"))
        && !is_top(&all[0].claim)
}
