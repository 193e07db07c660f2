//! Printing move by move.

use std::io::{self, Write};

use hanoi::{Count, Move};

use super::layout::{Layout, Rendered};

/// Each move has one slot for its rendered line. On three pegs the 13 smallest disks, which make
/// nearly all moves, have a slot each.
const SLOTS: usize = 128;

pub struct LinePrinter<'a> {
    layout: &'a Layout<'a>,
    recent: Vec<Option<(Move, Rendered)>>,
    /// The next step as ASCII digits: counting in them is quick, and knows no largest number.
    number: Vec<u8>,
}

impl<'a> LinePrinter<'a> {
    /// A printer whose first move comes after `skipped` others.
    pub fn new(layout: &'a Layout<'a>, skipped: &Count) -> Self {
        let mut number = skipped.to_string().into_bytes();
        increment(&mut number);
        Self { layout, recent: vec![None; SLOTS], number }
    }

    pub fn print(
        &mut self,
        moves: impl Iterator<Item = Move>,
        out: &mut impl Write,
    ) -> io::Result<()> {
        let layout = self.layout;
        // Unlike a `for` loop, this lets the solver's own loop be compiled into ours.
        moves.enumerate().try_for_each(|(index, step)| {
            if index > 0 && !layout.separator.is_empty() {
                out.write_all(layout.separator.as_bytes())?;
            }
            let slot = &mut self.recent[((step.disk * 3 + step.from) * 3 + step.to) % SLOTS];
            slot.take_if(|(rendered, _)| *rendered != step);
            let (_, line) = slot.get_or_insert_with(move || (step, layout.line(step)));
            out.write_all(line.start.as_bytes())?;
            for piece in &line.after_steps {
                out.write_all(&self.number)?;
                out.write_all(piece.as_bytes())?;
            }
            if !line.after_steps.is_empty() {
                increment(&mut self.number);
            }
            Ok(())
        })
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
