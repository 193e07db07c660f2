//! Printing by blocks: equal transfers print equal bytes, so each is rendered once.

use std::io::{self, Write};

use hanoi::Plan;

#[cfg(target_os = "linux")]
use super::splice::Splicer;
use super::{BLOCK_BYTES, Layout, MEMO_BYTES, lines::LinePrinter};
use crate::memo::Memo;

/// Prints the plan's moves to `out`, which is standard output, and tells `printed` how many more
/// are out. The layout repeats.
pub fn print_blocks(
    plan: &Plan,
    layout: &Layout,
    out: &mut impl Write,
    mut printed: impl FnMut(usize),
) -> io::Result<()> {
    let mut printer = LinePrinter::new(layout, plan.start(), &0.into());
    let mut blocks = Memo::new(MEMO_BYTES);
    #[cfg(target_os = "linux")]
    let mut splicer = Splicer::new(io::stdout());
    for (index, transfer) in plan.transfers(layout.moves_in(BLOCK_BYTES)).enumerate() {
        let (block, moves) = blocks.get(&transfer, || {
            let moves = Vec::from_iter(transfer.moves());
            let block = printer.print(&moves);
            ((block.to_vec(), moves.len()), block.len())
        });
        // No separator comes before the first move. The splicer never holds the first block.
        let unsent = &block[if index == 0 { layout.separator.len() } else { 0 }..];
        #[cfg(target_os = "linux")]
        let unsent = splicer.send(transfer, unsent, out)?;
        out.write_all(unsent)?;
        printed(*moves);
    }
    Ok(())
}
