//! What the recursion would do next, where a list first goes wrong or stops.

use hanoi::{Board, Plan};

/// The largest part of the solution that begins with the move at `first_step`.
pub struct NextPart {
    pub first_step: u64,
    pub plan: Plan,
}

impl NextPart {
    /// The list has made so many right `moves`, which led to the `board`. If that is not where the
    /// `solution` would be, the list has taken another way, and no part of this one comes next.
    pub fn after(moves: u64, board: &Board, solution: &Plan) -> Option<Self> {
        let (whole, index) = solution.part_after(&moves.into())?;
        let plan = whole.parts().nth(index).filter(|part| part.start() == board)?;
        Some(Self { first_step: moves + 1, plan })
    }
}
