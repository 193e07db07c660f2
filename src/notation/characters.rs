//! Helpers for comparing text without regard to letter case or Unicode form.

use unicode_normalization::UnicodeNormalization;
use unicode_properties::{GeneralCategory, UnicodeGeneralCategory};

/// Converts the text to Unicode form NFKC, and the digits of every script to ASCII digits.
pub fn normalize(text: &str) -> String {
    text.nfkc().map(ascii_digit).collect()
}

/// Relies on Unicode storing the digits of each script consecutively, from 0 to 9.
fn ascii_digit(character: char) -> char {
    if !character.is_numeric() {
        return character;
    }
    let is_digit = |other: &char| other.general_category() == GeneralCategory::DecimalNumber;
    match ('\0'..=character).rev().take_while(is_digit).count() {
        0 => character,
        run => char::from(b'0' + ((run - 1) % 10) as u8),
    }
}

/// Converts the text to lowercase. Converting to uppercase first makes `ß` equal to `SS`.
pub fn fold(text: &str) -> String {
    if text.is_ascii() { text.to_ascii_lowercase() } else { folded_characters(text).collect() }
}

pub fn folded_characters(text: &str) -> impl Iterator<Item = char> {
    text.chars().flat_map(char::to_uppercase).flat_map(char::to_lowercase)
}

pub fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}
