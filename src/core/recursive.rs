//! The recursive solver, as it appears in textbooks.

use super::{Move, Rules, Transfer};

/// Appends the moves of a small transfer. On more than three pegs, the transfer is first split into
/// parts that use only three.
pub fn solve(transfer: Transfer, moves: &mut Vec<Move>) {
    if transfer.spare_count() > 1 && !transfer.is_one_move() {
        for part in transfer.split() {
            solve(part, moves);
        }
        return;
    }
    let Transfer { rules, offset, disks, from, to, .. } = transfer;
    move_tower(&rules, disks, from, transfer.spare(), to, &mut |disk, from, to| {
        moves.push(Move { disk: offset + disk, from, to });
    });
}

fn move_tower(
    rules: &Rules,
    disks: usize,
    from: usize,
    spare: usize,
    to: usize,
    move_disk: &mut impl FnMut(usize, usize, usize),
) {
    if disks == 0 {
        return;
    }
    if rules.allows(from, to) {
        move_tower(rules, disks - 1, from, to, spare, move_disk);
        move_disk(disks, from, to);
        move_tower(rules, disks - 1, spare, from, to, move_disk);
    } else {
        // The largest disk stops on the spare peg, and the others get out of its way twice.
        move_tower(rules, disks - 1, from, spare, to, move_disk);
        move_disk(disks, from, spare);
        move_tower(rules, disks - 1, to, spare, from, move_disk);
        move_disk(disks, spare, to);
        move_tower(rules, disks - 1, from, spare, to, move_disk);
    }
}
