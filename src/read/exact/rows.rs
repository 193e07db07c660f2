//! A move to a row: tables with a header, and JSON Lines.

use std::{cell::RefCell, rc::Rc};

use csv_core::{ReadRecordResult, Reader, ReaderBuilder};
use serde_json::{Map, Value};

use super::fields::{Columns, Fields, meaning};
use crate::{
    notation::{Field, Template, Word, is_number, is_word, plain, words},
    read::input::line_length,
};

/// The likeliest to be in a cell comes last.
const DELIMITERS: [u8; 4] = *b"|\t;,";
/// A longer row is other text.
pub const MOST_ROW_BYTES: usize = 64 << 10;

#[derive(Clone)]
pub enum Rows {
    Table(Rc<Table>),
    Objects,
}

pub struct Table {
    /// Without one, each word is a cell.
    csv: Option<(u8, RefCell<Reader>)>,
    header: Vec<String>,
    columns: Columns,
}

impl Rows {
    /// The table that has this line as its header. `holds_peg` tells `from A` from `from peg`.
    pub fn under(line: &str, holds_peg: impl Fn(&str) -> bool) -> Option<Self> {
        let shows = |&delimiter: &u8| {
            line.as_bytes().contains(&delimiter)
                && Columns::named(&Vec::from_iter(line.split(char::from(delimiter)))).is_some()
        };
        let reader = |delimiter| {
            ReaderBuilder::new().delimiter(delimiter).quoting(delimiter != b'|').build()
        };
        let csv = DELIMITERS
            .into_iter()
            .find(shows)
            .map(|delimiter| (delimiter, reader(delimiter).into()));
        // Words alone are a header only where the pegs' columns are side by side, unlike in a sentence.
        if csv.is_none()
            && (line.contains(|it: char| it.is_ascii_digit() || it == ',')
                || !has_peg_columns(line))
        {
            return None;
        }
        let (header, _) = cells(csv.as_ref(), line.as_bytes())?;
        let columns = Columns::named(&header)?;
        // `def hanoi(n, source, target, spare)` is code.
        let is_key = |key: &String| key.contains(['(', '[', '{']) == key.contains([')', ']', '}']);
        let is_header = header.iter().all(is_key)
            && !is_number(header[0].trim())
            && !holds_peg(&header[columns.from])
            && !holds_peg(&header[columns.to]);
        is_header.then(|| Self::Table(Rc::new(Table { csv, header, columns })))
    }

    /// The fields of the row that the text starts with, if it has them, and the row's length. There
    /// is no row where a quote is not closed.
    pub fn first(&self, text: &[u8]) -> Option<(Option<Fields>, usize)> {
        let Self::Table(table) = self else {
            let length = line_length(text);
            let object = object(&text[..length]);
            return Some((
                object.and_then(|(keys, values)| Columns::named(&keys)?.fields(&values)),
                length,
            ));
        };
        let (cells, length) = cells(table.csv.as_ref(), text)?;
        let is_row = table.csv.is_some() || cells.len() == table.header.len();
        Some((table.columns.fields(&cells).filter(|_| is_row && cells != table.header), length))
    }

    /// The row as a template, with the names of its other columns.
    pub fn template(&self, row: &[u8]) -> String {
        let cell = |columns: Option<Columns>, at, other: &str| match columns
            .and_then(|it| it.field_at(at))
        {
            Some(field) => field.placeholder().to_owned(),
            None if at == 0 && self.first(row).and_then(|it| it.0?.step).is_some() => {
                Field::Step.placeholder().to_owned()
            }
            None => Template::literal(other.trim()),
        };
        match self {
            Self::Table(table) => {
                let cells = table
                    .header
                    .iter()
                    .enumerate()
                    .map(|(at, key)| cell(Some(table.columns), at, key));
                let delimiter = table.csv.as_ref().map_or(' ', |csv| csv.0.into());
                Vec::from_iter(cells).join(&Template::literal(&delimiter.to_string()))
            }
            Self::Objects => {
                let (keys, _) = object(&row[..line_length(row)]).unwrap_or_default();
                let columns = Columns::named(&keys);
                let entry = |(at, key): (usize, &String)| {
                    format!("\"{}\":{}", Template::literal(key), cell(columns, at, "…"))
                };
                ["{{", &Vec::from_iter(keys.iter().enumerate().map(entry)).join(","), "}}"].concat()
            }
        }
    }
}

/// `source to aux` and `source -> target` are moves.
fn has_peg_columns(line: &str) -> bool {
    let is_plain = |word: &Word| is_word(word.text, "from") || is_word(word.text, "to");
    words(line).windows(2).any(|pair| {
        let is_pair = meaning(pair[0].text).zip(meaning(pair[1].text));
        matches!(is_pair, Some((Field::From, Field::To) | (Field::To, Field::From)))
            && is_plain(&pair[0]) == is_plain(&pair[1])
            && !pair[1].gap.contains(['>', '→'])
    })
}

/// The cells of the first row, and its length.
fn cells(csv: Option<&(u8, RefCell<Reader>)>, text: &[u8]) -> Option<(Vec<String>, usize)> {
    let mut length = line_length(text);
    let line = String::from_utf8_lossy(&text[..length]);
    let Some((delimiter, reader)) = csv.filter(|_| !line.trim().is_empty()) else {
        return Some((words(&plain(&line)).iter().map(|word| word.text.into()).collect(), length));
    };
    // A Markdown row may leave out its outer bars, and has an escape for one in a cell.
    let mut line = match delimiter {
        b'|' => line.trim().trim_start_matches('|').replace(r"\|", "/"),
        _ => line.trim_end_matches(['\n', '\r']).to_owned(),
    };
    let (mut reader, mut bytes, mut ends) = (reader.borrow_mut(), Vec::new(), Vec::new());
    reader.reset();
    loop {
        line.push('\n');
        let (had_bytes, had_ends) = (bytes.len(), ends.len());
        bytes.resize(had_bytes + line.len(), 0);
        ends.resize(had_ends + line.len(), 0);
        let (result, _, new_bytes, new_ends) =
            reader.read_record(line.as_bytes(), &mut bytes[had_bytes..], &mut ends[had_ends..]);
        bytes.truncate(had_bytes + new_bytes);
        ends.truncate(had_ends + new_ends);
        if result == ReadRecordResult::Record || *delimiter == b'|' {
            break;
        }
        let more = Some(line_length(&text[length..]))
            .filter(|&more| more > 0 && length < MOST_ROW_BYTES)?;
        line =
            String::from_utf8_lossy(&text[length..][..more]).trim_end_matches(['\n', '\r']).into();
        length += more;
    }
    let cell =
        |(start, &end): (usize, &usize)| String::from_utf8_lossy(&bytes[start..end]).into_owned();
    Some(([0].into_iter().chain(ends.iter().copied()).zip(&ends).map(cell).collect(), length))
}

/// The keys and the values of a line that is one JSON object.
fn object(line: &[u8]) -> Option<(Vec<String>, Vec<String>)> {
    let line = line.trim_ascii();
    let line = Some(line.strip_suffix(b",").unwrap_or(line)).filter(|it| it.starts_with(b"{"))?;
    let object: Map<String, Value> = serde_json::from_slice(line).ok()?;
    Some(object.into_iter().map(|(key, value)| (key, value.to_string())).unzip())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_row_ends_where_its_quotes_are_closed() {
        let rows = Rows::under("note;To peg;from", |_| false).unwrap();
        let (fields, length) = rows.first(b"\"B;\"\"\r\nB\";peg C;A\r\nnext").unwrap();
        assert_eq!((fields.map(|it| it.from + &it.to), length), (Some("Apeg C".into()), 19));
        assert!(rows.first(b"\"B;C;A\nx;C;A").is_none());
    }
}
