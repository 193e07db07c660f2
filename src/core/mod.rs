//! The library: the rules, the board, the solvers and the replay. It does no I/O.

mod any_position;
mod board;
mod count;
mod detour;
mod invalid;
mod lengths;
mod moves;
mod plan;
mod planner;
mod recursive;
mod replay;
mod rules;
mod search;
mod stack;
mod transfer;

pub use board::Board;
pub use count::{Count, InvalidCount};
pub use invalid::InvalidPuzzle;
pub use plan::{Algorithm, Plan};
pub use replay::{Replay, Verdict};
pub use rules::{IllegalMove, Move, Rules, Variant};
pub use stack::{RuledOut, StackSolver};
pub use transfer::Transfer;
