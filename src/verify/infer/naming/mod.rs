//! A naming is one guess at the names that the input uses for pegs and disks. This file uses a
//! naming to split a line into tokens, with the help of its submodules:
//!
//! - The peg names come from `--pegs` or from the `known` sets. The `spelling` module finds those
//!   names in a line.
//! - `numbers` handles signs, decimals and line numbers, and `arithmetic` handles formulas.
//! - `resemblance` decides whether an unknown word is meant as a peg.
//! - `size` reads disks that are named in words, such as `the largest disk`.

pub mod arithmetic;
pub mod known;
mod numbers;
pub mod resemblance;
mod size;
mod spelling;
pub mod token;

use std::rc::Rc;

use crate::{
    notation::{Origin, PegNames, Puzzle, Sizes, is_number},
    verify::{
        infer::words::{Word, plain, words},
        read::claim::Named,
    },
};
use spelling::{Name, Spellings};
use token::{Token, WordKind};

/// One guess at how the input names the pegs and the disks, such as "the pegs are `A,B,C`, and
/// disks are numbered from 1". Inference tries several, because `1 -> 2` is a different move with
/// the pegs `0,1,2` than with `1,2,3`.
#[derive(Clone)]
pub struct Naming {
    pub pegs: PegNames,
    pub sizes: Sizes,
    pub disks_from_zero: bool,
    /// Whether the pegs have role names such as `source`. A program's variables often have the same
    /// names.
    pub has_roles: bool,
    spellings: Rc<Spellings>,
    /// The peg names in their [`plain`] form, which is how they appear in a line.
    pub plain_names: Rc<[String]>,
    /// The kinds of word among the peg names.
    kinds: Rc<[WordKind]>,
}

impl Naming {
    /// Returns the namings that an answer to this puzzle may use, most likely first.
    pub fn all(puzzle: &Puzzle) -> Vec<Self> {
        known::candidates(puzzle).into_iter().map(|pegs| Self::new(pegs, &puzzle.sizes)).collect()
    }

    fn new(pegs: PegNames, sizes: &Sizes) -> Self {
        let kind = |name: &String| match words(&plain(name))[..] {
            [only] => WordKind::of(only.text),
            _ => WordKind::Word,
        };
        let mut kinds: Vec<WordKind> = pegs.iter().map(kind).collect();
        kinds.dedup();
        Self {
            spellings: Rc::new(Spellings::new(&pegs)),
            plain_names: pegs.iter().map(|name| plain(name).into_owned()).collect(),
            kinds: kinds.into(),
            has_roles: pegs.origin != Origin::Names
                && pegs.iter().any(|name| known::is_source(name)),
            pegs,
            sizes: sizes.clone(),
            disks_from_zero: false,
        }
    }

    pub fn is_numbered(&self) -> bool {
        *self.kinds == [WordKind::Number]
    }

    /// Whether the words include one of the peg names. This is faster than creating the tokens.
    pub fn is_in(&self, words: &[Word]) -> bool {
        (0..words.len()).any(|at| {
            let name = self.spellings.name_starting(&words[at..]);
            name.is_some_and(|name| name.peg.is_some()) || self.glued_pegs(&words[at]).is_some()
        })
    }

    /// Returns the peg with exactly this name. The text must be in its [`plain`] form.
    pub fn peg_called(&self, text: &str) -> Option<usize> {
        self.plain_names.iter().position(|name| name == text)
    }

    pub fn named_disk(&self, token: Option<&Token>) -> Named {
        token.map_or(Named::Unstated, |token| Named::new(self.disk(token), token.text))
    }

    /// The disk that a number or a letter stands for.
    pub fn disk(&self, token: &Token) -> Option<usize> {
        let value = token.value()?;
        if token.is_number() {
            return self.numbered_disk(value);
        }
        Some(value as usize).filter(|&disk| disk <= self.sizes.len())
    }

    pub fn numbered_disk(&self, number: u64) -> Option<usize> {
        self.sizes.disk(number.checked_add(self.disks_from_zero.into())?)
    }

    pub fn split<'w>(&self, line: &'w str) -> Vec<Token<'w>> {
        self.tokens(line, &words(line))
    }

    /// The tokens of a line, given its words.
    pub fn tokens<'w>(&self, mut line: &'w str, mut words: &[Word<'w>]) -> Vec<Token<'w>> {
        let mut tokens = Vec::with_capacity(words.len());
        while let Some(first) = words.first() {
            let name =
                self.spellings.name_starting(words).unwrap_or(Name { peg: None, word_count: 1 });
            let (name_words, later_words) = words.split_at(name.word_count);
            let bytes = name_words.iter().map(|word| word.gap.len() + word.text.len()).sum();
            let sign = numbers::sign_bytes(words, tokens.is_empty());
            let (gap, text) = line[..bytes].split_at(first.gap.len() - sign);
            // The s in "it's" is not a separate word.
            let is_ending = matches!(gap, "'" | "’") && !tokens.is_empty();
            let kind = WordKind::of(text);
            let is_like_names = self.kinds.contains(&kind) && !is_ending;
            let has_peg_form = name.word_count > 1 || is_like_names || kind == WordKind::Missing;
            let token = Token { gap, text, peg: name.peg.filter(|_| sign == 0), has_peg_form };
            match self.glued_pegs(first) {
                Some(pair) if name.peg.is_none() => tokens.extend(pair),
                _ if numbers::is_zero_fraction(tokens.last(), words) => {}
                _ => tokens.push(token),
            }
            line = &line[bytes..];
            words = later_words;
        }
        if self.is_numbered() {
            arithmetic::clear_pegs_in_sums(&mut tokens);
            if let Some(at) = numbers::line_number(&tokens) {
                tokens[at].clear_peg();
            }
        } else if self.has_roles && are_roles_keys(&tokens) {
            tokens.iter_mut().for_each(|token| token.peg = None);
        }
        tokens
    }

    /// The two pegs in a word such as `AC`.
    fn glued_pegs<'w>(&self, word: &Word<'w>) -> Option<[Token<'w>; 2]> {
        // With the pegs s, a and d, "as" is still an ordinary word.
        if word.text.len() != 2 || is_number(word.text) || self.has_roles {
            return None;
        }
        let (from, to) = word.text.split_at_checked(1)?;
        let token = |gap, text: &'w str| {
            let peg = self.pegs.iter().position(|name| name.eq_ignore_ascii_case(text))?;
            Some(Token { gap, text, peg: Some(peg), has_peg_form: self.pegs[peg] == text })
        };
        Some([token(word.gap, from)?, token("", to)?])
    }
}

/// Whether the role names are used as keys rather than as pegs, as in `source B, target peg C`.
fn are_roles_keys(tokens: &[Token]) -> bool {
    let has_value = |at: usize| {
        let nearby = tokens[at + 1..].iter().take(2);
        nearby.take_while(|next| next.peg.is_none()).any(Token::looks_like_disk)
    };
    let mut roles = (0..tokens.len()).filter(|&at| tokens[at].peg.is_some());
    roles.clone().count() > 1 && roles.all(has_value)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tokens_know_their_pegs() {
        for (names, line, expected) in [
            ("A,B,C", "a disk: AC, D", "a disk A=0 C=2 D?"),
            ("0,1,2", "1.0,2.00 1.0; 1.0>2 12", "1=1 2=2 1=1 1=1 0=0 2=2 12?"),
            ("0,1,2", "1.0->2", "1 0=0 2=2"),
            ("1,2,3", "-1, 2-3 <-1 -2-> None", "-1? 2=1 3=2 1=0 2=1 None?"),
            ("1,2,3", "2^3 - 1, 1 - 3, 3 - 1 = 2", "2 3 1 1=0 3=2 3 1 2"),
            ("1,2,3", "2<sup>3</sup>, 2 = 1-3, 2*3, **2**", "2 sup 3 sup 2=1 1=0 3=2 2 3 2=1"),
            ("s,a,d", "it's 's' to d", "it s s=0 to d=2"),
            ("1,2,12", "1 2 12", "1=0 2=1 12=2"),
            ("rod1,rod2,rod3", "ROD 3>rod 9, rod,1", "ROD 3=2 rod 9? rod? 1"),
            ("a-b,a,b", "a b,a,b", "a b=0 a=1 b=2"),
            ("WestPost,Mid Post,x", "west post>MidPost", "west post=0 MidPost=1"),
        ] {
            let tokens = Naming::new(names.parse().unwrap(), &Sizes::numbered(3)).split(line);
            let shown = tokens.iter().map(|token| match token.peg {
                Some(peg) if token.is_sure_peg() => format!("{}={peg}", token.text),
                _ => format!("{}{}", token.text, if token.has_peg_form { "?" } else { "" }),
            });
            assert_eq!(shown.collect::<Vec<_>>().join(" "), expected);
        }
    }
}
