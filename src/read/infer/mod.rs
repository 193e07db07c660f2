//! Which form, wording and names an unknown text has.
//!
//! `choice` gathers the plausible readings: of `lists`, of `tables`, and of lines. Lines whose tokens
//! have the same `roles` form a `group`, each group shows a `wording`, and `joining` settles which
//! wordings make one list. `trial` plays each `reading`, since a wrong one soon breaks a rule.
//!
//! A reading that is kept because it plays leans toward a pass. So play never chooses the direction
//! of a move or the order of the pegs, and a line that is shaped like the moves is one.

mod choice;
mod group;
mod joining;
mod lists;
mod reading;
mod roles;
mod tables;
mod trial;
mod wording;

pub use choice::Inference;
pub use reading::{Form, Reading};
pub use wording::read_line;
