//! A solution has few distinct lines once their steps are passed over, so each is parsed only once.

use std::rc::Rc;

use anyhow::Result;

use super::input::{Input, MEBIBYTE, line_length};
use crate::memo::Memo;

pub const MEMO_BYTES: usize = 8 * MEBIBYTE;
/// Even runs of lines this long soon repeat, and looking up a run costs no more than a line.
const RUN_BYTES: usize = 384;

/// How much of a line comes again.
#[derive(Clone, Copy, PartialEq)]
pub enum Repeats {
    All,
    AllButTheStep,
    Nothing,
}

pub trait LineReader {
    type Meaning;

    /// What the line says wherever it stands, and its step.
    fn parse(&self, line: &str) -> (Self::Meaning, Option<u64>);

    fn take(&mut self, meaning: &Self::Meaning, line: Line) -> Taken;
}

#[derive(Clone, Copy)]
pub struct Line<'a> {
    pub text: &'a [u8],
    pub offset: usize,
    pub number: u64,
}

pub enum Taken {
    AsMove,
    AsOther,
    /// The line stays unread, and reading stops there.
    Not,
}

pub struct LineCache<Meaning> {
    repeats: Repeats,
    lines: Memo<Vec<u8>, Rc<Meaning>>,
    /// By the text after the step. Nothing is kept where the first digits are not the step.
    numbered: Memo<Vec<u8>, Option<Numbered<Meaning>>>,
    /// Each line of a run, with its length.
    runs: Memo<Vec<u8>, Vec<(Rc<Meaning>, usize)>>,
}

struct Numbered<Meaning> {
    before_step: Vec<u8>,
    meaning: Meaning,
}

impl<Meaning> LineCache<Meaning> {
    pub fn new(repeats: Repeats) -> Self {
        let (lines, runs) = (Memo::new(MEMO_BYTES), Memo::new(MEMO_BYTES));
        Self { repeats, lines, numbered: Memo::new(MEMO_BYTES), runs }
    }

    /// Hands the reader line after line, until the text ends or one is not taken.
    pub fn read(
        &mut self,
        input: &mut Input,
        reader: &mut impl LineReader<Meaning = Meaning>,
    ) -> Result<()> {
        loop {
            let is_run = self.repeats == Repeats::All && input.is_past_head();
            let (offset, number) = (input.offset, input.line);
            let text = input.lines(if is_run { RUN_BYTES } else { 0 })?;
            let mut rest = Rest { line: Line { text, offset, number }, has_moved: false };
            let goes_on = match is_run {
                _ if text.is_empty() => false,
                true => self.run(reader, &mut rest),
                false => self.line(reader, &mut rest),
            };
            let Rest { line: Line { offset, number, .. }, has_moved } = rest;
            (input.offset, input.line) = (offset, number);
            if has_moved {
                input.last_move = offset;
            }
            input.check_idle()?;
            if !goes_on {
                return Ok(());
            }
        }
    }

    #[inline(always)]
    fn run(&mut self, reader: &mut impl LineReader<Meaning = Meaning>, rest: &mut Rest) -> bool {
        let run = self.runs.get(rest.line.text, || {
            let (mut run, mut text) = (Vec::new(), rest.line.text);
            while let length @ 1.. = line_length(text) {
                run.push((Rc::clone(whole(&mut self.lines, reader, &text[..length])), length));
                text = &text[length..];
            }
            (run, 8 * rest.line.text.len())
        });
        run.iter().all(|(meaning, length)| rest.offer(reader, meaning, *length))
    }

    #[inline(always)]
    fn line(&mut self, reader: &mut impl LineReader<Meaning = Meaning>, rest: &mut Rest) -> bool {
        let text = rest.line.text;
        if self.repeats == Repeats::Nothing {
            return rest.offer(reader, &parsed(reader, text).0, text.len());
        } else if self.repeats == Repeats::AllButTheStep
            && let (before, digits @ [_, ..], after) = around_digits(text)
            && let Some(known) = self.numbered.get(after, || (Numbered::new(reader, text), 0))
            && known.before_step.iter().eq(before)
            && digits.len() <= MOST_STEP_DIGITS
        {
            return rest.offer(reader, &known.meaning, text.len());
        }
        let meaning = whole(&mut self.lines, reader, text);
        rest.offer(reader, meaning, text.len())
    }
}

/// So many always fit in a `u64`.
const MOST_STEP_DIGITS: usize = 19;

impl<Meaning> Numbered<Meaning> {
    fn new(reader: &impl LineReader<Meaning = Meaning>, line: &[u8]) -> Option<Self> {
        let ((meaning, step), (before, digits, _)) = (parsed(reader, line), around_digits(line));
        (String::from_utf8_lossy(digits).parse() == Ok(step?))
            .then(|| Self { before_step: before.to_vec(), meaning })
    }
}

/// The lines that have not been taken yet.
struct Rest<'a> {
    line: Line<'a>,
    has_moved: bool,
}

impl Rest<'_> {
    #[inline(always)]
    fn offer<R: LineReader>(
        &mut self,
        reader: &mut R,
        meaning: &R::Meaning,
        length: usize,
    ) -> bool {
        let (text, later) = self.line.text.split_at(length);
        match reader.take(meaning, Line { text, ..self.line }) {
            Taken::AsMove => self.has_moved = true,
            Taken::AsOther => {}
            Taken::Not => return false,
        }
        self.line =
            Line { text: later, offset: self.line.offset + length, number: self.line.number + 1 };
        true
    }
}

#[inline]
fn whole<'m, R: LineReader>(
    lines: &'m mut Memo<Vec<u8>, Rc<R::Meaning>>,
    reader: &R,
    line: &[u8],
) -> &'m Rc<R::Meaning> {
    lines.get(line, || (Rc::new(parsed(reader, line).0), 8 * line.len()))
}

#[cold]
fn parsed<R: LineReader>(reader: &R, line: &[u8]) -> (R::Meaning, Option<u64>) {
    reader.parse(String::from_utf8_lossy(line).trim_end_matches(['\n', '\r']))
}

/// What comes before a line's first digits, they themselves, and the rest.
#[inline]
pub fn around_digits(line: &[u8]) -> (&[u8], &[u8], &[u8]) {
    let (lead, rest) = line.split_at(line.iter().position(u8::is_ascii_digit).unwrap_or(0));
    let (digits, rest) = rest.split_at(rest.iter().take_while(|it| it.is_ascii_digit()).count());
    (lead, digits, rest)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Notes the line that each meaning was parsed from. Only a line that starts with `#` has a step.
    struct Echo(Vec<String>);

    impl LineReader for Echo {
        type Meaning = String;

        fn parse(&self, line: &str) -> (String, Option<u64>) {
            (line.into(), line.strip_prefix('#').and_then(|rest| rest[..1].parse().ok()))
        }

        fn take(&mut self, meaning: &String, _: Line) -> Taken {
            self.0.push(meaning.clone());
            Taken::AsMove
        }
    }

    #[test]
    fn only_a_step_may_differ_between_lines_that_share_a_meaning() {
        let (mut input, mut echo) =
            (Input::of("#1 a\n#2 a\n+2 a\n1 b\n2 b\n").unwrap(), Echo(Vec::new()));
        LineCache::new(Repeats::AllButTheStep).read(&mut input, &mut echo).unwrap();
        assert_eq!(echo.0, ["#1 a", "#1 a", "+2 a", "1 b", "2 b"]);
    }
}
