//! Reading a list such as `[[1, 0, 2], [2, 0, 1]]`.

use std::{io::BufRead, ops::ControlFlow};

use anyhow::Result;

use super::{
    input::{LineCounter, check_idle},
    naming::{Claim, Naming},
};
use crate::{memo::Memo, notation::plain};

/// Room for a disk and the two longest names. Anything longer is other text.
const MOST_ITEM_BYTES: usize = 1024;

pub struct End {
    pub line: u64,
    pub is_closed: bool,
}

/// Hands each move to `play`, with its line, until that breaks off or the list ends.
pub fn read(
    text: impl BufRead,
    first_line: u64,
    naming: &Naming,
    mut play: impl FnMut(&Claim, u64) -> ControlFlow<()>,
) -> Result<Option<End>> {
    let (mut items, mut claims) = (Items::new(text, first_line), Memo::new());
    while let Some((item, line)) = items.next_item()? {
        if play(claims.get(item, || (claim(item, naming), item.len())), line).is_break() {
            return Ok(None);
        }
    }
    Ok(Some(End { line: items.lines.number, is_closed: items.is_closed }))
}

/// The move in an item.
pub fn claim(item: &[u8], naming: &Naming) -> Claim {
    let item = String::from_utf8_lossy(item);
    let mut fields = item.rsplit('\n').map(plain);
    let mut peg = || naming.peg(&fields.next().unwrap_or_default());
    let (to, from) = (peg(), peg());
    Claim { disk: fields.next().map(|disk| naming.disk(&disk)), from, to }
}

/// The items of the list that a text starts with. Each is its two or three fields, unquoted, with
/// line feeds between them.
pub struct Items<R> {
    text: R,
    lines: LineCounter,
    item: Vec<u8>,
    /// The bytes read, in all and up to the last item.
    pub offset: usize,
    item_offset: usize,
    /// Whether the list has ended in its own closing bracket.
    pub is_closed: bool,
}

impl<R: BufRead> Items<R> {
    pub fn new(text: R, first_line: u64) -> Self {
        let lines = LineCounter::starting_at(first_line);
        Self { text, lines, item: Vec::new(), offset: 0, item_offset: 0, is_closed: false }
    }

    /// The next item and its line. After the first `None` the list is over.
    pub fn next_item(&mut self) -> Result<Option<(&[u8], u64)>> {
        // Before the first item, one of the opening brackets is the list's own.
        let needed = if self.offset == 0 { 2 } else { 1 };
        let (mut opened, mut line) = (0, 0);
        self.accept(b",")?;
        while self.accept(b"[(")? {
            (opened, line) = (opened + 1, self.lines.number);
        }
        if opened < needed {
            self.is_closed = self.accept(b"])")?;
            return Ok(None);
        }
        let is_move = self.fields()?;
        self.item_offset = self.offset;
        Ok(is_move.then_some((&self.item, line)))
    }

    /// Reads an item's fields and its closing bracket, and tells whether they make a move.
    fn fields(&mut self) -> Result<bool> {
        self.item.clear();
        for count in 1..=3 {
            if !self.field()? {
                return Ok(false);
            }
            let has_comma = self.accept(b",")?;
            if self.accept(b"])")? {
                // A disk is a number, if perhaps not that of any disk.
                return Ok(count == 2 || (count == 3 && matches!(self.item[0], b'0'..=b'9' | b'-')));
            }
            if !has_comma {
                break;
            }
            self.item.push(b'\n');
        }
        Ok(false)
    }

    /// Appends a field to the item, and tells whether there is one.
    fn field(&mut self) -> Result<bool> {
        let start = self.item.len();
        let quote = self.peek_past_blanks()?.filter(|byte| matches!(byte, b'"' | b'\''));
        if let Some(quote) = quote {
            self.bump(quote)?;
        }
        while let Some(byte) = self.peek()?
            && self.item.len() < MOST_ITEM_BYTES
            && !matches!(byte, b'\n' | b'\r')
            && quote.map_or(!b",[]()#/".contains(&byte), |quote| byte != quote)
        {
            self.bump(byte)?;
            self.item.push(byte);
        }
        self.item.truncate(start.max(self.item.trim_ascii_end().len()));
        Ok(self.item.len() > start && quote.map_or(Ok(true), |quote| self.accept(&[quote]))?)
    }

    /// Takes the next byte that is not blank, if it is one of `expected`.
    fn accept(&mut self, expected: &[u8]) -> Result<bool> {
        match self.peek_past_blanks()? {
            Some(byte) if expected.contains(&byte) => self.bump(byte).map(|()| true),
            _ => Ok(false),
        }
    }

    /// The next byte that is neither white space nor part of a comment.
    fn peek_past_blanks(&mut self) -> Result<Option<u8>> {
        let mut in_comment = false;
        while let Some(byte) = self.peek()? {
            match byte {
                b'#' => in_comment = true,
                // The buffer may end between the two slashes.
                b'/' if self.text.fill_buf()?.get(1).is_none_or(|&next| next == b'/') => {
                    in_comment = true
                }
                b'\n' | b'\r' => in_comment = false,
                _ if in_comment || byte.is_ascii_whitespace() => {}
                _ => return Ok(Some(byte)),
            }
            self.bump(byte)?;
        }
        Ok(None)
    }

    #[inline(always)]
    fn peek(&mut self) -> Result<Option<u8>> {
        Ok(self.text.fill_buf()?.first().copied())
    }

    #[inline(always)]
    fn bump(&mut self, byte: u8) -> Result<()> {
        self.text.consume(1);
        self.lines.pass(byte);
        self.offset += 1;
        check_idle(self.offset - self.item_offset)
    }
}
