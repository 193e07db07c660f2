//! From a text to a stream of moves, which a [`Listener`] hears. It knows no verdicts.
//!
//! It is split by promise, and the two folders import nothing from each other:
//!
//! - `strict` is all that only `--strict` runs. A verdict changes only to correct a wrong one.
//! - `infer` is all that only inference runs. It may change from release to release.
//! - The files beside them serve both, so a change to one of them can change a grade.
//!
//! Both take the text from an `input`, turn each move into a `claim`, and end with a `summary` of how
//! the text was read. On the way they may meet a `tag`, a `list`, a line of a `pattern`, or a `position`.
//! Their loops are plain, and `follow` is the one fast path. The length of a text changes no strict
//! verdict. Inference chooses its reading from the head, and refuses a text whose answer begins later.

mod claim;
mod excerpt;
mod fault;
mod follow;
mod infer;
mod input;
mod list;
mod pattern;
mod position;
mod strict;
mod summary;
mod tag;

pub use claim::{Listener, Unplayable};
pub use excerpt::Excerpt;
pub use fault::{Fault, Reason};
pub use infer::{Inference, missing_column};
pub use input::{Input, MEBIBYTE, Scale, decoded, lines};
pub use strict::{Portion, Strict};
pub use summary::{ReadAs, ReadSummary, Scope, Suspect};
