//! Printing move by move.

use std::io::{self, Write};

use hanoi::{Count, Move};

use super::Layout;
use crate::memo::Memo;

pub struct LinePrinter<'a> {
    layout: &'a Layout<'a>,
    lines: Memo<Move, Vec<String>>,
    /// The last step as ASCII digits: counting in them is quick, and knows no largest number.
    step: Vec<u8>,
}

impl<'a> LinePrinter<'a> {
    /// A printer whose first move comes after `skipped` others.
    pub fn new(layout: &'a Layout<'a>, skipped: &Count) -> Self {
        Self { layout, lines: Memo::new(), step: skipped.to_string().into_bytes() }
    }

    pub fn print(
        &mut self,
        moves: impl Iterator<Item = Move>,
        out: &mut impl Write,
    ) -> io::Result<()> {
        let layout = self.layout;
        for (index, step) in moves.enumerate() {
            if index > 0 && !layout.separator.is_empty() {
                out.write_all(layout.separator.as_bytes())?;
            }
            let pieces = self.lines.get(&step, || {
                let pieces = layout.pieces(step);
                let bytes = pieces.iter().map(|piece| size_of::<String>() + piece.capacity()).sum();
                (pieces, bytes)
            });
            out.write_all(pieces[0].as_bytes())?;
            if pieces.len() > 1 {
                increment(&mut self.step);
            }
            for piece in &pieces[1..] {
                out.write_all(&self.step)?;
                out.write_all(piece.as_bytes())?;
            }
        }
        Ok(())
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
