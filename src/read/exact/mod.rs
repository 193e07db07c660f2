//! Readers with a grammar. None of them guesses, and none knows of inference.
//!
//! `strict` is all of `--strict`: it cuts a text at each `marker`, and reads the part that counts as
//! a `list`, or as `solve` has `printed` it, each line to a `pattern`. A list's `item` and the `rows`
//! of a table or of JSON Lines have `fields`, and a `position` tells its move by what has changed.

pub mod fields;
pub mod item;
mod lines;
pub mod list;
mod marker;
pub mod pattern;
pub mod position;
mod printed;
pub mod rows;
mod strict;

pub use fields::meaning;
pub use strict::Strict;
