//! Text as words, so that letter case, spacing and punctuation stop mattering.

use std::borrow::Cow;

use unicode_script::{Script, UnicodeScript};

/// A run of digits, or of letters of one script.
#[derive(Clone, Copy)]
pub struct Word<'a> {
    /// The spacing and punctuation before it.
    pub gap: &'a str,
    pub text: &'a str,
}

impl Word<'_> {
    /// Whether this is the word `folded`, in any letter case.
    pub fn is(&self, folded: &str) -> bool {
        if self.text.is_ascii() {
            return self.text.eq_ignore_ascii_case(folded);
        }
        self.text == folded || folded_characters(self.text).eq(folded.chars())
    }
}

/// The text without colour codes, and with full-width forms such as `Ａ１` as ASCII.
pub fn plain(text: &str) -> Cow<'_, str> {
    if text.is_ascii() && !text.contains('\x1b') {
        return text.into();
    }
    let narrow = |character| match character {
        '！'..='～' => char::from((character as u32 - '！' as u32) as u8 + b'!'),
        _ => character,
    };
    console::strip_ansi_codes(text).chars().map(narrow).collect()
}

/// The words of a name or a template, ready to be compared with those of a line.
pub fn folded_words(text: &str) -> Vec<String> {
    words(&plain(text)).iter().map(|word| fold(word.text)).collect()
}

pub fn words(mut text: &str) -> Vec<Word<'_>> {
    let mut words = Vec::new();
    while let Some((start, first)) = text.char_indices().find(|(_, next)| next.is_alphanumeric()) {
        let (gap, rest) = text.split_at(start);
        let length = match script(first) {
            // These need no spaces between words, so a name may begin at any character.
            Script::Han | Script::Hiragana | Script::Katakana | Script::Hangul => first.len_utf8(),
            Script::Thai | Script::Lao | Script::Khmer | Script::Myanmar => first.len_utf8(),
            kind => {
                let ends = |next: char| !next.is_alphanumeric() || script(next) != kind;
                rest.find(ends).unwrap_or(rest.len())
            }
        };
        words.push(Word { gap, text: &rest[..length] });
        text = &rest[length..];
    }
    words
}

/// A character's script, where the ASCII digits have one to themselves.
fn script(character: char) -> Script {
    match character {
        '0'..='9' => Script::Unknown,
        'A'..='z' => Script::Latin,
        _ => character.script(),
    }
}

/// One spelling for all letter cases. The way over upper case makes `ß` equal to `SS`.
pub fn fold(text: &str) -> String {
    folded_characters(text).collect()
}

fn folded_characters(text: &str) -> impl Iterator<Item = char> {
    text.chars().flat_map(char::to_uppercase).flat_map(char::to_lowercase)
}

pub fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}
