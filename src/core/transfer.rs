//! The one idea: a run of disks goes from peg to peg, and splits into smaller such transfers.

use std::{iter, mem};

use super::Rules;

/// A run of consecutive disks going from one peg to another: a piece of a [`Plan`](super::Plan).
///
/// Equal transfers have equal moves, so a transfer can be the key of a cache.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Transfer {
    pub(super) rules: Rules,
    /// The disks are `offset + 1 ..= offset + disks`; the smaller ones are parked out of the way.
    pub(super) offset: usize,
    pub(super) disks: usize,
    pub(super) from: usize,
    pub(super) to: usize,
    /// One bit for each other peg that it may use.
    spares: u32,
}

impl Transfer {
    /// Disks 1 to `disks`, free to use all of the `pegs` pegs.
    pub(super) fn new(rules: Rules, pegs: usize, disks: usize, from: usize, to: usize) -> Self {
        let spares = ((1 << pegs) - 1) & !(1 << from | 1 << to);
        Self { rules, offset: 0, disks, from, to, spares }
    }

    /// The largest disk alone.
    pub(super) fn largest(self) -> Self {
        Self { offset: self.offset + self.disks - 1, disks: 1, ..self }
    }

    /// The same disks between two other pegs of those that it may use.
    pub(super) fn between(self, from: usize, to: usize) -> Self {
        let spares = (self.spares | 1 << self.from | 1 << self.to) & !(1 << from | 1 << to);
        Self { from, to, spares, ..self }
    }

    pub(super) fn spare_count(self) -> usize {
        self.spares.count_ones() as usize
    }

    /// The first spare peg. A single move may have none, and then this is no peg of any board.
    pub(super) fn spare(self) -> usize {
        self.spares.trailing_zeros() as usize
    }

    /// The pegs that its disks may land on, but for the source.
    pub(super) fn other_pegs(self) -> impl Iterator<Item = usize> {
        let spares = if self.is_one_move() { 0 } else { self.spares };
        (0..u32::BITS as usize).filter(move |&peg| peg == self.to || spares >> peg & 1 == 1)
    }

    pub(super) fn is_direct(self) -> bool {
        self.rules.allows(self.from, self.to)
    }

    pub(super) fn is_one_move(self) -> bool {
        self.disks == 1 && self.is_direct()
    }

    /// Smaller transfers with the same moves, in order.
    pub(super) fn split(self) -> Vec<Self> {
        let (from, spare, to) = (self.from, self.spare(), self.to);
        let waiting = Self { disks: parked(self.disks, self.spare_count()), ..self };
        let rest =
            Self { offset: self.offset + waiting.disks, disks: self.disks - waiting.disks, ..self };
        let mut parts = if self.is_direct() {
            let rest = Self { spares: self.spares & !(1 << spare), ..rest };
            vec![waiting.between(from, spare), rest, waiting.between(spare, to)]
        } else {
            let back = waiting.between(to, from);
            vec![waiting, rest.between(from, spare), back, rest.between(spare, to), waiting]
        };
        parts.retain(|part| part.disks > 0);
        parts
    }
}

/// Lazily splits `transfers` until each is small enough. The work list is explicit, because a
/// recursion 20,000 disks deep would overflow the call stack.
pub(super) fn cut(
    mut transfers: Vec<Transfer>,
    small_enough: impl Fn(Transfer) -> bool,
) -> impl Iterator<Item = Transfer> {
    transfers.reverse();
    iter::from_fn(move || {
        loop {
            let transfer = transfers.pop()?;
            if small_enough(transfer) {
                return Some(transfer);
            }
            transfers.extend(transfer.split().into_iter().rev());
        }
    })
}

/// How many disks wait on a spare peg while the rest move without it: the fewest that give the
/// Frame-Stewart length. With two spares, for 1, 2, 3, … disks: 0, 0, 1, 1, 2, 3, 3, 4, 5, 6, 6.
///
/// The length grows by a constant step between the figurate numbers C(t + spares − 1, spares),
/// so the answer follows from the three of them around `disks`.
pub(super) fn parked(disks: usize, spares: usize) -> usize {
    if spares == 1 {
        return disks - 1;
    }
    let (mut t, mut previous, mut reached, mut next) = (1, 0, 1, spares + 1);
    while next <= disks {
        t += 1;
        previous = mem::replace(&mut reached, next);
        next = reached * (t + spares) / t;
    }
    previous.max(disks.saturating_sub(next - reached))
}
