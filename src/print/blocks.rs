//! Blocks: equal transfers have equal text but for their steps, so each is rendered once.

use std::io::{self, BufWriter, Write};

use hanoi::{Count, Move, Plan, Transfer};

#[cfg(target_os = "linux")]
use super::lend::Lender;
use super::{
    BLOCK_BYTES,
    layout::{Layout, MoveText},
    stdout::Stdout,
};
use crate::{memo::Memo, notation::Field};

/// Three pegs need a few blocks, but many pegs need thousands.
const MEMO_BYTES: usize = 16 << 20;
/// From here, steps would take centuries to outgrow a `u64`.
const MOST_SKIPPED: u64 = u64::MAX / 2;

/// A step's last digits come from a table, and those before them change only once in a while.
const LOW_DIGITS: usize = 4;
const LOW_STEPS: usize = 10_000;
static LOW_TEXTS: [[u8; LOW_DIGITS]; LOW_STEPS] = low_texts();

/// Prints the plan's moves to `out`. `admit` is shown each block's moves before it is printed, and may
/// end the printing.
pub fn print_blocks(
    plan: &Plan,
    mut blocks: Blocks,
    out: &mut BufWriter<Stdout>,
    mut admit: impl FnMut(&[Move]) -> bool,
) -> io::Result<()> {
    #[cfg(target_os = "linux")]
    let mut lender = Lender::new(io::stdout());
    let mut first_separator = blocks.layout.separator.len();
    for transfer in plan.transfers(blocks.layout.moves_in(BLOCK_BYTES)) {
        let block = blocks.next(transfer);
        if !admit(&block.moves) {
            break;
        }
        let unsent = &block.text[first_separator..];
        first_separator = 0;
        // Lent bytes can never change, and steps do. The first block, which lacks its separator, is
        // written during the lender's warm-up.
        #[cfg(target_os = "linux")]
        let unsent =
            if block.is_numbered() { unsent } else { lender.lend(transfer, unsent, out)? };
        out.write_all(unsent)?;
    }
    Ok(())
}

/// The blocks of one solution, in order.
pub struct Blocks<'a> {
    layout: &'a Layout,
    last_step: u64,
    texts: Memo<Move, MoveText>,
    rendered: Memo<Transfer, Block>,
}

/// A transfer's moves and their text, each after the layout's separator.
pub struct Block {
    pub moves: Vec<Move>,
    pub text: Vec<u8>,
    first_step: u64,
    /// Where each move's step begins in the text, if moves have one.
    step_offsets: Vec<usize>,
}

impl<'a> Blocks<'a> {
    /// The blocks that come after `skipped` moves. There are none where a move's text has a position
    /// or two steps, or where the steps are too large.
    pub fn new(layout: &'a Layout, skipped: &Count) -> Option<Self> {
        let last_step = match (layout.count(Field::Position), layout.count(Field::Step)) {
            (0, 0) => 0,
            (0, 1) => skipped.to_u64().filter(|&skipped| skipped <= MOST_SKIPPED)?,
            _ => return None,
        };
        Some(Self {
            layout,
            last_step,
            texts: Memo::new(BLOCK_BYTES),
            rendered: Memo::new(MEMO_BYTES),
        })
    }

    /// The block of the transfer that comes next.
    pub fn next(&mut self, transfer: Transfer) -> &Block {
        let first_step = self.last_step + 1;
        let mut render = || Block::new(transfer, first_step, self.layout, &mut self.texts);
        let block = self.rendered.get(&transfer, &mut render, Block::bytes);
        if block.is_numbered() && block.first_step != first_step {
            if block.can_renumber(first_step) {
                block.renumber(first_step);
            } else {
                *block = render();
            }
        }
        self.last_step += block.moves.len() as u64;
        block
    }
}

impl Block {
    fn new(
        transfer: Transfer,
        first_step: u64,
        layout: &Layout,
        texts: &mut Memo<Move, MoveText>,
    ) -> Self {
        let moves: Vec<Move> = transfer.moves().collect();
        let mut text = Vec::new();
        let mut step_offsets = Vec::new();
        for (&next, step) in moves.iter().zip(first_step..) {
            let own = texts.get(&next, || layout.text(next), MoveText::bytes);
            text.extend_from_slice(own.start.as_bytes());
            if let Some(blank) = own.blanks.first() {
                step_offsets.push(text.len());
                text.extend_from_slice(step.to_string().as_bytes());
                text.extend_from_slice(blank.after.as_bytes());
            }
        }
        Self { moves, text, first_step, step_offsets }
    }

    fn is_numbered(&self) -> bool {
        !self.step_offsets.is_empty()
    }

    /// Whether the old steps and the new ones all have one width, with more than the low digits.
    fn can_renumber(&self, first_step: u64) -> bool {
        let last_step = first_step + self.moves.len() as u64 - 1;
        self.first_step >= LOW_STEPS as u64 && self.first_step.ilog10() == last_step.ilog10()
    }

    fn renumber(&mut self, first_step: u64) {
        self.first_step = first_step;
        let mut step = first_step;
        let mut offsets = &self.step_offsets[..];
        while !offsets.is_empty() {
            let high = (step / LOW_STEPS as u64).to_string();
            let lows = &LOW_TEXTS[(step % LOW_STEPS as u64) as usize..];
            let (with_this_high, later) = offsets.split_at(lows.len().min(offsets.len()));
            for (&offset, low) in with_this_high.iter().zip(lows) {
                let digits = &mut self.text[offset..offset + high.len() + LOW_DIGITS];
                let (high_digits, low_digits) = digits.split_at_mut(high.len());
                high_digits.copy_from_slice(high.as_bytes());
                low_digits.copy_from_slice(low);
            }
            step += with_this_high.len() as u64;
            offsets = later;
        }
    }

    fn bytes(&self) -> usize {
        self.text.len() + size_of_val(&self.moves[..]) + size_of_val(&self.step_offsets[..])
    }
}

/// `0000` to `9999`.
const fn low_texts() -> [[u8; LOW_DIGITS]; LOW_STEPS] {
    const fn digit(number: usize) -> u8 {
        b'0' + (number % 10) as u8
    }
    let mut texts = [[0; LOW_DIGITS]; LOW_STEPS];
    let mut low = 0;
    while low < LOW_STEPS {
        texts[low] = [digit(low / 1000), digit(low / 100), digit(low / 10), digit(low)];
        low += 1;
    }
    texts
}

#[cfg(test)]
mod tests {
    use super::{super::lines::LinePrinter, *};
    use crate::notation::{Puzzle, Template};

    #[test]
    fn renumbered_blocks_equal_the_moves_one_by_one() {
        let puzzle = Puzzle::sample("A,B,C", 11);
        let plan = Plan::new(puzzle.rules, &puzzle.start, &puzzle.goal).unwrap();
        let line = Template::known("{disk} #{step} {from}{to}");
        let layout = Layout::lines(&line, &puzzle.pegs, &puzzle.sizes);
        // The steps gain a digit, or carry into the high ones.
        for skipped in [0, 9_000, 19_000, 99_000, 10u64.pow(18) - 1000].map(Count::from) {
            let mut blocks = Blocks::new(&layout, &skipped).unwrap();
            let mut printer = LinePrinter::new(&layout, plan.start(), &skipped);
            for transfer in plan.transfers(63) {
                let mut expected = Vec::new();
                printer.print(&Vec::from_iter(transfer.moves()), &mut expected);
                assert_eq!(blocks.next(transfer).text, expected, "after {skipped}");
            }
        }
    }
}
