//! Parses the width in a placeholder such as `{step:3}`, and pads values to that width.

use anyhow::{Result, bail};

use super::is_number;

const MAX_CHARACTERS: usize = 64;
const SPACES: &str = ascii(&[b' '; MAX_CHARACTERS]);
const ZEROS: &str = ascii(&[b'0'; MAX_CHARACTERS]);

/// A minimum width in characters. A shorter value is padded, and a longer value is never truncated.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Width {
    characters: usize,
    padding: Padding,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Padding {
    SpacesBefore,
    SpacesAfter,
    ZerosBefore,
}

impl Width {
    /// The width of a placeholder that does not specify one. It adds no padding.
    pub const NONE: Self = Self { characters: 0, padding: Padding::SpacesAfter };

    /// Parses what follows the colon for a number: `3`, `<3`, `>3` or `03`. Python's type letter
    /// `d` may come last.
    pub fn for_number(spelling: &str) -> Result<Self> {
        if spelling == "d" {
            return Ok(Self::NONE);
        }
        let spelling = spelling.strip_suffix('d').unwrap_or(spelling);
        match spelling.strip_prefix('0') {
            Some(digits) => Self::new(digits, Padding::ZerosBefore),
            None => Self::with_spaces(spelling, Padding::SpacesBefore),
        }
    }

    /// Parses what follows the colon for a peg name: `3`, `<3` or `>3`. Python's type letter `s`
    /// may come last.
    pub fn for_name(spelling: &str) -> Result<Self> {
        if spelling == "s" {
            return Ok(Self::NONE);
        }
        Self::with_spaces(spelling.strip_suffix('s').unwrap_or(spelling), Padding::SpacesAfter)
    }

    fn with_spaces(spelling: &str, default: Padding) -> Result<Self> {
        match spelling.split_at_checked(1) {
            Some(("<", digits)) => Self::new(digits, Padding::SpacesAfter),
            Some((">", digits)) => Self::new(digits, Padding::SpacesBefore),
            _ => Self::new(spelling, default),
        }
    }

    fn new(digits: &str, padding: Padding) -> Result<Self> {
        match digits.parse() {
            Ok(characters @ 1..=MAX_CHARACTERS)
                if is_number(digits) && !digits.starts_with('0') =>
            {
                Ok(Self { characters, padding })
            }
            _ => bail!("use a width from 1 to {MAX_CHARACTERS}"),
        }
    }

    /// Returns the padding before and after a value with this many characters.
    #[inline]
    pub fn padding(self, value_characters: usize) -> (&'static str, &'static str) {
        let missing = self.characters.saturating_sub(value_characters);
        match self.padding {
            Padding::SpacesBefore => (&SPACES[..missing], ""),
            Padding::SpacesAfter => ("", &SPACES[..missing]),
            Padding::ZerosBefore => (&ZEROS[..missing], ""),
        }
    }

    pub fn pad(self, value: &str) -> String {
        let (before, after) = self.padding(value.chars().count());
        [before, value, after].concat()
    }
}

const fn ascii(bytes: &[u8]) -> &str {
    match str::from_utf8(bytes) {
        Ok(text) => text,
        Err(_) => unreachable!(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn values_are_padded_as_rust_pads_them() {
        for number in [0, 7, 123, 1234] {
            let padded = ["3", "<3", ">3", "03"]
                .map(|spelling| Width::for_number(spelling).unwrap().pad(&number.to_string()));
            assert_eq!(padded.join("|"), format!("{number:3}|{number:<3}|{number:>3}|{number:03}"));
        }
        for name in ["é", "源柱", "right"] {
            let padded =
                ["3", "<3", ">3"].map(|spelling| Width::for_name(spelling).unwrap().pad(name));
            assert_eq!(padded.join("|"), format!("{name:3}|{name:<3}|{name:>3}"));
        }
    }

    #[test]
    fn other_spellings_are_refused() {
        for spelling in ["", "0", "00", "003", "65", "x", "<", "<03", "^3", "+3", "3s", " 3", "３"]
        {
            assert!(Width::for_number(spelling).is_err(), "{spelling}");
        }
        assert!(Width::for_name("03").is_err() && Width::for_name("3d").is_err());
    }

    #[test]
    fn a_type_letter_changes_nothing() {
        for spelling in ["3", "<3", ">3"] {
            assert_eq!(
                Width::for_number(&format!("{spelling}d")).ok(),
                Width::for_number(spelling).ok()
            );
            assert_eq!(
                Width::for_name(&format!("{spelling}s")).ok(),
                Width::for_name(spelling).ok()
            );
        }
        assert_eq!(Width::for_number("03d").unwrap().pad("7"), "007");
        assert_eq!(
            [Width::for_number("d").unwrap(), Width::for_name("s").unwrap()],
            [Width::NONE; 2]
        );
    }
}
