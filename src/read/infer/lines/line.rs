//! A free line under one naming.

use std::borrow::Cow;

use crate::read::{
    claim::Claim,
    infer::{free::FreeLines, kind::sets_the_task, naming::token::Token, shape, trial::Sighting},
};

/// So many pegs after a colon are a whole list on one line.
const LIST_PEGS: usize = 6;
/// A shorter start, such as `Step 1:`, is part of the wording.
const LEAST_PROMPT_TOKENS: usize = 3;

pub struct Line<'t> {
    pub offset: usize,
    pub follows_blank: bool,
    pub text: &'t str,
    /// The same for all lines with that text.
    pub text_index: usize,
    /// A line that only outlines the solution, or sets the task, has none.
    pub tokens: &'t [Token<'t>],
    pub has_position: bool,
}

impl<'t> Line<'t> {
    /// `texts` and `tokens` have an entry for each distinct text, and `has_position` for each line.
    pub fn all(
        free: &FreeLines,
        texts: &'t [Cow<str>],
        tokens: &'t [Vec<Token>],
        has_position: &[bool],
    ) -> Vec<Self> {
        let tokens_at =
            |place: usize| free.lines.get(place).map_or(&[][..], |line| &tokens[line.text_index]);
        let is_in_outline = |place: usize| {
            place > 0
                && shape::may_outline(tokens_at(place - 1))
                && shape::close_outline(tokens_at(place), tokens_at(place + 1))
        };
        let mut lines = Vec::new();
        for (place, line) in free.lines.iter().enumerate() {
            let text = &texts[line.text_index];
            let is_no_move = is_in_outline(place) || sets_the_task(text);
            lines.push(Self {
                offset: line.offset,
                follows_blank: line.follows_blank,
                text,
                text_index: line.text_index,
                tokens: if is_no_move { &[] } else { &tokens[line.text_index] },
                has_position: has_position[place],
            });
        }
        lines
    }

    /// A move in it. `place` is its own among the lines.
    pub fn sighting(&self, place: usize, claim: Claim) -> Sighting {
        Sighting { offset: self.offset, place, follows_blank: self.follows_blank, claim }
    }

    /// The tokens that may show a wording: after a prompt, and before a position.
    pub fn worded_tokens(&self) -> &'t [Token<'t>] {
        let mut tokens = self.tokens;
        if self.has_position {
            // A stack without brackets is all of its line.
            let is_bare = !self.text.contains('[');
            let start = tokens.iter().position(|token| is_bare || token.gap.contains('['));
            tokens = &tokens[..start.unwrap_or(tokens.len())];
        }
        without_prompt(tokens)
    }
}

/// In `For 3 disks: A→C, A→B, C→B`, no other line shows that the moves start after the colon.
fn without_prompt<'t>(tokens: &'t [Token<'t>]) -> &'t [Token<'t>] {
    let after_colons: Vec<usize> =
        (1..tokens.len()).filter(|&at| tokens[at].gap.contains(':')).collect();
    let [start] = after_colons[..] else { return tokens };
    let pegs = tokens[start..].iter().filter(|token| token.is_sure_peg()).count();
    if start >= LEAST_PROMPT_TOKENS && pegs >= LIST_PEGS { &tokens[start..] } else { tokens }
}
