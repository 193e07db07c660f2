//! How many moves a transfer takes.
//!
//! | Puzzle                          | 1, 2, 3, … disks       | OEIS    |
//! |---------------------------------|------------------------|---------|
//! | classic                         | 1, 3, 7, 15, 31, …     | A000225 |
//! | adjacent, to or from the middle | 1, 4, 13, 40, 121, …   | A003462 |
//! | adjacent, from end to end       | 2, 8, 26, 80, 242, …   | A024023 |
//! | cyclic, peg 0 to peg 1          | 1, 5, 15, 43, 119, …   |         |
//! | cyclic, peg 0 to peg 2          | 2, 7, 21, 59, 163, …   |         |
//! | four pegs                       | 1, 3, 5, 9, 13, 17, …  | A007664 |

use std::sync::Arc;

use num_bigint::BigUint;

use super::{Rules, Transfer, rules::pairs};

/// A table of lengths, with a row for each number of disks and a column for each kind of transfer.
/// Computing each row from the previous rows is many times faster than computing a power for each
/// transfer.
#[derive(Default)]
pub struct Lengths(Vec<Vec<Arc<BigUint>>>);

impl Lengths {
    /// Builds the table for transfers of up to `max_disks` disks. With more than three pegs, the
    /// rules must be the classic ones.
    pub fn new(rules: Rules, pegs: usize, max_disks: usize) -> Self {
        let mut lengths = Self::default();
        for disks in 1..=max_disks {
            lengths.0.push(Vec::new());
            for transfer in one_for_each_column(rules, pegs, disks) {
                let length = match transfer.is_one_move() {
                    true => Arc::new(1u8.into()),
                    false => Arc::new(lengths.sum(&transfer.split())),
                };
                // Equal lengths share one number. Most rules are symmetric, and one column can take
                // 40 MB.
                let row = &mut lengths.0[disks - 1];
                row.push(Arc::clone(row.iter().find(|&equal| *equal == length).unwrap_or(&length)));
            }
        }
        lengths
    }

    /// How many moves the transfers take together.
    pub fn sum(&self, transfers: &[Transfer]) -> BigUint {
        self.add(BigUint::ZERO, transfers)
    }

    /// Adds the lengths of the transfers to `moves`.
    pub fn add(&self, mut moves: BigUint, transfers: &[Transfer]) -> BigUint {
        for transfer in transfers {
            match transfer.disks {
                0 => {}
                _ if transfer.is_one_move() => moves += 1u8,
                disks => moves += &*self.0[disks - 1][column(transfer)],
            }
        }
        moves
    }
}

/// Returns one example transfer for each column. Under the classic rules, a length depends only on
/// the number of spare pegs. Under other rules, it depends on the source and the target.
fn one_for_each_column(rules: Rules, pegs: usize, disks: usize) -> Vec<Transfer> {
    if rules.is_classic() {
        (3..=pegs).map(|pegs| Transfer::new(rules, pegs, disks, 0, 1)).collect()
    } else {
        pairs(3).map(|(from, to)| Transfer::new(rules, 3, disks, from, to)).collect()
    }
}

/// The index of the column that holds this transfer's length.
fn column(transfer: &Transfer) -> usize {
    if transfer.rules.is_classic() {
        transfer.spare_count() - 1
    } else {
        2 * transfer.from + transfer.to - usize::from(transfer.to > transfer.from)
    }
}
