//! Parses the keys and values in a list item, or in a line that has one object.

use super::{
    fields::{Fields, could_be_name},
    keys::Columns,
    naming::Naming,
};
use crate::verify::read::{
    claim::Claim,
    list::{atoms, cells},
};

/// The keys and values of an item, matched by index. A value without a key gets an empty key.
#[derive(Default)]
pub struct Entries {
    pub keys: Vec<String>,
    pub values: Vec<String>,
}

pub fn claim(item: &str, naming: &Naming) -> Option<Claim> {
    Some(fields(item, naming)?.claim(naming))
}

/// Finds the fields by their keys, or else by their order. A list is a single attempt, so step
/// numbers are ignored.
pub fn fields(item: &str, naming: &Naming) -> Option<Fields> {
    let mut entries = Entries::default();
    entries.add_deeply(item, naming);
    let Entries { keys, values } = entries;
    if keys.iter().all(String::is_empty)
        && let Some(fields) = Fields::of_disk_and_target(&values, naming)
    {
        return Some(fields);
    }
    let columns = Columns::named(&keys).or_else(|| Columns::in_order(&keys))?;
    let mut fields = Fields::among(&values, columns, naming)?;
    fields.step = None;
    Some(fields)
}

/// Whether a JSON object looks like one move, as `{"from": "A", "to": "C", "text": "first"}` does.
pub fn is_move_object(json: &str) -> bool {
    let Some(Entries { keys, values }) = Entries::of_line(json) else { return false };
    let Some(Columns { from, to, .. }) = Columns::named(&keys) else { return false };
    could_be_name(&values[from]) && could_be_name(&values[to])
}

impl Entries {
    /// Parses a line that starts with an object and has no second object. Unlike JSON, it may have
    /// `NaN`, `None` or single quotes.
    pub fn of_line(line: &str) -> Option<Self> {
        let line = line.trim_start();
        let (object, rest) = line.split_at(object_length(line)?);
        if rest.contains('{') {
            return None;
        }
        let mut entries = Self::default();
        for cell in cells(object) {
            let (key, value) = key_and_value(&cell);
            entries.push(key, value);
        }
        Some(entries)
    }

    /// Adds the item's entries, and those of any object inside it.
    fn add_deeply(&mut self, item: &str, naming: &Naming) {
        for cell in cells(item) {
            let is_name = naming.peg_called(&cell).is_some();
            let (key, value) = if is_name { ("", cell.as_str()) } else { key_and_value(&cell) };
            if value.starts_with('{') && value.ends_with('}') {
                self.add_deeply(value, naming);
            } else {
                self.push(key, value);
            }
        }
    }

    fn push(&mut self, key: &str, value: &str) {
        self.keys.push(key.trim_matches(['"', '\'']).to_owned());
        self.values.push(value.to_owned());
    }
}

/// Splits a cell at its first `:` or `=` that is outside a string.
fn key_and_value(cell: &str) -> (&str, &str) {
    let key_bytes = atoms(cell).take_while(|atom| !matches!(*atom, ":" | "=")).map(str::len).sum();
    match cell.split_at(key_bytes) {
        (value, "") => ("", value),
        (key, rest) => (key.trim(), rest[1..].trim()),
    }
}

/// Returns the length of the object at the start of the text. Unlike a list item, the object may
/// have any length and depth. Otherwise an incorrect move in a large object could be skipped.
fn object_length(text: &str) -> Option<usize> {
    let mut length = 0;
    let mut depth = 0;
    for atom in atoms(text) {
        match atom {
            "{" => depth += 1,
            _ if depth == 0 => return None,
            "}" if depth == 1 => return Some(length + 1),
            "}" => depth -= 1,
            _ => {}
        }
        length += atom.len();
    }
    None
}
