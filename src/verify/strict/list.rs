//! Reads a list for `--strict`. Every item must be `[disk, from, to]`, commas must separate the
//! items, and the closing bracket must match the opening one. A trailing comma is allowed.

use anyhow::Result;

use super::marker::{has_tag, line_to_tag_ahead};
use crate::{
    notation::{PegNames, Puzzle, is_number},
    verify::read::{
        claim::{Claim, Listener, Named},
        error::{AnswerError, Reason},
        excerpt::Excerpt,
        input::Input,
        list::{ItemReader, Piece, cells},
        summary::{ReadAs, ReadSummary, Scope},
    },
};

/// Reads the list whose opening bracket is at the cursor, up to the first error.
pub fn read(
    puzzle: &Puzzle,
    input: &mut Input,
    listener: &mut impl Listener,
) -> Result<ReadSummary> {
    let summary = ReadSummary::new(ReadAs::List, &puzzle.pegs, Scope::Strict, input.line_number());
    let closer = if input.ahead(1)?.starts_with('[') { ']' } else { ')' };
    input.advance(1);
    let mut items = ItemReader::new(input, &puzzle.pegs, &puzzle.sizes, |item| claim(item, puzzle));
    let mut owes_comma = false;
    while !listener.is_done() {
        match Piece::ahead(input)? {
            Piece::Item(length) if !owes_comma && items.take(length, input, listener)? => {
                owes_comma = true;
            }
            Piece::Comma if owes_comma => {
                input.advance(1);
                owes_comma = false;
            }
            Piece::Space(length) => input.advance(length),
            Piece::Comment if !has_tag(line_to_tag_ahead(input)?) => input.skip_line()?,
            Piece::Close(bracket) if bracket == closer => {
                input.advance(1);
                break;
            }
            _ => {
                let found = Excerpt::ahead(input)?;
                let expected = expected(&puzzle.pegs, closer);
                let error = AnswerError::unexpected(
                    Reason::WrongFormat,
                    listener.steps() + 1,
                    found,
                    &expected,
                );
                return Ok(ReadSummary { malformed: Some(error), ..summary });
            }
        }
        input.check_idle()?;
    }
    Ok(summary)
}

fn expected(pegs: &PegNames, closer: char) -> String {
    let names = pegs.json_texts();
    format!(
        "comma-separated items such as [1, {}, {}] (with pegs named {}) and a closing {closer}",
        names[0],
        names[1],
        pegs.join(",")
    )
}

fn claim(item: &str, puzzle: &Puzzle) -> Option<Claim> {
    let [size, from, to] = &cells(item)[..] else { return None };
    let is_paired = matches!(item.as_bytes(), [b'[', .., b']'] | [b'(', .., b')']);
    let is_size = is_number(size) && (size == "0" || !size.starts_with('0'));
    if !is_paired || !is_size || has_tag(item) {
        return None;
    }
    let disk = size.parse().ok().and_then(|size| puzzle.sizes.disk(size));
    Some(Claim {
        step: None,
        disk: Named::new(disk, size),
        from: Named::Known(peg(from, &puzzle.pegs)?),
        to: Named::Known(peg(to, &puzzle.pegs)?),
    })
}

/// A name may be unquoted, a JSON string, or in single quotes.
fn peg(cell: &str, pegs: &PegNames) -> Option<usize> {
    let decoded = serde_json::from_str::<String>(cell).ok();
    let single_quoted = cell.strip_prefix('\'').and_then(|rest| rest.strip_suffix('\''));
    let name = decoded.as_deref().or(single_quoted).unwrap_or(cell);
    pegs.iter().position(|known| known == name)
}
