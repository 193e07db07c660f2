//! A list among the lines: the line above it, and its items.

use anyhow::Result;

use super::LineReader;
use crate::read::{
    claim::Listener,
    infer::{
        item, lists,
        reading::{Form, Reading},
    },
    input::{Input, lines},
    list::ItemReader,
};

impl<L: Listener> LineReader<'_, L> {
    /// Passes so many bytes. A total may stand on the list's first line, or on the one above.
    pub(super) fn pass_to_list(&mut self, bytes: usize, input: &mut Input) -> Result<()> {
        let first_line = input.line_number();
        let before: Vec<(usize, &str)> = lines(&input.ahead(bytes)?[..bytes]).collect();
        let has_words = |&(at, text): &(usize, &str)| {
            at + 1 == before.len() || text.contains(char::is_alphanumeric)
        };
        let numbered = before.iter().map(|&(_, text)| text).enumerate();
        for (at, text) in numbered.rev().filter(has_words).take(2) {
            let statement = self.meaning_of(text).statement;
            if !statement.is_empty() {
                self.audit.note_skipped(&statement, first_line + at as u64, text, self.listener);
                break;
            }
        }
        input.pass(bytes);
        Ok(())
    }

    pub(super) fn read_list(&mut self, input: &mut Input) -> Result<()> {
        let Reading { form, naming, .. } = self.reading;
        self.cut = if let Form::PositionList(style) = form {
            lists::read(input, self.listener, |length, input, listener| {
                self.positions.take_item(length, style, naming, input, listener)
            })?
        } else {
            let read = |text: &str| item::claim(text, naming);
            let mut items = ItemReader::new(input, &naming.pegs, &naming.sizes, read);
            lists::read(input, self.listener, |length, input, listener| {
                items.take(length, input, listener)
            })?
        };
        self.audit.note_move(None, false, input.line_number(), self.listener);
        Ok(())
    }
}
