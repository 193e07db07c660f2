//! Tracks the unclaimed lines of an answer: those that are not blank and are not part of a list or
//! a table.

use std::{borrow::Cow, mem, ops::Range};

use indexmap::IndexSet;

use super::stamp::plain_without_stamp;
use crate::verify::{
    infer::words::plain,
    read::input::{MAX_LINE_BYTES, lines},
};

/// The lines that may be moves or positions. Most lines in a long solution are duplicates, so each
/// distinct line is stored and analysed only once.
pub struct UnclaimedLines<'t> {
    texts: IndexSet<&'t str>,
    pub lines: Vec<UnclaimedLine>,
}

pub struct UnclaimedLine {
    pub offset: usize,
    pub follows_blank: bool,
    /// The index of its text among the distinct texts.
    pub text_index: usize,
}

impl<'t> UnclaimedLines<'t> {
    pub fn new(answer: &'t str) -> Self {
        let mut unclaimed = Self { texts: IndexSet::new(), lines: Vec::new() };
        let mut follows_blank = false;
        for (offset, line) in lines(answer) {
            let line = line.trim_end();
            if !line.is_empty() && line.len() <= MAX_LINE_BYTES {
                let (text_index, _) = unclaimed.texts.insert_full(line);
                unclaimed.lines.push(UnclaimedLine { offset, follows_blank, text_index });
            }
            follows_blank = line.is_empty();
        }
        unclaimed
    }

    /// Removes the lines that overlap the spans. The spans must be in order.
    pub fn leave_out(&mut self, spans: impl Iterator<Item = Range<usize>>) {
        let mut spans = spans.peekable();
        self.lines.retain(|line| {
            while spans.next_if(|span| span.end <= line.offset).is_some() {}
            let end = line.offset + self.texts[line.text_index].len();
            spans.peek().is_none_or(|span| span.start > end)
        });
    }

    /// Returns the first occurrence of each distinct line, with its offset.
    pub fn firsts(&self) -> Vec<(usize, &'t str)> {
        let mut is_new = vec![true; self.texts.len()];
        let firsts = self.lines.iter().filter(|line| mem::take(&mut is_new[line.text_index]));
        firsts.map(|line| (line.offset, self.texts[line.text_index])).collect()
    }

    /// Returns each distinct line in its [`plain`] form. An entry is empty if all lines with that
    /// text have been removed.
    pub fn plain_texts(&self, keeps_stamps: bool) -> Vec<Cow<'t, str>> {
        let mut texts = vec![""; self.texts.len()];
        for line in &self.lines {
            texts[line.text_index] = self.texts[line.text_index];
        }
        texts.into_iter().map(if keeps_stamps { plain } else { plain_without_stamp }).collect()
    }
}
