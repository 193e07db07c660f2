//! One line of a batch: a text, its `id`, and what it says about its puzzle.

use std::fmt;

use anyhow::{Context, Result, ensure};
use clap::ValueEnum;
use serde::{
    Deserialize, Deserializer,
    de::{self, MapAccess, Visitor},
};
use serde_json::{Value, value::RawValue};

use crate::{
    cli::puzzle::{PuzzleArgs, VariantName, disk_count},
    notation::{PegNames, quote},
};

const PUZZLE_KEYS: [&str; 6] = ["disks", "pegs", "from", "to", "variant", "allow"];
/// Enough for a position of the most disks with the largest sizes.
const MOST_VALUE_BYTES: usize = 1 << 20;

/// Values stay as they were written until they are needed, so that an ignored one costs nothing.
#[derive(Default)]
pub struct Request<'a> {
    pub id: Option<&'a RawValue>,
    text: Option<&'a RawValue>,
    /// In the order of [`PUZZLE_KEYS`].
    pub puzzle: [Option<&'a str>; 6],
}

impl<'a> Request<'a> {
    /// Python writes `NaN` and `Infinity`, which are not JSON. They become `null`, in place.
    pub fn parse(line: &'a mut String) -> Result<Self> {
        if line.contains("NaN") || line.contains("Infinity") {
            *line = with_nulls(line);
        }
        serde_json::from_str(line)
            .context(r#"the line is not a JSON object such as {"disks":1,"text":"A to C"}"#)
    }

    pub fn text(&self) -> Result<String> {
        let text = self.text.and_then(|text| serde_json::from_str(text.get()).ok());
        text.map(|Lossy(text)| text)
            .context(r#"the line needs a "text" that is a string; give the moves there"#)
    }

    pub fn overriding(&self, mut options: PuzzleArgs) -> Result<PuzzleArgs> {
        ensure!(
            !matches!(self.puzzle, [.., Some(_), Some(_)]),
            r#"the line has both "variant" and "allow"; drop one"#
        );
        for (key, json) in PUZZLE_KEYS.into_iter().zip(self.puzzle) {
            let Some(json) = json else { continue };
            set(&mut options, key, json)
                .with_context(|| format!("\"{key}\": {}", quote(json.trim_matches('"'))))?;
        }
        Ok(options)
    }
}

fn set(options: &mut PuzzleArgs, key: &str, json: &str) -> Result<()> {
    ensure!(json.len() <= MOST_VALUE_BYTES, "it has more than 1 MiB, which no puzzle needs");
    match (key, &serde_json::from_str(json)?) {
        ("disks", value) => options.disks = Some(disk_count(&spelled(value))?),
        ("from", value) => options.from = Some(spelled(value)),
        ("to", value) => options.to = Some(spelled(value)),
        ("pegs", Value::Array(names)) => options.pegs = Some(PegNames::new(&each_spelled(names))?),
        ("pegs", value) => options.pegs = Some(spelled(value).parse()?),
        ("variant", value) => {
            let name = VariantName::from_str(&spelled(value), true).ok();
            options.variant = Some(name.context("expected classic, adjacent or cyclic")?);
        }
        (_, value) => (options.variant, options.allow) = (None, walks(value)),
    }
    Ok(())
}

/// The values of `--allow` in `"A,B,C"`, `["A","B","C"]`, `["A,B","B,C"]` or `[["A","B"],["B","C"]]`.
fn walks(value: &Value) -> Vec<String> {
    match value {
        Value::Array(parts) if parts.iter().any(|it| spelled(it).contains(',')) => {
            parts.iter().flat_map(walks).collect()
        }
        Value::Array(pegs) => vec![each_spelled(pegs).join(",")],
        _ => vec![spelled(value)],
    }
}

fn each_spelled(values: &[Value]) -> Vec<String> {
    values.iter().map(spelled).collect()
}

/// The value as an option's text. A table with gaps in a column saves 3 as 3.0.
fn spelled(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Number(number) => number.as_str().trim_end_matches(".0").to_owned(),
        _ => value.to_string(),
    }
}

fn with_nulls(json: &str) -> String {
    let (mut nulled, mut rest) = (String::with_capacity(json.len()), json);
    let (mut is_quoted, mut is_escaped) = (false, false);
    while let Some(next) = rest.chars().next() {
        let word = ["NaN", "Infinity", "-Infinity"]
            .into_iter()
            .find(|it| !is_quoted && rest.starts_with(it));
        let (written, later) = rest.split_at(word.map_or(next.len_utf8(), str::len));
        (nulled, rest) = (nulled + word.map_or(written, |_| "null"), later);
        is_quoted ^= next == '"' && !is_escaped;
        is_escaped = next == '\\' && !is_escaped;
    }
    nulled
}

impl<'a> Deserialize<'a> for Request<'a> {
    fn deserialize<D: Deserializer<'a>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self::default())
    }
}

/// Unlike a derived one, this takes any key, and lets a repeated one replace the first.
impl<'a> Visitor<'a> for Request<'a> {
    type Value = Self;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("an object")
    }

    fn visit_map<M: MapAccess<'a>>(mut self, mut map: M) -> Result<Self, M::Error> {
        while let Some((Lossy(key), value)) = map.next_entry::<_, Option<&RawValue>>()? {
            match (key.as_str(), PUZZLE_KEYS.iter().position(|known| *known == key)) {
                ("id", _) => self.id = value,
                ("text", _) => self.text = value,
                (_, Some(at)) => self.puzzle[at] = value.map(RawValue::get),
                _ => {}
            }
        }
        Ok(self)
    }
}

/// A JSON string in which half a surrogate pair, as a reply cut at a token limit has, is replaced.
struct Lossy(String);

impl<'a> Deserialize<'a> for Lossy {
    fn deserialize<D: Deserializer<'a>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_bytes(Self(String::new()))
    }
}

impl Visitor<'_> for Lossy {
    type Value = Self;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a string")
    }

    fn visit_bytes<E: de::Error>(self, bytes: &[u8]) -> Result<Self, E> {
        Ok(Self(encoding_rs::UTF_8.decode_without_bom_handling(bytes).0.into_owned()))
    }
}
