//! Reads formats with one move in each row: tables with a header, and JSON Lines.

use std::rc::Rc;

use super::separator::Separator;
use crate::{
    notation::{Field, Template, is_number},
    verify::{
        infer::{
            fields::Fields,
            item::Entries,
            keys::{CELL_MARKS, Columns, field_named},
            naming::{Naming, token::Token},
            words::is_word,
        },
        read::{claim::Claim, input::first_line},
    },
};

#[derive(Clone)]
pub enum RowFormat {
    Under(Rc<Header>),
    /// A JSON object on each line.
    Objects,
}

pub struct Header {
    separator: Separator,
    keys: Vec<String>,
    columns: Columns,
}

pub struct Row {
    /// The row as a move, or `None` if the row is other text.
    pub as_move: Option<MoveRow>,
    pub bytes: usize,
}

pub struct MoveRow {
    pub fields: Fields,
    /// Whether the row is clearly a move, even if its pegs are unknown. It must have keys for the
    /// pegs, or have a step, a disk and as many cells as the header.
    is_regular: bool,
}

impl RowFormat {
    /// If the line is a table header, returns the format of the rows below it.
    pub fn under(line: &str, namings: &[Naming]) -> Option<Self> {
        let separator = separator(line)?;
        let keys = separator.split(line)?.texts;
        let columns = Columns::named(&keys)?;
        let is_header = !keys.iter().any(|key| is_piece_of_code(key))
            && !is_number(keys[0].trim())
            && !holds_peg(&keys[columns.from], namings)
            && !holds_peg(&keys[columns.to], namings);
        is_header.then(|| Self::Under(Rc::new(Header { separator, keys, columns })))
    }

    /// Reads the row at the start of the text. Returns `None` if a quote is never closed.
    pub fn row_starting(&self, text: &str, naming: &Naming) -> Option<Row> {
        match self {
            Self::Under(header) => {
                let cells = header.separator.split(text)?;
                Some(Row { as_move: header.move_row(&cells.texts, naming), bytes: cells.bytes })
            }
            Self::Objects => {
                let line = first_line(text);
                Some(Row { as_move: object_row(line, naming), bytes: line.len() })
            }
        }
    }

    pub fn is_header(&self, line: &str) -> bool {
        let Self::Under(header) = self else { return false };
        header.separator.split(line).is_some_and(|cells| cells.texts == header.keys)
    }

    /// Whether the line is an incomplete row: it has a peg in a peg column, or opens an object
    /// without closing it.
    pub fn is_half_a_row(&self, line: &str, naming: &Naming) -> bool {
        let Self::Under(header) = self else {
            return line.trim_start().starts_with('{') && Entries::of_line(line).is_none();
        };
        let cells = header.separator.split(line).map_or(Vec::new(), |cells| cells.texts);
        let is_peg = |cell: &String| matches!(naming.split(cell)[..], [only] if only.is_sure_peg());
        [header.columns.from, header.columns.to].iter().any(|&at| cells.get(at).is_some_and(is_peg))
    }

    /// The row as a template, with the names of its other columns.
    pub fn template(&self, row: &str, has_step: bool) -> String {
        let placeholder = |columns: Columns, at: usize| {
            let step = (has_step && at == 0).then_some(Field::Step);
            columns.field_at(at).or(step).map(Field::placeholder)
        };
        let mut cells = Vec::new();
        match self {
            Self::Under(header) => {
                for (at, key) in header.keys.iter().enumerate() {
                    let name = Template::literal(key.trim());
                    cells.push(placeholder(header.columns, at).map_or(name, String::from));
                }
                cells.join(&Template::literal(&header.separator.mark().to_string()))
            }
            Self::Objects => {
                let keys = Entries::of_line(row).unwrap_or_default().keys;
                let columns = Columns::named(&keys);
                for (at, key) in keys.iter().enumerate() {
                    let value = columns.and_then(|columns| placeholder(columns, at));
                    cells.push(format!("\"{}\":{}", Template::literal(key), value.unwrap_or("…")));
                }
                ["{{", &cells.join(","), "}}"].concat()
            }
        }
    }
}

impl Row {
    pub fn claim(&self, naming: &Naming) -> Option<Claim> {
        self.as_move.as_ref()?.claim(naming)
    }
}

impl MoveRow {
    pub fn claim(&self, naming: &Naming) -> Option<Claim> {
        if self.is_regular {
            Some(self.fields.claim(naming))
        } else {
            self.fields.claim_with_pegs(naming)
        }
    }
}

impl Header {
    fn move_row(&self, cells: &[String], naming: &Naming) -> Option<MoveRow> {
        let is_full = cells.len() == self.keys.len();
        // If only spaces separate the cells, only the number of cells distinguishes a row from a
        // sentence.
        if cells == self.keys || (!is_full && matches!(self.separator, Separator::Space)) {
            return None;
        }
        let fields = Fields::among(cells, self.columns, naming)?;
        // A truncated row may be followed by a sentence, whose commas create more cells.
        if !is_full && fields.has_sentence() {
            return None;
        }
        Some(MoveRow { is_regular: is_full && fields.has_step_and_disk(), fields })
    }
}

/// Finds a separator that splits the line into keys for both pegs.
fn separator(line: &str) -> Option<Separator> {
    let parts_keys = |&mark: &char| {
        line.contains(mark) && Columns::named(&Vec::from_iter(line.split(mark))).is_some()
    };
    let marked = CELL_MARKS.into_iter().find(parts_keys).map(|mark| Separator::of(mark, line));
    marked.or_else(|| is_spaced_header(line).then_some(Separator::Space))
}

/// Matches a header such as `Step  To  From`. If the source comes first, the rows are read as lines
/// instead, because that reader can recognise remarks.
fn is_spaced_header(line: &str) -> bool {
    let is_reversed = |pair: &[&str]| is_word(pair[0], "to") && is_word(pair[1], "from");
    !line.contains(char::is_numeric)
        && Vec::from_iter(line.split_whitespace()).windows(2).any(is_reversed)
}

/// Whether a key has an unmatched bracket, like the first key in `def hanoi(n, source, target)`.
fn is_piece_of_code(key: &str) -> bool {
    key.contains(['(', '[', '{']) != key.contains([')', ']', '}'])
}

/// Whether a key names a peg. `from A` does, so it is part of a move. `from peg` and `source` do
/// not.
fn holds_peg(key: &str, namings: &[Naming]) -> bool {
    let is_only_a_peg = |token: &Token| token.is_sure_peg() && field_named(token.text).is_none();
    namings.iter().any(|naming| naming.split(key).iter().any(is_only_a_peg))
}

fn object_row(line: &str, naming: &Naming) -> Option<MoveRow> {
    let Entries { keys, values } = Entries::of_line(line)?;
    let fields = Fields::among(&values, Columns::named(&keys)?, naming)?;
    Some(MoveRow { fields, is_regular: true })
}
