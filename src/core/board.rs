//! Positions, and the one rule check.

use super::{IllegalMove, Move, Variant};

/// A legal position: disks 1 to n, each on one of the pegs, none on a smaller one.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    pegs: Vec<Vec<usize>>,
}

/// Why there is no such [`Board`], or no [`Plan`](super::Plan) between two boards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum InvalidPuzzle {
    /// Too few or too many pegs.
    #[error("a board has 3 to {most} pegs, not {0}", most = Board::MAX_PEGS)]
    PegCount(usize),
    /// Too many disks.
    #[error("a board has at most {most} disks, not {0}", most = Board::MAX_DISKS)]
    DiskCount(usize),
    /// A tower is asked for on a peg that does not exist.
    #[error("there is no peg {0}; pegs are numbered from 0")]
    UnknownPeg(usize),
    /// The disks are not 1 to n, each once: this one is absent.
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
    /// Four or more pegs, in a variant other than the classic one.
    #[error("four or more pegs work in the classic variant only; use that, or three pegs")]
    VariantNeedsThreePegs,
    /// Four or more pegs, with the disks spread over several.
    #[error("four or more pegs work only from tower to tower; use whole towers, or three pegs")]
    ScatteredNeedsThreePegs,
}

impl Board {
    /// The most disks on a board. The lengths that a plan keeps grow with the square of it.
    pub const MAX_DISKS: usize = 20_000;
    /// The most pegs on a board.
    pub const MAX_PEGS: usize = 16;

    /// A board from each peg's disks, bottom disk first.
    pub fn new(pegs: Vec<Vec<usize>>) -> Result<Self, InvalidPuzzle> {
        let mut disks = pegs.concat();
        Self::check_limits(pegs.len(), disks.len())?;
        disks.sort_unstable();
        if let Some(disk) = (1..=disks.len()).find(|disk| disks.binary_search(disk).is_err()) {
            return Err(InvalidPuzzle::MissingDisk(disk));
        }
        let mut pairs = pegs.iter().flat_map(|peg| peg.windows(2));
        match pairs.find(|pair| pair[0] < pair[1]) {
            Some(&[lower, upper]) => Err(InvalidPuzzle::LargerOnSmaller { upper, lower }),
            _ => Ok(Self { pegs }),
        }
    }

    /// A board of `pegs` pegs, with all of its `disks` disks on peg `on`.
    pub fn tower(pegs: usize, disks: usize, on: usize) -> Result<Self, InvalidPuzzle> {
        Self::check_limits(pegs, disks)?;
        let mut pegs = vec![Vec::new(); pegs];
        *pegs.get_mut(on).ok_or(InvalidPuzzle::UnknownPeg(on))? = (1..=disks).rev().collect();
        Ok(Self { pegs })
    }

    fn check_limits(pegs: usize, disks: usize) -> Result<(), InvalidPuzzle> {
        match (pegs, disks) {
            (3..=Self::MAX_PEGS, ..=Self::MAX_DISKS) => Ok(()),
            (3..=Self::MAX_PEGS, _) => Err(InvalidPuzzle::DiskCount(disks)),
            _ => Err(InvalidPuzzle::PegCount(pegs)),
        }
    }

    /// Each peg's disks, bottom disk first.
    pub fn pegs(&self) -> &[Vec<usize>] {
        &self.pegs
    }

    /// The top disk of a peg, unless the peg is empty or does not exist.
    #[inline]
    pub fn top(&self, peg: usize) -> Option<usize> {
        self.pegs.get(peg)?.last().copied()
    }

    /// The first peg that holds all of the disks, unless they are scattered.
    pub fn tower_peg(&self) -> Option<usize> {
        let disks = self.disks();
        self.pegs.iter().position(|peg| peg.len() == disks)
    }

    /// Plays a move. An illegal one leaves the board as it was.
    #[inline]
    pub fn play(&mut self, variant: Variant, step: Move) -> Result<(), IllegalMove> {
        let Move { disk, from, to } = step;
        if from.max(to) >= self.pegs.len() {
            return Err(IllegalMove::UnknownPeg);
        }
        match (self.top(from), self.top(to)) {
            (None, _) => Err(IllegalMove::EmptyPeg),
            (Some(top), _) if top != disk => Err(IllegalMove::NotOnTop(top)),
            _ if from == to => Err(IllegalMove::SamePeg),
            _ if !variant.allows(from, to) => Err(IllegalMove::NotAdjacent),
            (_, Some(below)) if below < disk => Err(IllegalMove::LargerOnSmaller(below)),
            _ => {
                self.pegs[from].pop();
                self.pegs[to].push(disk);
                Ok(())
            }
        }
    }

    pub(super) fn disks(&self) -> usize {
        self.pegs.iter().map(Vec::len).sum()
    }

    /// The peg of each disk, smallest disk first.
    pub(super) fn places(&self) -> Vec<usize> {
        let mut places = vec![0; self.disks()];
        for (peg, disks) in self.pegs.iter().enumerate() {
            disks.iter().for_each(|disk| places[disk - 1] = peg);
        }
        places
    }

    /// Carries the top `disks` disks over in one go, as a whole transfer would leave them.
    pub(super) fn carry(&mut self, disks: usize, from: usize, to: usize) {
        let staying = self.pegs[from].len() - disks;
        let mut carried = self.pegs[from].split_off(staying);
        self.pegs[to].append(&mut carried);
    }
}
