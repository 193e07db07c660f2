//! Interprets one line according to the chosen reading, independently of the lines around it.

use std::cell::LazyCell;

use super::suspects::names_two_pegs;
use crate::verify::{
    infer::{
        audit::Statement,
        kind::sets_the_task,
        lines::wording::Found,
        lists,
        naming::token::Token,
        outline,
        positions::stack::ResolvedStack,
        reading::{Form, Reading},
        tags::{Tag, tags},
    },
    read::{claim::Claim, tag::TagKind},
};

/// Everything that the reader needs to know about a line. It depends only on the text of the line,
/// so it can be cached.
pub struct Meaning {
    pub content: Content,
    /// What the audit finds in the line in addition to `content`.
    pub statement: Statement,
    /// Whether other words come before its moves, as in `Then move disk 1 from B to C`.
    pub follows_words: bool,
    pub names_two_pegs: bool,
    /// Whether it could be the first or the last line of an outline of the recursion.
    pub may_outline: bool,
    /// The offset of a tag that ends the answer block. The text after the tag is ignored.
    pub answer_end: Option<usize>,
    /// Whether the line has a reasoning tag, an opening answer tag or a `moves =` label. Any of
    /// these would replace the moves so far.
    pub starts_over: bool,
}

pub enum Content {
    Moves(Vec<Claim>),
    /// A position, or one peg of it.
    Stacks(Vec<ResolvedStack>),
    /// A row that continues on the next line.
    OpenQuote,
    Other,
    Nothing,
}

impl Meaning {
    pub fn of(line: &str, reading: &Reading, is_in_block: bool) -> Self {
        let Reading { form, naming, .. } = reading;
        let tags: Vec<Tag> = tags(line).collect();
        let end_tag = tags.iter().find(|tag| is_in_block && !tag.kind.is_reasoning());
        let answer_end = end_tag.map(|tag| tag.span.start);
        let counted = &line[..answer_end.unwrap_or(line.len())];
        let text = reading.plain_line(counted);
        let tokens = LazyCell::new(|| naming.split(&text));
        let mut meaning = Self {
            content: Content::Other,
            statement: Statement::default(),
            follows_words: false,
            names_two_pegs: false,
            may_outline: false,
            answer_end,
            starts_over: lists::has_label(line)
                || tags.iter().any(|tag| tag.kind != TagKind::AnswerEnd),
        };

        // Only a guessed wording can leave unread text on the line for the audit.
        if let Form::Lines(wordings) = form
            && !sets_the_task(&text)
            && let Some(Found { claims, rest, mentioned, follows_words }) =
                wordings.read(&text, &tokens, naming)
        {
            meaning.statement = Statement::of_rest(&text, rest, mentioned, reading);
            meaning.follows_words = follows_words;
            meaning.content = Content::Moves(claims);
        } else {
            meaning.content = content(counted, &text, || &tokens, reading);
        }
        if matches!(meaning.content, Content::Other | Content::OpenQuote) && !form.is_header(&text)
        {
            meaning.statement = Statement::of_skipped(&text, &tokens, reading);
        }
        if matches!(meaning.content, Content::Moves(_) | Content::Other) {
            meaning.names_two_pegs = names_two_pegs(&tokens);
            meaning.may_outline = outline::may_outline(&tokens);
        }
        meaning
    }

    /// Returns the move, if the line has exactly one move and nothing else.
    pub fn sure_move(self) -> Option<Claim> {
        let Content::Moves(mut claims) = self.content else { return None };
        let has_more = self.may_outline || self.answer_end.is_some() || self.starts_over;
        let is_sure = claims.len() == 1 && self.statement.is_empty() && !has_more;
        claims.pop().filter(|_| is_sure)
    }

    /// The approximate memory that it uses.
    pub fn bytes(&self) -> usize {
        match &self.content {
            Content::Moves(claims) => size_of_val(&claims[..]),
            Content::Stacks(stacks) => stacks.iter().map(ResolvedStack::bytes).sum(),
            _ => 0,
        }
    }
}

/// `text` is the result of [`Reading::plain_line`] for the line.
fn content<'t>(
    line: &str,
    text: &str,
    tokens: impl Fn() -> &'t [Token<'t>],
    reading: &Reading,
) -> Content {
    let Reading { form, naming, .. } = reading;
    if text.trim().is_empty() {
        return Content::Nothing;
    }
    let found = match form {
        Form::Template(user_template) => {
            user_template.read(text, tokens(), naming).map(Content::Moves)
        }
        Form::Rows(format, _) => match format.row_starting(line, naming) {
            Some(row) => row.claim(naming).map(|claim| Content::Moves(vec![claim])),
            None => Some(Content::OpenQuote),
        },
        Form::Positions(style) => style.read(text, naming).map(Content::Stacks),
        Form::Lines(_) | Form::List | Form::PositionList(_) | Form::Nothing => None,
    };
    found.unwrap_or(Content::Other)
}
