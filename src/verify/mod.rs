//! The checker behind `hanoi verify`. No other command uses it. It has four parts:
//!
//! - `judge` takes a puzzle and an input, plays the moves that a reader finds, and returns a
//!   [`Report`]. It prints nothing.
//! - `strict` is the reader for `--strict`. Users rely on its verdicts for grades, so a release may
//!   change a verdict only to correct it.
//! - `infer` is the default reader. It guesses the format, and may change in any release.
//! - `read` has the code that both readers use, so a change there can change a grade.
//!
//! Each part imports only from the parts below it, and the two readers do not import from each
//! other.

mod infer;
mod judge;
mod read;
mod strict;

pub use infer::{has_marked_answer, is_move_object};
pub use judge::{Detour, Findings, Hint, Judge, Mode, NextPart, Options, Refusal, Report, Verdict};
pub use read::{
    error::{AnswerError, Reason},
    excerpt::Excerpt,
    input::{Input, MEBIBYTE, Scale, decoded},
    summary::{ReadAs, ReadSummary, Scope, Suspect},
};
pub use strict::Portion;
