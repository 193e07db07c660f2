//! The methods on templates and widths that only the readers need. They undo what `solve` does when
//! it fills in a template.

use std::mem;

use crate::notation::{ESCAPES, Field, Part, Template, Width, has_field};

/// Whether the parts are enough to identify a move. That takes the target, and either the source or
/// the disk.
pub fn identifies_move(parts: &[Part]) -> bool {
    has_field(parts, Field::To) && (has_field(parts, Field::From) || has_field(parts, Field::Disk))
}

impl Template {
    /// Escapes the text, so that a template prints it unchanged.
    pub fn literal(text: &str) -> String {
        ESCAPES.iter().fold(text.into(), |text, (escape, meaning)| text.replace(meaning, escape))
    }

    /// Returns the parts of each line, with the line trimmed. Blank lines are skipped.
    pub fn lines(&self) -> Vec<Vec<Part>> {
        let mut lines = Vec::new();
        let mut line = Vec::new();
        for part in &self.parts {
            let Part::Text(text) = part else {
                line.push(part.clone());
                continue;
            };
            for (breaks, piece) in text.split(['\n', '\r']).enumerate() {
                if breaks > 0 {
                    lines.push(trimmed(mem::take(&mut line)));
                }
                line.push(Part::Text(piece.into()));
            }
        }
        lines.push(trimmed(line));
        lines.retain(|line| !line.is_empty());
        lines
    }
}

/// Removes the white space at both ends of a line, whether it is literal text or a field's padding.
fn trimmed(mut line: Vec<Part>) -> Vec<Part> {
    if let Some(Part::Text(first)) = line.first_mut() {
        *first = first.trim_start().into();
    }
    if let Some(Part::Text(last)) = line.last_mut() {
        *last = last.trim_end().into();
    }
    line.retain(|part| *part != Part::Text(String::new()));
    if let Some(Part::Field(_, width)) = line.first_mut()
        && width.pad("x").starts_with(' ')
    {
        *width = Width::NONE;
    }
    if let Some(Part::Field(_, width)) = line.last_mut()
        && width.pad("x").ends_with(' ')
    {
        *width = Width::NONE;
    }
    line
}

impl Width {
    /// If the text starts with the value, padded to this width, returns the rest of the text.
    #[inline]
    pub fn strip<'t>(self, value: &str, text: &'t str) -> Option<&'t str> {
        if self == Self::NONE {
            return text.strip_prefix(value);
        }
        let (before, after) = self.padding(value.chars().count());
        text.strip_prefix(before)?.strip_prefix(value)?.strip_prefix(after)
    }

    /// Skips the padding at the start of the text. In `000`, the last zero is the value and is
    /// kept.
    #[inline]
    pub fn skip_padding(self, text: &str) -> &str {
        let (max_padding, _) = self.padding(1);
        let pairs = text.bytes().zip(max_padding.bytes());
        &text[pairs.take_while(|(found, padding)| found == padding).count()..]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_padded_value_is_found_again() {
        for spelling in ["1", "3", "<3", "03", "64"] {
            let width = Width::for_number(spelling).unwrap();
            for value in ["0", "10", "1234"] {
                let text = width.pad(value) + " 0";
                assert!(width.skip_padding(&text).starts_with(value), "{text:?}");
                assert_eq!(width.strip(value, &text), Some(" 0"));
            }
        }
    }
}
