//! How many moves a transfer takes.
//!
//! | Puzzle                          | 1, 2, 3, … disks       | OEIS    |
//! |---------------------------------|------------------------|---------|
//! | classic                         | 1, 3, 7, 15, 31, …     | A000225 |
//! | adjacent, to or from the middle | 1, 4, 13, 40, 121, …   | A003462 |
//! | adjacent, from end to end       | 2, 8, 26, 80, 242, …   | A024023 |
//! | four pegs                       | 1, 3, 5, 9, 13, 17, …  | A007664 |

use num_bigint::BigUint;

use super::{Transfer, Variant, transfer::parked};

/// Lengths by number of spare pegs, then of disks. One table built by recurrence is many times
/// faster than a power for each transfer.
#[derive(Debug)]
pub struct Lengths(Vec<Vec<BigUint>>);

impl Lengths {
    pub fn new(variant: Variant, pegs: usize, most_disks: usize) -> Self {
        // With no spare peg, only a single disk can move.
        let mut rows = vec![vec![BigUint::ZERO, 1u8.into()]];
        for spares in 1..=pegs - 2 {
            let mut row = vec![BigUint::ZERO];
            for disks in 1..=most_disks {
                let waiting = parked(disks, spares);
                row.push(match variant {
                    Variant::Classic => &row[waiting] * 2u8 + &rows[spares - 1][disks - waiting],
                    Variant::Adjacent => &row[waiting] * 3u8 + 1u8,
                });
            }
            rows.push(row);
        }
        Self(rows)
    }

    pub fn of(&self, transfer: Transfer) -> BigUint {
        let direct = &self.0[transfer.spare_count()][transfer.disks];
        // From end to end, the whole tower passes through the middle.
        if transfer.is_direct() { direct.clone() } else { direct * 2u8 }
    }

    pub fn sum(&self, transfers: &[Transfer]) -> BigUint {
        transfers.iter().map(|&transfer| self.of(transfer)).sum()
    }
}
