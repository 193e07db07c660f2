//! Recognises the three-line outline of the recursion that many answers include. The middle line
//! looks like a move, but is not part of the list:
//!
//! ```text
//! Move 2 disks from A to B
//! Move disk 3 from A to C
//! Move 2 disks from B to C
//! ```

use super::{keys::field_named, kind::is_about_several, naming::token::Token};

/// Whether a line could be the first or the last line of an outline. `Disks on A: 3 2` could not.
pub fn may_outline(tokens: &[Token]) -> bool {
    let may_be_peg = |token: &Token| token.is_sure_peg() || token.looks_like_disk();
    let is_target =
        |at: usize| tokens[at].is("to") && tokens[at + 1..].iter().take(2).any(may_be_peg);
    is_about_several(tokens) && (0..tokens.len()).any(is_target)
}

/// Whether these two lines complete an outline, after a line that [may start one](may_outline). A
/// numbered move between two headings is not part of an outline.
pub fn close_outline(middle: &[Token], last: &[Token]) -> bool {
    may_outline(last) && opens_with_step(middle) == opens_with_step(last)
}

/// Whether the line starts with a step number, as in `2. Move` or `Step 2: move`. `Move 2 disks`
/// and `Disk 2:` do not.
fn opens_with_step(tokens: &[Token]) -> bool {
    let is_step = |pair: &[Token]| pair[0].is_number() && pair[1].follows_punctuation();
    tokens.windows(2).take(2).any(is_step) && field_named(tokens[0].text).is_none()
}
