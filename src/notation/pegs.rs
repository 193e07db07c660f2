//! Parses and validates peg names.

use std::{ops::Deref, str::FromStr, sync::Arc};

use anyhow::{Error, Result, bail, ensure};
use hanoi::Board;
use serde_json::Value;
use unicode_normalization::char::is_combining_mark;

use super::{fold, is_number, normalize, quote, quote::is_control};

/// The peg names, in order. No name needs escaping in CSV or JSON, and no two names can be
/// confused.
#[derive(Clone)]
pub struct PegNames {
    names: Arc<[String]>,
    pub origin: Origin,
}

/// Where the names came from: the default, a count such as `--pegs 4`, or a list such as
/// `--pegs A,B,C`.
#[derive(Clone, Copy, PartialEq)]
pub enum Origin {
    Nothing,
    Count,
    Names,
}

impl PegNames {
    pub const MAX_CHARACTERS: usize = 64;

    /// Validates names that the user chose.
    pub fn new(names: &[impl AsRef<str>]) -> Result<Self> {
        let names: Vec<String> = names.iter().map(|name| name.as_ref().trim().into()).collect();
        ensure!(
            (3..=Board::MAX_PEGS).contains(&names.len()),
            "expected 3 to {} pegs, as a count or as comma-separated names such as A,B,C",
            Board::MAX_PEGS
        );
        names.iter().try_for_each(|name| check(name))?;
        let letters: Vec<String> = names.iter().map(|name| letters_and_digits(name)).collect();
        for (peg, name) in names.iter().enumerate() {
            if let Some(twin) = letters[..peg].iter().position(|other| *other == letters[peg]) {
                let (twin, name) = (quote(&names[twin]), quote(name));
                bail!("{twin} and {name} must differ by more than case, spacing and punctuation");
            }
        }
        Ok(Self { names: names.into(), origin: Origin::Names })
    }

    /// The peg that a user means by `name`.
    pub fn find(&self, name: &str) -> Option<usize> {
        let name = fold(name.trim());
        match name.as_str() {
            "a" if self.origin == Origin::Nothing => Some(0),
            "b" | "middle" if self.origin == Origin::Nothing => Some(1),
            "c" if self.origin == Origin::Nothing => Some(2),
            _ => self.iter().position(|known| fold(known) == name),
        }
    }

    /// Returns the same pegs with other names. The names are not validated, so they must follow the
    /// rules of `new`.
    pub fn renamed(&self, names: Vec<String>) -> Self {
        Self { names: names.into(), origin: self.origin }
    }

    /// The names as JSON values. A name that is a plain number becomes a JSON number.
    pub fn to_json(&self) -> Vec<Value> {
        let value = |name: &String| match name.parse() {
            Ok(number) if is_number(name) => Value::Number(number),
            _ => name.as_str().into(),
        };
        self.iter().map(value).collect()
    }

    /// The names as they are written in JSON.
    pub fn json_texts(&self) -> Vec<String> {
        self.to_json().iter().map(Value::to_string).collect()
    }
}

impl Default for PegNames {
    fn default() -> Self {
        Self { names: ["left", "mid", "right"].map(String::from).into(), origin: Origin::Nothing }
    }
}

impl Deref for PegNames {
    type Target = [String];

    fn deref(&self) -> &[String] {
        &self.names
    }
}

impl FromStr for PegNames {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        match text.trim().parse() {
            Ok(count @ 3..=Board::MAX_PEGS) => {
                let names = (1..=count).map(|peg| peg.to_string()).collect();
                Ok(Self { names, origin: Origin::Count })
            }
            _ => Self::new(&text.split(',').collect::<Vec<_>>()),
        }
    }
}

/// Removes everything that `verify` ignores when it matches a name: letter case, spacing and
/// punctuation. An accent or other combining mark is kept if it belongs to a letter.
fn letters_and_digits(name: &str) -> String {
    let mut kept = String::new();
    let mut is_in_word = false;
    for character in fold(&normalize(name)).chars() {
        is_in_word = character.is_alphabetic() || (is_in_word && is_combining_mark(character));
        if is_in_word || character.is_numeric() {
            kept.push(character);
        }
    }
    kept
}

fn check(name: &str) -> Result<()> {
    let starts_formula = |cell: &str| cell.trim_start().starts_with(['=', '+', '-', '@']);
    let rule = if !name.starts_with(char::is_alphanumeric) {
        "start with a letter or digit".to_owned()
    } else if name.chars().count() > PegNames::MAX_CHARACTERS {
        format!("have at most {} characters", PegNames::MAX_CHARACTERS)
    } else if name.contains([',', '"', '\'', '\\']) || name.contains(is_control) {
        "have no comma, quote, backslash or control character".to_owned()
    } else if name.split(';').any(starts_formula) {
        "have no =, +, - or @ after a semicolon, where a spreadsheet would see a formula".to_owned()
    } else {
        return Ok(());
    };
    bail!("the name {} must {rule}", quote(name))
}
