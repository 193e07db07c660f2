//! Describes which disks a part of the recursion moves. `explain` and the reports of `verify` use
//! this.

use std::iter;

use hanoi::{Board, Plan};

use crate::notation::Sizes;

/// A stack of disks with consecutive sizes that moves from one peg to another.
#[derive(Clone, Copy)]
pub struct Subtower {
    pub smallest: usize,
    pub largest: usize,
    pub from: usize,
    pub to: usize,
}

impl Subtower {
    /// Returns the stack that the plan moves, or `None` if the start and the goal differ in any
    /// other way.
    pub fn moved_by(plan: &Plan) -> Option<Self> {
        let (from, taken) = only_surplus(plan.start(), plan.goal())?;
        let (to, _) = only_surplus(plan.goal(), plan.start())?;
        let largest = *taken.first()?;
        let smallest = *taken.last()?;
        let has_no_gap = largest - smallest + 1 == taken.len();
        (from != to && has_no_gap).then_some(Self { smallest, largest, from, to })
    }

    /// `disks 1-2 from left to mid`
    pub fn describe(self, pegs: &[String], sizes: &Sizes) -> String {
        let disks = if self.smallest == self.largest {
            format!("disk {}", sizes.of(self.largest))
        } else {
            format!("disks {}-{}", sizes.of(self.smallest), sizes.of(self.largest))
        };
        format!("{disks} from {} to {}", pegs[self.from], pegs[self.to])
    }
}

/// Finds the peg on which `board` has disks that `other` does not have there. Returns the peg and
/// those disks, or `None` unless there is exactly one such peg.
fn only_surplus<'b>(board: &'b Board, other: &Board) -> Option<(usize, &'b [usize])> {
    let mut found = Vec::new();
    for (peg, (disks, others)) in iter::zip(board.pegs(), other.pegs()).enumerate() {
        let shared = iter::zip(disks, others).take_while(|(one, another)| one == another).count();
        if shared < disks.len() {
            found.push((peg, &disks[shared..]));
        }
    }
    found.pop().filter(|_| found.is_empty())
}
