//! Slow and obvious versions, which share no code with the product.

use std::collections::{HashMap, VecDeque};

/// A disk, the peg that it leaves, and the peg that it lands on.
pub type Step = (usize, usize, usize);

pub const PEG_PAIRS: [(usize, usize); 6] = [(0, 1), (0, 2), (1, 0), (1, 2), (2, 0), (2, 1)];

pub fn textbook(disks: usize, from: usize, to: usize) -> Vec<Step> {
    if disks == 0 {
        return Vec::new();
    }
    let spare = 3 - from - to;
    [textbook(disks - 1, from, spare), vec![(disks, from, to)], textbook(disks - 1, spare, to)]
        .concat()
}

/// Breadth-first search. A position is the peg of each disk, smallest disk first.
pub fn distances(start: &[usize], pegs: usize, adjacent: bool) -> HashMap<Vec<usize>, u64> {
    let mut found = HashMap::from([(start.to_vec(), 0)]);
    let mut queue = VecDeque::from([start.to_vec()]);
    while let Some(places) = queue.pop_front() {
        for (from, to) in (0..pegs).flat_map(|from| (0..pegs).map(move |to| (from, to))) {
            let Some(top) = places.iter().position(|&peg| peg == from) else { continue };
            let mut after = places.clone();
            after[top] = to;
            let allowed = !places[..top].contains(&to) && (!adjacent || from.abs_diff(to) == 1);
            if allowed && !found.contains_key(&after) {
                found.insert(after.clone(), found[&places] + 1);
                queue.push_back(after);
            }
        }
    }
    found
}

/// Writes each step in `form`, where `$s`, `$d`, `$f` and `$t` are its number, disk and pegs.
pub fn written(steps: &[Step], form: &str, pegs: &str) -> String {
    let pegs: Vec<&str> = pegs.split(',').collect();
    let line = |(&(disk, from, to), number): (&Step, usize)| {
        let form = form.replace("$s", &number.to_string()).replace("$d", &disk.to_string());
        form.replace("$f", pegs[from]).replace("$t", pegs[to])
    };
    steps.iter().zip(1..).map(line).collect()
}
