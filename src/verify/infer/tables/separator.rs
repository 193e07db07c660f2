//! Splits a table row into cells.

use std::cell::RefCell;

use csv_core::{ReadRecordResult, Reader, ReaderBuilder};

use crate::verify::read::input::{first_line, lines};

/// A quote that stays open for longer than this is treated as never closed.
pub const MAX_ROW_BYTES: usize = 64 << 10;

pub enum Separator {
    /// Each word is a cell.
    Space,
    /// A Markdown table. The header shows whether a row starts with a bar, and how many bars it
    /// has.
    Bar { is_outer_too: bool, bars: usize },
    /// CSV as in RFC 4180. The reader is reused, because it is slow to build.
    Csv { delimiter: char, reader: Box<RefCell<Reader>> },
}

pub struct Cells {
    pub texts: Vec<String>,
    /// The length of the row in the text.
    pub bytes: usize,
}

impl Separator {
    pub fn of(mark: char, header: &str) -> Self {
        if mark == '|' {
            let is_outer_too = header.trim_start().starts_with('|');
            return Self::Bar { is_outer_too, bars: header.matches('|').count() };
        }
        let reader = ReaderBuilder::new().delimiter(mark as u8).build();
        Self::Csv { delimiter: mark, reader: Box::new(reader.into()) }
    }

    pub fn mark(&self) -> char {
        match self {
            Self::Space => ' ',
            Self::Bar { .. } => '|',
            Self::Csv { delimiter, .. } => *delimiter,
        }
    }

    /// Splits the row at the start of the text. Returns `None` if a quote is never closed.
    pub fn split(&self, text: &str) -> Option<Cells> {
        let line = first_line(text);
        let texts = match self {
            _ if line.trim().is_empty() => Vec::new(),
            Self::Space => line.split_whitespace().map(String::from).collect(),
            Self::Bar { is_outer_too, bars } => markdown_cells(line.trim(), *is_outer_too, *bars),
            Self::Csv { reader, .. } => return csv_cells(&mut reader.borrow_mut(), text),
        };
        Some(Cells { texts, bytes: line.len() })
    }
}

/// A row with more bars than its header may have outer bars that the header lacks. `\|` is a
/// literal bar inside a cell.
fn markdown_cells(row: &str, is_outer_too: bool, bars: usize) -> Vec<String> {
    let row = row.replace(r"\|", "/");
    let has_outer = is_outer_too || row.matches('|').count() > bars;
    let inside = row.strip_prefix('|').filter(|_| has_outer).unwrap_or(&row);
    inside.split('|').map(String::from).collect()
}

/// Reads one line at a time until no quote is open.
fn csv_cells(reader: &mut Reader, text: &str) -> Option<Cells> {
    let mut record = Record::default();
    reader.reset();
    for (offset, line) in lines(text).take_while(|&(offset, _)| offset < MAX_ROW_BYTES) {
        let lacks_end = !line.ends_with('\n');
        if record.read(reader, line) || (lacks_end && record.read(reader, "\n")) {
            return Some(Cells { texts: record.cells(), bytes: offset + line.len() });
        }
    }
    None
}

/// The concatenated cells without their quotes, and the offset where each cell ends.
#[derive(Default)]
struct Record {
    bytes: Vec<u8>,
    ends: Vec<usize>,
}

impl Record {
    /// Adds a piece of the row, and returns whether the row is complete.
    fn read(&mut self, reader: &mut Reader, piece: &str) -> bool {
        let old_bytes = self.bytes.len();
        let old_ends = self.ends.len();
        self.bytes.resize(old_bytes + piece.len(), 0);
        self.ends.resize(old_ends + piece.len(), 0);
        let (result, _, new_bytes, new_ends) = reader.read_record(
            piece.as_bytes(),
            &mut self.bytes[old_bytes..],
            &mut self.ends[old_ends..],
        );
        self.bytes.truncate(old_bytes + new_bytes);
        self.ends.truncate(old_ends + new_ends);
        result == ReadRecordResult::Record
    }

    fn cells(&self) -> Vec<String> {
        let starts = [&0].into_iter().chain(&self.ends);
        let cells = starts.zip(&self.ends).map(|(&start, &end)| &self.bytes[start..end]);
        cells.map(|cell| String::from_utf8_lossy(cell).into_owned()).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_row_ends_where_its_quotes_are_closed() {
        let row = "\"B;\"\"\nB\";peg C;A\n";
        let cells = Separator::of(';', "").split(&format!("{row}next")).unwrap();
        assert_eq!(cells.texts, ["B;\"\nB", "peg C", "A"]);
        assert_eq!(cells.bytes, row.len());
        assert!(Separator::of(';', "").split("\"B;C;A\nx;C;A").is_none());
    }
}
