//! Printing by blocks: equal transfers print equal bytes, so each is rendered once.

use std::io::{self, BufWriter, Write};

use hanoi::Plan;

use super::{Layout, LinePrinter, Stdout};
use crate::memo::Memo;

/// Larger blocks are no faster: the reader's copy is all that is left to pay for.
pub const BLOCK_BYTES: usize = 256 << 10;

#[derive(Default)]
struct Block {
    bytes: Vec<u8>,
    moves: u64,
}

/// Prints the plan's moves, and tells `printed` how many more are out. The layout has no steps.
pub fn print_blocks(
    plan: &Plan,
    layout: &Layout,
    out: &mut BufWriter<Stdout>,
    mut printed: impl FnMut(u64),
) -> io::Result<()> {
    let mut printer = LinePrinter::new(layout, &0.into());
    let mut blocks = Memo::new();
    #[cfg(target_os = "linux")]
    let mut splicer = super::splice::Splicer::new();
    let (_, longest_line) = layout.line_bytes();
    for (index, transfer) in plan.transfers(BLOCK_BYTES / longest_line.max(1)).enumerate() {
        let block = blocks.get(&transfer, || {
            let mut block = Block::default();
            let moves = transfer.moves().inspect(|_| block.moves += 1);
            printer.print(moves, &mut block.bytes).expect("a Vec takes every write");
            let bytes = block.bytes.capacity();
            (block, bytes)
        });
        if index > 0 {
            out.write_all(layout.separator.as_bytes())?;
        }
        let unsent = &block.bytes[..];
        #[cfg(target_os = "linux")]
        let unsent = splicer.send(transfer, unsent, out)?;
        out.write_all(unsent)?;
        printed(block.moves);
    }
    Ok(())
}
