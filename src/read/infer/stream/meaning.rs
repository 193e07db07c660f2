//! What one line says under a reading, wherever it stands.

use std::cell::LazyCell;

use crate::{
    notation::{plain, words},
    read::{
        claim::Claim,
        infer::{
            audit::Statement,
            lists,
            naming::{Naming, token::Token},
            positions::stack::Stack,
            reading::{Form, Reading},
            shape,
            tags::{Tag, tags},
        },
        tag::TagKind,
    },
};

pub struct Meaning {
    pub says: Says,
    /// What the audit sees in it beside that.
    pub statement: Statement,
    pub names_two_pegs: bool,
    /// Whether it could open or close an outline of the recursion.
    pub moves_several: bool,
    /// Whether a tag in the line ends the answer block. What follows the tag says nothing.
    pub ends_answer: bool,
    /// Whether the line holds a draft tag, an opening answer tag or a `moves =` label, any of which
    /// would replace the moves so far.
    pub starts_over: bool,
}

pub enum Says {
    Moves(Vec<Claim>),
    /// A position, or one peg of it.
    Stacks(Vec<Stack>),
    /// A row that goes on in the next line.
    OpenQuote,
    Other,
    Nothing,
}

impl Meaning {
    pub fn of(line: &str, reading: &Reading, letters: Option<&Naming>, is_in_block: bool) -> Self {
        let tags: Vec<Tag> = tags(line).collect();
        let end_tag = tags.iter().find(|tag| is_in_block && !tag.kind.is_of_draft());
        let counted = end_tag.map_or(line, |tag| &line[..tag.span.start]);
        let text = plain(counted);
        let words = LazyCell::new(|| words(&text));
        let tokens = LazyCell::new(|| reading.naming.tokens(&text, &words));
        let says = says(counted, &text, || &tokens, reading);
        let statement = match &says {
            Says::Moves(claims) => Statement::of_read(&text, &tokens, claims, reading),
            Says::Stacks(_) if is_only_stacks(&text) => Statement::NONE,
            Says::Stacks(_) => Statement::of_read(&text, &tokens, &[], reading),
            _ => Statement::of_skipped(&text, &words, &tokens, reading, letters),
        };
        let is_position = matches!(says, Says::Stacks(_));
        Self {
            says,
            statement,
            names_two_pegs: !is_position && shape::names_two_pegs(&tokens),
            moves_several: !is_position && shape::moves_several(&tokens),
            ends_answer: end_tag.is_some(),
            starts_over: lists::has_label(line)
                || tags.iter().any(|tag| tag.kind != TagKind::AnswerEnd),
        }
    }

    /// The move of a line that is one move, and nothing else.
    pub fn sure_move(self) -> Option<Claim> {
        let Says::Moves(mut claims) = self.says else { return None };
        let has_more = self.moves_several || self.ends_answer || self.starts_over;
        let is_sure = claims.len() == 1 && self.statement.is_empty() && !has_more;
        claims.pop().filter(|_| is_sure)
    }

    /// Roughly how much memory it holds.
    pub fn bytes(&self) -> usize {
        let said = match &self.says {
            Says::Moves(claims) => size_of_val(&claims[..]),
            Says::Stacks(stacks) => stacks.iter().map(Stack::bytes).sum(),
            _ => 0,
        };
        said + size_of_val(&self.statement.unread_moves[..])
    }
}

/// Such a line has nothing more for the audit, so it need not be cut into tokens.
fn is_only_stacks(text: &str) -> bool {
    text.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'[' | b']' | b',' | b' ' | b'\n'))
}

/// `text` is the line in its [`plain`] form.
fn says<'t>(
    line: &str,
    text: &str,
    tokens: impl Fn() -> &'t [Token<'t>],
    reading: &Reading,
) -> Says {
    let Reading { form, naming, .. } = reading;
    if text.trim().is_empty() {
        return Says::Nothing;
    }
    let found = match form {
        Form::Lines(_) if shape::sets_the_task(text) => None,
        Form::Lines(wordings) => wordings.read(text, tokens(), naming).map(Says::Moves),
        Form::Given(given) => given.read(text, tokens(), naming).map(Says::Moves),
        Form::Rows(format, _) => match format.row_starting(line, naming) {
            Some(row) => row.claim(naming).map(|claim| Says::Moves(vec![claim])),
            None => Some(Says::OpenQuote),
        },
        Form::Positions(style) => style.read(text, naming).map(Says::Stacks),
        Form::List | Form::PositionList(_) | Form::Nothing => None,
    };
    found.unwrap_or(Says::Other)
}
