//! Shortest Tower of Hanoi solutions, from any position to any position.
//!
//! Pegs are numbered from 0 and disks from 1, the smallest. A [`Board`] is a position, and a
//! [`Plan`] is the solution between two of them. Every [`Move`], a solver's or a player's, is
//! judged by [`Board::play`].
//!
//! ```
//! use hanoi::{Algorithm, Board, Plan, Variant};
//!
//! let mut board = Board::new(vec![vec![2, 1], vec![3], vec![]])?;
//! let goal = Board::new(vec![vec![3], vec![2, 1], vec![]])?;
//! let plan = Plan::new(Variant::Classic, &board, &goal)?;
//! assert_eq!(plan.total(), 5.into());
//!
//! for step in plan.moves(Algorithm::Recursive) {
//!     board.play(Variant::Classic, step)?;
//! }
//! assert_eq!(board, goal);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Any move at once
//!
//! A plan holds a few [`Transfer`]s for each disk, never the moves themselves. So it knows its
//! exact length, a [`Count`], and can be cut anywhere.
//!
//! ```
//! use hanoi::{Algorithm, Board, Move, Plan, Variant};
//!
//! let (start, goal) = (Board::tower(3, 100, 0)?, Board::tower(3, 100, 2)?);
//! let plan = Plan::new(Variant::Classic, &start, &goal)?;
//! assert_eq!(plan.total().to_string(), "1267650600228229401496703205375");
//!
//! let (_, rest) = plan.split_at(&"633825300114114700748351602687".parse()?);
//! assert_eq!(rest.start().top(0), Some(100));
//! let next = rest.moves(Algorithm::Recursive).next();
//! assert_eq!(next, Some(Move { disk: 100, from: 0, to: 2 }));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Without the command line
//!
//! The package is `hanoi-cli`. Depend on it with `default-features = false` to build the library
//! alone.

mod core;

pub use crate::core::{
    Algorithm, Board, Count, IllegalMove, InvalidCount, InvalidPuzzle, Move, Plan, Transfer,
    Variant,
};
