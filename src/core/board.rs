//! Defines positions. `Board::play` is the only code that checks whether a move is legal.

use std::{
    fmt,
    hash::{Hash, Hasher},
    iter,
};

use super::{IllegalMove, InvalidPuzzle, Move, Rules, Transfer, Variant, rules::pairs};

/// A legal position. Disks 1 to n are each on one of the pegs, and no disk is on a smaller one.
///
/// It is displayed as the disks on each peg, bottom disk first: `[[3, 2], [], [1]]`.
#[derive(Clone, Debug, Eq)]
pub struct Board {
    pegs: Vec<Vec<usize>>,
}

impl Board {
    /// The maximum number of disks. A plan's memory use grows with the square of the number of
    /// disks.
    pub const MAX_DISKS: usize = 20_000;
    /// The maximum number of pegs.
    pub const MAX_PEGS: usize = 16;

    /// Creates a board from the disks on each peg, bottom disk first.
    ///
    /// # Errors
    ///
    /// Fails if the number of pegs or disks is out of range, if the disks are not numbered 1 to n,
    /// or if a disk is on a smaller one.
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

    /// Creates a board with `pegs` pegs, and a tower of `disks` disks on peg `on`.
    ///
    /// # Errors
    ///
    /// Fails if the number of pegs or disks is out of range, or if peg `on` does not exist.
    pub fn tower(pegs: usize, disks: usize, on: usize) -> Result<Self, InvalidPuzzle> {
        Self::check_limits(pegs, disks)?;
        if on >= pegs {
            return Err(InvalidPuzzle::UnknownPeg(on));
        }
        Ok(Self::with_places(pegs, &vec![on; disks]))
    }

    pub(super) fn check_limits(pegs: usize, disks: usize) -> Result<(), InvalidPuzzle> {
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

    /// The number of disks.
    pub fn disks(&self) -> usize {
        self.pegs.iter().map(Vec::len).sum()
    }

    /// The top disk of a peg, or `None` if the peg is empty or does not exist.
    #[inline]
    pub fn top(&self, peg: usize) -> Option<usize> {
        self.pegs.get(peg)?.last().copied()
    }

    /// The peg that holds all the disks, or `None` if they are on several pegs. With no disks, this
    /// is peg 0.
    pub fn tower_peg(&self) -> Option<usize> {
        let disks = self.disks();
        self.pegs.iter().position(|peg| peg.len() == disks)
    }

    /// Plays a move.
    ///
    /// # Errors
    ///
    /// Fails if the move breaks a rule. The board is then unchanged.
    #[inline]
    pub fn play(&mut self, rules: impl Into<Rules>, next: Move) -> Result<(), IllegalMove> {
        self.play_by(&rules.into(), next)
    }

    /// Like [`play`](Self::play), but borrows the rules. In a loop, copying the rules would cost as
    /// much as the move.
    #[inline(always)]
    pub(super) fn play_by(&mut self, rules: &Rules, next: Move) -> Result<(), IllegalMove> {
        self.check(rules, next)?;
        self.pegs[next.from].pop();
        self.pegs[next.to].push(next.disk);
        Ok(())
    }

    /// Returns all legal moves, sorted by disk and then by target peg.
    pub fn legal_moves(&self, rules: impl Into<Rules>) -> Vec<Move> {
        let rules = rules.into();
        let mut moves = Vec::new();
        for (from, to) in pairs(self.pegs.len()) {
            moves.extend(self.top(from).map(|disk| Move { disk, from, to }));
        }
        moves.retain(|&next| self.check(&rules, next).is_ok());
        moves.sort_by_key(|next| next.disk);
        moves
    }

    #[inline]
    fn check(&self, rules: &Rules, Move { disk, from, to }: Move) -> Result<(), IllegalMove> {
        if from.max(to) >= self.pegs.len() {
            return Err(IllegalMove::UnknownPeg);
        }
        let is_allowed = rules.allows_on(self.pegs.len(), from, to);
        match (self.top(from), self.top(to)) {
            (None, _) => Err(IllegalMove::EmptyPeg),
            (Some(top), _) if top != disk => Err(IllegalMove::NotOnTop(top)),
            _ if from == to => Err(IllegalMove::SamePeg),
            _ if !is_allowed && *rules == Variant::Adjacent.into() => Err(IllegalMove::NotAdjacent),
            _ if !is_allowed => Err(IllegalMove::NotAllowed),
            (_, Some(below)) if below < disk => Err(IllegalMove::LargerOnSmaller(below)),
            _ => Ok(()),
        }
    }

    /// Creates a board from its [`places`](Self::places).
    pub(super) fn with_places(pegs: usize, places: &[usize]) -> Self {
        let mut pegs = vec![Vec::new(); pegs];
        for (smaller, &peg) in places.iter().enumerate().rev() {
            pegs[peg].push(smaller + 1);
        }
        Self { pegs }
    }

    /// Returns the peg that each disk is on, smallest disk first. For `[[3], [], [2, 1]]`, that is
    /// `[2, 2, 0]`.
    pub(super) fn places(&self) -> Vec<usize> {
        let mut places = vec![0; self.disks()];
        for (peg, disks) in self.pegs.iter().enumerate() {
            for disk in disks {
                places[disk - 1] = peg;
            }
        }
        places
    }

    /// Whether all moves of the transfer are legal from this position. They are if its disks are on
    /// top of the source peg, and no other peg that it uses has a smaller disk.
    pub(super) fn admits(&self, transfer: Transfer) -> bool {
        let Some(source) = self.pegs.get(transfer.from) else { return false };
        let largest = transfer.offset + transfer.disks;
        // The disks on a peg are sorted, so it is enough to check the lowest and the highest one.
        let lowest = source.len().checked_sub(transfer.disks).map(|height| source[height]);
        let is_on_top = lowest == Some(largest) && source.last() == Some(&(transfer.offset + 1));
        let is_free =
            |peg: usize| peg < self.pegs.len() && self.top(peg).is_none_or(|top| top > largest);
        is_on_top && transfer.other_pegs().all(is_free)
    }

    /// Moves the top `disks` disks in one step, with the same result as a whole transfer.
    pub(super) fn carry(&mut self, disks: usize, from: usize, to: usize) {
        if let Ok([from, to]) = self.pegs.get_disjoint_mut([from, to]) {
            to.extend(from.drain(from.len() - disks..));
        }
    }

    pub(super) fn carry_all(&mut self, transfers: &[Transfer]) {
        for transfer in transfers {
            self.carry(transfer.disks, transfer.from, transfer.to);
        }
    }
}

impl PartialEq for Board {
    /// A derived `eq` would call `memcmp` on empty pegs, which is many times slower than this.
    fn eq(&self, other: &Self) -> bool {
        self.pegs.len() == other.pegs.len()
            && iter::zip(&self.pegs, &other.pegs).all(|(disks, others)| disks.iter().eq(others))
    }
}

impl Hash for Board {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.pegs.hash(state);
    }
}

impl fmt::Display for Board {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{:?}", self.pegs)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_transfer_that_is_admitted_has_only_legal_moves() {
        let rules = Rules::from(Variant::Classic);
        let mut transfers = Transfer::new(rules, 4, 5, 0, 3).split();
        transfers.extend(transfers.clone().into_iter().flat_map(Transfer::split));
        let mut admitted = 0;
        for code in 0..4usize.pow(5) {
            let places: Vec<usize> = (0..5).map(|disk| code >> (2 * disk) & 3).collect();
            let board = Board::with_places(4, &places);
            for &transfer in transfers.iter().filter(|&&transfer| board.admits(transfer)) {
                let mut played = board.clone();
                transfer.moves().for_each(|next| played.play(rules, next).unwrap());
                let mut carried = board.clone();
                carried.carry(transfer.disks, transfer.from, transfer.to);
                assert_eq!(played, carried);
                admitted += 1;
            }
        }
        assert!(admitted > 0);
    }
}
