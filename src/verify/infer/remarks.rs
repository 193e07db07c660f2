//! Finds the parts of a line that are in brackets or in a comment. Moves there are not played.

use super::naming::token::Token;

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
