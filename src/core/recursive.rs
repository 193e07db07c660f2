//! The textbook recursion.

use super::{Move, Transfer};

/// The most disks to solve in one go: all of their moves are held in memory.
pub const MOST_DISKS: usize = 7;

/// The moves of a transfer on three pegs.
pub fn solve(transfer: Transfer) -> Vec<Move> {
    let mut solver = Recursion { transfer, moves: Vec::new() };
    solver.move_tower(transfer.disks, transfer.from, transfer.to, transfer.spare());
    solver.moves
}

struct Recursion {
    transfer: Transfer,
    moves: Vec<Move>,
}

impl Recursion {
    fn move_tower(&mut self, disks: usize, from: usize, to: usize, spare: usize) {
        if disks == 0 {
            return;
        }
        if self.transfer.variant.allows(from, to) {
            self.move_tower(disks - 1, from, spare, to);
            self.move_disk(disks, from, to);
            self.move_tower(disks - 1, spare, to, from);
        } else {
            // The largest disk stops in the middle, and the others get out of its way twice.
            self.move_tower(disks - 1, from, to, spare);
            self.move_disk(disks, from, spare);
            self.move_tower(disks - 1, to, from, spare);
            self.move_disk(disks, spare, to);
            self.move_tower(disks - 1, from, to, spare);
        }
    }

    fn move_disk(&mut self, disk: usize, from: usize, to: usize) {
        self.moves.push(Move { disk: self.transfer.above + disk, from, to });
    }
}
