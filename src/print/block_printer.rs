//! Prints moves in cached blocks. Identical transfers print the same text except for the step
//! numbers, so each transfer is rendered only once.

use std::io::{self, BufWriter, Write};

use hanoi::{Count, Move, Plan, Transfer};

#[cfg(target_os = "linux")]
use super::splice::Splicer;
use super::{
    BLOCK_BYTES,
    block::Block,
    layout::{Layout, MoveText},
    stdout::Stdout,
};
use crate::{cache::Cache, notation::Field};

/// Three pegs need only a few blocks, but many pegs need thousands.
const CACHE_BYTES: usize = 16 << 20;
/// Starting from this step, it would take centuries of printing to overflow a `u64`.
const MAX_SKIPPED: u64 = u64::MAX / 2;

/// Prints the plan's moves to `out`. `may_print` receives each block's moves first, and can return
/// `false` to stop printing.
pub fn print_blocks(
    plan: &Plan,
    blocks: BlockCache,
    out: &mut BufWriter<Stdout>,
    may_print: impl FnMut(&[Move]) -> bool,
) -> io::Result<()> {
    // Spliced bytes must never change, so blocks with step numbers cannot be spliced.
    #[cfg(target_os = "linux")]
    if blocks.layout.count(Field::Step) == 0 {
        let mut splicer = Splicer::new(io::stdout(), out);
        send_blocks(plan, blocks, may_print, |transfer, text| splicer.send(transfer, text))?;
        return splicer.finish();
    }
    send_blocks(plan, blocks, may_print, |_, text| out.write_all(text))
}

fn send_blocks(
    plan: &Plan,
    mut blocks: BlockCache,
    mut may_print: impl FnMut(&[Move]) -> bool,
    mut send: impl FnMut(Transfer, &[u8]) -> io::Result<()>,
) -> io::Result<()> {
    // Each move's text begins with the separator, which must be omitted before the first move. The
    // splicer never caches this shortened block, because it is written during the warm-up.
    let mut omitted_bytes = blocks.layout.separator.len();
    for transfer in plan.transfers(blocks.layout.moves_in(BLOCK_BYTES)) {
        let block = blocks.next(transfer);
        if !may_print(&block.moves) {
            break;
        }
        send(transfer, &block.text[omitted_bytes..])?;
        omitted_bytes = 0;
    }
    Ok(())
}

/// Renders the blocks of one solution, in order.
pub struct BlockCache<'a> {
    layout: &'a Layout,
    last_step: u64,
    texts: Cache<Move, MoveText>,
    rendered: Cache<Transfer, Block>,
}

impl<'a> BlockCache<'a> {
    /// Starts after `skipped` moves. Returns `None` if blocks cannot be used: if the layout has a
    /// `{position}` or more than one `{step}`, or if the step numbers are too large.
    pub fn new(layout: &'a Layout, skipped: &Count) -> Option<Self> {
        let last_step = match (layout.count(Field::Position), layout.count(Field::Step)) {
            (0, 0) => 0,
            (0, 1) => skipped.to_u64().filter(|&skipped| skipped <= MAX_SKIPPED)?,
            _ => return None,
        };
        Some(Self {
            layout,
            last_step,
            texts: Cache::new(BLOCK_BYTES),
            rendered: Cache::new(CACHE_BYTES),
        })
    }

    /// Returns the block for the next transfer.
    pub fn next(&mut self, transfer: Transfer) -> &Block {
        let first_step = self.last_step + 1;
        let mut render = || Block::new(transfer, first_step, self.layout, &mut self.texts);
        let block = self.rendered.get(&transfer, &mut render, Block::bytes);
        if block.is_numbered() && !block.renumber(first_step) {
            *block = render();
        }
        self.last_step += block.moves.len() as u64;
        block
    }
}

#[cfg(test)]
mod tests {
    use super::{super::line_printer::LinePrinter, *};
    use crate::notation::{Puzzle, Template};

    #[test]
    fn renumbered_blocks_equal_the_moves_one_by_one() {
        let puzzle = Puzzle::sample("A,B,C", 11);
        let plan = Plan::new(puzzle.rules, &puzzle.start, &puzzle.goal).unwrap();
        for line in ["{disk} #{step} {from}{to}", "{step:7}{disk:2}", "{step:<9}|", "{step:012}"] {
            let layout = Layout::lines(&Template::known(line), &puzzle.pegs, &puzzle.sizes);
            // At each of these steps, the number gains a digit or a carry changes many digits.
            let powers = (3..=18).map(|exponent| 10u64.pow(exponent));
            for carry in powers.flat_map(|power| [power, 2 * power]) {
                let skipped = Count::from(carry - 1000);
                let mut blocks = BlockCache::new(&layout, &skipped).unwrap();
                let mut printer = LinePrinter::new(&layout, plan.start(), &skipped);
                for transfer in plan.transfers(63) {
                    let mut expected = Vec::new();
                    printer.print(&Vec::from_iter(transfer.moves()), &mut expected);
                    assert_eq!(blocks.next(transfer).text, expected, "{line} after {skipped}");
                }
            }
        }
    }
}
