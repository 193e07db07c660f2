//! Lines that name two pegs, and are no move. Each test here looks at the line's shape alone, and
//! never at how it plays, so that a wrong move is as much a move as a right one.

use super::{
    arrow::Arrow,
    kind::Kind,
    naming::{known::SPARE, token::Token},
};

const BEFORE_SPARE: [&str; 3] = ["via", "using", "with"];

/// Whether the line opens with one word and a colon, as `Wanted: A -> C` does. That is no prompt,
/// and no way to word a move.
pub fn opens_with_label(tokens: &[Token]) -> bool {
    matches!(tokens, [word, next, ..] if !word.is_peg_or_number() && next.gap.contains(':'))
}

/// Whether the line is a heading, or names a spare peg in the `rest` after its two `pegs`. Such
/// lines are moves only where the main wording is like that too.
pub fn is_aside(kind: Kind, pegs: [&Token; 2], rest: &[Token]) -> bool {
    kind == Kind::Heading || names_third_peg(pegs, rest)
}

/// Whether a third peg follows, as in `from A to C via B` or `A, C, B`. The one in `A -> B -> C` is
/// a further move.
fn names_third_peg(pegs: [&Token; 2], rest: &[Token]) -> bool {
    let leads_to_spare = |word: &Token| {
        !word.is_sure_peg() && BEFORE_SPARE.iter().chain(SPARE).any(|leader| word.is(leader))
    };
    let Some(next) = rest.iter().find(|word| !leads_to_spare(word)) else { return false };
    next.is_sure_peg()
        && !next.gap.contains(['(', '['])
        && Arrow::alone(next.gap).is_none()
        && pegs.iter().all(|peg| peg.peg != next.peg)
}

/// Whether the line is the `A   B   C` under a drawing, of which the first `read` tokens were taken
/// for bare moves.
pub fn labels_a_drawing(tokens: &[Token], read: usize) -> bool {
    tokens.get(read).is_some_and(|next| next.is_sure_peg() && next.gap == tokens[1].gap)
}

/// Whether the first token is the peg of `A: [3, 2]`, `A=[]` or `A[1]`.
pub fn labels_a_stack(tokens: &[Token]) -> bool {
    let Some(next) = tokens.get(1) else { return false };
    next.gap.starts_with('[') || (next.gap.contains([':', '=']) && next.gap.contains('['))
}
