//! The recursion, as texts often outline it in three lines. The middle one looks like a move, but is
//! not one of the list:
//!
//! ```text
//! Move 2 disks from A to B
//! Move disk 3 from A to C
//! Move 2 disks from B to C
//! ```

use super::{keys::field_named, kind::is_about_several, naming::token::Token};

/// Whether a line could be the first or the last of an outline. `Disks on A: 3 2` could not.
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

/// Whether the line opens as `2. Move` or `Step 2: move` does. `Move 2 disks` and `Disk 2:` have no
/// step.
fn opens_with_step(tokens: &[Token]) -> bool {
    let is_step = |pair: &[Token]| pair[0].is_number() && pair[1].follows_punctuation();
    tokens.windows(2).take(2).any(is_step) && field_named(tokens[0].text).is_none()
}
