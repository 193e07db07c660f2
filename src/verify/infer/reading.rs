//! What inference comes to: one way to read a text.

use std::borrow::Cow;

use super::{
    lines::{
        user_template::UserTemplate,
        wording::{Wording, Wordings},
    },
    naming::Naming,
    positions::stack::Style,
    stamp::plain_without_stamp,
    tables::rows::RowFormat,
};
use crate::verify::infer::words::plain;

/// One way to read a text: which form its moves have, what it calls the pegs, and where the answer
/// lies. For example: "lines worded `{from} -> {to}`, with pegs `A,B,C`, from the third line on".
#[derive(Clone)]
pub struct Reading {
    pub form: Form,
    pub naming: Naming,
    /// The offsets in the answer of the first and the last line with a move. For a list, both are
    /// just after its opening bracket.
    pub first_offset: usize,
    pub last_offset: usize,
    /// Whether it has several moves, all on one line.
    pub is_on_one_line: bool,
    /// The moves of earlier attempts in the same form.
    pub earlier_moves: usize,
    /// The offset of a later list with other moves, where a label has made this one the answer.
    pub conflicting_list: Option<usize>,
}

#[derive(Clone)]
pub enum Form {
    List,
    /// The rows of a table, and a template that describes them.
    Rows(RowFormat, String),
    /// Lines in wordings that were guessed.
    Lines(Wordings),
    /// Lines that fit the user's template.
    Template(UserTemplate),
    Positions(Style),
    /// A list whose items are positions.
    PositionList(Style),
    /// No line is a move.
    Nothing,
}

impl Reading {
    /// A reading of all of the answer.
    pub fn throughout(form: Form, naming: Naming) -> Self {
        Self {
            form,
            naming,
            first_offset: 0,
            last_offset: usize::MAX,
            is_on_one_line: false,
            earlier_moves: 0,
            conflicting_list: None,
        }
    }

    /// A line in its [`plain`] form, without a log's time stamp. A template or a table's header has
    /// already said what each number is, so under those the line stays whole.
    pub fn plain_line<'t>(&self, line: &'t str) -> Cow<'t, str> {
        match self.form {
            Form::Template(_) | Form::Rows(..) => plain(line),
            _ => plain_without_stamp(line),
        }
    }
}

impl Form {
    pub fn is_list(&self) -> bool {
        matches!(self, Self::List | Self::PositionList(_))
    }

    pub fn is_header(&self, line: &str) -> bool {
        matches!(self, Self::Rows(format, _) if format.is_header(line))
    }

    /// The commonest wording, if the form is lines whose wording was guessed.
    pub fn main_wording(&self) -> Option<&Wording> {
        match self {
            Self::Lines(wordings) => Some(&wordings.main),
            _ => None,
        }
    }

    /// How the lines with moves are worded, the commonest way first.
    pub fn templates(&self) -> Vec<String> {
        match self {
            Self::Rows(_, template) => vec![template.clone()],
            Self::Lines(wordings) => {
                wordings.all().map(|wording| wording.template.clone()).collect()
            }
            Self::Template(given) => vec![given.template.clone()],
            Self::List | Self::Positions(_) | Self::PositionList(_) | Self::Nothing => Vec::new(),
        }
    }
}
