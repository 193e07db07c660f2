//! How many moves a transfer takes.
//!
//! | Puzzle                          | 1, 2, 3, … disks       | OEIS    |
//! |---------------------------------|------------------------|---------|
//! | classic                         | 1, 3, 7, 15, 31, …     | A000225 |
//! | adjacent, to or from the middle | 1, 4, 13, 40, 121, …   | A003462 |
//! | adjacent, from end to end       | 2, 8, 26, 80, 242, …   | A024023 |
//! | cyclic, one peg on              | 1, 5, 15, 43, 119, …   |         |
//! | cyclic, two pegs on             | 2, 7, 21, 59, 163, …   |         |
//! | four pegs                       | 1, 3, 5, 9, 13, 17, …  | A007664 |

use std::sync::Arc;

use num_bigint::BigUint;

use super::{Rules, Transfer, rules::pairs};

/// Lengths by number of disks, then by kind of transfer. One table, each row added up from those
/// before it, is many times faster than a power for each transfer.
#[derive(Default)]
pub struct Lengths(Vec<Vec<Arc<BigUint>>>);

impl Lengths {
    /// For three pegs, or for the classic rules.
    pub fn new(rules: Rules, pegs: usize, most_disks: usize) -> Self {
        let mut lengths = Self::default();
        for disks in 1..=most_disks {
            lengths.0.push(Vec::new());
            for transfer in one_of_each_kind(rules, pegs, disks) {
                let length = match transfer.is_one_move() {
                    true => Arc::new(1u8.into()),
                    false => Arc::new(lengths.sum(&transfer.split())),
                };
                // Most rules have symmetries, and a column can take 40 MB.
                let row = &mut lengths.0[disks - 1];
                row.push(Arc::clone(row.iter().find(|&equal| *equal == length).unwrap_or(&length)));
            }
        }
        lengths
    }

    pub fn sum(&self, transfers: &[Transfer]) -> BigUint {
        self.add(BigUint::ZERO, transfers)
    }

    pub fn add(&self, mut moves: BigUint, transfers: &[Transfer]) -> BigUint {
        for transfer in transfers {
            match transfer.disks {
                0 => {}
                _ if transfer.is_one_move() => moves += 1u8,
                disks => moves += &*self.0[disks - 1][kind(transfer)],
            }
        }
        moves
    }
}

/// Under the classic rules a length depends on the number of spares, under others on the two pegs.
fn one_of_each_kind(rules: Rules, pegs: usize, disks: usize) -> Vec<Transfer> {
    if rules.is_classic() {
        (3..=pegs).map(|pegs| Transfer::new(rules, pegs, disks, 0, 1)).collect()
    } else {
        pairs(3).map(|(from, to)| Transfer::new(rules, 3, disks, from, to)).collect()
    }
}

/// The place of its like in [`one_of_each_kind`].
fn kind(transfer: &Transfer) -> usize {
    if transfer.rules.is_classic() {
        transfer.spare_count() - 1
    } else {
        2 * transfer.from + transfer.to - usize::from(transfer.to > transfer.from)
    }
}
