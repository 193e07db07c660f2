//! All that only `--strict` runs. It guesses nothing, and a verdict changes from one release to the
//! next only to correct a wrong one.
//!
//! This file settles which part of a text counts, by its `marker`s. That part is a `list`, or else
//! its `lines` are held to a `grammar`, as `solve` has `printed` them.
//!
//! Only the end of a text settles which part counts. So each part that might is read as it comes,
//! by a listener of its own, and a later marker may set it aside.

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
        excerpt::Excerpt,
        fault::{Fault, Reason},
        input::{Input, MAX_LINE_BYTES, MEBIBYTE},
        summary::{ReadAs, ReadSummary, Scope},
        tag::TagKind,
    },
};
use cause::likely_cause;
use grammar::Grammar;
use lines::Until;
use marker::Marker;

/// How much of a text counts.
#[derive(Clone, Copy, PartialEq)]
pub enum Portion {
    /// The part that its markers single out, as in a model's reply.
    Marked,
    /// All of it, as in a program's output. A marker is then a fault like any other.
    Whole,
}

pub struct Strict {
    puzzle: Puzzle,
    portion: Portion,
    text: Grammar,
    /// The formats that a text may have in place of that one. Its first line tells which.
    others: Vec<Grammar>,
    /// Whether lists, CSV and JSON Lines are accepted beside the text format.
    takes_any_format: bool,
}

/// A part of a text, once it has been read.
pub struct Replayed<L> {
    pub listener: L,
    pub summary: ReadSummary,
}

impl Strict {
    pub fn new(puzzle: &Puzzle, text_options: &TextOptions, portion: Portion) -> Result<Self> {
        for template in text_options.template.iter().chain(&text_options.total_template) {
            ensure!(
                !marker::has_tag(&template.source),
                "the template {} has a draft's or an answer's tag; leave it out, as tags are read anyway",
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
        // A format that is added here turns failures into passes, so it needs an option of its own.
        let mut others = Vec::new();
        if takes_any_format {
            for format in [Format::csv(&puzzle.pegs), Format::jsonl(&puzzle.pegs)] {
                others.push(Grammar::new(&format, false, &puzzle.sizes));
            }
        }
        Ok(Self { puzzle: puzzle.clone(), portion, text, others, takes_any_format })
    }

    /// Reads the part that counts. An error means that the text is unreadable.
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
                // If its block stays open and no other was closed, the list counts as one outside.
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
        // A fault stands, however long the text goes on. A pass needs all of it.
        if !part.listener.is_done() && part.summary.malformed.is_none() {
            input.check_idle()?;
        }
        Ok(part)
    }

    /// Reads a part that has no label. Any marker in it is a fault.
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
                Some(Fault::unexpected(Reason::WrongFormat, step, line.excerpt(), expected));
        }
        Ok(summary)
    }

    fn read_lines(
        &self,
        input: &mut Input,
        until: Until,
        listener: &mut impl Listener,
    ) -> Result<ReadSummary> {
        // A line that is too long for any format may still hold a labelled list, as `solve --json`
        // does. So it is a fault of this part, and leaves the text readable.
        let first_line = input.line_number();
        let ahead = input.ahead(MAX_LINE_BYTES + 1)?;
        if marker::line_to_tag(ahead).len() > MAX_LINE_BYTES {
            let found = Excerpt::new(first_line, ahead);
            let fault = Fault::unexpected(Reason::WrongFormat, 1, found, "a line of at most 1 MiB");
            let summary = self.nothing_read(Scope::Strict, first_line);
            return Ok(ReadSummary { malformed: Some(fault), ..summary });
        }
        let opening = until.next_line(input)?.map(|line| line.text).unwrap_or_default();
        let other = self.others.iter().find(|grammar| grammar.opens_with(&opening));
        let grammar = other.unwrap_or(&self.text);
        let mut summary = printed::read(grammar, &self.puzzle, input, until, listener)?;
        if let Some(fault) = &mut summary.malformed
            && self.takes_any_format
            && fault.reason == Reason::WrongFormat
            && fault.line == first_line
        {
            let ahead = input.ahead(MEBIBYTE)?;
            fault.message = match likely_cause(ahead, first_line, self.portion == Portion::Marked) {
                Some(cause) => format!("{cause}; found {}", quote(&opening)),
                None => format!("{}{}", fault.message, self.other_formats()),
            };
        }
        Ok(summary)
    }

    fn other_formats(&self) -> String {
        let list = match self.portion {
            Portion::Marked => "a list after 'moves ='",
            Portion::Whole => "a list with nothing round it",
        };
        format!(
            "; {list} is read too, as are JSON Lines, and CSV under the header 'step,disk,from,to'; \
             for other names or wordings, give --pegs or --template"
        )
    }

    fn nothing_read(&self, scope: Scope, first_line: u64) -> ReadSummary {
        let read_as = ReadAs::Lines(vec![self.text.template.clone()]);
        ReadSummary::new(read_as, &self.puzzle.pegs, scope, first_line)
    }
}
