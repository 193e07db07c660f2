//! The words of a line, once a naming has told which of them are pegs.

use crate::{
    notation::{Field, is_number},
    verify::infer::{
        keys::field_named,
        words::{Word, is_any_word, is_word},
    },
};

pub const DASHES: [char; 3] = ['-', '−', '–'];
pub const MINUS_SIGNS: [char; 2] = ['-', '−'];

/// A word, or all the words of a peg's name. Among the pegs `A,B,C`:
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
    /// Whether it is the same kind of word as the names.
    pub has_peg_form: bool,
}

/// The kinds of word.
#[derive(Clone, Copy, PartialEq)]
pub enum WordKind {
    Number,
    Capital,
    Letter,
    Word,
    /// What a program prints for a disk or a peg that it lacks: `None`, `-1`.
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

    /// Marks it as no peg, whatever it looks like.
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

    /// Whether it is `disk`, `ring` or the like.
    pub fn is_disk_word(&self) -> bool {
        field_named(self.text) == Some(Field::Disk)
    }

    pub fn is_number(&self) -> bool {
        is_number(self.text)
    }

    pub fn is_missing(&self) -> bool {
        WordKind::of(self.text) == WordKind::Missing
    }

    /// Whether it names a peg beyond doubt.
    pub fn is_sure_peg(&self) -> bool {
        self.peg.is_some() && self.has_peg_form
    }

    /// Whether it is a peg or a number, and not just a word.
    pub fn is_peg_or_number(&self) -> bool {
        self.is_sure_peg() || self.is_number()
    }

    /// Whether it is a number or a disk's letter, or stands for the lack of one.
    pub fn looks_like_disk(&self) -> bool {
        stands_for_number(self.text) || self.value().is_some()
    }

    /// The value of a number, or of a letter from A or a as 1. Small letters from `n` on are variables.
    pub fn value(&self) -> Option<u64> {
        match self.text.as_bytes() {
            [letter @ b'A'..=b'Z'] => Some(u64::from(letter - b'A') + 1),
            [letter @ b'a'..b'n'] => Some(u64::from(letter - b'a') + 1),
            _ => self.text.parse().ok(),
        }
    }

    /// Whether there is more than white space before it.
    pub fn follows_punctuation(&self) -> bool {
        punctuation(self.gap).next().is_some()
    }

    /// Whether its gap has just these marks, however they are spaced.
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
