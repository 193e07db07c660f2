//! A transfer moves a stack of consecutive disks from one peg to another. Every plan is a list of
//! transfers.
//!
//! A transfer splits into smaller transfers, down to single moves. For example, "disks 1-3 from A
//! to C" splits into "disks 1-2 from A to B", "disk 3 from A to C" and "disks 1-2 from B to C". So
//! a few transfers can represent any number of moves.

use std::mem;

use super::{Move, Rules};

/// A piece of a [`Plan`](super::Plan) that moves a stack of consecutive disks from one peg to
/// another.
///
/// Equal transfers have the same moves, so a transfer can be the key of a cache.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Transfer {
    pub(super) rules: Rules,
    /// How many smaller disks stay out of the way. The transfer moves disks `offset + 1` to
    /// `offset + disks`.
    pub(super) offset: usize,
    pub(super) disks: usize,
    pub(super) from: usize,
    pub(super) to: usize,
    /// A bit mask of the pegs, other than `from` and `to`, that the disks may use.
    spares: u32,
}

impl Transfer {
    /// A transfer of disks 1 to `disks`, which may use all of the `pegs` pegs.
    pub(super) fn new(rules: Rules, pegs: usize, disks: usize, from: usize, to: usize) -> Self {
        let spares = ((1 << pegs) - 1) & !(1 << from | 1 << to);
        Self { rules, offset: 0, disks, from, to, spares }
    }

    /// The same transfer for only its largest disk.
    pub(super) fn largest_disk_only(self) -> Self {
        Self { offset: self.offset + self.disks - 1, disks: 1, ..self }
    }

    /// The same transfer with another source and target. It may use the same set of pegs.
    pub(super) fn between(self, from: usize, to: usize) -> Self {
        let spares = (self.spares | 1 << self.from | 1 << self.to) & !(1 << from | 1 << to);
        Self { from, to, spares, ..self }
    }

    pub(super) fn spare_count(self) -> usize {
        self.spares.count_ones() as usize
    }

    /// The first spare peg. A single move may have no spare peg, and then the result is out of
    /// range.
    pub(super) fn spare(self) -> usize {
        self.spares.trailing_zeros() as usize
    }

    /// The target, and each spare peg that the moves may touch.
    pub(super) fn other_pegs(self) -> impl Iterator<Item = usize> {
        let spares = if self.is_one_move() { 0 } else { self.spares };
        (0..u32::BITS as usize).filter(move |&peg| peg == self.to || spares >> peg & 1 == 1)
    }

    /// Whether the rules allow a move straight from the source to the target.
    pub(super) fn is_direct(self) -> bool {
        self.rules.allows(self.from, self.to)
    }

    pub(super) fn is_one_move(self) -> bool {
        self.disks == 1 && self.is_direct()
    }

    /// The move of a transfer that [`is_one_move`](Self::is_one_move).
    pub(super) fn as_move(self) -> Move {
        Move { disk: self.offset + 1, from: self.from, to: self.to }
    }

    /// The same transfer for the smallest disks.
    pub(super) fn without_offset(self) -> Self {
        Self { offset: 0, ..self }
    }

    pub(super) fn shape(self) -> Shape {
        Shape { disks: self.disks, from: self.from, to: self.to, spares: self.spares }
    }

    /// Returns smaller transfers that make the same moves, in order.
    pub(super) fn split(self) -> Vec<Self> {
        let mut parts = Vec::new();
        self.push_parts_reversed(&mut parts);
        parts.reverse();
        parts
    }

    /// Splits the transfer and pushes the parts, last part first. The smallest disks wait on a
    /// spare peg while the rest move. If the rest must stop on the spare peg, the small disks move
    /// three times.
    #[inline]
    pub(super) fn push_parts_reversed(self, stack: &mut Vec<Self>) {
        let (from, spare, to) = (self.from, self.spare(), self.to);
        let small = Self { disks: parked(self.disks, self.spare_count()), ..self };
        let rest =
            Self { offset: self.offset + small.disks, disks: self.disks - small.disks, ..self };
        let mut push = |part: Self| {
            if part.disks > 0 {
                stack.push(part);
            }
        };
        if self.is_direct() {
            push(small.between(spare, to));
            push(Self { spares: self.spares & !(1 << spare), ..rest });
            push(small.between(from, spare));
        } else {
            push(small);
            push(rest.between(spare, to));
            push(small.between(to, from));
            push(rest.between(from, spare));
            push(small);
        }
    }
}

/// A transfer without its rules and its offset. Within one plan, transfers of the same shape make
/// the same moves, except that the disk numbers are shifted.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Shape {
    disks: usize,
    from: usize,
    to: usize,
    spares: u32,
}

/// The transfers that remain to be played, with the next one on top. This stack replaces recursion,
/// which would overflow the call stack with 20,000 disks.
pub struct PendingTransfers(Vec<Transfer>);

impl PendingTransfers {
    pub fn new(transfers: &[Transfer]) -> Self {
        Self(transfers.iter().rev().copied().collect())
    }

    /// Splits the next transfer until its first part is small enough, and returns that part.
    #[inline]
    pub fn pop(&mut self, is_small_enough: impl Fn(Transfer) -> bool) -> Option<Transfer> {
        loop {
            let transfer = self.0.pop()?;
            if is_small_enough(transfer) {
                return Some(transfer);
            }
            transfer.push_parts_reversed(&mut self.0);
        }
    }
}

/// Returns how many disks wait on a spare peg while the rest move. This is the smallest number that
/// gives the Frame-Stewart length. With two spare pegs and 1, 2, 3, … disks, it is 0, 0, 1, 1, 2,
/// 3, 3, 4, 5, 6, 6.
///
/// The length grows linearly between the figurate numbers C(t + spares − 1, spares). So the result
/// can be computed from the three figurate numbers nearest to `disks`.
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
