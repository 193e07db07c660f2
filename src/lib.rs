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
//! for next in plan.moves(Algorithm::Recursive) {
//!     board.play(Variant::Classic, next)?;
//! }
//! assert_eq!(board, goal);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # A grader
//!
//! A [`Replay`] takes anyone's moves, and gives the [`Verdict`] and the way on from there.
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
//! Wherever a [`Variant`] goes, so do [`Rules`] of your own. A game can offer a player the
//! [`Board::legal_moves`].
//!
//! ```
//! use hanoi::{Board, Plan, Rules};
//!
//! // Every move but the one from the first peg to the last.
//! let rules = Rules::new(3, &[(0, 1), (1, 0), (1, 2), (2, 1), (2, 0)])?;
//! let (start, goal) = (Board::tower(3, 4, 0)?, Board::tower(3, 4, 2)?);
//! assert_eq!(start.legal_moves(rules).len(), 1);
//! assert_eq!(Plan::new(rules, &start, &goal)?.total(), 47.into());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Any move at once
//!
//! A plan holds a few [`Transfer`]s for each disk, never the moves themselves. So it knows its
//! exact length, a [`Count`], and can be cut anywhere.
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
//! A plan splits into its [`parts`](Plan::parts), each of which is a plan again.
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
//! [`Plan::part_after`] finds the part that begins with a given move. Beside
//! [`Replay::optimal_board`], that tells a grader which stack a stuck player should move next. It does
//! not tell which call of a program is at fault, since a wrong call may begin with right moves.
//!
//! # No recursion
//!
//! A [`StackSolver`] moves a tower by rules that leave one move, and tells why each other one is
//! [`RuledOut`].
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
