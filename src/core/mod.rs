//! The mathematics, with no I/O.

mod board;
mod count;
mod lengths;
mod plan;
mod recursive;
mod route;
mod rules;
mod stack;
mod transfer;

pub use board::{Board, InvalidPuzzle};
pub use count::{Count, InvalidCount};
pub use plan::{Algorithm, Plan};
pub use rules::{IllegalMove, Move, Variant};
pub use transfer::Transfer;
