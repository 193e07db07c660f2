//! Can this line be a move? Each test here looks at the line's shape alone, and never at how it
//! plays, so that a wrong move is as much a move as a right one.

use super::{
    arrow::Arrow,
    keys::field_named,
    kind::{Kind, is_about_several},
    naming::{Naming, known::SPARE, token::Token},
};

const BEFORE_SPARE: [&str; 3] = ["via", "using", "with"];

// Lines that name two pegs, and are no move.

/// Whether a line could open or close the recursion as it is often outlined: `Move 2 disks from A to
/// B`, `Move disk 3 from A to C`, `Move 2 disks from B to C`. `Disks on A: 3 2` could not.
pub fn may_outline(tokens: &[Token]) -> bool {
    let may_be_peg = |token: &Token| token.is_sure_peg() || token.looks_like_disk();
    let is_target =
        |at: usize| tokens[at].is("to") && tokens[at + 1..].iter().take(2).any(may_be_peg);
    is_about_several(tokens) && (0..tokens.len()).any(is_target)
}

/// Whether two lines, after one that [may](may_outline) open an outline, are the rest of it. A
/// numbered move between two headings is not.
pub fn close_outline(middle: &[Token], last: &[Token]) -> bool {
    may_outline(last) && opens_with_step(middle) == opens_with_step(last)
}

/// `2. Move` or `Step 2: move`, but not `Move 2 disks` or `Disk 2:`.
fn opens_with_step(tokens: &[Token]) -> bool {
    let is_step = |pair: &[Token]| pair[0].is_number() && !pair[1].follows("");
    tokens.windows(2).take(2).any(is_step) && field_named(tokens[0].text).is_none()
}

/// One word and a colon, as in `Wanted: A -> C`. That is no prompt, and no way to word a move.
pub fn opens_with_label(tokens: &[Token]) -> bool {
    matches!(tokens, [word, next, ..] if !word.is_field() && next.gap.contains(':'))
}

/// A heading, or a line with a spare peg. Such lines are moves only where the main wording is one too.
/// `rest` is what follows the two `pegs`.
pub fn is_aside(kind: Kind, pegs: [&Token; 2], rest: &[Token]) -> bool {
    kind == Kind::Heading || names_third_peg(pegs, rest)
}

/// `from A to C via B`, or `A, C, B`, but not `A -> B -> C`.
fn names_third_peg(pegs: [&Token; 2], rest: &[Token]) -> bool {
    let leads_to_spare = |word: &Token| {
        !word.is_sure_peg() && BEFORE_SPARE.iter().chain(SPARE).any(|own| word.is(own))
    };
    let Some(next) = rest.iter().find(|word| !leads_to_spare(word)) else { return false };
    next.is_sure_peg()
        && !next.gap.contains(['(', '['])
        && Arrow::alone(next.gap).is_none()
        && pegs.iter().all(|peg| peg.peg != next.peg)
}

/// `A   B   C` under a drawing, of which the first `read` tokens were taken for bare moves.
pub fn labels_a_drawing(tokens: &[Token], read: usize) -> bool {
    tokens.get(read).is_some_and(|next| next.is_sure_peg() && next.gap == tokens[1].gap)
}

/// Whether the first token is the peg of `A: [3, 2]`, `A=[]` or `A[1]`.
pub fn labels_a_stack(tokens: &[Token]) -> bool {
    let Some(next) = tokens.get(1) else { return false };
    next.gap.starts_with('[') || (next.gap.contains([':', '=']) && next.gap.contains('['))
}

/// For each token, whether it is in brackets or a comment: `A to C (not B) # nor A`.
pub fn in_remarks(tokens: &[Token]) -> impl Iterator<Item = bool> {
    let mut depth = 0;
    let mut is_comment = false;
    tokens.iter().map(move |token| {
        for mark in token.gap.chars() {
            match mark {
                '(' | '[' | '{' => depth += 1,
                ')' | ']' | '}' => depth -= 1,
                _ => {}
            }
        }
        is_comment |= token.gap.contains(" # ") || token.gap.contains("//");
        depth > 0 || is_comment
    })
}

// Whether what stands in the place of the pegs is meant as pegs. A move to a peg that does not exist
// is still a move. The fewer words a line has round them, the more it takes.

/// `C D`, or `7 8` among numbered pegs, but not `all done` or `P Q`.
pub fn pass_for_pegs(pegs: &[Token], naming: &Naming) -> bool {
    all_have_peg_form(pegs) && (names_a_peg(pegs) || naming.is_numbered())
}

/// `from P to Q`, or `from C to there`, but not `from here to there`.
pub fn suggest_pegs(pegs: &[Token]) -> bool {
    all_have_peg_form(pegs) || names_a_peg(pegs)
}

fn all_have_peg_form(pegs: &[Token]) -> bool {
    pegs.iter().all(|token| token.peg.is_some() || token.has_peg_form)
}

fn names_a_peg(pegs: &[Token]) -> bool {
    pegs.iter().any(|token| token.peg.is_some()) || pegs.iter().all(Token::is_missing)
}

/// In `from A to peg C`, the target is not a peg called "peg".
pub fn introduces_peg(target: &Token, rest: &[Token]) -> bool {
    !target.has_peg_form && target.peg.is_none() && rest.first().is_some_and(Token::is_sure_peg)
}

/// A table's cell with a lone letter or number of the same kind as the names.
pub fn cell_passes_for_peg(cell: &[Token]) -> bool {
    matches!(cell, [only] if only.has_peg_form && only.looks_like_disk())
}

// What else a line's shape tells.

/// Whether a skipped line may have been a move. The article "a" twice is no pair.
pub fn names_two_pegs(tokens: &[Token]) -> bool {
    let mut pegs = tokens.iter().filter(|token| token.peg.is_some());
    let Some(first) = pegs.next() else { return false };
    pegs.any(|next| next.is_sure_peg() || next.peg != first.peg)
}

/// Whether numbers are steps. They rise too steadily to be disks, which do so half of the time.
pub fn counts_up(numbers: &[u64]) -> bool {
    let rises = numbers.windows(2).filter(|pair| pair[0] < pair[1]).count();
    4 * rises >= 3 * numbers.len().saturating_sub(1)
}
