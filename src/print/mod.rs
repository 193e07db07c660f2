//! From moves to bytes on standard output. There are two loops: `lines` goes move by move, and
//! `blocks` repeats whole rendered transfers.

mod blocks;
mod layout;
mod lines;
#[cfg(target_os = "linux")]
mod splice;
mod stdout;

pub use blocks::print_blocks;
pub use layout::Layout;
pub use lines::print_lines;
pub use stdout::{Stdout, is_closed};

/// Larger blocks are no faster: the reader's copy is all that is left to pay for.
const BLOCK_BYTES: usize = 256 << 10;
/// Three pegs need a few blocks, but many pegs need thousands.
const MEMO_BYTES: usize = 16 << 20;
