//! From moves to bytes on standard output.
//!
//! A `layout` says how a move is written. `line_printer` writes move after move, and `block_printer` writes whole
//! transfers, each rendered once. Both give the same bytes.

mod block;
mod block_printer;
mod free_space;
mod layout;
mod line_printer;
mod move_texts;
#[cfg(target_os = "linux")]
pub mod pipe;
mod position;
#[cfg(target_os = "linux")]
mod splice;
mod stdout;

pub use block_printer::{BlockCache, print_blocks};
pub use free_space::{check_free_space, is_output_a_file};
pub use layout::Layout;
pub use line_printer::print_lines;
pub use stdout::{Stdout, is_closed};

/// Larger blocks are no faster: the reader's copy is all that is left to pay for.
const BLOCK_BYTES: usize = 256 << 10;
