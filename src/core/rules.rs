//! Defines moves, the rules that allow them, and the ways in which a move can be illegal.

use std::{array, fmt};

use super::{Board, InvalidPuzzle};

/// The built-in rules. Each variant converts to [`Rules`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Variant {
    /// From any peg to any other.
    Classic,
    /// Only between neighbouring pegs.
    Adjacent,
    /// Only to the next peg, and from the last to the first.
    Cyclic,
}

/// Which pegs a disk may move between: a [`Variant`], or rules of your own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    /// For each source peg, a bit mask of the pegs that its disks may not move to.
    forbidden: [u16; Board::MAX_PEGS],
    /// Whether a disk may also move from the last peg to the first. `forbidden` cannot express
    /// this, because the number of pegs depends on the board.
    wraps: bool,
}

impl From<Variant> for Rules {
    #[inline]
    fn from(variant: Variant) -> Self {
        let forbidden = array::from_fn(|peg| {
            let this = 1u16 << peg;
            match variant {
                Variant::Classic => 0,
                Variant::Adjacent => !(this >> 1 | this | this << 1),
                Variant::Cyclic => !(this | this << 1),
            }
        });
        Self { forbidden, wraps: variant == Variant::Cyclic }
    }
}

impl Rules {
    /// Creates rules for `pegs` pegs that allow only the given `(from, to)` moves.
    ///
    /// If you use them on a board with more pegs, every move to or from an extra peg is allowed. On
    /// a board with fewer pegs, only the moves between its pegs remain.
    ///
    /// # Errors
    ///
    /// Fails if the number of pegs is out of range, if a pair is not two different pegs, or if the
    /// moves do not lead from every peg to every other.
    pub fn new(pegs: usize, allowed: &[(usize, usize)]) -> Result<Self, InvalidPuzzle> {
        Board::check_limits(pegs, 0)?;
        for &(from, to) in allowed {
            if from.max(to) >= pegs {
                return Err(InvalidPuzzle::UnknownPeg(from.max(to)));
            } else if from == to {
                return Err(InvalidPuzzle::SamePeg(from));
            }
        }
        Self::allowing(pegs, |from, to| allowed.contains(&(from, to))).on(pegs)
    }

    fn allowing(pegs: usize, allows: impl Fn(usize, usize) -> bool) -> Self {
        let mut forbidden = [0; Board::MAX_PEGS];
        for (from, to) in pairs(pegs) {
            forbidden[from] |= u16::from(!allows(from, to)) << to;
        }
        Self { forbidden, wraps: false }
    }

    /// Restricts the rules to a board with `pegs` pegs. After this, two sets of rules are equal if
    /// they allow the same moves.
    pub(super) fn on(self, pegs: usize) -> Result<Self, InvalidPuzzle> {
        let rules = Self::allowing(pegs, |from, to| self.allows_on(pegs, from, to));
        // Warshall's algorithm: one peg can reach another if it can reach it through a third.
        let mut closed = rules;
        for (via, from) in pairs(pegs) {
            if closed.allows(from, via) {
                closed.forbidden[from] &= closed.forbidden[via];
            }
        }
        match pairs(pegs).find(|&(from, to)| !closed.allows(from, to)) {
            Some((from, to)) => Err(InvalidPuzzle::NoWay { from, to }),
            None => Ok(rules),
        }
    }

    #[inline]
    pub(super) fn allows_on(&self, pegs: usize, from: usize, to: usize) -> bool {
        self.allows(from, to) || (self.wraps && (from, to) == (pegs - 1, 0))
    }

    /// Whether the rules allow this move. Call [`on`](Self::on) first, to fit the rules to a board.
    #[inline]
    pub(super) fn allows(&self, from: usize, to: usize) -> bool {
        self.forbidden[from] >> to & 1 == 0
    }

    pub(super) fn is_classic(&self) -> bool {
        self.forbidden == [0; Board::MAX_PEGS]
    }

    /// Returns the rules with the direction of every allowed move reversed.
    pub(super) fn reversed(self, pegs: usize) -> Self {
        Self::allowing(pegs, |from, to| self.allows(to, from))
    }
}

/// Every `(from, to)` of two different pegs, in order.
pub(super) fn pairs(pegs: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..pegs * pegs).map(move |pair| (pair / pegs, pair % pegs)).filter(|(from, to)| from != to)
}

/// One disk going from one peg to another. It is displayed as `disk 1 from peg 0 to peg 2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    /// The disk, numbered from 1, the smallest.
    pub disk: usize,
    /// The peg that it leaves, numbered from 0.
    pub from: usize,
    /// The peg that it lands on.
    pub to: usize,
}

impl fmt::Display for Move {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "disk {} from peg {} to peg {}", self.disk, self.from, self.to)
    }
}

/// The rule that a move breaks. If several apply, the first in this list is reported.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalMove {
    /// One of the pegs does not exist.
    #[error("the move names a peg that does not exist")]
    UnknownPeg,
    /// There is no disk to take.
    #[error("the move takes a disk from an empty peg")]
    EmptyPeg,
    /// A different disk is on top of the source peg. The value is that disk.
    #[error("the top disk of that peg is disk {0}")]
    NotOnTop(usize),
    /// The disk lands where it started.
    #[error("the move puts the disk back on the same peg")]
    SamePeg,
    /// In [`Variant::Adjacent`], the pegs are not neighbours.
    #[error("the move is between pegs that are not neighbours")]
    NotAdjacent,
    /// The cyclic or custom rules do not allow a move between these pegs.
    #[error("the rules allow no move from that peg to the other")]
    NotAllowed,
    /// The disk would land on a smaller disk. The value is the smaller disk.
    #[error("the move puts a larger disk on disk {0}")]
    LargerOnSmaller(usize),
}
