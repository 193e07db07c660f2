//! A whole solution, as a short list of transfers.

use std::{fmt, sync::Arc};

use either::Either;
use num_bigint::BigUint;

use super::{
    Board, Count, InvalidPuzzle, Move, Transfer, Variant, lengths::Lengths, recursive, route,
    stack::StackSolver, transfer::cut,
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
/// With four or more pegs it is the Frame-Stewart solution: proven shortest for four pegs, and
/// the best known for more.
#[derive(Clone)]
pub struct Plan {
    start: Board,
    goal: Board,
    transfers: Vec<Transfer>,
    lengths: Arc<Lengths>,
}

impl Plan {
    /// Plans the way from `start` to `goal`. Four or more pegs work in the classic variant only,
    /// and from tower to tower.
    pub fn new(variant: Variant, start: &Board, goal: &Board) -> Result<Self, InvalidPuzzle> {
        let (pegs, disks) = (start.pegs().len(), start.disks());
        if (pegs, disks) != (goal.pegs().len(), goal.disks()) {
            return Err(InvalidPuzzle::Mismatch);
        }
        if pegs > 3 && variant != Variant::Classic {
            return Err(InvalidPuzzle::VariantNeedsThreePegs);
        }
        let candidates = match (start.tower_peg(), goal.tower_peg()) {
            (Some(from), Some(to)) if from == to => Vec::new(),
            (Some(from), Some(to)) => vec![vec![Transfer::new(variant, pegs, disks, from, to)]],
            _ if pegs == 3 => route::candidates(variant, &start.places(), &goal.places()),
            _ => return Err(InvalidPuzzle::ScatteredNeedsThreePegs),
        };
        let most_disks = candidates.iter().flatten().map(|transfer| transfer.disks).max();
        let lengths = Arc::new(Lengths::new(variant, pegs, most_disks.unwrap_or(0)));
        let shortest = candidates.into_iter().min_by_key(|transfers| lengths.sum(transfers));
        let mut transfers = shortest.unwrap_or_default();
        transfers.retain(|transfer| transfer.disks > 0);
        Ok(Self { start: start.clone(), goal: goal.clone(), transfers, lengths })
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
            let length = self.lengths.of(transfer);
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

    /// The moves, worked out as they are asked for.
    pub fn moves(&self, algorithm: Algorithm) -> impl Iterator<Item = Move> + use<> {
        moves(self.transfers.clone(), algorithm)
    }

    /// The same moves, as transfers of at most `most_moves` moves each. A bound of 0 counts as 1.
    ///
    /// A long solution repeats a few transfers over and over, so work done for one can be reused.
    pub fn transfers(&self, most_moves: usize) -> impl Iterator<Item = Transfer> + use<> {
        let (lengths, most) = (Arc::clone(&self.lengths), BigUint::from(most_moves.max(1)));
        cut(self.transfers.clone(), move |transfer| lengths.of(transfer) <= most)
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
        moves(vec![self], Algorithm::Recursive)
    }
}

/// Cuts `transfers` down to what the solver takes, three pegs, and has it solve each in turn.
fn moves(transfers: Vec<Transfer>, algorithm: Algorithm) -> impl Iterator<Item = Move> {
    let solvable = move |transfer: Transfer| {
        let three_pegs = transfer.spare_count() <= 1 || transfer.disks == 1;
        three_pegs && (algorithm == Algorithm::Stack || transfer.disks <= recursive::MOST_DISKS)
    };
    cut(transfers, solvable).flat_map(move |transfer| match algorithm {
        Algorithm::Recursive => Either::Left(recursive::solve(transfer).into_iter()),
        Algorithm::Stack => Either::Right(StackSolver::new(transfer)),
    })
}
