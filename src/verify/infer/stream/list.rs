//! Reads a bracketed list while streaming the input.

use anyhow::Result;

use super::LineReader;
use crate::verify::{
    infer::{
        item, lists,
        reading::{Form, Reading},
    },
    read::{
        claim::Listener,
        input::{Input, MEBIBYTE},
        list::ItemReader,
    },
};

impl<L: Listener> LineReader<'_, L> {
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
        Ok(())
    }

    /// Whether a list begins in the line at the cursor. Text that an earlier call has searched is
    /// not searched again.
    pub(super) fn begins_list(&mut self, input: &mut Input) -> Result<bool> {
        let start = input.offset();
        if start < self.list_search_end {
            return Ok(false);
        }
        let (begins, searched) = lists::begins_in_line(input.ahead(MEBIBYTE)?, self.namings);
        self.list_search_end = start + searched as u64;
        Ok(begins)
    }
}
