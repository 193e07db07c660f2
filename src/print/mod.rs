//! From moves to bytes on standard output.
//!
//! A `layout` says how a move is written. `lines` writes move after move, and `blocks` writes whole
//! transfers, each rendered once. Both give the same bytes.

mod block;
mod blocks;
mod layout;
#[cfg(target_os = "linux")]
mod lend;
mod lines;
mod move_texts;
#[cfg(target_os = "linux")]
pub mod pipe;
mod position;
mod room;
mod stdout;

pub use blocks::{Blocks, print_blocks};
pub use layout::Layout;
pub use lines::print_lines;
pub use room::{check_room, is_output_a_file};
pub use stdout::{Stdout, is_closed};

/// Larger blocks are no faster: the reader's copy is all that is left to pay for.
const BLOCK_BYTES: usize = 256 << 10;
