//! Accepts JSON that Python writes but `serde_json` rejects.

use std::{borrow::Borrow, fmt};

use serde::{
    Deserialize, Deserializer,
    de::{self, Visitor},
};

const NON_NUMBERS: [&str; 3] = ["NaN", "Infinity", "-Infinity"];

/// Replaces each `NaN` and `Infinity` outside strings with `null`.
pub fn with_nulls(json: &str) -> String {
    let mut repaired = String::with_capacity(json.len());
    let mut rest = json;
    let mut is_quoted = false;
    let mut is_escaped = false;
    while let Some(next) = rest.chars().next() {
        if !is_quoted
            && let Some(later) = NON_NUMBERS.iter().find_map(|word| rest.strip_prefix(word))
        {
            repaired += "null";
            rest = later;
            continue;
        }
        is_quoted ^= next == '"' && !is_escaped;
        is_escaped = next == '\\' && !is_escaped;
        repaired.push(next);
        rest = &rest[next.len_utf8()..];
    }
    repaired
}

/// A JSON string in which unpaired surrogates are replaced. They appear when a model's reply is
/// truncated at a token limit.
#[derive(PartialEq, Eq, Hash)]
pub struct LossyString(pub String);

impl Borrow<str> for LossyString {
    fn borrow(&self) -> &str {
        &self.0
    }
}

impl<'a> Deserialize<'a> for LossyString {
    fn deserialize<D: Deserializer<'a>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_bytes(LossyVisitor)
    }
}

struct LossyVisitor;

impl Visitor<'_> for LossyVisitor {
    type Value = LossyString;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a string")
    }

    fn visit_bytes<E: de::Error>(self, bytes: &[u8]) -> Result<LossyString, E> {
        let (text, _) = encoding_rs::UTF_8.decode_without_bom_handling(bytes);
        Ok(LossyString(text.into_owned()))
    }
}
