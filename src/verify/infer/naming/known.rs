//! The peg names that inference tries if the user did not specify any. This list may change. The
//! few names that `--from` and `--to` accept must stay stable, so they are defined separately, in
//! [`PegNames::find`].

use crate::notation::{Origin, PegNames, Puzzle};

/// Names for three pegs in order, most likely first.
const IN_ORDER: [[&str; 3]; 5] =
    [["left", "mid", "right"], ["A", "B", "C"], ["X", "Y", "Z"], ["L", "M", "R"], ["L", "C", "R"]];
/// Names for the source, the spare and the target.
const BY_ROLE: [[&str; 3]; 2] = [[SOURCE[0], SPARE[0], TARGET[0]], ["S", "A", "D"]];

/// Each name is a synonym for the first name in its row.
const SYNONYMS: [&[&str]; 6] = [
    &["left", "leftmost"],
    &["mid", "middle", "center", "centre"],
    &["right", "rightmost"],
    SOURCE,
    SPARE,
    TARGET,
];
const SOURCE: &[&str] = &["source", "src", "start", "origin"];
/// These words also introduce the third peg in `from A to C, spare B`.
pub const SPARE: &[&str] = &["auxiliary", "aux", "helper", "spare", "temp", "tmp", "intermediate"];
const TARGET: &[&str] = &["destination", "target", "dest", "dst", "goal", "end"];

/// Returns the sets of names to try, most likely first.
pub fn candidates(puzzle: &Puzzle) -> Vec<PegNames> {
    let given = &puzzle.pegs;
    let mut in_order = vec![given.to_vec()];
    let mut by_role = Vec::new();
    if given.origin != Origin::Names {
        in_order.push(first_names(0.., given.len()));
        in_order.push(first_names(1.., given.len()));
        in_order.extend(IN_ORDER.map(|names| first_names(names, 3)));
        in_order.push(first_names('A'.., given.len()));
        by_role.extend(BY_ROLE.into_iter().filter_map(|names| in_peg_order(names, puzzle)));
    }
    let mut distinct: Vec<PegNames> = Vec::new();
    for names in in_both_cases(in_order).into_iter().chain(in_both_cases(by_role)) {
        if names.len() == given.len() && distinct.iter().all(|known| **known != names) {
            distinct.push(given.renamed(names));
        }
    }
    distinct
}

/// Returns every spelling of a name, including the name itself. Names from `--pegs` have no
/// synonyms.
pub fn synonyms(name: &str, origin: Origin) -> Vec<&str> {
    match SYNONYMS.iter().find(|row| row[0] == name) {
        Some(row) if origin != Origin::Names => row.to_vec(),
        _ => vec![name],
    }
}

pub fn is_source(name: &str) -> bool {
    BY_ROLE.iter().any(|[source, ..]| source.eq_ignore_ascii_case(name))
}

fn first_names(names: impl IntoIterator<Item = impl ToString>, count: usize) -> Vec<String> {
    names.into_iter().take(count).map(|name| name.to_string()).collect()
}

/// Arranges the role names in peg order. Pegs have roles only if a whole tower moves from one peg
/// to another.
fn in_peg_order([source, spare, target]: [&str; 3], puzzle: &Puzzle) -> Option<Vec<String>> {
    let from = puzzle.start.tower_peg()?;
    let to = puzzle.goal.tower_peg().filter(|&to| to != from)?;
    let name = |peg| match peg {
        _ if peg == from => source,
        _ if peg == to => target,
        _ => spare,
    };
    Some(first_names((0..).map(name), 3))
}

/// Returns the sets, followed by copies in which one-letter names have the other letter case. Each
/// case is a separate naming, because only the case distinguishes the peg `A` from the word `a`.
fn in_both_cases(sets: Vec<Vec<String>>) -> Vec<Vec<String>> {
    let other_case = |name: &String| match name.as_bytes() {
        [b'a'..=b'z'] => name.to_uppercase(),
        [b'A'..=b'Z'] => name.to_lowercase(),
        _ => name.clone(),
    };
    let others = sets.iter().map(|names| names.iter().map(other_case).collect()).collect();
    [sets, others].concat()
}
