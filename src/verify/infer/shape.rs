//! Recognises lines that name two pegs but are not moves. These tests look only at how a line is
//! written, and never at whether its move is legal. Otherwise they could skip an illegal move, and
//! let an incorrect answer pass.

use super::{
    arrow::Arrow,
    kind::Kind,
    naming::{known::SPARE, token::Token},
};

const BEFORE_SPARE: [&str; 3] = ["via", "using", "with"];

/// Whether the line starts with one word and a colon, as in `Wanted: A -> C`. Such a label is not a
/// prompt, and is not part of a move.
pub fn opens_with_label(tokens: &[Token]) -> bool {
    matches!(tokens, [word, next, ..] if !word.is_peg_or_number() && next.gap.contains(':'))
}

/// Whether the line is a heading, or names a spare peg in the `rest` after its two `pegs`. Such
/// lines are moves only if the main wording has the same form.
pub fn is_aside(kind: Kind, pegs: [&Token; 2], rest: &[Token]) -> bool {
    kind == Kind::Heading || names_third_peg(pegs, rest)
}

/// Whether a third peg follows, as in `from A to C via B` or `A, C, B`. In `A -> B -> C`, the third
/// peg is another move instead.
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

/// Whether the line is the `A   B   C` under a drawing. Its first `read` tokens were mistaken for a
/// move.
pub fn labels_a_drawing(tokens: &[Token], read: usize) -> bool {
    tokens.get(read).is_some_and(|next| next.is_sure_peg() && next.gap == tokens[1].gap)
}

/// Whether the first token is the peg of `A: [3, 2]`, `A=[]` or `A[1]`.
pub fn labels_a_stack(tokens: &[Token]) -> bool {
    let Some(next) = tokens.get(1) else { return false };
    next.gap.starts_with('[') || (next.gap.contains([':', '=']) && next.gap.contains('['))
}
