//! Splits text into words, so that letter case, spacing, punctuation and Unicode form do not
//! matter.

use std::{borrow::Cow, iter};

use unicode_normalization::char::is_combining_mark;
use unicode_script::{Script, UnicodeScript};

use crate::notation::{fold, folded_characters, normalize};

/// A run of digits, or of letters of one script. `Peg2->C` has the words `Peg`, `2` and `C`, and
/// the gap before `C` is `->`.
#[derive(Clone, Copy)]
pub struct Word<'a> {
    /// The spacing and punctuation before it.
    pub gap: &'a str,
    pub text: &'a str,
}

impl Word<'_> {
    /// Whether a `:` or `=` comes before it, as it does before the value of a key.
    pub fn follows_sign(&self) -> bool {
        self.gap.contains([':', '='])
    }
}

/// Returns the plain form of the text. It removes colour codes and a model's `<|tokens|>`, decodes
/// JSON's `\u` escapes, and normalises Unicode forms and digits.
pub fn plain(text: &str) -> Cow<'_, str> {
    if text.is_ascii() && memchr::memchr3(0x1b, b'\\', b'<', text.as_bytes()).is_none() {
        return text.into();
    }
    let mut plain = String::new();
    let mut rest = &*console::strip_ansi_codes(text);
    while let Some(first) = rest.chars().next() {
        let (character, length) = escape_or_token(rest).unwrap_or((first, first.len_utf8()));
        plain.push(character);
        rest = &rest[length..];
    }
    normalize(&plain).into()
}

/// If the text starts with an escape or a model's token, returns its replacement and its length.
fn escape_or_token(text: &str) -> Option<(char, usize)> {
    const MAX_TOKEN_BYTES: usize = 32;
    if text.starts_with("<|") {
        let end = text.as_bytes().windows(2).take(MAX_TOKEN_BYTES).position(|end| end == b"|>")?;
        return Some((' ', end + 2));
    }
    let unit = |at| u16::from_str_radix(text.get(at..at + 6)?.strip_prefix(r"\u")?, 16).ok();
    let character = char::decode_utf16([unit(0)?, unit(6).unwrap_or(0)]).next()?.ok()?;
    Some((character, 6 * character.len_utf16()))
}

/// The words of a name or a template, ready to be compared with those of a line.
pub fn folded_words(text: &str) -> Vec<String> {
    words(&plain(text)).iter().map(|word| fold(word.text)).collect()
}

pub fn words(text: &str) -> Vec<Word<'_>> {
    let mut words = Vec::with_capacity(32.min(text.len() / 2));
    words.extend(each_word(text));
    words
}

#[inline(always)]
pub fn each_word(mut text: &str) -> impl Iterator<Item = Word<'_>> {
    iter::from_fn(move || {
        let (start, first) = text.char_indices().find(|(_, next)| next.is_alphanumeric())?;
        let (gap, rest) = text.split_at(start);
        let later = after_word(first, &rest[first.len_utf8()..]);
        text = later;
        Some(Word { gap, text: &rest[..rest.len() - later.len()] })
    })
}

/// Skips the rest of the word that begins with `first`.
#[inline]
fn after_word(first: char, rest: &str) -> &str {
    if first.is_ascii_digit() {
        return rest.trim_start_matches(|next: char| next.is_ascii_digit());
    }
    let script = if first.is_ascii() { Script::Latin } else { first.script() };
    rest.trim_start_matches(|next| continues(script, next))
}

#[inline]
fn continues(script: Script, next: char) -> bool {
    if next.is_ascii() {
        return script == Script::Latin && next.is_ascii_alphabetic();
    }
    is_combining_mark(next)
        || match script {
            // These scripts have no spaces between words, so a name may begin at any character.
            Script::Han | Script::Hiragana | Script::Katakana | Script::Hangul => false,
            Script::Thai | Script::Lao | Script::Khmer | Script::Myanmar => false,
            _ => next.is_alphabetic() && next.script() == script,
        }
}

/// Whether the text is the word `folded`, in any letter case.
#[inline]
pub fn is_word(text: &str, folded: &str) -> bool {
    // This compares the lengths first, which rejects most words.
    text.eq_ignore_ascii_case(folded) || (!text.is_ascii() && folds_to(text, folded))
}

/// Whether the text is one of these words, in any letter case.
#[inline]
pub fn is_any_word(text: &str, folded: &[&str]) -> bool {
    if text.is_ascii() {
        return folded.iter().any(|word| text.eq_ignore_ascii_case(word));
    }
    // Case folding is slow, so compare the first letters before folding the whole word.
    let first = folded_characters(text).next();
    folded.iter().any(|word| word.chars().next() == first && folds_to(text, word))
}

#[cold]
fn folds_to(text: &str, folded: &str) -> bool {
    folded_characters(text).eq(folded.chars())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spellings_of_one_text_have_the_same_words() {
        for (text, expected) in [
            ("\x1b[1mＰeg\x1b[0m-12b", "peg 12 b"),
            ("٣ ७ ๙ 𝟠", "3 7 9 8"),
            (r"\u7532\ud840\udc00 \u00e9 \u12", "甲 𠀀 é u 12"),
            ("Cafe\u{301} STRAßE", "café strasse"),
            ("C<|im_end|> <|A", "c a"),
            ("把盘1从A柱", "把 盘 1 从 a 柱"),
            ("ซ้าย स्रोत", "ซ้ า ย स्रोत"),
        ] {
            assert_eq!(folded_words(text).join(" "), expected);
        }
    }
}
