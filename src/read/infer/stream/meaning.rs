//! What one line says under a reading, wherever it stands.

use crate::{
    notation::plain,
    read::{
        claim::Claim,
        infer::{
            lists,
            positions::stack::Stack,
            reading::{Form, Reading},
            tags::{Tag, TagKind, tags},
        },
    },
};

pub struct Meaning {
    pub says: Says,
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
    pub fn of(line: &str, reading: &Reading, is_in_block: bool) -> Self {
        let tags: Vec<Tag> = tags(line).collect();
        let end_tag = tags.iter().find(|tag| is_in_block && !tag.is_of_draft());
        let counted = end_tag.map_or(line, |tag| &line[..tag.span.start]);
        Self {
            says: says(counted, reading),
            ends_answer: end_tag.is_some(),
            starts_over: lists::has_label(line)
                || tags.iter().any(|tag| tag.kind != TagKind::AnswerEnd),
        }
    }

    /// The move of a line that is one move, and nothing else.
    pub fn sure_move(self) -> Option<Claim> {
        let Says::Moves(mut claims) = self.says else { return None };
        let is_sure = claims.len() == 1 && !self.ends_answer && !self.starts_over;
        claims.pop().filter(|_| is_sure)
    }

    /// Roughly how much memory it holds.
    pub fn bytes(&self) -> usize {
        match &self.says {
            Says::Moves(claims) => size_of_val(&claims[..]),
            Says::Stacks(stacks) => stacks.iter().map(Stack::bytes).sum(),
            _ => 0,
        }
    }
}

fn says(line: &str, Reading { form, naming, .. }: &Reading) -> Says {
    let text = plain(line);
    if text.trim().is_empty() {
        return Says::Nothing;
    }
    let found = match form {
        Form::Lines(wordings) => {
            wordings.read(&text, &naming.split(&text), naming).map(Says::Moves)
        }
        Form::Given(given) => given.read(&text, &naming.split(&text), naming).map(Says::Moves),
        Form::Rows(format, _) => match format.row_starting(line, naming) {
            Some(row) => row.claim(naming).map(|claim| Says::Moves(vec![claim])),
            None => Some(Says::OpenQuote),
        },
        Form::Positions(style) => style.read(&text, naming).map(Says::Stacks),
        Form::List | Form::Nothing => None,
    };
    found.unwrap_or(Says::Other)
}
