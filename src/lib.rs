//! Shortest Tower of Hanoi solutions, from any position to any position.
//!
//! Pegs are numbered from 0 and disks from 1, the smallest. A [`Board`] is a position, and a
//! [`Plan`] is the solution between two of them. [`Board::play`] checks that a [`Move`] is legal,
//! and plays it.
//!
//! ```
//! use hanoi::{Algorithm, Board, Plan, Variant};
//!
//! let mut board = Board::new(vec![vec![2, 1], vec![3], vec![]])?;
//! let goal = Board::new(vec![vec![3], vec![2, 1], vec![]])?;
//! let plan = Plan::new(Variant::Classic, &board, &goal)?;
//! assert_eq!(plan.total(), 5.into());
//!
//! for next in plan.moves(Algorithm::Recursive) {
//!     board.play(Variant::Classic, next)?;
//! }
//! assert_eq!(board, goal);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Checking moves
//!
//! A [`Replay`] plays the moves that you give it. It then returns a [`Verdict`], and a plan for
//! the rest of the puzzle.
//!
//! ```
//! use hanoi::{Board, Move, Replay, Variant, Verdict};
//!
//! let (start, goal) = (Board::tower(3, 3, 0)?, Board::tower(3, 3, 2)?);
//! let mut replay = Replay::new(Variant::Classic, &start, &goal)?;
//! for (disk, from, to) in [(1, 0, 2), (2, 0, 1), (3, 0, 1)] {
//!     if let Err(rule) = replay.play(Move { disk, from, to }) {
//!         println!("on {}, {rule}", replay.board());
//!     }
//! }
//! assert_eq!((replay.verdict(), replay.legal_moves()), (Verdict::Illegal, 2));
//! assert_eq!(replay.optimal_moves(), Some(2));
//! assert_eq!(replay.rest()?.total(), 5.into());
//! assert_eq!(replay.rest()?.first_move().unwrap().to_string(), "disk 1 from peg 2 to peg 1");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Other rules
//!
//! Every function that accepts a [`Variant`] also accepts your own [`Rules`]. To list a player's
//! choices in a game, use [`Board::legal_moves`].
//!
//! ```
//! use hanoi::{Board, Plan, Rules};
//!
//! // Allow every move except from the first peg to the last.
//! let rules = Rules::new(3, &[(0, 1), (1, 0), (1, 2), (2, 1), (2, 0)])?;
//! let (start, goal) = (Board::tower(3, 4, 0)?, Board::tower(3, 4, 2)?);
//! assert_eq!(start.legal_moves(rules).len(), 1);
//! assert_eq!(Plan::new(rules, &start, &goal)?.total(), 47.into());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Jumping to any move
//!
//! A plan does not store its moves. It stores a short list of [`Transfer`]s, each of which moves
//! several consecutive disks. So even a huge plan can return its exact length as a [`Count`], and
//! can be split at any move.
//!
//! ```
//! use hanoi::{Board, Move, Plan, Variant};
//!
//! let (start, goal) = (Board::tower(3, 100, 0)?, Board::tower(3, 100, 2)?);
//! let plan = Plan::new(Variant::Classic, &start, &goal)?;
//! assert_eq!(plan.total().to_string(), "1267650600228229401496703205375");
//!
//! let (_, rest) = plan.split_at(&"633825300114114700748351602687".parse()?);
//! assert_eq!(rest.start().top(0), Some(100));
//! assert_eq!(rest.first_move(), Some(Move { disk: 100, from: 0, to: 2 }));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # The recursion
//!
//! [`Plan::parts`] splits a plan in the same way as the recursion. Each part is also a plan.
//!
//! ```
//! use hanoi::{Board, Plan, Variant};
//!
//! let (start, goal) = (Board::tower(3, 3, 0)?, Board::tower(3, 3, 2)?);
//! let plan = Plan::new(Variant::Classic, &start, &goal)?;
//! let goals: Vec<String> = plan.parts().map(|part| part.goal().to_string()).collect();
//! assert_eq!(goals, ["[[3], [2, 1], []]", "[[], [2, 1], [3]]", "[[], [], [3, 2, 1]]"]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`Plan::part_after`] finds the part that begins with a given move. You can use it to tell a
//! player what to do next. Pass it the number of correct moves so far, from
//! [`Replay::optimal_moves`]. The player may be following a different shortest solution, so check
//! that the part starts at the position from [`Replay::optimal_board`]. The part shows where the
//! moves went wrong. It does not locate the bug in a program that printed them.
//!
//! # No recursion
//!
//! A [`StackSolver`] moves a tower by following rules that leave only one possible move. It can
//! also report why each other move is [`RuledOut`].
//!
//! ```
//! use hanoi::{Board, Move, RuledOut, StackSolver, Variant};
//!
//! let (start, goal) = (Board::tower(3, 3, 0)?, Board::tower(3, 3, 2)?);
//! let mut solver = StackSolver::new(Variant::Classic, &start, &goal).unwrap();
//! assert_eq!(solver.rules_out(0, 1), Some(RuledOut::Parity));
//! assert_eq!(solver.next(), Some(Move { disk: 1, from: 0, to: 2 }));
//! assert_eq!(solver.rules_out(2, 0), Some(RuledOut::Undo));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Without the command line
//!
//! The package is `hanoi-cli`. Depend on it with `default-features = false` to build the library
//! alone.

#![forbid(unsafe_code)]

mod core;

pub use crate::core::{
    Algorithm, Board, Count, IllegalMove, InvalidCount, InvalidPuzzle, Move, Plan, Replay,
    RuledOut, Rules, StackSolver, Transfer, Variant, Verdict,
};
