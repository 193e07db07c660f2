//! Finds what the recursion would do next, at the point where an answer first goes wrong or stops.

use hanoi::{Board, Plan};

/// The largest part of the solution that begins with the move at `first_step`.
pub struct NextPart {
    pub first_step: u64,
    pub plan: Plan,
}

impl NextPart {
    /// Returns the next part after `moves` correct moves, which led to `board`. Returns `None` if
    /// the `solution` has a different position there, because the answer is then following another
    /// shortest solution.
    pub fn after(moves: u64, board: &Board, solution: &Plan) -> Option<Self> {
        let (whole, index) = solution.part_after(&moves.into())?;
        let plan = whole.parts().nth(index).filter(|part| part.start() == board)?;
        Some(Self { first_step: moves + 1, plan })
    }
}
