//! What may have kept a right list from passing.

use hanoi::Board;

use super::report::{Findings, Hint, Reason, Verdict};
use crate::{
    notation::{Field, Puzzle, Sizes},
    read::{Excerpt, MEBIBYTE, ReadAs, meaning},
};

/// No list that fits in the head of a text moves more disks on three pegs.
const TALL_TOWER: usize = 64;
const OPENING_LINES: usize = 16;

/// `rejudge` judges the text's `head` against another puzzle.
pub fn hints(
    findings: &Findings,
    head: &str,
    puzzle: &Puzzle,
    rejudge: impl Fn(Puzzle) -> Option<Findings>,
) -> Vec<Hint> {
    let is_whole = head.len() < MEBIBYTE;
    let mut hints = Vec::from_iter(match (findings.verdict, findings.board.tower_peg()) {
        (Verdict::Optimal | Verdict::Solved, _) => return Vec::new(),
        (Verdict::Malformed, _) => None,
        (Verdict::NoMoves, _) if findings.account.answer.is_none() => Some(Hint::AllDraft),
        (Verdict::NoMoves, _) => (!is_whole).then_some(Hint::NoMoveInHead),
        (Verdict::Unfinished, Some(peg)) => {
            let here = &findings.account.pegs[peg];
            let name = if puzzle.pegs.find(here) == Some(peg) { here } else { &puzzle.pegs[peg] };
            Some(Hint::OtherGoal { peg, name: name.clone() })
        }
        _ if is_whole => other_disks(puzzle, rejudge).map(Hint::OtherDisks),
        _ => None,
    });
    hints.splice(..0, other_reading(findings, head));
    hints
}

/// A list that plays for a while was read rightly.
fn other_reading(
    Findings { verdict, fault, legal_moves, account, .. }: &Findings,
    head: &str,
) -> Option<Hint> {
    let is_in_doubt = *legal_moves <= 1 && !matches!(account.read_as, ReadAs::List);
    let lines =
        head[account.answer.clone().filter(|_| is_in_doubt)?].lines().zip(account.first_line..);
    let opening =
        Vec::from_iter(lines.filter(|(text, _)| !text.trim().is_empty()).take(OPENING_LINES));
    for &(text, line) in &opening {
        if let Some(column) = missing_column(text) {
            return Some(Hint::MissingColumn { line, column });
        }
    }
    if fault.as_ref().is_some_and(|fault| fault.reason == Reason::UnknownPeg) {
        return Some(Hint::OtherNames);
    }
    // The middle one is neither a title nor a total.
    let &(text, line) = opening.get(opening.len() / 2).filter(|_| *verdict == Verdict::NoMoves)?;
    Some(Hint::MayBeMove(Excerpt::new(line, text.as_bytes())))
}

fn missing_column(line: &str) -> Option<&'static str> {
    let cells = Vec::from_iter(line.split([',', ';', '|', '\t']));
    let has = |field| cells.iter().any(|cell| meaning(cell) == Some(field));
    let is_header =
        cells.len() > 1 && cells.iter().all(|cell| cell.split_whitespace().count() <= 2);
    (is_header && has(Field::From) != has(Field::To))
        .then(|| if has(Field::To) { "from" } else { "to" })
}

/// The height of a tower that the text does move to the goal, as a much taller one shows.
fn other_disks(puzzle: &Puzzle, rejudge: impl Fn(Puzzle) -> Option<Findings>) -> Option<usize> {
    let (from, to) = puzzle.start.tower_peg().zip(puzzle.goal.tower_peg())?;
    let tower = |peg| Board::tower(puzzle.pegs.len(), TALL_TOWER, peg).ok();
    let sizes = Sizes::numbered(TALL_TOWER);
    let Findings { verdict, board, .. } =
        rejudge(Puzzle { start: tower(from)?, goal: tower(to)?, sizes, ..puzzle.clone() })?;
    let (left, moved) = (&board.pegs()[from], &board.pegs()[to]);
    let is_tower = moved.first() == Some(&moved.len()) && left.len() + moved.len() == TALL_TOWER;
    (verdict == Verdict::Unfinished && is_tower && moved.len() != puzzle.sizes.len())
        .then_some(moved.len())
}
