//! The code that both readers use. A reader finds the moves in the input and sends them to a
//! [`Listener`](claim::Listener). Readers do not decide verdicts.
//!
//! A reader gets its text from `input`, turns each move into a `claim`, and returns a `summary` of
//! how it read the input. The parsers in `tag`, `list`, `template`, `pattern` and `position` handle
//! the syntax that both readers accept. Each reader is a simple loop, and `follow` is their only
//! fast path.

pub mod claim;
pub mod error;
pub mod excerpt;
pub mod follow;
pub mod input;
pub mod list;
pub mod pattern;
pub mod position;
pub mod summary;
pub mod tag;
pub mod template;
