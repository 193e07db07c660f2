//! Splits an unclaimed line into tokens, using one naming of the pegs.

use std::borrow::Cow;

use crate::verify::{
    infer::{
        kind::sets_the_task, naming::token::Token, outline, trial::FoundMove,
        unclaimed::UnclaimedLines,
    },
    read::claim::Claim,
};

/// If at least this many pegs follow a colon, they are a whole list on one line.
const LIST_PEGS: usize = 6;
/// A shorter prefix, such as `Step 1:`, is part of the wording.
const MIN_PROMPT_TOKENS: usize = 3;

pub struct TokenizedLine<'t> {
    pub offset: usize,
    pub follows_blank: bool,
    pub text: &'t str,
    /// The index of its text among the distinct texts.
    pub text_index: usize,
    /// This is empty for a line that only outlines the solution or describes the task, so that the
    /// line is never a move.
    pub tokens: &'t [Token<'t>],
    pub has_position: bool,
}

impl<'t> TokenizedLine<'t> {
    /// `texts` and `tokens` have an entry for each distinct text, and `has_position` for each line.
    pub fn all(
        unclaimed: &UnclaimedLines,
        texts: &'t [Cow<str>],
        tokens: &'t [Vec<Token>],
        has_position: &[bool],
    ) -> Vec<Self> {
        let tokens_at = |line_index: usize| {
            unclaimed.lines.get(line_index).map_or(&[][..], |line| &tokens[line.text_index])
        };
        let is_in_outline = |line_index: usize| {
            line_index > 0
                && outline::may_outline(tokens_at(line_index - 1))
                && outline::close_outline(tokens_at(line_index), tokens_at(line_index + 1))
        };
        let mut lines = Vec::new();
        for (line_index, line) in unclaimed.lines.iter().enumerate() {
            let text = &texts[line.text_index];
            let is_ignored = is_in_outline(line_index) || sets_the_task(text);
            lines.push(Self {
                offset: line.offset,
                follows_blank: line.follows_blank,
                text,
                text_index: line.text_index,
                tokens: if is_ignored { &[] } else { &tokens[line.text_index] },
                has_position: has_position[line_index],
            });
        }
        lines
    }

    /// Records that a move was found in this line. `line_index` counts only the unclaimed lines.
    pub fn found_move(&self, line_index: usize, claim: Claim) -> FoundMove {
        FoundMove { offset: self.offset, line_index, follows_blank: self.follows_blank, claim }
    }

    /// Returns the tokens that may contain a wording. That excludes a prompt at the start and a
    /// position at the end.
    pub fn worded_tokens(&self) -> &'t [Token<'t>] {
        let mut tokens = self.tokens;
        if self.has_position {
            // A stack without brackets takes up the whole line.
            let is_bare = !self.text.contains('[');
            let start = tokens.iter().position(|token| is_bare || token.gap.contains('['));
            tokens = &tokens[..start.unwrap_or(tokens.len())];
        }
        without_prompt(tokens)
    }
}

/// Removes a prompt that is followed by a whole list on the same line, as in
/// `For 3 disks: A→C, A→B, C→B`. In that case, no other line can show where the moves start.
fn without_prompt<'t>(tokens: &'t [Token<'t>]) -> &'t [Token<'t>] {
    let after_colons: Vec<usize> =
        (1..tokens.len()).filter(|&at| tokens[at].gap.contains(':')).collect();
    let [start] = after_colons[..] else { return tokens };
    let pegs = tokens[start..].iter().filter(|token| token.is_sure_peg()).count();
    if start >= MIN_PROMPT_TOKENS && pegs >= LIST_PEGS { &tokens[start..] } else { tokens }
}
