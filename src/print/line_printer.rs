//! Prints moves one at a time. This works for every layout and solver, and the block printer is
//! tested against it.

use std::{
    io::{self, Write},
    mem,
};

use hanoi::{Algorithm, Board, Count, Move, Plan};

use super::{BLOCK_BYTES, layout::Layout, move_texts::MoveTexts, position::PositionText};
use crate::notation::Field;

/// Prints the plan's moves, numbered from `skipped + 1`. `may_print` receives each batch of moves
/// first, and can return `false` to stop printing.
pub fn print_lines(
    plan: &Plan,
    skipped: &Count,
    algorithm: Algorithm,
    layout: &Layout,
    out: &mut impl Write,
    mut may_print: impl FnMut(&[Move]) -> bool,
) -> io::Result<()> {
    let mut printer = LinePrinter::new(layout, plan.start(), skipped);
    let mut text = Vec::new();
    // Each move's text begins with the separator, which must be omitted before the first move.
    let mut omitted_bytes = layout.separator.len();
    let batch_size = layout.moves_in(BLOCK_BYTES / 2);
    let mut moves = plan.moves(algorithm);
    let mut batch = Vec::new();
    loop {
        batch.clear();
        batch.extend(moves.by_ref().take(batch_size));
        if batch.is_empty() || !may_print(&batch) {
            return Ok(());
        }
        text.clear();
        printer.print(&batch, &mut text);
        out.write_all(&text[mem::take(&mut omitted_bytes)..])?;
    }
}

pub struct LinePrinter<'a> {
    texts: MoveTexts<'a>,
    /// The digits of the last step number. Incrementing digits is fast and cannot overflow. This
    /// field and `position` are `None` if the layout does not use them.
    step: Option<Vec<u8>>,
    position: Option<PositionText>,
}

impl<'a> LinePrinter<'a> {
    /// Creates a printer that begins at the position `start`, after `skipped` moves.
    pub fn new(layout: &'a Layout, start: &Board, skipped: &Count) -> Self {
        let has = |field: Field| layout.count(field) > 0;
        Self {
            texts: MoveTexts::new(layout, start.pegs().len()),
            step: has(Field::Step).then(|| skipped.to_string().into_bytes()),
            position: has(Field::Position).then(|| PositionText::new(start, layout.sizes())),
        }
    }

    /// Appends the moves to `out`. Each move begins with the layout's separator.
    pub fn print(&mut self, moves: &[Move], out: &mut Vec<u8>) {
        if self.step.is_none() && self.position.is_none() {
            for &next in moves {
                self.texts.write_start(next, out);
            }
        } else {
            for &next in moves {
                self.print_with_blanks(next, out);
            }
        }
    }

    fn print_with_blanks(&mut self, next: Move, out: &mut Vec<u8>) {
        if let Some(step) = &mut self.step {
            increment(step);
        }
        if let Some(position) = &mut self.position {
            position.play(next);
        }
        for blank in self.texts.write_start(next, out) {
            match (&self.position, &self.step) {
                (Some(position), _) if blank.field == Field::Position => position.write(out),
                (_, step) => _ = blank.write_step(step.as_deref().unwrap_or_default(), out),
            }
            out.extend_from_slice(blank.after.as_bytes());
        }
    }
}

fn increment(digits: &mut Vec<u8>) {
    for digit in digits.iter_mut().rev() {
        if *digit < b'9' {
            *digit += 1;
            return;
        }
        *digit = b'0';
    }
    digits.insert(0, b'1');
}
