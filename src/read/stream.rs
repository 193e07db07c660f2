//! Reading the whole input in the way that was chosen, in constant memory.

use std::slice;

use anyhow::{Result, ensure};
use hanoi::Board;

use super::{
    Claim, Form, Reading,
    answer::Answer,
    entry::{Entries, MEMO_BYTES},
    input::{Input, MEBIBYTE, count_breaks},
    list::{self, Piece},
};
use crate::{memo::Memo, notation::quote};

/// An endless input ends here, unless it goes on making legal moves.
const MOST_IDLE_BYTES: usize = 64 * MEBIBYTE;
/// Even runs of lines this long soon repeat, and looking up a run costs no more than a line.
const RUN_BYTES: usize = 384;
const TOO_LATE: &str =
    "ends a draft or begins an answer after the first 1 MiB; give only the answer";

/// What reading a text showed, beside its moves.
#[derive(Default)]
pub struct Account {
    pub first_line: u64,
    /// The claim that was refused, and its line.
    pub stop: Option<(Claim, u64)>,
    /// Lines that are neither blank nor moves.
    pub skipped_lines: u64,
    /// Where a move may have been lost.
    pub suspect: Option<Excerpt>,
}

pub struct Excerpt {
    pub line: u64,
    pub quoted: String,
}

/// Hands each move to `play` until that refuses one. An error means that the text is unreadable.
pub fn stream(
    input: Input,
    answer: Answer,
    reading: &Reading,
    start: &Board,
    play: impl FnMut(&Claim) -> bool,
) -> Result<Account> {
    let is_list = matches!(reading.form, Form::List);
    let first_move = answer.span.start + reading.start;
    let offset = if is_list { first_move } else { answer.span.start };
    let line = 1 + count_breaks(&input.head().as_bytes()[..offset]);
    let account = Account { first_line: line, ..Account::default() };
    let mut stream = Stream { input, reading, play, account, line, last_move: 0 };
    stream.input.offset = offset;
    if is_list {
        stream.items()?;
    }
    if stream.account.stop.is_none() {
        stream.lines(Entries::new(reading, answer.is_block, start), first_move, is_list)?;
    }
    Ok(stream.account)
}

struct Stream<'a, P> {
    input: Input<'a>,
    reading: &'a Reading<'a>,
    play: P,
    account: Account,
    line: u64,
    last_move: usize,
}

impl<P: FnMut(&Claim) -> bool> Stream<'_, P> {
    /// The claims are on one line, or else each is on its own.
    #[inline(always)]
    fn hand_over(&mut self, claims: &[Claim], lines: usize) {
        self.last_move = self.input.offset;
        for (at, claim) in claims.iter().enumerate() {
            if self.account.stop.is_none() && !(self.play)(claim) {
                self.account.stop = Some((claim.clone(), self.line + at.min(lines - 1) as u64));
            }
        }
    }

    fn check_idle(&self) -> Result<()> {
        let is_busy = self.input.offset - self.last_move <= MOST_IDLE_BYTES;
        ensure!(is_busy, "it has 64 MiB without a move; give only the moves");
        Ok(())
    }

    /// Within the head it looks on past an illegal move, for where the list is cut short.
    fn items(&mut self) -> Result<()> {
        let (naming, mut memo) = (&self.reading.naming, Memo::new(MEMO_BYTES));
        while self.account.stop.is_none() || self.input.offset < self.input.head_bytes {
            let ahead = self.input.ahead(list::MOST_ITEM_BYTES)?;
            let (piece, length) = list::piece(ahead);
            let parse =
                || ((list::claim(&ahead[..length], naming), count_breaks(&ahead[..length])), 0);
            match piece {
                Piece::Close => break,
                Piece::Filler => self.check_idle()?,
                Piece::Break => self.line += 1,
                _ => {
                    let (Some(claim), breaks) = memo.get(&ahead[..length], parse) else {
                        let quoted =
                            quote(String::from_utf8_lossy(ahead).lines().next().unwrap_or(""));
                        self.account.suspect = Some(Excerpt { line: self.line, quoted });
                        break;
                    };
                    self.hand_over(slice::from_ref(claim), 1);
                    self.line += *breaks;
                }
            }
            self.input.offset += length;
        }
        Ok(())
    }

    /// Once the list or the answer block `is_over`, no line is a move, but the limits still hold.
    fn lines(&mut self, mut entries: Entries, first_move: usize, mut is_over: bool) -> Result<()> {
        let mut suspects = Suspects::default();
        while self.account.stop.is_none() {
            let (offset, is_late) = (self.input.offset, self.input.offset >= self.input.head_bytes);
            let run_bytes = if is_late && !entries.is_numbered { RUN_BYTES } else { 0 };
            let Some(run) = self.input.lines(run_bytes, self.line)? else { break };
            for entry in entries.of(run) {
                let line = self.line;
                ensure!(!(entry.starts_over && is_late), "line {line} {TOO_LATE}");
                match &entry.claims {
                    _ if is_over || self.account.stop.is_some() => {}
                    Some(claims) if offset >= first_move => {
                        suspects.moved();
                        self.hand_over(claims, entry.lines);
                    }
                    _ if entry.is_blank => {}
                    _ => {
                        suspects.skipped(line, entry.suspect.clone());
                        self.account.skipped_lines += 1;
                    }
                }
                (is_over, self.line) = (is_over || entry.ends_answer, line + entry.lines as u64);
            }
            self.check_idle()?;
        }
        self.account.suspect = self.account.suspect.take().or(suspects.likeliest());
        Ok(())
    }
}

/// Skipped lines that name two pegs: just before the moves, between them, and since the last.
#[derive(Default)]
struct Suspects {
    before: Option<Excerpt>,
    between: Option<Excerpt>,
    latest: Option<Excerpt>,
    has_moved: bool,
}

impl Suspects {
    #[inline]
    fn moved(&mut self) {
        if self.latest.is_some() && self.between.is_none() {
            *if self.has_moved { &mut self.between } else { &mut self.before } = self.latest.take();
        }
        self.has_moved = true;
    }

    fn skipped(&mut self, line: u64, suspect: Option<String>) {
        if !self.has_moved || self.latest.is_none() {
            self.latest = suspect.map(|quoted| Excerpt { line, quoted });
        }
    }

    fn likeliest(self) -> Option<Excerpt> {
        self.between.or(self.before).or(self.latest.filter(|_| self.has_moved))
    }
}
