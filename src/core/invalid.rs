//! The errors for an invalid puzzle.

use super::Board;

/// The reason why a [`Board`], [`Rules`](super::Rules) or [`Plan`](super::Plan) cannot be created.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum InvalidPuzzle {
    /// Too few or too many pegs.
    #[error("a board has 3 to {most} pegs, not {0}", most = Board::MAX_PEGS)]
    PegCount(usize),
    /// Too many disks.
    #[error("a board has at most {most} disks, not {0}", most = Board::MAX_DISKS)]
    DiskCount(usize),
    /// A tower or a rule names a peg that does not exist.
    #[error("there is no peg {0}; pegs are numbered from 0")]
    UnknownPeg(usize),
    /// The disks must be numbered 1 to n, but this number is missing.
    #[error("disk {0} is missing; number the disks from 1, each once")]
    MissingDisk(usize),
    /// A disk lies on a smaller one.
    #[error("disk {upper} lies on disk {lower}; list each peg's bottom disk first")]
    LargerOnSmaller {
        /// The larger disk.
        upper: usize,
        /// The disk beneath it.
        lower: usize,
    },
    /// Start and goal have different disks or pegs.
    #[error("start and goal must have the same disks and pegs")]
    Mismatch,
    /// A rule allows a move from this peg to itself.
    #[error("a rule leads from peg {0} to itself; a move needs two pegs")]
    SamePeg(usize),
    /// The allowed moves do not lead from every peg to every other.
    #[error("no allowed moves lead from peg {from} to peg {to}; allow more")]
    NoWay {
        /// The peg where the disks would start.
        from: usize,
        /// The peg that they cannot reach.
        to: usize,
    },
    /// The puzzle needs a search, and has too many positions for one.
    #[error(
        "{disks} disks are too many for this puzzle on {pegs} pegs; use at most {most} disks, \
         use fewer pegs, or move a whole tower with the classic rules"
    )]
    SearchLimit {
        /// The number of pegs.
        pegs: usize,
        /// The largest misplaced disk.
        disks: usize,
        /// The maximum number of disks for a search on this many pegs.
        most: usize,
    },
}
