//! A reading is the result of inference: one interpretation of the input.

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

/// One interpretation of the input. It has the form of the moves, the peg names and the location of
/// the answer. An example is "lines like `{from} -> {to}`, with pegs `A,B,C`, starting on the third
/// line".
#[derive(Clone)]
pub struct Reading {
    pub form: Form,
    pub naming: Naming,
    /// The offsets in the answer of the first and the last line with a move. For a list, both are
    /// just after the opening bracket.
    pub first_offset: usize,
    pub last_offset: usize,
    /// Whether it has several moves, all on one line.
    pub is_on_one_line: bool,
    /// The number of moves in earlier attempts with the same form.
    pub earlier_moves: usize,
    /// For a labelled list, the offset of a later list with different moves.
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
    /// Creates a reading that covers the whole answer.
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

    /// Returns the line in its [`plain`] form, without a time stamp. The stamp is kept if there is
    /// a template or a table header, because those already define what each number means.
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

    /// The most common wording, if the form is lines with a guessed wording.
    pub fn main_wording(&self) -> Option<&Wording> {
        match self {
            Self::Lines(wordings) => Some(&wordings.main),
            _ => None,
        }
    }

    /// Describes the lines with moves as templates, most common first.
    pub fn templates(&self) -> Vec<String> {
        match self {
            Self::Rows(_, template) => vec![template.clone()],
            Self::Lines(wordings) => {
                wordings.all().map(|wording| wording.template.clone()).collect()
            }
            Self::Template(user_template) => vec![user_template.template.clone()],
            Self::List | Self::Positions(_) | Self::PositionList(_) | Self::Nothing => Vec::new(),
        }
    }
}
