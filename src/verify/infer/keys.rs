//! Recognises keys and column names, such as `from`, `src` and `diskNo`.

use crate::notation::Field;

/// The names for each field. If a table has two names for one field, the one listed first is used.
const NAMES: [(Field, &[&str]); 3] = [
    (Field::Disk, &["disk", "disc", "ring"]),
    (Field::From, &["from", "source", "src"]),
    (Field::To, &["to", "target", "destination", "dest", "dst"]),
];
/// The possible cell separators. Those that are more likely to appear inside a cell come later.
pub const CELL_MARKS: [char; 4] = ['|', '\t', ';', ','];
/// The suffixes that may be attached to a name, as in `diskid` and `frompeg`.
const ENDINGS: [&str; 4] = ["", "id", "peg", "rod"];
/// A key with more words than this is a remark.
const MAX_WORDS: usize = 3;
/// A row without keys has at most a step, a disk and two pegs.
const MAX_UNNAMED_CELLS: usize = 4;

/// The indexes of a move's fields among the cells of a row or an item.
#[derive(Clone, Copy)]
pub struct Columns {
    pub disk: Option<usize>,
    pub from: usize,
    pub to: usize,
}

/// If two keys name the same field, the one with the lower rank is used. The rank compares the
/// position in `NAMES` first, and then the number of words.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    name: usize,
    words: usize,
}

impl Columns {
    pub fn named(keys: &[impl AsRef<str>]) -> Option<Self> {
        let [disk, from, to] = named_columns(keys);
        Some(Self { disk, from: from?, to: to? })
    }

    /// Assigns the cells without a known key from right to left: first the target, then the source,
    /// then the disk.
    pub fn in_order(keys: &[impl AsRef<str>]) -> Option<Self> {
        if keys.len() > MAX_UNNAMED_CELLS {
            return None;
        }
        let named @ [disk, from, to] = named_columns(keys);
        let has_named_peg = from.is_some() || to.is_some();
        let mut unnamed = (0..keys.len()).rev().filter(|&at| !named.contains(&Some(at)));
        let to = to.or_else(|| unnamed.next())?;
        let from = from.or_else(|| unnamed.next())?;
        let disk = if has_named_peg { disk } else { disk.or(unnamed.next()) };
        Some(Self { disk, from, to })
    }

    pub fn field_at(&self, at: usize) -> Option<Field> {
        match at {
            _ if Some(at) == self.disk => Some(Field::Disk),
            _ if at == self.from => Some(Field::From),
            _ if at == self.to => Some(Field::To),
            _ => None,
        }
    }
}

/// If the line is a table header with only one of the two peg columns, returns the missing column.
pub fn missing_column(line: &str) -> Option<&'static str> {
    let cells: Vec<&str> = line.split(CELL_MARKS).collect();
    if cells.len() < 2 || cells.iter().any(|cell| cell.split_whitespace().count() > 2) {
        return None;
    }
    match named_columns(&cells) {
        [_, None, Some(_)] => Some("from"),
        [_, Some(_), None] => Some("to"),
        _ => None,
    }
}

/// Returns the field that a word or a key names, such as `From`, `src_peg` or `diskNo`.
pub fn field_named(key: &str) -> Option<Field> {
    let is_one_word = key.bytes().skip(1).all(|byte| byte.is_ascii_lowercase());
    if is_one_word && key.starts_with(char::is_alphabetic) {
        return word_field(key.as_bytes()).map(|(field, _)| field);
    }
    ranked_field(key).map(|(field, _)| field)
}

/// The indexes of the keys for the disk, the source and the target.
fn named_columns(keys: &[impl AsRef<str>]) -> [Option<usize>; 3] {
    let mut named = Vec::new();
    for (at, key) in keys.iter().enumerate() {
        named.extend(ranked_field(key.as_ref()).map(|(field, rank)| (field, rank, at)));
    }
    named.sort_by_key(|&(_, rank, _)| rank);
    NAMES.map(|(wanted, _)| named.iter().find(|(field, ..)| *field == wanted).map(|&(.., at)| at))
}

fn ranked_field(key: &str) -> Option<(Field, Rank)> {
    let before_brackets = key.split('(').next()?.as_bytes();
    let (field, name) = key_words(before_brackets).take(MAX_WORDS).find_map(word_field)?;
    let words = key_words(before_brackets).count();
    // `from 1` is a key with its value.
    let has_value = before_brackets.iter().any(u8::is_ascii_digit);
    (words <= MAX_WORDS && !has_value).then_some((field, Rank { name, words }))
}

/// Splits a key at punctuation, and before an uppercase letter that follows a lowercase one.
fn key_words(key: &[u8]) -> impl Iterator<Item = &[u8]> {
    let are_of_one_word = |last: &u8, next: &u8| {
        let is_hump = last.is_ascii_lowercase() && next.is_ascii_uppercase();
        last.is_ascii_alphanumeric() && next.is_ascii_alphanumeric() && !is_hump
    };
    key.chunk_by(are_of_one_word).filter(|word| word[0].is_ascii_alphanumeric())
}

/// Returns the field that the word names, and the index of the word among that field's names.
fn word_field(word: &[u8]) -> Option<(Field, usize)> {
    NAMES.iter().find_map(|(field, names)| {
        let rank = names.iter().position(|name| is_name(word, name))?;
        Some((*field, rank))
    })
}

fn is_name(word: &[u8], name: &str) -> bool {
    let Some((start, ending)) = word.split_at_checked(name.len()) else { return false };
    start.eq_ignore_ascii_case(name.as_bytes())
        && ENDINGS.iter().any(|known| ending.eq_ignore_ascii_case(known.as_bytes()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn columns_mean_what_they_are_called() {
        for (keys, expected) in [
            ("dst,Disc,SOURCE", Some((Some(1), 2, 0))),
            ("fromPeg,to_rod,diskid", Some((Some(2), 0, 1))),
            ("source,target,disks,from,total,to", Some((None, 3, 5))),
            ("Disk to move (1 is smallest),From,To", Some((Some(0), 1, 2))),
            ("from 1,to 3", None),
            ("we go from here on,to", None),
        ] {
            let columns = Columns::named(&keys.split(',').collect::<Vec<_>>());
            assert_eq!(
                columns.map(|Columns { disk, from, to }| (disk, from, to)),
                expected,
                "{keys}"
            );
        }
    }
}
