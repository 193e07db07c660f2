//! Finding a text's tables and JSON Lines. Their `rows` are split into cells by a `separator`.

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
/// The first line under a header is a row, or else two of so many are.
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

/// The tables that begin at these lines, each given after its offset. A table runs to the end of the
/// text, so a header that comes again need not be among them.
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

    /// The parts of the text that it takes up, in order.
    pub fn spans(&self) -> impl Iterator<Item = Range<usize>> {
        self.header.iter().chain(self.rows.iter().map(|row| &row.span)).cloned()
    }

    /// The table's trial under a naming. It has no moves unless some row shows pegs under that
    /// naming.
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
            // A quote that is never closed holds all the rest, so that is the table's too.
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

/// Whether the rows begin soon enough after the header to be a table of moves. Columns called
/// Source and Target may hold those pegs' disks, and then a row that looks like a move comes late,
/// and by chance.
fn begin_early(rows: &[FoundRow]) -> bool {
    match rows {
        [first, ..] if first.line_index == 0 => true,
        [_, second, ..] => second.line_index < EARLY_LINES,
        _ => false,
    }
}
