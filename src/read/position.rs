//! Positions such as `[3, 2] [] [1]`, and the moves between them.

use std::{collections::HashSet, mem};

use hanoi::Board;

use super::{Claim, NOWHERE};
use crate::notation::{Naming, is_number, words};

/// Each peg's label and contents.
type Stacks<'a> = Vec<(&'a str, &'a str)>;

pub fn find(line: &str, pegs: usize) -> Option<Stacks<'_>> {
    let closed = line[..=line.rfind(']')?].split_terminator(']');
    let stacks: Stacks = closed.filter_map(|piece| piece.rsplit_once('[')).collect();
    let contents: Vec<_> = stacks.iter().take(pegs).map(|(_, stack)| words(stack)).collect();
    let disks: HashSet<&str> = contents.iter().flatten().map(|word| word.text).collect();
    // Three moves on three pegs look the same, but repeat their numbers.
    let is_list = disks.len() < contents.concat().len() && contents.iter().all(|it| it.len() > 1);
    (stacks.len() == pegs && !is_list && disks.into_iter().all(is_number)).then_some(stacks)
}

/// The naming that a first position shows.
pub fn naming<'a>(stacks: &Stacks, namings: &[Naming<'a>]) -> Naming<'a> {
    let mut naming =
        namings.iter().find(|it| labelled(stacks, it).is_some()).unwrap_or(&namings[0]).clone();
    naming.disks_from_zero = stacks.iter().flat_map(|it| words(it.1)).any(|disk| disk.text == "0");
    naming
}

/// The pegs that the labels name, if each names another.
fn labelled(stacks: &Stacks, naming: &Naming) -> Option<Vec<usize>> {
    let peg = |(label, _): &(&str, &str)| naming.split(label).last()?.peg;
    let pegs: Vec<usize> = stacks.iter().map(peg).collect::<Option<_>>()?;
    (0..pegs.len()).all(|peg| pegs.contains(&peg)).then_some(pegs)
}

/// The last position that was read.
pub struct Trail {
    pegs: Vec<Vec<usize>>,
    is_at_start: bool,
}

impl Trail {
    pub fn new(start: &Board) -> Self {
        Self { pegs: start.pegs().to_vec(), is_at_start: true }
    }

    /// The move to the line's position, if it has one. The first may be the start itself.
    pub fn follow(&mut self, line: &str, naming: &Naming) -> Option<Vec<Claim>> {
        let stacks = find(line, self.pegs.len())?;
        let mut pegs = vec![Vec::new(); stacks.len()];
        let order = labelled(&stacks, naming).unwrap_or_else(|| (0..stacks.len()).collect());
        for (peg, (_, stack)) in order.into_iter().zip(stacks) {
            let disks = naming.split(stack);
            pegs[peg] = disks.iter().map(|disk| naming.disk(disk).unwrap_or(NOWHERE)).collect();
        }
        let mut before = mem::replace(&mut self.pegs, pegs);
        if mem::take(&mut self.is_at_start) && before == self.pegs {
            return Some(Vec::new());
        }
        let from = (0..before.len()).find(|&peg| before[peg].len() > self.pegs[peg].len());
        let to = (0..before.len()).find(|&peg| before[peg].len() < self.pegs[peg].len());
        let one_move = from.zip(to).filter(|&(from, to)| {
            let disk = before[from].pop();
            before[to].extend(disk);
            before == self.pegs
        });
        let (from, to) = one_move.unwrap_or((NOWHERE, NOWHERE));
        Some(vec![Claim { step: None, disk: None, from, to, unknown: None }])
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::notation::Puzzle;

    #[test]
    fn the_trail_gives_the_move_between_positions() {
        let puzzle = Puzzle::sample("A,B,C", 2);
        let mut trail = Trail::new(&puzzle.start);
        for (line, expected) in [
            ("[2, 1] [] []", Some(vec![])),
            ("[2] [1]", None),
            ("C=[1] A=[2] B=[]", Some(vec![(0, 2)])),
            ("[[2],[],[1]]", Some(vec![(NOWHERE, NOWHERE)])),
        ] {
            let claims = trail.follow(line, &puzzle.naming());
            assert_eq!(claims.map(|all| all.iter().map(|it| (it.from, it.to)).collect()), expected);
        }
    }
}
