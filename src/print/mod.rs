//! From moves to bytes on standard output. There are two loops: `lines` goes move by move, and
//! `blocks` repeats whole rendered transfers.

mod blocks;
mod layout;
mod lines;
#[cfg(target_os = "linux")]
mod splice;
mod stdout;

pub use blocks::print_blocks;
pub use layout::{Layout, TotalLine};
pub use lines::LinePrinter;
pub use stdout::{Stdout, is_closed};
