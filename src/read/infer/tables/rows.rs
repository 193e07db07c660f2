//! A move to a row: tables with a header, and JSON Lines.

use std::rc::Rc;

use super::separator::Separator;
use crate::{
    notation::{Field, Template, Word, is_number, is_word, words},
    read::{
        claim::Claim,
        infer::{
            fields::Fields,
            item::Entries,
            keys::{Columns, meaning},
            naming::{Naming, token::Token},
        },
        input::first_line,
    },
};

/// The likeliest to be in a cell comes last.
const MARKS: [char; 4] = ['|', '\t', ';', ','];

#[derive(Clone)]
pub enum Rows {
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
    /// A row of other text has none.
    pub fields: Option<RowFields>,
    pub bytes: usize,
}

pub struct RowFields {
    pub fields: Fields,
    /// Whether all but its pegs shows it to be a move: it has their keys, or else a step, a disk and
    /// as many cells as the header.
    is_regular: bool,
}

impl Rows {
    /// The rows under this line, if it is a header.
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

    /// The row that the text starts with. There is none where a quote is never closed.
    pub fn first(&self, text: &str, naming: &Naming) -> Option<Row> {
        match self {
            Self::Under(header) => {
                let cells = header.separator.split(text)?;
                Some(Row { fields: header.fields(&cells.texts, naming), bytes: cells.bytes })
            }
            Self::Objects => {
                let line = first_line(text);
                Some(Row { fields: object_fields(line, naming), bytes: line.len() })
            }
        }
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
                for (at, key) in keys.iter().enumerate() {
                    let value = Columns::named(&keys).and_then(|columns| placeholder(columns, at));
                    cells.push(format!("\"{}\":{}", Template::literal(key), value.unwrap_or("…")));
                }
                ["{{", &cells.join(","), "}}"].concat()
            }
        }
    }
}

impl Row {
    pub fn claim(&self, naming: &Naming) -> Option<Claim> {
        self.fields.as_ref()?.claim(naming)
    }
}

impl RowFields {
    pub fn claim(&self, naming: &Naming) -> Option<Claim> {
        (self.is_regular || self.fields.show_pegs(naming)).then(|| self.fields.claim(naming))
    }
}

impl Header {
    fn fields(&self, cells: &[String], naming: &Naming) -> Option<RowFields> {
        let is_full = cells.len() == self.keys.len();
        // Where only spaces part the cells, only their number tells a row from a sentence.
        let is_sentence = matches!(self.separator, Separator::Space) && !is_full;
        if is_sentence || cells == self.keys {
            return None;
        }
        let fields = Fields::among(cells, self.columns, naming)?;
        // A row that breaks off may run on into a sentence, whose commas make more cells.
        if !is_full && fields.has_sentence() {
            return None;
        }
        Some(RowFields { is_regular: is_full && fields.has_step_and_disk(), fields })
    }
}

/// What parts a line into keys for both pegs, if anything does.
fn separator(line: &str) -> Option<Separator> {
    for mark in MARKS.into_iter().filter(|&mark| line.contains(mark)) {
        let keys: Vec<&str> = line.split(mark).collect();
        if Columns::named(&keys).is_some() {
            return Some(Separator::of(mark, line));
        }
    }
    let has_only_words =
        !line.contains(|character: char| character.is_ascii_digit() || character == ',');
    (has_only_words && words(line).windows(2).any(are_peg_keys)).then_some(Separator::Space)
}

/// In a header, unlike in a sentence, they stand side by side. `source to` and `source -> target`
/// belong to moves.
fn are_peg_keys(pair: &[Word]) -> bool {
    let is_preposition = |word: &Word| is_word(word.text, "from") || is_word(word.text, "to");
    let meanings = [meaning(pair[0].text), meaning(pair[1].text)];
    meanings.contains(&Some(Field::From))
        && meanings.contains(&Some(Field::To))
        && is_preposition(&pair[0]) == is_preposition(&pair[1])
        && !pair[1].gap.contains(['>', '→'])
}

/// As `def hanoi(n` is, before `source, target, spare)`.
fn is_piece_of_code(key: &str) -> bool {
    key.contains(['(', '[', '{']) != key.contains([')', ']', '}'])
}

/// `from A` is part of a move, but `from peg` and `source` are keys.
fn holds_peg(key: &str, namings: &[Naming]) -> bool {
    let is_peg = |token: &Token| token.is_peg() && meaning(token.text).is_none();
    namings.iter().any(|naming| naming.split(key).iter().any(is_peg))
}

fn object_fields(line: &str, naming: &Naming) -> Option<RowFields> {
    let Entries { keys, values } = Entries::of_line(line)?;
    let fields = Fields::among(&values, Columns::named(&keys)?, naming)?;
    Some(RowFields { fields, is_regular: true })
}
