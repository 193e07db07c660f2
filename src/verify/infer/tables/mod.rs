//! Finds tables and JSON Lines. `separator` splits the text into cells, and `rows` reads a move
//! from each row.

pub mod rows;
pub mod separator;

use std::ops::Range;

use super::{
    naming::Naming,
    reading::Form,
    trial::{FoundMove, Trial},
};
use crate::notation::Puzzle;
use rows::{MoveRow, RowFormat};

/// Only the last few headers are tried.
const MAX_HEADERS: usize = 4;
/// Either the first line below a header must be a row, or two of this many lines must be.
const EARLY_LINES: usize = 3;

pub struct Table {
    form: Form,
    header: Option<Range<usize>>,
    rows: Vec<FoundRow>,
}

struct FoundRow {
    span: Range<usize>,
    /// How many lines with words come between the table's start and this row.
    line_index: usize,
    row: MoveRow,
}

/// Finds the tables that begin at these lines. Each line comes with its offset. A table continues
/// to the end of the text, so a repeated header does not need to be included.
pub fn find(text: &str, lines: &[(usize, &str)], namings: &[Naming]) -> Vec<Table> {
    let mut headers = Vec::new();
    let mut first_object = None;
    for &(offset, line) in lines {
        if line.trim_start().starts_with('{') {
            first_object.get_or_insert(offset);
        } else if let Some(format) = RowFormat::under(line, namings) {
            headers.push((format, offset..offset + line.len()));
        }
    }
    let mut tables = Vec::new();
    for (format, header) in headers.split_off(headers.len().saturating_sub(MAX_HEADERS)) {
        let mut found = rows_from(header.end, &format, text, &namings[0]);
        if !begin_early(&found) {
            found.clear();
        }
        tables.push(Table::new(format, Some(header), found, text));
    }
    if let Some(offset) = first_object {
        let found = rows_from(offset, &RowFormat::Objects, text, &namings[0]);
        tables.push(Table::new(RowFormat::Objects, None, found, text));
    }
    tables
}

impl Table {
    fn new(
        format: RowFormat,
        header: Option<Range<usize>>,
        found: Vec<FoundRow>,
        text: &str,
    ) -> Self {
        let template = match found.first() {
            Some(first) => {
                format.template(&text[first.span.clone()], first.row.fields.step.is_some())
            }
            None => String::new(),
        };
        Self { form: Form::Rows(format, template), header, rows: found }
    }

    pub fn row_count(&self) -> usize {
        self.rows.len()
    }

    /// The ranges of text that the table occupies, in order.
    pub fn spans(&self) -> impl Iterator<Item = Range<usize>> {
        self.header.iter().chain(self.rows.iter().map(|row| &row.span)).cloned()
    }

    /// Returns the table's trial with a naming. The trial has no moves unless some row has pegs
    /// under that naming.
    pub fn trial(&self, puzzle: &Puzzle, naming: &Naming) -> Trial {
        let shows_pegs =
            self.rows.iter().any(|found| found.row.fields.claim_with_pegs(naming).is_some());
        let rows = if shows_pegs { &self.rows[..] } else { &[] };
        Trial::new(self.form.clone(), naming, puzzle, |naming| {
            rows.iter().filter_map(|row| row.found_move(naming)).collect()
        })
    }
}

impl FoundRow {
    fn found_move(&self, naming: &Naming) -> Option<FoundMove> {
        let claim = self.row.claim(naming)?;
        Some(FoundMove {
            offset: self.span.start,
            line_index: self.line_index,
            follows_blank: false,
            claim,
        })
    }
}

fn rows_from(mut offset: usize, format: &RowFormat, text: &str, naming: &Naming) -> Vec<FoundRow> {
    let mut found: Vec<FoundRow> = Vec::new();
    let mut line_index = 0;
    while offset < text.len() {
        let Some(row) = format.row_starting(&text[offset..], naming) else {
            // An unclosed quote contains the rest of the text, so the rest belongs to the table.
            if let Some(last) = found.last_mut().filter(|last| last.span.end == offset) {
                last.span.end = text.len();
            }
            break;
        };
        let span = offset..offset + row.bytes;
        let has_words = text[span.clone()].contains(char::is_alphanumeric);
        found.extend(row.as_move.map(|row| FoundRow { span, line_index, row }));
        offset += row.bytes;
        line_index += usize::from(has_words);
    }
    found
}

/// Whether the rows begin soon enough after the header for this to be a table of moves. Columns
/// named Source and Target may instead list the disks on those pegs. In such a table, a later row
/// can look like a move by chance.
fn begin_early(rows: &[FoundRow]) -> bool {
    match rows {
        [first, ..] if first.line_index == 0 => true,
        [_, second, ..] => second.line_index < EARLY_LINES,
        _ => false,
    }
}
