//! What inference looks at, and what it comes to.

use std::ops::Range;

use super::wording::Wording;
use crate::{
    notation::{Naming, Token},
    read::exact::rows::Rows,
};

/// A line of the head that is not blank, under one naming.
pub struct Line<'a> {
    pub offset: usize,
    pub follows_blank: bool,
    pub text: &'a str,
    pub tokens: &'a [Token<'a>],
    pub has_position: bool,
}

/// One way to read a text.
#[derive(Clone)]
pub struct Reading {
    pub form: Form,
    pub naming: Naming,
    /// From the offset of the first move's line in the answer to that of the last one's.
    pub span: Range<usize>,
    pub is_numbered: bool,
}

#[derive(Clone)]
pub enum Form {
    List,
    Positions,
    /// With a template that shows them.
    Rows(Rows, String),
    /// The main wording first. With none, no line is a move.
    Lines(Vec<Wording>),
}

impl Reading {
    pub fn new(form: Form, naming: Naming) -> Self {
        Self { form, naming, span: 0..usize::MAX, is_numbered: false }
    }
}
