//! Checks the lists that appear below a labelled answer. Such a list may quote some of the answer's
//! moves, as in `The last two are: [[2, 0, 2], [1, 1, 2]]`. If it has different moves and could be
//! a correction, the answer must not pass.

use std::iter;

use hanoi::Move;

use crate::{
    notation::Puzzle,
    verify::{
        infer::{lines::wording::ending, lists::List, naming::Naming},
        read::{claim::Claim, list::cells},
    },
};

/// Only the last few lists are compared, because each comparison searches the whole answer.
const MAX_COMPARED: usize = 16;

/// Returns the offset of a later list that is not a quotation from the `answer`. The answer is read
/// with `naming`. A later list may use that or any of the `namings`.
pub fn conflicting_list(
    text: &str,
    answer: &List,
    lists: &[List],
    naming: &Naming,
    namings: &[Naming],
    puzzle: &Puzzle,
) -> Option<usize> {
    let is_later = |list: &&List| list.span.start > answer.span.start && list.has_moves();
    let rivals = lists.iter().rev().filter(is_later).filter(|list| is_rival(list, answer, text));
    let later: Vec<&List> = rivals.take(MAX_COMPARED).collect();
    if later.is_empty() {
        return None;
    }
    let moves = legal_moves(answer, naming, puzzle)?;
    let is_quote = |list: &List| {
        let claims = claims_with_known_pegs(list, iter::once(naming).chain(namings));
        claims.is_some_and(|claims| is_stretch_of(&moves, &claims))
    };
    later.into_iter().find(|list| !is_quote(list)).map(|list| list.span.start)
}

/// Whether a later list could be meant as another answer. A list that is shorter than the answer
/// must also look like one. That excludes `Disk 1 moves twice ([1, 0, 1], [1, 1, 2])`.
fn is_rival(list: &List, answer: &List, text: &str) -> bool {
    if list.items.len() >= answer.items.len() {
        return true;
    }
    let has_same_shape = cells(list.items[0]).len() == cells(answer.items[0]).len();
    let punctuation_before = ending(&text[..list.span.start - 1]);
    has_same_shape && punctuation_before.contains(['\n', ':', '：', '=', '{'])
}

/// Reads the list with the first naming that recognises all of its pegs.
fn claims_with_known_pegs<'n>(
    list: &List,
    namings: impl Iterator<Item = &'n Naming>,
) -> Option<Vec<Claim>> {
    namings
        .map(|naming| Vec::from_iter(list.claims(naming)))
        .find(|claims| !claims.iter().any(Claim::names_unknown_peg))
}

/// Returns the answer's moves, or `None` if one is illegal. In that case the answer fails anyway.
fn legal_moves(list: &List, naming: &Naming, puzzle: &Puzzle) -> Option<Vec<Move>> {
    let mut board = puzzle.start.clone();
    list.claims(naming).map(|claim| claim.play(&mut board, puzzle.rules)).collect()
}

fn is_stretch_of(moves: &[Move], claims: &[Claim]) -> bool {
    let agrees = |stretch: &[Move]| {
        iter::zip(claims, stretch).all(|(claim, &played)| claim.agrees_with(played))
    };
    !claims.is_empty() && moves.windows(claims.len()).any(agrees)
}
