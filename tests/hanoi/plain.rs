//! Slow and obvious versions, which share no code with the product.

use std::collections::{HashMap, VecDeque};

/// A disk, the peg that it leaves, and the peg that it lands on.
pub type Step = (usize, usize, usize);

pub type Pair = (usize, usize);

pub const PEG_PAIRS: [Pair; 6] = [(0, 1), (0, 2), (1, 0), (1, 2), (2, 0), (2, 1)];

/// The pairs of different pegs that pass a test.
pub fn pairs(pegs: usize, test: impl Fn(usize, usize) -> bool) -> Vec<Pair> {
    let all = (0..pegs).flat_map(|from| (0..pegs).map(move |to| (from, to)));
    all.filter(|&(from, to)| from != to && test(from, to)).collect()
}

pub fn textbook(disks: usize, from: usize, to: usize) -> Vec<Step> {
    if disks == 0 {
        return Vec::new();
    }
    let spare = 3 - from - to;
    [textbook(disks - 1, from, spare), vec![(disks, from, to)], textbook(disks - 1, spare, to)]
        .concat()
}

/// The position after a legal move between two pegs, and the disk that made it. A position is the
/// peg of each disk, smallest disk first.
pub fn after(places: &[usize], (from, to): Pair) -> Option<(Vec<usize>, usize)> {
    let top = places.iter().position(|&peg| peg == from)?;
    let mut moved = places.to_vec();
    moved[top] = to;
    (!places[..=top].contains(&to)).then_some((moved, top + 1))
}

/// Breadth-first search.
pub fn distances(start: &[usize], allowed: &[Pair]) -> HashMap<Vec<usize>, u64> {
    let mut found = HashMap::from([(start.to_vec(), 0)]);
    let mut queue = VecDeque::from([start.to_vec()]);
    while let Some(places) = queue.pop_front() {
        for (next, _) in allowed.iter().filter_map(|&pair| after(&places, pair)) {
            if !found.contains_key(&next) {
                found.insert(next.clone(), found[&places] + 1);
                queue.push_back(next);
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

/// The verdict and the number of legal moves, in the classic puzzle from peg 0 to peg 2.
pub fn replayed(steps: &[Step], disks: usize, names_disks: bool) -> (&'static str, usize) {
    let mut places = vec![0; disks];
    for (played, &(disk, from, to)) in steps.iter().enumerate() {
        match after(&places, (from, to)) {
            Some((next, moved)) if moved == disk || !names_disks => places = next,
            _ => return ("illegal", played),
        }
    }
    let solved = if steps.len() < 1 << disks { "optimal" } else { "solved" };
    (if places == vec![2; disks] { solved } else { "unfinished" }, steps.len())
}
