//! Moves in any wording.
//!
//! Each `line` gets guesses at the `roles` of its tokens. Lines that differ only in their pegs and
//! numbers form a `group`, and each group shows a `wording`, which is a row of `slot`s. `joining`
//! settles which wordings make one list, by the tests of `kinship` and then by play. A move may go on
//! in a further `hop`.
//!
//! A wording that the user has `given` needs none of that, only its slots.

pub mod given;
mod group;
mod hop;
pub mod joining;
mod kinship;
pub mod line;
mod roles;
mod slot;
pub mod wording;
