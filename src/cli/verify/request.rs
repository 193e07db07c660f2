//! Parses one line of a batch: the answer, its `id` and the keys that describe the puzzle.

use anyhow::{Context, Result, ensure};
use clap::ValueEnum;
use hashbrown::HashMap;
use serde_json::{Value, value::RawValue};

use super::lenient_json::{LossyString, with_nulls};
use crate::{
    cli::puzzle::{PuzzleArgs, VariantName, disk_count},
    notation::{PegNames, quote},
};

const PUZZLE_KEYS: [&str; 6] = ["disks", "pegs", "from", "to", "variant", "allow"];
/// This is enough for a position with the maximum number of disks and the largest sizes.
const MAX_VALUE_BYTES: usize = 1 << 20;

/// Values are parsed only when they are needed, so an ignored key costs nothing.
pub struct Request<'a>(HashMap<LossyString, Option<&'a RawValue>>);

impl<'a> Request<'a> {
    /// Parses a line. If the line has Python's `NaN` or `Infinity`, a valid copy is stored in
    /// `repaired`, and the request borrows from that copy.
    pub fn parse(line: &'a str, repaired: &'a mut String) -> Result<Self> {
        let entries = serde_json::from_str(line).or_else(|_| {
            *repaired = with_nulls(line);
            serde_json::from_str(repaired)
        });
        entries
            .map(Self)
            .context(r#"the line is not a JSON object such as {"disks":1,"text":"A to C"}"#)
    }

    pub fn id(&self) -> Option<&'a RawValue> {
        self.get("id")
    }

    pub fn text(&self) -> Result<String> {
        let text = self.get("text").and_then(|text| serde_json::from_str(text.get()).ok());
        text.map(|LossyString(text)| text)
            .context(r#"the line needs a "text" key with a string value; put the answer there"#)
    }

    /// Returns a cache key that is equal for all lines that describe their puzzle in the same way.
    pub fn puzzle_key(&self) -> String {
        PUZZLE_KEYS.map(|key| self.json(self.line_key(key)).unwrap_or_default()).join("\n")
    }

    /// Returns the command-line options, overridden by the keys on this line.
    pub fn overriding(&self, mut options: PuzzleArgs) -> Result<PuzzleArgs> {
        for key in PUZZLE_KEYS {
            let line_key = self.line_key(key);
            let Some(json) = self.json(line_key) else { continue };
            if key == "variant" && self.get("allow").is_some() {
                ensure!(
                    json == r#""custom""#,
                    r#"the line has both "variant" and "allow"; remove one of them"#
                );
                continue;
            }
            set(&mut options, key, json)
                .with_context(|| format!("\"{line_key}\": {}", quote(json.trim_matches('"'))))?;
        }
        Ok(options)
    }

    /// Returns the key that this line uses for an option. `solve --json` writes `start` and `goal`.
    fn line_key(&self, key: &'static str) -> &'static str {
        match key {
            "from" if self.get(key).is_none() => "start",
            "to" if self.get(key).is_none() => "goal",
            _ => key,
        }
    }

    fn json(&self, key: &str) -> Option<&'a str> {
        self.get(key).map(RawValue::get)
    }

    /// A key with the value null counts as missing.
    fn get(&self, key: &str) -> Option<&'a RawValue> {
        *self.0.get(key)?
    }
}

fn set(options: &mut PuzzleArgs, key: &str, json: &str) -> Result<()> {
    ensure!(json.len() <= MAX_VALUE_BYTES, "the value is larger than 1 MiB, which no puzzle needs");
    match (key, &serde_json::from_str(json)?) {
        ("disks", value) => options.disks = Some(disk_count(&spelled(value))?),
        ("from", value) => options.from = Some(spelled(value)),
        ("to", value) => options.to = Some(spelled(value)),
        ("pegs", Value::Array(names)) => options.pegs = Some(PegNames::new(&each_spelled(names))?),
        ("pegs", value) => options.pegs = Some(spelled(value).parse()?),
        ("variant", value) => {
            let name = VariantName::from_str(&spelled(value), true).ok();
            let expected =
                r#"expected classic, adjacent or cyclic, or custom together with "allow""#;
            options.variant = Some(name.context(expected)?);
        }
        (_, value) => {
            options.variant = None;
            options.allow = walks(value);
        }
    }
    Ok(())
}

/// Converts the `allow` key to values for `--allow`. It accepts `"A,B,C"`, `["A","B","C"]`,
/// `["A,B","B,C"]` and `[["A","B"],["B","C"]]`.
fn walks(value: &Value) -> Vec<String> {
    match value {
        Value::Array(parts) if parts.iter().any(|part| spelled(part).contains(',')) => {
            parts.iter().flat_map(walks).collect()
        }
        Value::Array(pegs) => vec![each_spelled(pegs).join(",")],
        _ => vec![spelled(value)],
    }
}

fn each_spelled(values: &[Value]) -> Vec<String> {
    values.iter().map(spelled).collect()
}

/// Converts a JSON value to the text of an option. It accepts 3.0 for 3, because a data frame saves
/// numbers that way if a column has missing values.
fn spelled(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Number(number) => number.as_str().trim_end_matches(".0").to_owned(),
        _ => value.to_string(),
    }
}
