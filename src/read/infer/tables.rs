//! Finding a text's tables and JSON Lines.

use std::ops::Range;

use super::{
    reading::Form,
    trial::{Sighting, Trial},
};
use crate::{
    notation::{Naming, Puzzle, Token},
    read::exact::{fields::Fields, meaning, rows::Rows},
};

/// Only the last few headers are tried.
const MOST_TABLES: usize = 4;
/// The first line under a header is a row, or else two of so many are.
const SAMPLE_LINES: usize = 3;

pub struct Table {
    form: Form,
    /// Each with its span in the text and its place among the lines.
    pub rows: Vec<(Range<usize>, usize, Fields)>,
    pub header: Option<Range<usize>>,
}

/// The tables that begin at these distinct lines, each given with its offset. A header that comes
/// again goes on with its table.
pub fn tables<'t>(
    text: &str,
    lines: impl Iterator<Item = (usize, &'t str)>,
    namings: &[Naming],
) -> Vec<Table> {
    let is_peg = |token: &Token| token.is_peg() && meaning(token.text).is_none();
    let holds_peg = |cell: &str| namings.iter().any(|naming| naming.split(cell).iter().any(is_peg));
    let (mut headers, mut objects) = (Vec::new(), None);
    for (offset, line) in lines {
        match line.trim_start().starts_with('{') {
            true => objects = objects.or(Some((Rows::Objects, offset..offset))),
            false => headers.extend(
                Rows::under(line, holds_peg).map(|rows| (rows, offset..offset + line.len())),
            ),
        }
    }
    let starts =
        headers.split_off(headers.len().saturating_sub(MOST_TABLES)).into_iter().chain(objects);
    starts.map(|(rows, header)| Table::new(rows, text.as_bytes(), header)).collect()
}

impl Table {
    fn new(rows: Rows, text: &[u8], header: Range<usize>) -> Self {
        let (mut found, mut place, mut offset) = (Vec::new(), 0, header.end);
        while offset < text.len()
            && let Some((fields, length)) = rows.first(&text[offset..])
        {
            let has_words =
                String::from_utf8_lossy(&text[offset..][..length]).contains(char::is_alphanumeric);
            found.extend(fields.map(|fields| (offset..offset + length, place, fields)));
            (offset, place) = (offset + length, place + usize::from(has_words));
        }
        // The next row's quote is never closed, and holds all the rest.
        if let Some((span, ..)) = found.last_mut().filter(|(span, ..)| span.end == offset) {
            span.end = text.len();
        }
        // Columns called Source and Target may hold those pegs' disks.
        let is_early =
            |row: usize, lines: usize| found.get(row).is_some_and(|(_, place, _)| *place < lines);
        if !(header.is_empty() || is_early(0, 1) || is_early(1, SAMPLE_LINES)) {
            found.clear();
        }
        let template = rows.template(found.first().map_or(&[], |(span, ..)| &text[span.clone()]));
        Self {
            form: Form::Rows(rows, template),
            rows: found,
            header: Some(header).filter(|it| !it.is_empty()),
        }
    }

    pub fn trial(&self, puzzle: &Puzzle, naming: &Naming) -> Trial {
        Trial::new(self.form.clone(), naming, puzzle, |naming| {
            let sight = |(span, place, fields): &(Range<usize>, usize, Fields)| {
                Some(Sighting {
                    offset: span.start,
                    place: *place,
                    claim: fields.row_claim(naming)?,
                })
            };
            self.rows.iter().filter_map(sight).collect()
        })
    }
}
