//! What a move is, and how it can be wrong.

/// Which pegs a disk may move between.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Variant {
    /// Any two pegs.
    Classic,
    /// Neighbours only, so a disk passes through the middle.
    Adjacent,
}

impl Variant {
    #[inline]
    pub(super) fn allows(self, from: usize, to: usize) -> bool {
        self == Self::Classic || from.abs_diff(to) == 1
    }
}

/// One disk going from one peg to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    /// The disk, numbered from 1, the smallest.
    pub disk: usize,
    /// The peg that it leaves, numbered from 0.
    pub from: usize,
    /// The peg that it lands on.
    pub to: usize,
}

/// The rule that a move breaks: of those below, the first that applies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalMove {
    /// One of the pegs does not exist.
    #[error("the move names a peg that does not exist")]
    UnknownPeg,
    /// There is no disk to take.
    #[error("the move takes a disk from an empty peg")]
    EmptyPeg,
    /// Another disk, the one given here, is on top of the peg.
    #[error("the top disk of that peg is disk {0}")]
    NotOnTop(usize),
    /// The disk lands where it started.
    #[error("the move puts the disk back on the same peg")]
    SamePeg,
    /// The variant has no move between these pegs.
    #[error("the move passes over the middle peg")]
    NotAdjacent,
    /// The disk lands on a smaller one, the one given here.
    #[error("the move puts a larger disk on disk {0}")]
    LargerOnSmaller(usize),
}
