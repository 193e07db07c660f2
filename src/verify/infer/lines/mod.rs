//! Finds moves that are written as lines, in any format. Each step is a submodule:
//!
//! 1. `line` splits each line into tokens, and `roles` guesses which tokens are the pegs and the
//!    disk.
//! 2. `group` collects the lines that differ only in their pegs and numbers. Each group gets a
//!    `wording`, which is a pattern such as `{from} -> {to}`.
//! 3. `joining` decides which wordings belong to the same answer. It first checks that they are
//!    similar, and then plays their moves.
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
