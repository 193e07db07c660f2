//! A token is a word in a line, together with the peg that it names, if any.

use crate::{
    notation::{Field, is_number},
    verify::infer::{
        keys::field_named,
        words::{Word, is_any_word, is_word},
    },
};

pub const DASHES: [char; 3] = ['-', '−', '–'];
pub const MINUS_SIGNS: [char; 2] = ['-', '−'];

/// One word, or all the words of a peg name. With the pegs `A,B,C`:
///
/// | Text | `peg` | `has_peg_form` | `is_sure_peg` |
/// |---|---|---|---|
/// | `B` | 1 | yes | yes |
/// | `a` | 0 | no | no |
/// | `D` | none | yes | no |
#[derive(Clone, Copy)]
pub struct Token<'a> {
    /// The spacing and punctuation before it.
    pub gap: &'a str,
    pub text: &'a str,
    /// The peg that it names, in any letter case.
    pub peg: Option<usize>,
    /// Whether it is the same kind of word as the peg names.
    pub has_peg_form: bool,
}

/// The kinds of word.
#[derive(Clone, Copy, PartialEq)]
pub enum WordKind {
    Number,
    Capital,
    Letter,
    Word,
    /// What a program prints when it has no value for a disk or a peg, such as `None` or `-1`.
    Missing,
}

impl WordKind {
    pub fn of(text: &str) -> Self {
        match text.as_bytes() {
            _ if is_number(text) => Self::Number,
            [b'A'..=b'Z'] => Self::Capital,
            [_] => Self::Letter,
            b"None" | b"null" | b"NULL" | b"nil" | b"undefined" | b"NaN" | b"nan" => Self::Missing,
            _ if text.starts_with(MINUS_SIGNS) => Self::Missing,
            _ => Self::Word,
        }
    }
}

impl Token<'_> {
    pub fn word(&self) -> Word<'_> {
        Word { gap: self.gap, text: self.text }
    }

    /// Marks the token as not being a peg, whatever it looks like.
    pub fn clear_peg(&mut self) {
        self.peg = None;
        self.has_peg_form = false;
    }

    /// Whether it is this word, in any letter case.
    pub fn is(&self, folded: &str) -> bool {
        is_word(self.text, folded)
    }

    pub fn is_any(&self, folded: &[&str]) -> bool {
        is_any_word(self.text, folded)
    }

    /// Whether it is a word such as `disk` or `ring`.
    pub fn is_disk_word(&self) -> bool {
        field_named(self.text) == Some(Field::Disk)
    }

    pub fn is_number(&self) -> bool {
        is_number(self.text)
    }

    pub fn is_missing(&self) -> bool {
        WordKind::of(self.text) == WordKind::Missing
    }

    /// Whether it certainly names a peg.
    pub fn is_sure_peg(&self) -> bool {
        self.peg.is_some() && self.has_peg_form
    }

    /// Whether it is a peg or a number, and not just a word.
    pub fn is_peg_or_number(&self) -> bool {
        self.is_sure_peg() || self.is_number()
    }

    /// Whether it is a number, a letter that can name a disk, or a missing value such as `None`.
    pub fn looks_like_disk(&self) -> bool {
        stands_for_number(self.text) || self.value().is_some()
    }

    /// The value of a number, or of a letter where A and a are 1. Lowercase letters from `n` to `z`
    /// are variables, and have no value.
    pub fn value(&self) -> Option<u64> {
        match self.text.as_bytes() {
            [letter @ b'A'..=b'Z'] => Some(u64::from(letter - b'A') + 1),
            [letter @ b'a'..b'n'] => Some(u64::from(letter - b'a') + 1),
            _ => self.text.parse().ok(),
        }
    }

    /// Whether there is punctuation before it.
    pub fn follows_punctuation(&self) -> bool {
        punctuation(self.gap).next().is_some()
    }

    /// Whether the punctuation before it is exactly this, ignoring spaces.
    pub fn follows(&self, marks: &str) -> bool {
        self.gap == marks || punctuation(self.gap).eq(punctuation(marks))
    }
}

/// Whether it is a number, or what a program prints in place of one.
pub fn stands_for_number(text: &str) -> bool {
    matches!(WordKind::of(text), WordKind::Number | WordKind::Missing)
}

pub fn punctuation(gap: &str) -> impl Iterator<Item = char> {
    gap.chars().filter(|mark| !mark.is_whitespace())
}
