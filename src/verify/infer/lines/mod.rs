//! Finds moves that are written as lines, in any wording. The steps are:
//!
//! 1. `line` splits each line into tokens, and `roles` guesses which tokens are the pegs and the
//!    disk.
//! 2. `group` collects the lines that differ only in their pegs and numbers. Each group has a
//!    `wording`, which is a sequence of `slot`s.
//! 3. `joining` decides which wordings belong to one list. It first compares them with
//!    `similarity`, and then plays their moves.
//!
//! `hop` reads chains such as `A -> B -> C`. A `user_template` already defines its slots, so it
//! skips the guessing.

mod group;
mod hop;
pub mod joining;
pub mod line;
mod roles;
mod similarity;
mod slot;
pub mod user_template;
pub mod wording;
