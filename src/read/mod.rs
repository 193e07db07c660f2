//! From a text to a stream of moves, which a [`Listener`] hears. It knows no verdicts.
//!
//! Every text begins as `input`, and takes one of two ways.
//!
//! - With `--strict`, `exact::strict` finds the part that counts and holds it against a grammar.
//!   Nothing is guessed.
//! - Without, `answer` finds the part that counts, `infer` looks at its first mebibyte and chooses a
//!   reading, and `stream` reads the whole text that way. Lists, tables, JSON Lines and positions go
//!   to the readers in `exact`; other lines are fitted to the wordings that `infer` found.
//!
//! Both ways turn each move into a `claim`, keep a `cache` of the lines that they have seen, and end
//! with an `account` of how the text was read.

mod account;
mod answer;
mod cache;
mod claim;
mod exact;
mod infer;
mod input;
mod stream;

pub use account::{Account, Excerpt, Flaw, FlawKind, ReadAs};
pub use claim::{Listener, Unplayable};
pub use exact::{Strict, meaning};
pub use infer::Inference;
pub use input::{Input, MEBIBYTE, decoded};
pub use stream::stream;
