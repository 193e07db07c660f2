//! Skips the text above the first move, such as titles, reasoning and earlier attempts. The line
//! just above the first move goes to the audit, because it may have a total or a move that was
//! missed.

use anyhow::Result;

use super::{LineReader, suspects::names_two_pegs};
use crate::verify::{
    infer::audit::Statement,
    read::{
        claim::Listener,
        excerpt::Excerpt,
        input::{Input, lines},
    },
};

impl<L: Listener> LineReader<'_, L> {
    pub(super) fn skip_preamble(&mut self, input: &mut Input) -> Result<()> {
        let bytes = self.reading.first_offset;
        let first_line = input.line_number();
        let preamble = &input.ahead(bytes)?[..bytes];
        let mut above: Vec<(u64, &str)> =
            (first_line..).zip(lines(preamble).map(|it| it.1)).collect();
        // A list may begin in the middle of a line.
        let before_list = above.pop_if(|(_, text)| !text.ends_with('\n'));
        let moves_line = first_line + above.len() as u64;
        above.retain(|(_, text)| !text.trim().is_empty());

        if !self.reading.form.is_list() {
            self.skipped_lines += above.len() as u64;
            if let Some(&(line, text)) = above.last()
                && names_two_pegs(&self.reading.naming.split(&self.reading.plain_line(text)))
            {
                self.suspects.before = Some(Excerpt::new(line, text));
            }
        }
        let has_words = |&(_, text): &(u64, &str)| {
            text.contains(char::is_alphanumeric) && !self.reading.form.is_header(text)
        };
        for (line, text) in above.into_iter().rfind(has_words).into_iter().chain(before_list) {
            let statement = Statement::of_above(text, self.reading);
            // Several moves on one line are a complete list, and the text around a list is
            // reasoning.
            let is_adjacent = line + 1 == moves_line && !self.reading.is_on_one_line;
            self.audit.note_above(statement, Excerpt::new(line, text), is_adjacent);
        }
        input.advance(bytes);
        Ok(())
    }
}
