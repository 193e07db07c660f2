//! A solution has few distinct lines once their steps are passed over, so each is parsed only once.

use anyhow::Result;

use super::{
    claim::Claim,
    input::{Input, MEBIBYTE, line_length, lines, text},
};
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

    /// The line's move, if it has just one, and means nothing else.
    fn plain_move(meaning: &Self::Meaning) -> Option<&Claim>;

    /// Takes the plain moves of a run of lines after the head, from this line on, or else none.
    fn take_all(&mut self, claims: &[Claim], line: u64) -> bool;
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
    lines: Memo<Vec<u8>, Meaning>,
    /// By the text after the step. Nothing is kept where the first digits are not the step.
    numbered: Memo<Vec<u8>, Option<Numbered<Meaning>>>,
    /// The moves of a run of lines, where each is a plain one.
    runs: Memo<Vec<u8>, Option<Vec<Claim>>>,
}

struct Numbered<Meaning> {
    before_step: Vec<u8>,
    meaning: Meaning,
}

impl<Meaning> LineCache<Meaning> {
    pub fn new(repeats: Repeats) -> Self {
        let (lines, runs) = (Memo::new(MEMO_BYTES), Memo::new(MEMO_BYTES));
        // Where no line comes again, a small cache is the cheaper to fill and to clear.
        Self { repeats, lines, numbered: Memo::new(MEBIBYTE), runs }
    }

    /// Hands the reader line after line, until the text ends or one is not taken.
    pub fn read<R: LineReader<Meaning = Meaning>>(
        &mut self,
        input: &mut Input,
        reader: &mut R,
    ) -> Result<()> {
        loop {
            let (mut offset, mut number, mut last_move) =
                (input.offset, input.line, input.last_move);
            let is_run = self.repeats == Repeats::All && input.is_past_head();
            let mut rest = input.lines(RUN_BYTES)?;
            if rest.is_empty() {
                return Ok(());
            } else if is_run
                && let Some(claims) = self.run(reader, rest)
                && reader.take_all(claims, number)
            {
                (offset, number) = (offset + rest.len(), number + claims.len() as u64);
                (last_move, rest) = (offset, &[]);
            }
            while !rest.is_empty() {
                let (text, later) = rest.split_at(line_length(rest));
                match self.offer(reader, Line { text, offset, number }) {
                    Taken::AsMove => last_move = offset + text.len(),
                    Taken::AsOther => {}
                    Taken::Not => break,
                }
                (rest, offset, number) = (later, offset + text.len(), number + 1);
            }
            let is_refused = !rest.is_empty();
            (input.offset, input.line, input.last_move) = (offset, number, last_move);
            input.check_idle()?;
            if is_refused {
                return Ok(());
            }
        }
    }

    #[inline(always)]
    fn run<R: LineReader<Meaning = Meaning>>(
        &mut self,
        reader: &R,
        text: &[u8],
    ) -> Option<&[Claim]> {
        let plain_move = |line| R::plain_move(whole(&mut self.lines, reader, line)).cloned();
        let claims = || lines(text).map(plain_move).collect();
        self.runs.get(text, claims, |_| size_of::<Claim>() * lines(text).count()).as_deref()
    }

    #[inline(always)]
    fn offer(&mut self, reader: &mut impl LineReader<Meaning = Meaning>, line: Line) -> Taken {
        if self.repeats == Repeats::Nothing {
            return reader.take(&parsed(reader, line.text).0, line);
        } else if self.repeats == Repeats::AllButTheStep
            && let (before, digits @ [_, ..], after) = around_digits(line.text)
            && let Some(known) =
                self.numbered.get(after, || Numbered::new(reader, line.text), |_| 0)
            && known.before_step.iter().eq(before)
            && digits.len() <= MOST_STEP_DIGITS
        {
            return reader.take(&known.meaning, line);
        }
        reader.take(whole(&mut self.lines, reader, line.text), line)
    }
}

/// So many always fit in a `u64`.
const MOST_STEP_DIGITS: usize = 19;

impl<Meaning> Numbered<Meaning> {
    fn new(reader: &impl LineReader<Meaning = Meaning>, line: &[u8]) -> Option<Self> {
        let ((meaning, step), (before, digits, _)) = (parsed(reader, line), around_digits(line));
        (text(digits).parse() == Ok(step?)).then(|| Self { before_step: before.to_vec(), meaning })
    }
}

#[inline]
fn whole<'m, R: LineReader>(
    lines: &'m mut Memo<Vec<u8>, R::Meaning>,
    reader: &R,
    line: &[u8],
) -> &'m R::Meaning {
    lines.get(line, || parsed(reader, line).0, |_| 8 * line.len())
}

#[cold]
fn parsed<R: LineReader>(reader: &R, line: &[u8]) -> (R::Meaning, Option<u64>) {
    reader.parse(text(line).trim_end_matches(['\n', '\r']))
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

        fn plain_move(_: &String) -> Option<&Claim> {
            None
        }

        fn take_all(&mut self, _: &[Claim], _: u64) -> bool {
            false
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
