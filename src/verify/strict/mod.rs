//! The reader for `--strict`. It guesses nothing, and a release may change a verdict only to
//! correct it.
//!
//! This file uses `marker`s, such as tags and labels, to decide which part of the input is the
//! answer. `list` reads an answer that is a list. `printed` reads any other answer, by matching its
//! `lines` against the `grammar` of a `solve` format.
//!
//! A later marker can replace an earlier answer, so the answer is known only at the end of the
//! input. Each possible answer is therefore played with its own listener, and the last one is kept.

mod cause;
mod grammar;
mod lines;
mod list;
mod marker;
mod printed;

use std::rc::Rc;

use anyhow::{Result, ensure};

use crate::{
    notation::{Format, Puzzle, TextOptions, TotalLine, quote},
    verify::read::{
        claim::Listener,
        error::{AnswerError, Reason},
        excerpt::Excerpt,
        input::{Input, MAX_LINE_BYTES, MEBIBYTE},
        summary::{ReadAs, ReadSummary, Scope},
        tag::TagKind,
    },
};
use cause::likely_cause;
use grammar::Grammar;
use lines::Until;
use marker::Marker;

/// How much of the input is the answer.
#[derive(Clone, Copy, PartialEq)]
pub enum Portion {
    /// The part that tags and labels select, as in a model's reply.
    Marked,
    /// The whole input, as in a program's output. A tag or a label is then a format error.
    Whole,
}

pub struct Strict {
    puzzle: Puzzle,
    portion: Portion,
    text: Grammar,
    /// The formats that are accepted instead of the text format. The first line decides which one
    /// applies.
    others: Vec<Grammar>,
    /// Whether lists, CSV and JSON Lines are accepted in addition to the text format.
    takes_any_format: bool,
}

/// A possible answer that has been read and played.
pub struct Replayed<L> {
    pub listener: L,
    pub summary: ReadSummary,
}

impl Strict {
    pub fn new(puzzle: &Puzzle, text_options: &TextOptions, portion: Portion) -> Result<Self> {
        for template in text_options.template.iter().chain(&text_options.total_template) {
            ensure!(
                !marker::has_tag(&template.source),
                "the template {} contains a reasoning tag or an answer tag; remove the tag, because tags are recognised automatically",
                quote(&template.source)
            );
        }
        let needs_total = match text_options.total {
            Some(place) => place != TotalLine::None,
            None => text_options.total_template.is_some(),
        };
        let text =
            Grammar::new(&Format::text(&puzzle.pegs, text_options), needs_total, &puzzle.sizes);
        text.check()?;
        // Only the text format has a template or a total.
        let takes_any_format = text_options.template.is_none() && !needs_total;
        // Adding a format here would turn failures into passes, so a new format needs its own
        // option.
        let mut others = Vec::new();
        if takes_any_format {
            for format in [Format::csv(&puzzle.pegs), Format::jsonl(&puzzle.pegs)] {
                others.push(Grammar::new(&format, false, &puzzle.sizes));
            }
        }
        Ok(Self { puzzle: puzzle.clone(), portion, text, others, takes_any_format })
    }

    /// Reads the answer. An error means that the input is unreadable.
    pub fn read<L: Listener>(
        &self,
        input: &mut Input,
        new_listener: impl Fn() -> L,
    ) -> Result<Rc<Replayed<L>>> {
        match self.portion {
            Portion::Marked => self.read_marked(input, new_listener),
            Portion::Whole => self.read_part(input, Until::TextEnd, new_listener()),
        }
    }

    fn read_marked<L: Listener>(
        &self,
        input: &mut Input,
        new_listener: impl Fn() -> L,
    ) -> Result<Rc<Replayed<L>>> {
        let mut without_block = self.read_part(input, Until::TextEnd, new_listener())?;
        let mut in_open_block = None;
        let mut in_last_block = None;
        let mut is_in_reasoning = false;
        while let Some(marker) =
            marker::take_next(input, self.takes_any_format && !is_in_reasoning)?
        {
            match marker {
                Marker::Tag(TagKind::Reasoning) => is_in_reasoning = true,
                Marker::Tag(TagKind::ReasoningEnd) => {
                    without_block = self.read_part(input, Until::TextEnd, new_listener())?;
                    in_open_block = None;
                    in_last_block = None;
                    is_in_reasoning = false;
                }
                _ if is_in_reasoning => {}
                Marker::Tag(TagKind::Answer) => {
                    in_open_block =
                        Some(self.read_part(input, Until::AnswerEnd, new_listener())?);
                }
                Marker::Tag(TagKind::AnswerEnd) => {
                    in_last_block = in_open_block.take().or(in_last_block)
                }
                // If the list is in an answer block that is never closed, it counts as a list
                // outside any block.
                Marker::Label => {
                    let mut listener = new_listener();
                    let summary = list::read(&self.puzzle, input, &mut listener)?;
                    without_block = Rc::new(Replayed { listener, summary });
                    if in_open_block.is_some() {
                        in_open_block = Some(Rc::clone(&without_block));
                    }
                }
            }
        }
        if is_in_reasoning {
            input.check_idle()?;
            let summary = self.nothing_read(Scope::UnclosedReasoning, 1);
            return Ok(Rc::new(Replayed { listener: new_listener(), summary }));
        }
        let part = in_last_block.unwrap_or(without_block);
        // An error is final, however long the input is. A pass requires reading the whole input.
        if !part.listener.is_done() && part.summary.malformed.is_none() {
            input.check_idle()?;
        }
        Ok(part)
    }

    /// Reads an answer that has no label. Any marker inside it is an error.
    fn read_part<L: Listener>(
        &self,
        input: &mut Input,
        until: Until,
        mut listener: L,
    ) -> Result<Rc<Replayed<L>>> {
        input.skip_space()?;
        let summary = if self.takes_any_format && marker::list_bracket(input)?.is_some() {
            self.read_bare_list(input, until, &mut listener)?
        } else {
            self.read_lines(input, until, &mut listener)?
        };
        Ok(Rc::new(Replayed { listener, summary }))
    }

    fn read_bare_list(
        &self,
        input: &mut Input,
        until: Until,
        listener: &mut impl Listener,
    ) -> Result<ReadSummary> {
        let mut summary = list::read(&self.puzzle, input, listener)?;
        if summary.malformed.is_none()
            && !listener.is_done()
            && let Some(line) = until.next_line(input)?
        {
            let expected = match self.portion {
                Portion::Marked => "nothing after a list that has no label 'moves ='",
                Portion::Whole => "nothing after the list",
            };
            let step = listener.steps() + 1;
            summary.malformed =
                Some(AnswerError::unexpected(Reason::WrongFormat, step, line.excerpt(), expected));
        }
        Ok(summary)
    }

    fn read_lines(
        &self,
        input: &mut Input,
        until: Until,
        listener: &mut impl Listener,
    ) -> Result<ReadSummary> {
        // A line that is too long for any format may still contain a labelled list, as the output
        // of `solve --json` does. So the line makes only this part malformed, and the input remains
        // readable.
        let first_line = input.line_number();
        let ahead = input.ahead(MAX_LINE_BYTES + 1)?;
        if marker::line_to_tag(ahead).len() > MAX_LINE_BYTES {
            let found = Excerpt::new(first_line, ahead);
            let error =
                AnswerError::unexpected(Reason::WrongFormat, 1, found, "a line of at most 1 MiB");
            let summary = self.nothing_read(Scope::Strict, first_line);
            return Ok(ReadSummary { malformed: Some(error), ..summary });
        }
        let opening = until.next_line(input)?.map(|line| line.text).unwrap_or_default();
        let other = self.others.iter().find(|grammar| grammar.opens_with(&opening));
        let grammar = other.unwrap_or(&self.text);
        let mut summary = printed::read(grammar, &self.puzzle, input, until, listener)?;
        if let Some(error) = &mut summary.malformed
            && self.takes_any_format
            && error.reason == Reason::WrongFormat
            && error.line == first_line
        {
            let ahead = input.ahead(MEBIBYTE)?;
            error.message = match likely_cause(ahead, first_line, self.portion == Portion::Marked) {
                Some(cause) => format!("{cause}; found {}", quote(&opening)),
                None => format!("{}{}", error.message, self.other_formats()),
            };
        }
        Ok(summary)
    }

    fn other_formats(&self) -> String {
        let list = match self.portion {
            Portion::Marked => "a list after 'moves ='",
            Portion::Whole => "a list with no other text",
        };
        format!(
            "; --strict also accepts {list}, JSON Lines, or CSV with the header 'step,disk,from,to'; \
             for other peg names or line formats, use --pegs or --template"
        )
    }

    fn nothing_read(&self, scope: Scope, first_line: u64) -> ReadSummary {
        let read_as = ReadAs::Lines(vec![self.text.template.clone()]);
        ReadSummary::new(read_as, &self.puzzle.pegs, scope, first_line)
    }
}
