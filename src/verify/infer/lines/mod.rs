//! Moves in any wording.
//!
//! Each `line` gets guesses at the `roles` of its tokens. Lines that differ only in their pegs and
//! numbers form a `group`, and each group shows a `wording`, which is a row of `slot`s. `joining`
//! settles which wordings make one list, by the tests of `similarity` and then by play. A move may go on
//! in a further `hop`.
//!
//! A wording that the user has `user_template` needs none of that, only its slots.

mod group;
mod hop;
pub mod joining;
pub mod line;
mod roles;
mod similarity;
mod slot;
pub mod user_template;
pub mod wording;
