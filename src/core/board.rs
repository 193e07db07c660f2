//! Positions, and the one rule check.

use std::{
    fmt,
    hash::{Hash, Hasher},
    iter,
};

use super::{IllegalMove, InvalidPuzzle, Move, Rules, Transfer, Variant, rules::pairs};

/// A legal position: disks 1 to n, each on one of the pegs, none on a smaller one.
///
/// It is displayed as each peg's disks, bottom disk first: `[[3, 2], [], [1]]`.
#[derive(Clone, Debug, Eq)]
pub struct Board {
    pegs: Vec<Vec<usize>>,
}

impl Board {
    /// The most disks on a board. The lengths that a plan keeps grow with the square of it.
    pub const MAX_DISKS: usize = 20_000;
    /// The most pegs on a board.
    pub const MAX_PEGS: usize = 16;

    /// A board from each peg's disks, bottom disk first.
    ///
    /// # Errors
    ///
    /// If the pegs or disks are past their limits, the disks are not 1 to n, or one lies on a
    /// smaller one.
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
    ///
    /// # Errors
    ///
    /// If the pegs or disks are past their limits, or there is no peg `on`.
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

    /// Plays a move.
    ///
    /// # Errors
    ///
    /// If the move breaks a rule. The board then stays as it was.
    #[inline]
    pub fn play(&mut self, rules: impl Into<Rules>, next: Move) -> Result<(), IllegalMove> {
        self.play_by(&rules.into(), next)
    }

    /// As [`play`](Self::play), but it borrows the rules. In a loop, copying them would cost as
    /// much as the move.
    #[inline(always)]
    pub(super) fn play_by(&mut self, rules: &Rules, next: Move) -> Result<(), IllegalMove> {
        self.check(rules, next)?;
        self.pegs[next.from].pop();
        self.pegs[next.to].push(next.disk);
        Ok(())
    }

    /// The moves that can be played now: the smallest disk's first, each disk's in peg order.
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

    /// The board that has these [`places`](Self::places).
    pub(super) fn with_places(pegs: usize, places: &[usize]) -> Self {
        let mut pegs = vec![Vec::new(); pegs];
        for (smaller, &peg) in places.iter().enumerate().rev() {
            pegs[peg].push(smaller + 1);
        }
        Self { pegs }
    }

    /// The place of each disk, which is the peg that it is on, smallest disk first. The places of
    /// `[[3], [], [2, 1]]` are `[2, 2, 0]`.
    pub(super) fn places(&self) -> Vec<usize> {
        let mut places = vec![0; self.disks()];
        for (peg, disks) in self.pegs.iter().enumerate() {
            for disk in disks {
                places[disk - 1] = peg;
            }
        }
        places
    }

    /// Whether all moves of the transfer could be played here. They can if its disks are on top of
    /// the source, and no other peg that it uses holds a smaller disk.
    pub(super) fn admits(&self, transfer: Transfer) -> bool {
        let Some(source) = self.pegs.get(transfer.from) else { return false };
        let largest = transfer.offset + transfer.disks;
        // A peg's disks are in order, so checking the lowest and the top one checks all between.
        let lowest = source.len().checked_sub(transfer.disks).map(|height| source[height]);
        let is_on_top = lowest == Some(largest) && source.last() == Some(&(transfer.offset + 1));
        let is_free =
            |peg: usize| peg < self.pegs.len() && self.top(peg).is_none_or(|top| top > largest);
        is_on_top && transfer.other_pegs().all(is_free)
    }

    /// Carries the top `disks` disks over in one go, as a whole transfer would leave them.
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
    /// A derived `eq` would hand empty pegs to `memcmp`, which is many times slower on those.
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
