//! Finding a text's tables and JSON Lines. Their `rows` are split into cells by a `separator`.

pub mod rows;
pub mod separator;

use std::ops::Range;

use super::{
    fields::Fields,
    naming::Naming,
    reading::Form,
    trial::{Sighting, Trial},
};
use crate::notation::Puzzle;
use rows::Rows;

/// Only the last few headers are tried.
const MOST_HEADERS: usize = 4;
/// The first line under a header is a row, or else two of so many are.
const EARLY_LINES: usize = 3;

pub struct Table {
    form: Form,
    header: Option<Range<usize>>,
    rows: Vec<FoundRow>,
}

struct FoundRow {
    span: Range<usize>,
    /// How many lines with words come between it and the table's start.
    place: usize,
    fields: Fields,
}

/// The tables that begin at these lines, each given after its offset. A table runs to the end of the
/// text, so a header that comes again need not be among them.
pub fn find(text: &str, lines: &[(usize, &str)], namings: &[Naming]) -> Vec<Table> {
    let mut headers = Vec::new();
    let mut first_object = None;
    for &(offset, line) in lines {
        if line.trim_start().starts_with('{') {
            first_object.get_or_insert(offset);
        } else if let Some(rows) = Rows::under(line, namings) {
            headers.push((rows, offset..offset + line.len()));
        }
    }
    let mut tables = Vec::new();
    for (rows, header) in headers.split_off(headers.len().saturating_sub(MOST_HEADERS)) {
        let mut found = rows_from(header.end, &rows, text);
        if !begin_early(&found) {
            found.clear();
        }
        tables.push(Table::new(rows, Some(header), found, text));
    }
    if let Some(offset) = first_object {
        let found = rows_from(offset, &Rows::Objects, text);
        tables.push(Table::new(Rows::Objects, None, found, text));
    }
    tables
}

impl Table {
    fn new(rows: Rows, header: Option<Range<usize>>, found: Vec<FoundRow>, text: &str) -> Self {
        let template = rows.template(found.first().map_or("", |row| &text[row.span.clone()]));
        Self { form: Form::Rows(rows, template), header, rows: found }
    }

    pub fn row_count(&self) -> usize {
        self.rows.len()
    }

    /// The parts of the text that it takes up, in order.
    pub fn spans(&self) -> impl Iterator<Item = Range<usize>> {
        self.header.iter().chain(self.rows.iter().map(|row| &row.span)).cloned()
    }

    pub fn trial(&self, puzzle: &Puzzle, naming: &Naming) -> Trial {
        Trial::new(self.form.clone(), naming, puzzle, |naming| {
            self.rows.iter().filter_map(|row| row.sighting(naming)).collect()
        })
    }
}

impl FoundRow {
    fn sighting(&self, naming: &Naming) -> Option<Sighting> {
        let claim = self.fields.row_claim(naming)?;
        Some(Sighting { offset: self.span.start, place: self.place, claim })
    }
}

fn rows_from(mut offset: usize, rows: &Rows, text: &str) -> Vec<FoundRow> {
    let mut found: Vec<FoundRow> = Vec::new();
    let mut place = 0;
    while offset < text.len() {
        let Some(row) = rows.first(&text[offset..]) else {
            // A quote that is never closed holds all the rest, so that is the table's too.
            if let Some(last) = found.last_mut().filter(|last| last.span.end == offset) {
                last.span.end = text.len();
            }
            break;
        };
        let span = offset..offset + row.bytes;
        let has_words = text[span.clone()].contains(char::is_alphanumeric);
        found.extend(row.fields.map(|fields| FoundRow { span, place, fields }));
        offset += row.bytes;
        place += usize::from(has_words);
    }
    found
}

/// Columns called Source and Target may hold those pegs' disks. Then a row that passes for a move
/// comes late, and by chance.
fn begin_early(rows: &[FoundRow]) -> bool {
    match rows {
        [first, ..] if first.place == 0 => true,
        [_, second, ..] => second.place < EARLY_LINES,
        _ => false,
    }
}
