//! Maps the user's disk sizes, such as 10, 20 and 30, to the library's disk numbers 1, 2 and 3.

use std::sync::Arc;

use anyhow::{Result, bail, ensure};
use hanoi::{Board, InvalidPuzzle};

/// Distinct sizes, smallest first.
#[derive(Clone)]
pub struct Sizes(Arc<[u64]>);

impl Sizes {
    pub fn numbered(disks: usize) -> Self {
        Self((1..=disks as u64).collect())
    }

    /// Reads a position such as `[[30],[],[20,10]]`.
    pub fn parse_position(json: &str, peg_count: usize) -> Result<(Self, Board)> {
        let Ok(pegs) = serde_json::from_str::<Vec<Vec<u64>>>(json) else {
            bail!(
                "a position is JSON with one array for each peg, such as [[3],[],[2,1]], \
                 and each size is a whole number from 1 to {}",
                u64::MAX
            );
        };
        ensure!(
            pegs.len() == peg_count,
            "the puzzle has {peg_count} pegs, but this position has {}; write [] for an empty peg, or change --pegs",
            pegs.len()
        );
        let mut sizes = pegs.concat();
        sizes.sort_unstable();
        ensure!(sizes.first() != Some(&0), "no disk has size 0; sizes start at 1");
        if let Some(pair) = sizes.windows(2).find(|pair| pair[0] == pair[1]) {
            bail!("size {} appears twice; use a different size for each disk", pair[0]);
        }
        let sizes = Self(sizes.into());
        let disks = |peg: &Vec<u64>| peg.iter().filter_map(|&size| sizes.disk(size)).collect();
        match Board::new(pegs.iter().map(disks).collect()) {
            Err(InvalidPuzzle::LargerOnSmaller { upper, lower }) => {
                let (upper, lower) = (sizes.of(upper), sizes.of(lower));
                bail!("disk {upper} lies on disk {lower}; list each peg's bottom disk first")
            }
            board => Ok((sizes, board?)),
        }
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// The size of the disk with this number.
    pub fn of(&self, disk: usize) -> u64 {
        self.0[disk - 1]
    }

    /// The disk of this size.
    pub fn disk(&self, size: u64) -> Option<usize> {
        // In most puzzles, a disk's size equals its number.
        match self.0.get((size as usize).wrapping_sub(1)) {
            Some(&found) if found == size => Some(size as usize),
            _ => Some(self.0.binary_search(&size).ok()? + 1),
        }
    }

    /// Finds a size that is in only one of the two sets.
    pub fn unshared(&self, other: &Self) -> Option<u64> {
        let shared = |size| self.disk(size).is_some() && other.disk(size).is_some();
        self.0.iter().chain(&*other.0).copied().find(|&size| !shared(size))
    }

    /// Formats the position as `--from` accepts it.
    pub fn json(&self, board: &Board) -> String {
        serde_json::to_string(&self.position(board)).expect("numbers are JSON")
    }

    /// Each peg's sizes, bottom disk first.
    pub fn position(&self, board: &Board) -> Vec<Vec<u64>> {
        board.pegs().iter().map(|peg| peg.iter().map(|&disk| self.of(disk)).collect()).collect()
    }
}
