//! All of `--strict`: which part of a text counts, and which grammar it is held to.
//!
//! Only the end of a text settles which part counts. So each part that might is read as it comes,
//! by a listener of its own, and a later marker may set it aside.

use std::rc::Rc;

use anyhow::{Result, bail, ensure};

use super::{
    item,
    lines::Lines,
    list::{self, End, Manner},
    marker::{self, Marker},
    printed::Grammar,
};
use crate::{
    notation::{Format, Puzzle, Shape, TotalLine, quote},
    read::{
        account::{Account, Excerpt, Flaw, FlawKind, ReadAs},
        claim::Listener,
        input::{Input, MEBIBYTE},
    },
};

const OTHER_FORMATS: &str = "; a list after 'moves =' is read too, and CSV under the header \
    'step,disk,from,to'; for other names or wordings, give --pegs or --template";

pub struct Strict {
    puzzle: Puzzle,
    text: Grammar,
    /// The formats that a text may have in place of that one.
    others: Vec<Grammar>,
    takes_lists: bool,
}

type Part<L> = Rc<(L, Account)>;

impl Strict {
    pub fn new(puzzle: &Puzzle, shape: &Shape) -> Result<Self> {
        let needs_total =
            shape.total.map_or(shape.total_template.is_some(), |it| it != TotalLine::None);
        let text = Grammar::new(Format::text(&puzzle.pegs, shape), needs_total, puzzle);
        for template in shape.template.iter().chain(&shape.total_template) {
            ensure!(
                marker::tags(template.source.as_bytes()).next().is_none(),
                "the template {} has a <think> or <answer> tag; leave it out, as tags are read anyway",
                quote(&template.source)
            );
        }
        if let Some(line) = text.ambiguity() {
            bail!(
                "the line {} could be misread; put a space or punctuation between the placeholders",
                quote(&line)
            );
        }
        // Only the text format has a template or a total.
        let takes_lists = shape.template.is_none() && !needs_total;
        let others = [Format::csv, Format::jsonl].into_iter().filter(|_| takes_lists);
        let others =
            others.map(|format| Grammar::new(format(&puzzle.pegs), false, puzzle)).collect();
        Ok(Self { puzzle: puzzle.clone(), text, others, takes_lists })
    }

    /// Returns the listener that heard the part that counts. An error means that the text is unreadable.
    pub fn read<L: Listener>(&self, mut input: Input, listener: impl Fn() -> L) -> Result<Part<L>> {
        let input = &mut input;
        // What counts without an answer block, in the one that is open, and in the last closed one.
        let (mut whole, mut open, mut closed) = (self.part(input, false, listener())?, None, None);
        let mut is_draft = false;
        while let Some(marker) = marker::next(input, self.takes_lists && !is_draft)? {
            match marker {
                Marker::DraftEnd => {
                    (whole, open, closed) = (self.part(input, false, listener())?, None, None);
                    is_draft = false;
                }
                Marker::Draft => is_draft = true,
                _ if is_draft => {}
                Marker::Answer => open = Some(self.part(input, true, listener())?),
                Marker::AnswerEnd => closed = open.take().or(closed),
                Marker::Label => {
                    let mut listener = listener();
                    let account = self.list(input, &mut listener)?;
                    whole = Rc::new((listener, account));
                    open = open.and(Some(Rc::clone(&whole)));
                }
            }
        }
        let part = closed.unwrap_or(whole);
        // A fault stands, however long the text goes on. A pass needs all of it.
        if is_draft || !(part.0.is_done() || part.1.flaw.is_some()) {
            input.check_idle()?;
        }
        Ok(match is_draft {
            true => Rc::new((listener(), Account { answer: None, ..self.account(&self.text, 1) })),
            false => part,
        })
    }

    /// Reads the text from here on, or the answer block. Any marker in it is a flaw.
    fn part<L: Listener>(
        &self,
        input: &mut Input,
        is_block: bool,
        mut listener: L,
    ) -> Result<Part<L>> {
        input.skip_space()?;
        let first_line = input.line;
        if self.takes_lists && matches!(input.ahead(1)?, [b'[' | b'(', ..]) {
            let mut account = self.list(input, &mut listener)?;
            let mut lines = Lines::new(input, is_block);
            if account.flaw.is_none() && !listener.is_done() && lines.peek()? {
                let expected = "nothing after a list that has no label 'moves ='";
                account.flaw = Some(Flaw::new(
                    FlawKind::Format,
                    listener.steps() + 1,
                    lines.excerpt(),
                    expected,
                ));
            }
            return Ok(Rc::new((listener, account)));
        }
        // A line that is too long for any format may still hold a labelled list, as `solve --json` does.
        let ahead = input.ahead(MEBIBYTE + 1)?;
        if marker::stretch_length(ahead) > MEBIBYTE {
            let found = Excerpt::new(first_line, &ahead[..MEBIBYTE]);
            let flaw = Some(Flaw::new(
                FlawKind::Format,
                listener.steps() + 1,
                found,
                "a line of at most 1 MiB",
            ));
            return Ok(Rc::new((
                listener,
                Account { flaw, ..self.account(&self.text, first_line) },
            )));
        }
        let mut lines = Lines::new(input, is_block);
        lines.peek()?;
        let grammar =
            self.others.iter().find(|it| it.opens_with(&lines.text)).unwrap_or(&self.text);
        let (mut flaw, skipped_lines) = grammar.read(lines, &self.puzzle, &mut listener)?;
        let is_in_no_format = |flaw: &&mut Flaw| {
            self.takes_lists && (flaw.kind, flaw.line) == (FlawKind::Format, first_line)
        };
        if let Some(flaw) = flaw.as_mut().filter(is_in_no_format) {
            flaw.message += OTHER_FORMATS;
        }
        Ok(Rc::new((
            listener,
            Account { flaw, skipped_lines, ..self.account(grammar, first_line) },
        )))
    }

    /// Reads the list whose opening bracket is next.
    fn list(&self, input: &mut Input, listener: &mut impl Listener) -> Result<Account> {
        let Puzzle { pegs, sizes, .. } = &self.puzzle;
        let mut account = Account::new(ReadAs::List, pegs, input.line);
        let closer = if input.ahead(1)?.starts_with(b"[") { b']' } else { b')' };
        input.skip(1);
        let claim = |item: &str| item::strict(item, pegs, sizes);
        if let End::Cut(found) = list::read(input, Manner::Strict { closer }, claim, listener)? {
            let names = pegs.to_json();
            let expected = format!(
                "items such as [1, {}, {}], with pegs named {}, commas between them and a closing {}",
                names[0],
                names[1],
                pegs.join(","),
                char::from(closer)
            );
            account.flaw =
                Some(Flaw::new(FlawKind::Format, listener.steps() + 1, found, &expected));
        }
        Ok(account)
    }

    fn account(&self, grammar: &Grammar, first_line: u64) -> Account {
        let read_as = ReadAs::Lines(vec![grammar.format.line.source.clone()]);
        Account::new(read_as, &self.puzzle.pegs, first_line)
    }
}
