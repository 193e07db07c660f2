//! Turns moves into bytes on standard output.
//!
//! A `layout` describes how a move is written. `line_printer` prints one move at a time.
//! `block_printer` is faster, because it caches the text of whole transfers. Both print the same
//! bytes.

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

/// Larger blocks are no faster, because at this size the reader's copy dominates the time.
const BLOCK_BYTES: usize = 256 << 10;
