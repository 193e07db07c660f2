//! Finds peg names in a line, regardless of spacing. For example, `west post` matches `WestPost`.

use std::{array, cmp::Reverse};

use super::{known::synonyms, token::WordKind};
use crate::{
    notation::{PegNames, fold, is_number},
    verify::infer::words::{Word, folded_words, plain},
};

pub struct Spellings {
    /// Longer spellings come first, so that `a b` is found before `a`.
    all: Vec<Spelling>,
    /// For each byte, whether a name may begin with it. This quickly rejects most words.
    is_initial: [bool; 256],
}

struct Spelling {
    /// The name in lowercase, with a space after each number so that `1 2` differs from `12`.
    letters: String,
    /// The name's first byte, if it is ASCII. Other letters must be case-folded before they can be
    /// compared.
    initial: Option<u8>,
    peg: usize,
}

/// A name at the start of some words.
pub struct Name {
    /// The peg that it names. If one peg is `rod 1`, then `rod 9` is also a name, but its peg is
    /// `None`.
    pub peg: Option<usize>,
    pub word_count: usize,
}

impl Spellings {
    pub fn new(pegs: &PegNames) -> Self {
        let mut all = Vec::new();
        for (peg, name) in pegs.iter().enumerate() {
            all.extend(
                synonyms(name, pegs.origin).into_iter().map(|name| Spelling::new(name, peg)),
            );
        }
        all.sort_by_key(|spelling| Reverse(spelling.letters.len()));
        let is_initial =
            array::from_fn(|byte| all.iter().any(|spelling| spelling.may_start(byte as u8)));
        Self { all, is_initial }
    }

    #[inline]
    pub fn name_starting(&self, words: &[Word]) -> Option<Name> {
        let initial = words[0].text.as_bytes()[0];
        if !self.is_initial[usize::from(initial)] {
            return None;
        }
        let mut unknown = None;
        for spelling in self.all.iter().filter(|spelling| spelling.may_start(initial)) {
            match spelling.name_starting(words) {
                Some(name) if name.peg.is_some() => return Some(name),
                Some(name) => unknown = Some(name),
                None => {}
            }
        }
        unknown
    }
}

impl Spelling {
    fn new(name: &str, peg: usize) -> Self {
        let spaced = |word: String| if is_number(&word) { word + " " } else { word };
        Self {
            letters: folded_words(name).into_iter().map(spaced).collect(),
            initial: plain(name).bytes().next().filter(u8::is_ascii),
            peg,
        }
    }

    fn may_start(&self, byte: u8) -> bool {
        self.initial.is_none_or(|initial| initial.eq_ignore_ascii_case(&byte))
    }

    fn name_starting(&self, words: &[Word]) -> Option<Name> {
        let mut rest = strip_word(&self.letters, words[0].text)?;
        let mut taken = 1;
        while !rest.is_empty() {
            let word = words.get(taken).filter(|word| !word.gap.contains(','))?;
            taken += 1;
            match strip_word(rest, word.text) {
                Some(further) => rest = further,
                None if is_index(rest) && is_index(word.text) => {
                    return Some(Name { peg: None, word_count: taken });
                }
                None => return None,
            }
        }
        Some(Name { peg: Some(self.peg), word_count: taken })
    }
}

/// If the letters start with the word, returns the remaining letters.
fn strip_word<'a>(letters: &'a str, word: &str) -> Option<&'a str> {
    if !word.is_ascii() {
        return letters.strip_prefix(&fold(word));
    }
    let (start, rest) = letters.split_at_checked(word.len())?;
    if !start.eq_ignore_ascii_case(word) {
        return None;
    }
    if is_number(word) { rest.strip_prefix(' ') } else { Some(rest) }
}

/// Whether this is like the `1` in `rod 1` or the `a` in `rod a`.
fn is_index(text: &str) -> bool {
    WordKind::of(text.trim_end()) != WordKind::Word
}
