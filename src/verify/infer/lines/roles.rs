//! Guesses which tokens in a line are the source, the target and the disk.

use crate::{
    notation::Field,
    verify::infer::{
        arrow::Arrow,
        keys::field_named,
        naming::{Naming, token::Token},
    },
};

/// Only this many pegs and tokens at the start of a line are considered.
const MAX_PEGS: usize = 8;
const MAX_TOKENS: usize = 64;
/// A key's value must be within this many tokens after the key, as in `from the peg A`.
const NEARBY_TOKENS: usize = 3;

/// The token indexes of a move's fields. In `Move disk 2 from A to C`, `from` is 4, `to` is 6 and
/// `disk` is 2.
#[derive(Clone, Copy)]
pub struct Roles {
    pub from: usize,
    pub to: usize,
    /// This is known only if a key such as `disk` names it.
    pub disk: Option<usize>,
}

impl Roles {
    /// Returns the guesses for a line. If keys identify both pegs, there is only one guess.
    pub fn guesses(tokens: &[Token], naming: &Naming) -> Vec<Self> {
        let tokens = &tokens[..tokens.len().min(MAX_TOKENS)];
        if let Some(keyed) = Self::keyed(tokens) {
            return vec![keyed];
        }
        let is_disk = |at: usize| {
            let follows_word = at > 0 && tokens[at].is_number() && tokens[at].gap == " ";
            follows_word && tokens[at - 1].is_disk_word()
        };
        let pairs = peg_pairs(tokens, naming).into_iter();
        let pairs = pairs.filter(|&(first, second)| !is_disk(first) && !is_disk(second));
        pairs.map(|(first, second)| Self::of_pair(first, second, tokens)).collect()
    }

    /// The number of tokens up to and including the last field.
    pub fn length(self) -> usize {
        self.from.max(self.to).max(self.disk.unwrap_or(0)) + 1
    }

    /// Returns the roles if keys name both pegs, as in `from A to C` or `src=A dst=C`.
    fn keyed(tokens: &[Token]) -> Option<Self> {
        let from = keyed_peg(Field::From, 0, tokens)?;
        let to =
            keyed_peg(Field::To, from + 1, tokens).or_else(|| keyed_peg(Field::To, 0, tokens))?;
        if !tokens[from].is_sure_peg() && !tokens[to].is_sure_peg() {
            return None;
        }
        // After the pegs, `disk 2` may be a remark, but `disk: 2` is not.
        let signed_disk = || keyed_disk(tokens).filter(|&at| tokens[at].word().follows_sign());
        Some(Self { from, to, disk: keyed_disk(&tokens[..from.max(to)]).or_else(signed_disk) })
    }

    /// The source comes first, unless an arrow or a key marks the second peg as that.
    fn of_pair(first: usize, second: usize, tokens: &[Token]) -> Self {
        let is_reversed = match Arrow::in_link(&tokens[first + 1..=second]) {
            Some(arrow) => arrow == Arrow::Left,
            None => is_second_the_source(first, second, tokens),
        };
        let (from, to) = if is_reversed { (second, first) } else { (first, second) };
        Self { from, to, disk: keyed_disk(&tokens[..second]) }
    }
}

/// Whether the words mark the second peg as the source. They do in `onto C from A`, `C, source A`
/// and `C (target) A (source)`, but not in `A is the source and C is next`.
fn is_second_the_source(first: usize, second: usize, tokens: &[Token]) -> bool {
    if (first + 1..second).any(|at| starts_with_key(&tokens[at..], Field::From)) {
        return true;
    }
    let noun = |field: Field| {
        let is_noun = |token: &Token| token.peg.is_none() && !token.is("from") && !token.is("to");
        tokens.iter().position(|token| is_noun(token) && field_named(token.text) == Some(field))
    };
    let is_led_to = tokens[first + 1..second].iter().any(|token| token.is("to"));
    match noun(Field::From).filter(|&source| source > first && !is_led_to) {
        None => false,
        Some(source) => match noun(Field::To) {
            Some(target) => target < source.min(second),
            None => source + 1 == second && tokens[second].gap == " ",
        },
    }
}

/// Returns the indexes of each pair of different pegs that have no other peg between them.
fn peg_pairs(tokens: &[Token], naming: &Naming) -> Vec<(usize, usize)> {
    let may_be_peg =
        |token: &Token| token.is_sure_peg() || (naming.is_numbered() && token.is_number());
    let mut pairs = Vec::new();
    let mut openers: Vec<usize> = Vec::new();
    let mut sure_pegs = 0;
    for second in (0..tokens.len()).filter(|&at| may_be_peg(&tokens[at])).take(MAX_PEGS) {
        let token = &tokens[second];
        for &first in &openers {
            if tokens[first].peg.zip(token.peg).is_some_and(|(one, other)| one != other) {
                pairs.push((first, second));
            }
        }
        // In a script without spaces, a name may match by chance inside another word.
        if !token.gap.is_empty() || token.text.is_ascii() {
            openers.clear();
            sure_pegs += 1;
        }
        // One letter before the pegs may be the disk, but two letters are a move.
        if sure_pegs <= 2 || token.is_number() {
            openers.push(second);
        }
    }
    pairs
}

/// The index of the peg that follows the first key for this field, from `start` on.
fn keyed_peg(field: Field, start: usize, tokens: &[Token]) -> Option<usize> {
    let key = (start..tokens.len()).find(|&at| starts_with_key(&tokens[at..], field))?;
    let next = key + 1;
    // In `from D to C`, the source is not C.
    let mut nearby =
        (next..tokens.len()).take(NEARBY_TOKENS).take_while(|&at| !tokens[at].is("to"));
    let value = nearby.find(|&at| tokens[at].is_peg_or_number());
    value.or_else(|| tokens.get(next)?.has_peg_form.then_some(next))
}

/// Returns the index of the value after the last key for the disk. If there is none, it looks for
/// the letter in `move a from`.
fn keyed_disk(tokens: &[Token]) -> Option<usize> {
    let mut values = (1..tokens.len()).filter(|&at| tokens[at].looks_like_disk());
    let is_moved = |&at: &usize| {
        !tokens[at].is_number() && tokens.get(at + 1).is_some_and(|next| next.is("from"))
    };
    values.clone().rfind(|&at| tokens[at - 1].is_disk_word()).or_else(|| values.find(is_moved))
}

/// Whether the first token is a key for this field. `from` and `to` are always keys. Other words
/// need `=` or `:`, as in `src=` or `source peg:`.
fn starts_with_key(tokens: &[Token], field: Field) -> bool {
    let preposition = if field == Field::From { "from" } else { "to" };
    let has_sign = || tokens.iter().skip(1).take(2).any(|token| token.word().follows_sign());
    tokens[0].is(preposition) || (has_sign() && field_named(tokens[0].text) == Some(field))
}
