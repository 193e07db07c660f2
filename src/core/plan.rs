//! A plan stores a whole solution as a short list of transfers.

use std::{fmt, iter, sync::Arc};

use num_bigint::BigUint;

use super::{
    Board, Count, InvalidPuzzle, Move, Rules, Transfer, lengths::Lengths, moves::Moves,
    planner::Planner, search, transfer::PendingTransfers,
};

/// The solver that computes the moves. Both solvers give the same moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Algorithm {
    /// The textbook recursion.
    Recursive,
    /// No recursion. It uses three stacks of disks, and rules that leave exactly one possible move.
    Stack,
}

/// A shortest solution, or a slice of one.
///
/// On four or more pegs, moving a whole tower under the classic rules uses the Frame-Stewart
/// algorithm. Its solution is proven shortest on four pegs, and is the best known on more. All
/// other puzzles on four or more pegs are solved by a search.
#[derive(Clone)]
pub struct Plan {
    pub(super) start: Board,
    pub(super) goal: Board,
    pub(super) transfers: Vec<Transfer>,
    pub(super) lengths: Arc<Lengths>,
}

impl Plan {
    /// The maximum number of positions in a search. A search has `p^d` positions, where `p` is the
    /// number of pegs and `d` is the largest disk that is not on its goal peg.
    pub const MAX_POSITIONS: usize = search::MAX_POSITIONS;

    /// Plans a solution from `start` to `goal`. If the puzzle needs a search, this can take
    /// seconds.
    ///
    /// # Errors
    ///
    /// Fails if the boards have different disks or pegs, if the rules do not connect all the pegs,
    /// or if a search would exceed [`MAX_POSITIONS`](Self::MAX_POSITIONS).
    pub fn new(
        rules: impl Into<Rules>,
        start: &Board,
        goal: &Board,
    ) -> Result<Self, InvalidPuzzle> {
        Self::with_progress(rules, start, goal, |_, _| {})
    }

    /// Like [`new`](Self::new), but a search calls `report` with its progress. The arguments are
    /// described at [`Replay::on_search`](super::Replay::on_search).
    ///
    /// # Errors
    ///
    /// Fails in the same cases as [`new`](Self::new).
    pub fn with_progress(
        rules: impl Into<Rules>,
        start: &Board,
        goal: &Board,
        report: impl Fn(usize, usize),
    ) -> Result<Self, InvalidPuzzle> {
        Planner::new(rules.into(), start, goal)?.plan(start, &report)
    }

    /// The position before the first move.
    pub fn start(&self) -> &Board {
        &self.start
    }

    /// The position after the last move.
    pub fn goal(&self) -> &Board {
        &self.goal
    }

    /// The number of moves.
    pub fn total(&self) -> Count {
        Count(self.lengths.sum(&self.transfers))
    }

    /// Splits the plan into its first `moves` moves and the rest, without playing any move. If the
    /// plan is shorter than that, the second part is empty.
    pub fn split_at(&self, moves: &Count) -> (Self, Self) {
        let (mut wanted, mut board) = (moves.0.clone(), self.start.clone());
        let mut head = Vec::new();
        let mut tail: Vec<_> = self.transfers.iter().rev().copied().collect();
        while wanted > BigUint::ZERO
            && let Some(transfer) = tail.pop()
        {
            let length = self.lengths.sum(&[transfer]);
            if length <= wanted {
                wanted -= length;
                board.carry(transfer.disks, transfer.from, transfer.to);
                head.push(transfer);
            } else {
                transfer.push_parts_reversed(&mut tail);
            }
        }
        tail.reverse();
        (
            Self { goal: board.clone(), transfers: head, ..self.clone() },
            Self { start: board, transfers: tail, ..self.clone() },
        )
    }

    /// Splits the plan as the recursion does, into two or more smaller plans. Each moves one stack
    /// of disks from one peg to another. A plan of zero or one moves has no parts.
    pub fn parts(&self) -> impl ExactSizeIterator<Item = Self> + use<> {
        let mut transfers = self.transfers.clone();
        // Frame-Stewart may set aside zero disks, and then a split has only one part.
        while let [only] = transfers[..] {
            transfers = if only.is_one_move() { Vec::new() } else { only.split() };
        }
        let lengths = Arc::clone(&self.lengths);
        let mut board = self.start.clone();
        transfers.into_iter().map(move |transfer| {
            let start = board.clone();
            board.carry(transfer.disks, transfer.from, transfer.to);
            Self {
                start,
                goal: board.clone(),
                transfers: vec![transfer],
                lengths: Arc::clone(&lengths),
            }
        })
    }

    /// Finds the largest part that begins right after the first `moves` moves. Returns the plan
    /// that contains this part, and the part's index in that plan's [`parts`](Self::parts). Returns
    /// `None` at the start and at the end of the solution.
    pub fn part_after(&self, moves: &Count) -> Option<(Self, usize)> {
        let mut wanted = moves.0.clone();
        let mut whole = self.transfers.clone();
        let mut start = self.start.clone();
        let mut parts = whole.clone();
        let mut index = 0;
        while wanted > BigUint::ZERO {
            let part = *parts.get(index)?;
            let length = self.lengths.sum(&[part]);
            if length <= wanted {
                wanted -= length;
                index += 1;
            } else {
                start.carry_all(&parts[..index]);
                whole = vec![part];
                parts = part.split();
                index = 0;
            }
        }
        let mut goal = start.clone();
        goal.carry_all(&whole);
        let whole = Self { start, goal, transfers: whole, lengths: Arc::clone(&self.lengths) };
        (1..parts.len()).contains(&index).then_some((whole, index))
    }

    /// Returns an iterator that computes the moves lazily.
    pub fn moves(&self, algorithm: Algorithm) -> impl Iterator<Item = Move> + use<> {
        Moves::new(&self.transfers, algorithm)
    }

    /// The first move, or `None` if the start is the goal.
    pub fn first_move(&self) -> Option<Move> {
        PendingTransfers::new(&self.transfers).pop(Transfer::is_one_move).map(Transfer::as_move)
    }

    /// Returns the same moves, grouped into transfers of at most `max_moves` moves each. A limit of
    /// 0 is treated as 1.
    ///
    /// A long solution repeats a few transfers many times, so you can cache the work that you do
    /// for each.
    pub fn transfers(&self, max_moves: usize) -> impl Iterator<Item = Transfer> + use<> {
        let lengths = Arc::clone(&self.lengths);
        let max_moves = BigUint::from(max_moves.max(1));
        let mut pending = PendingTransfers::new(&self.transfers);
        iter::from_fn(move || pending.pop(|transfer| lengths.sum(&[transfer]) <= max_moves))
    }
}

impl fmt::Debug for Plan {
    /// Omits the table of lengths, which can be megabytes long.
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut plan = formatter.debug_struct("Plan");
        plan.field("start", &self.start).field("goal", &self.goal).finish_non_exhaustive()
    }
}

impl Transfer {
    /// Returns an iterator that computes the moves lazily.
    pub fn moves(self) -> impl Iterator<Item = Move> {
        Moves::new(&[self], Algorithm::Recursive)
    }
}
