//! Finds a shortest solution between any two positions on three pegs, under any rules. The solution
//! has O(n) transfers. In this file, a position is stored as the peg number of each disk, as
//! [`Board::places`](super::Board::places) returns it.

use std::array;

use num_bigint::BigUint;

use super::{Rules, Transfer, lengths::Lengths};

/// Returns a shortest solution. The largest disk must be on different pegs in `start` and `goal`.
///
/// The solution has three phases. The smaller disks gather on one peg, the largest disk takes one
/// of its routes, and then the smaller disks scatter to their goal.
pub fn shortest(rules: Rules, lengths: &Lengths, start: &[usize], goal: &[usize]) -> Vec<Transfer> {
    let smaller = start.len() - 1;
    let forwards = Router { rules, lengths, is_backwards: false };
    let gathering = forwards.gather(&start[..smaller]);
    // Scattering is gathering played backwards. A move may be allowed in only one direction, so it
    // is planned with the rules reversed.
    let scattering = Router { is_backwards: true, ..forwards }.gather(&goal[..smaller]);
    let routes = forwards.routes(smaller + 1, start[smaller], goal[smaller]);
    let best = routes.min_by_key(|route| {
        let outer = &gathering.costs[route.waiting] + &scattering.costs[route.ending];
        lengths.add(outer, &route.transfers)
    });
    let route = best.expect("the rules lead from every peg to every other");
    let mut transfers = gathering.last_to_first(route.waiting);
    transfers.reverse();
    transfers.extend(route.transfers);
    // Scattering was planned backwards, so its last transfer is the first to be played.
    transfers.extend(scattering.last_to_first(route.ending));
    transfers
}

/// One way for a disk to change pegs while all the smaller disks stay together as a tower.
struct Route {
    /// The peg that the smaller disks must be on before the route.
    waiting: usize,
    transfers: Vec<Transfer>,
    /// The peg that the smaller disks are on after the route.
    ending: usize,
}

#[derive(Clone, Copy)]
struct Router<'a> {
    rules: Rules,
    lengths: &'a Lengths,
    /// Whether the plan is made backwards in time, so that each transfer has its pegs swapped.
    is_backwards: bool,
}

/// The shortest ways to gather some disks into one tower, on each of the three pegs.
struct Gathering<'a> {
    router: Router<'a>,
    places: &'a [usize],
    /// How many of the smallest disks are together already.
    stacked: usize,
    /// For each larger disk and each target peg, the index of the route that the disk takes there.
    choices: Vec<[usize; 3]>,
    /// The fewest moves that gather all of the disks on each peg.
    costs: [BigUint; 3],
}

impl<'a> Router<'a> {
    /// Returns a transfer of disks 1 to `disks`. The transfer is empty if both pegs are the same.
    fn tower(&self, disks: usize, from: usize, to: usize) -> Transfer {
        let (from, to) = if self.is_backwards { (to, from) } else { (from, to) };
        Transfer::new(self.rules, 3, if from == to { 0 } else { disks }, from, to)
    }

    /// Returns the routes that the rules allow for a disk: directly to its target, or with a stop
    /// on the third peg. The direct route comes first, so it wins a tie.
    fn routes(&self, disk: usize, from: usize, to: usize) -> impl Iterator<Item = Route> + use<> {
        let third = 3 - from - to;
        let alone = |from, to| self.tower(disk, from, to).largest_disk_only();
        let (straight, first_hop, second_hop) =
            (alone(from, to), alone(from, third), alone(third, to));
        let direct = Route { waiting: third, transfers: vec![straight], ending: third };
        let transfers = vec![first_hop, self.tower(disk - 1, to, from), second_hop];
        let detour = Route { waiting: to, transfers, ending: from };
        let direct = straight.is_direct().then_some(direct);
        let detour = (first_hop.is_direct() && second_hop.is_direct()).then_some(detour);
        direct.into_iter().chain(detour)
    }

    /// Returns a disk's routes to `target`. In each route, the smaller disks then follow it there.
    fn joining(&self, disk: usize, from: usize, target: usize) -> impl Iterator<Item = Route> {
        // Under the classic rules, the indirect route is never shorter here, and computing its
        // length would take most of the time.
        let most = if self.rules.is_classic() { 1 } else { 2 };
        self.routes(disk, from, target).take(most).map(move |mut route| {
            route.transfers.push(self.tower(disk - 1, route.ending, target));
            route
        })
    }

    /// Finds the cheapest way to gather the disks on each peg. It starts from the smallest disk and
    /// compares both routes, because the direct route is not always cheaper.
    fn gather(self, places: &'a [usize]) -> Gathering<'a> {
        let first = places.first().copied().unwrap_or(0);
        let stacked = places.iter().take_while(|&&peg| peg == first).count();
        let mut costs = array::from_fn(|peg| self.lengths.sum(&[self.tower(stacked, first, peg)]));
        let mut choices = Vec::new();
        for (smaller, &peg) in places.iter().enumerate().skip(stacked) {
            let others = [(peg + 1) % 3, (peg + 2) % 3];
            let best = others.map(|target| self.cheapest(&costs, smaller + 1, peg, target));
            let mut chosen = [0; 3];
            for (target, best) in others.into_iter().zip(best) {
                (costs[target], chosen[target]) = best;
            }
            choices.push(chosen);
        }
        Gathering { router: self, places, stacked, choices, costs }
    }

    /// Returns the fewest moves that gather this disk and the smaller ones on `to`, and the index
    /// of the disk's route. `costs` has the cost of gathering only the smaller disks on each peg.
    fn cheapest(&self, costs: &[BigUint], disk: usize, from: usize, to: usize) -> (BigUint, usize) {
        let cost = |route: Route| self.lengths.add(costs[route.waiting].clone(), &route.transfers);
        let cheapest = self.joining(disk, from, to).map(cost).zip(0..).min();
        cheapest.expect("the rules lead from every peg to every other")
    }
}

impl Gathering<'_> {
    /// The transfers that gather the disks on `target`, the last one first.
    fn last_to_first(&self, mut target: usize) -> Vec<Transfer> {
        let mut transfers = Vec::new();
        for (offset, chosen) in self.choices.iter().enumerate().rev() {
            let (disk, peg) = (self.stacked + offset + 1, self.places[self.stacked + offset]);
            if peg != target
                && let Some(route) = self.router.joining(disk, peg, target).nth(chosen[target])
            {
                transfers.extend(route.transfers.into_iter().rev());
                target = route.waiting;
            }
        }
        transfers
            .extend(self.places.first().map(|&peg| self.router.tower(self.stacked, peg, target)));
        transfers
    }
}
