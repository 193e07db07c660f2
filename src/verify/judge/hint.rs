//! What may have kept a right list from passing.

use hanoi::Board;

use super::report::{Findings, Hint, Verdict};
use crate::{
    notation::{Puzzle, Sizes},
    verify::{
        infer::missing_column,
        read::{
            excerpt::Excerpt,
            fault::Reason,
            input::lines,
            summary::{ReadAs, Scope},
        },
    },
};

/// On three pegs, no list that fits in the first 1 MiB solves a tower this tall.
const TALL_TOWER: usize = 64;
const OPENING_LINES: usize = 16;

/// The start of the text, which is all that hints look at.
pub struct Head {
    pub text: String,
    pub is_all: bool,
}

/// The hints for a text that did not pass. `rejudge` judges the text's head against another puzzle.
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
        && findings.fault.as_ref().is_some_and(|fault| fault.step <= 2)
}

/// A hint that the text may have been misread, where hardly any of it played.
fn other_reading(findings: &Findings, head: &str) -> Option<Hint> {
    let summary = &findings.summary;
    let (Scope::Inferred(answer) | Scope::HeadOnly(answer)) = &summary.scope else { return None };
    // A list that plays for a while was read rightly.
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
    if findings.fault.as_ref().is_some_and(|fault| fault.reason == Reason::UnknownPeg) {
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

/// The height of another tower that the text does move to the goal.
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
        // A solution for more disks first moves all that there are, and one for fewer is legal.
        _ if findings.verdict == Verdict::Illegal
            && findings.legal_moves < puzzle.sizes.len() as u64 =>
        {
            None
        }
        _ => moved_off_tall_tower(puzzle, rejudge),
    };
    height.filter(|&height| height != puzzle.sizes.len())
}

/// The height of the tower that the moves solve. Played on a much taller tower, they take just that
/// many disks off its top and to the goal.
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
