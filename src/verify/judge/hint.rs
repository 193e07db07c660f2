//! Suggests why a correct answer may have failed, for example because an option is wrong.

use hanoi::Board;

use super::report::{Findings, Hint, Verdict};
use crate::{
    notation::{Puzzle, Sizes},
    verify::{
        infer::missing_column,
        read::{
            error::Reason,
            excerpt::Excerpt,
            input::lines,
            summary::{ReadAs, Scope},
        },
    },
};

/// On three pegs, no list that fits in 1 MiB can solve a tower this tall.
const TALL_TOWER: usize = 64;
const OPENING_LINES: usize = 16;

/// The first 1 MiB of the input. Hints look only at this part.
pub struct Head {
    pub text: String,
    pub is_all: bool,
}

/// Returns the hints for an answer that did not pass. `rejudge` judges the head against another
/// puzzle.
pub fn hints(
    findings: &Findings,
    head: &Head,
    puzzle: &Puzzle,
    is_format_guessed: bool,
    rejudge: impl Fn(Puzzle) -> Option<Findings>,
) -> Vec<Hint> {
    let other_puzzle = match (findings.verdict, findings.board.tower_peg()) {
        (Verdict::Optimal | Verdict::Solved | Verdict::Malformed, _) => return Vec::new(),
        (Verdict::NoMoves, _) => None,
        (Verdict::Unfinished, _) if findings.board == puzzle.start => None,
        (Verdict::Unfinished, Some(peg)) => Some(other_goal(peg, findings, puzzle)),
        _ if head.is_all => other_disks(findings, puzzle, rejudge).map(Hint::OtherDisks),
        _ => None,
    };
    let mut hints = Vec::from_iter(other_reading(findings, &head.text));
    hints.extend(other_puzzle);
    if hints.is_empty() && is_format_guessed && fails_at_once(findings) {
        hints.push(Hint::OtherFormat);
    }
    hints
}

fn fails_at_once(findings: &Findings) -> bool {
    matches!(findings.summary.read_as, ReadAs::Lines(_))
        && findings.error.as_ref().is_some_and(|error| error.step <= 2)
}

/// If almost no move was legal, returns a hint about how the input may have been misread.
fn other_reading(findings: &Findings, head: &str) -> Option<Hint> {
    let summary = &findings.summary;
    let (Scope::Inferred(answer) | Scope::HeadOnly(answer)) = &summary.scope else { return None };
    // A list with several legal moves was read correctly.
    if findings.legal_moves > 1 || matches!(summary.read_as, ReadAs::List) {
        return None;
    }
    let numbered = lines(&head[answer.clone()]).map(|(_, text)| text).zip(summary.first_line..);
    let opening: Vec<(&str, u64)> =
        numbered.filter(|(text, _)| !text.trim().is_empty()).take(OPENING_LINES).collect();
    for &(text, line) in &opening {
        if let Some(column) = missing_column(text) {
            return Some(Hint::MissingColumn { line, column });
        }
    }
    if findings.error.as_ref().is_some_and(|error| error.reason == Reason::UnknownPeg) {
        return Some(Hint::OtherNames);
    }
    // A line from the middle is unlikely to be a title or a total.
    let &(text, line) = opening.get(opening.len() / 2)?;
    (findings.verdict == Verdict::NoMoves).then(|| Hint::MayBeMove(Excerpt::new(line, text)))
}

/// Suggests another `--to`, in the answer's own peg names. If `--to` does not know those names, the
/// hint includes the options that define them.
fn other_goal(peg: usize, findings: &Findings, puzzle: &Puzzle) -> Hint {
    let names = &findings.summary.pegs;
    let mut options = Vec::new();
    if puzzle.pegs.find(&names[peg]) != Some(peg) {
        options.push(("--pegs", names.join(",")));
        let start = puzzle.start.tower_peg().filter(|&start| start != 0);
        options.extend(start.map(|start| ("--from", names[start].clone())));
    }
    options.push(("--to", names[peg].clone()));
    Hint::OtherGoal { peg, options }
}

/// If the moves solve a tower with a different number of disks, returns that number.
fn other_disks(
    findings: &Findings,
    puzzle: &Puzzle,
    rejudge: impl Fn(Puzzle) -> Option<Findings>,
) -> Option<usize> {
    let height = match findings.summary.read_as {
        ReadAs::Positions { disks, .. } => {
            let verdict = rejudge(with_disks(puzzle, disks)?)?.verdict;
            matches!(verdict, Verdict::Optimal | Verdict::Solved).then_some(disks)
        }
        // A solution for more disks moves every existing disk before it fails. A solution for fewer
        // disks is legal.
        _ if findings.verdict == Verdict::Illegal
            && findings.legal_moves < puzzle.sizes.len() as u64 =>
        {
            None
        }
        _ => moved_off_tall_tower(puzzle, rejudge),
    };
    height.filter(|&height| height != puzzle.sizes.len())
}

/// Finds the height of the tower that the moves solve, by playing them on a much taller tower. They
/// then move exactly that many disks from its top to the goal.
fn moved_off_tall_tower(
    puzzle: &Puzzle,
    rejudge: impl Fn(Puzzle) -> Option<Findings>,
) -> Option<usize> {
    let from = puzzle.start.tower_peg()?;
    let to = puzzle.goal.tower_peg()?;
    let tall = rejudge(with_disks(puzzle, TALL_TOWER)?)?;
    let left = &tall.board.pegs()[from];
    let moved = &tall.board.pegs()[to];
    let height = moved.len();
    let is_tower = moved.first() == Some(&height) && left.len() + height == TALL_TOWER;
    (tall.verdict == Verdict::Unfinished && is_tower).then_some(height)
}

/// The puzzle with a tower of another height.
fn with_disks(puzzle: &Puzzle, disks: usize) -> Option<Puzzle> {
    let tower = |board: &Board| Board::tower(puzzle.pegs.len(), disks, board.tower_peg()?).ok();
    Some(Puzzle {
        start: tower(&puzzle.start)?,
        goal: tower(&puzzle.goal)?,
        sizes: Sizes::numbered(disks),
        ..puzzle.clone()
    })
}
