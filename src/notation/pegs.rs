//! The names of the pegs.

use std::{ops::Deref, str::FromStr};

use anyhow::{Error, Result, bail, ensure};
use hanoi::Board;
use serde_json::Value;

use super::{fold, folded_words, is_number, quote};

const MOST_CHARACTERS: usize = 64;

/// Names in peg order. None needs escaping in CSV or JSON, and none can be read as another.
#[derive(Clone)]
pub struct PegNames {
    names: Vec<String>,
    /// Whether the user chose them, which rules out all other names.
    pub given: bool,
}

impl PegNames {
    /// Names that the program itself knows to be valid.
    pub fn known(names: &str) -> Self {
        Self { names: names.split(',').map(String::from).collect(), given: false }
    }

    /// The peg that a user means by `name`.
    pub fn find(&self, name: &str) -> Option<usize> {
        let name = fold(name.trim());
        match name.as_str() {
            "a" if !self.given => Some(0),
            "b" | "middle" if !self.given => Some(1),
            "c" if !self.given => Some(2),
            _ => self.iter().position(|known| fold(known) == name),
        }
    }

    /// The same pegs with each name of one letter in its other case, if there is such a name.
    pub fn in_other_case(&self) -> Option<Self> {
        let turn = |name: &String| match name.chars().count() {
            1 if *name == name.to_lowercase() => name.to_uppercase(),
            1 => name.to_lowercase(),
            _ => name.clone(),
        };
        let names: Vec<String> = self.iter().map(turn).collect();
        (names != self.names).then_some(Self { names, given: self.given })
    }

    /// The names as JSON values, where a plain number is written as one.
    pub fn to_json(&self) -> Vec<Value> {
        let value = |name: &String| match name.parse() {
            Ok(number) if is_number(name) => Value::Number(number),
            _ => name.as_str().into(),
        };
        self.iter().map(value).collect()
    }
}

impl Default for PegNames {
    fn default() -> Self {
        Self::known("left,mid,right")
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
        let names: Vec<String> = match text.trim().parse() {
            Ok(count @ ..=Board::MAX_PEGS) => (1..=count).map(|peg| peg.to_string()).collect(),
            _ => text.split(',').map(|name| name.trim().to_owned()).collect(),
        };
        ensure!(
            (3..=Board::MAX_PEGS).contains(&names.len()),
            "give 3 to {} pegs, as a count or as names with commas between, such as A,B,C",
            Board::MAX_PEGS
        );
        let letters = |name| folded_words(name).concat();
        for (peg, name) in names.iter().enumerate() {
            check(name)?;
            if let Some(twin) = names[..peg].iter().find(|other| letters(other) == letters(name)) {
                let (twin, name) = (quote(twin), quote(name));
                bail!("{twin} and {name} must differ by more than case, spacing and punctuation");
            }
        }
        Ok(Self { names, given: true })
    }
}

fn check(name: &str) -> Result<()> {
    let rule = if !name.starts_with(char::is_alphanumeric) {
        "start with a letter or digit".to_owned()
    } else if name.chars().count() > MOST_CHARACTERS {
        format!("have at most {MOST_CHARACTERS} characters")
    } else if name.contains(['"', '\'', '\\']) || name.contains(char::is_control) {
        "have no quote, backslash or control character".to_owned()
    } else {
        return Ok(());
    };
    bail!("the name {} must {rule}", quote(name))
}
