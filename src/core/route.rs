//! From any position to any position on three pegs, in O(n) transfers.
//!
//! Positions here are "places": the peg of each disk, smallest disk first.

use super::{Transfer, Variant};

/// A way for one disk to change pegs, with all smaller disks in one tower beside it.
struct Route {
    /// Where the smaller disks must wait first.
    waiting: usize,
    transfers: Vec<Transfer>,
    /// Where the smaller disks are afterwards.
    ending: usize,
}

/// The solutions that can be shortest: at most two, and the one that wins a tie comes first.
pub fn candidates(variant: Variant, start: &[usize], goal: &[usize]) -> Vec<Vec<Transfer>> {
    // Larger disks than the largest misplaced one never need to move.
    let Some(smaller) = start.iter().zip(goal).rposition(|(from, to)| from != to) else {
        return Vec::new();
    };
    let solution = |route: Route| {
        let gathering = gather(variant, &start[..smaller], route.waiting);
        let scattering = gather(variant, &goal[..smaller], route.ending).into_iter().rev();
        let scattering = scattering.map(|transfer| transfer.between(transfer.to, transfer.from));
        gathering.into_iter().chain(route.transfers).chain(scattering).collect()
    };
    routes(variant, smaller + 1, start[smaller], goal[smaller]).map(solution).collect()
}

/// The direct route and the detour over the third peg, as far as the variant allows them.
fn routes(variant: Variant, disk: usize, from: usize, to: usize) -> impl Iterator<Item = Route> {
    let third = 3 - from - to;
    let tower = |disks, from, to| Transfer::new(variant, 3, disks, from, to);
    let step = |from, to| tower(disk, from, to).largest();
    let direct = variant.allows(from, to).then(|| Route {
        waiting: third,
        transfers: vec![step(from, to)],
        ending: third,
    });
    let detour = (variant.allows(from, third) && variant.allows(third, to)).then(|| Route {
        waiting: to,
        transfers: vec![step(from, third), tower(disk - 1, to, from), step(third, to)],
        ending: from,
    });
    direct.into_iter().chain(detour)
}

/// The shortest way to bring all disks onto `target`, worked out from its end backwards.
fn gather(variant: Variant, places: &[usize], mut target: usize) -> Vec<Transfer> {
    let mut backwards = Vec::new();
    for (smaller, &peg) in places.iter().enumerate().rev() {
        if peg != target
            && let Some(route) = routes(variant, smaller + 1, peg, target).next()
        {
            backwards.push(Transfer::new(variant, 3, smaller, route.ending, target));
            backwards.extend(route.transfers.into_iter().rev());
            target = route.waiting;
        }
    }
    backwards.reverse();
    backwards
}
