//! A whole solution, as a short list of transfers.

use std::{fmt, iter, sync::Arc};

use num_bigint::BigUint;

use super::{
    Board, Count, InvalidPuzzle, Move, Rules, Transfer, lengths::Lengths, moves::Moves,
    planner::Planner, search, transfer::PendingTransfers,
};

/// How the moves are worked out. Both ways give the same moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Algorithm {
    /// The textbook recursion.
    Recursive,
    /// No recursion: three stacks of disks, and rules that leave exactly one move.
    Stack,
}

/// A shortest solution, or a stretch of one.
///
/// On four or more pegs, the classic puzzle from tower to tower gets the Frame-Stewart solution:
/// proven shortest for four pegs, and the best known for more. All else there is found by search.
#[derive(Clone)]
pub struct Plan {
    pub(super) start: Board,
    pub(super) goal: Board,
    pub(super) transfers: Vec<Transfer>,
    pub(super) lengths: Arc<Lengths>,
}

impl Plan {
    /// The most positions that a search takes on: the pegs to the power of the largest misplaced disk.
    pub const MAX_POSITIONS: usize = search::MAX_POSITIONS;

    /// Plans the way from `start` to `goal`. A search can take seconds.
    ///
    /// # Errors
    ///
    /// If the boards differ in their disks or pegs, if the rules do not connect the pegs, or if a
    /// search would have more than [`MAX_POSITIONS`](Self::MAX_POSITIONS).
    pub fn new(
        rules: impl Into<Rules>,
        start: &Board,
        goal: &Board,
    ) -> Result<Self, InvalidPuzzle> {
        Self::with_progress(rules, start, goal, |_, _| {})
    }

    /// As [`new`](Self::new), but a search calls `report` now and then, as it does for
    /// [`Replay::on_search`](super::Replay::on_search).
    ///
    /// # Errors
    ///
    /// As for [`new`](Self::new).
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

    /// The first `moves` moves (or all, if there are fewer) and the rest, without playing any.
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
                tail.extend(transfer.split().into_iter().rev());
            }
        }
        tail.reverse();
        (
            Self { goal: board.clone(), transfers: head, ..self.clone() },
            Self { start: board, transfers: tail, ..self.clone() },
        )
    }

    /// The two or more plans that this one splits into, in order, as the recursion has them. Each
    /// takes one stack of disks from one peg to another. A plan of one move, or of none, has no parts.
    pub fn parts(&self) -> impl ExactSizeIterator<Item = Self> + use<> {
        let mut transfers = self.transfers.clone();
        // Frame-Stewart may park no disk, and then a split has only one part.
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

    /// The largest part that begins after so many moves: the plan that it is one of the
    /// [`parts`](Self::parts) of, and its index among them. There is none at the start or the end.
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

    /// The moves, worked out as they are asked for.
    pub fn moves(&self, algorithm: Algorithm) -> impl Iterator<Item = Move> + use<> {
        Moves::new(&self.transfers, algorithm)
    }

    /// The first move, unless the start is the goal.
    pub fn first_move(&self) -> Option<Move> {
        PendingTransfers::new(&self.transfers).pop(Transfer::is_one_move).map(Transfer::as_move)
    }

    /// The same moves, as transfers of at most `max_moves` moves each. A bound of 0 counts as 1.
    ///
    /// A long solution repeats a few transfers over and over, so work done for one can be reused.
    pub fn transfers(&self, max_moves: usize) -> impl Iterator<Item = Transfer> + use<> {
        let lengths = Arc::clone(&self.lengths);
        let max_moves = BigUint::from(max_moves.max(1));
        let mut pending = PendingTransfers::new(&self.transfers);
        iter::from_fn(move || pending.pop(|transfer| lengths.sum(&[transfer]) <= max_moves))
    }
}

impl fmt::Debug for Plan {
    /// Leaves out the lengths, which can run to megabytes.
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut plan = formatter.debug_struct("Plan");
        plan.field("start", &self.start).field("goal", &self.goal).finish_non_exhaustive()
    }
}

impl Transfer {
    /// The moves, worked out as they are asked for.
    pub fn moves(self) -> impl Iterator<Item = Move> {
        Moves::new(&[self], Algorithm::Recursive)
    }
}
