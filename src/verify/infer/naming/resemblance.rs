//! Decides whether an unknown word is meant as a peg, like `D` in `from C to D`.
//!
//! A move to an unknown peg is still a move, and it must be found so that the answer fails. The
//! test is stricter for a short line, because a short line gives less evidence that it is a move.

use super::{Naming, token::Token};

/// The test for a line with almost no words. It accepts `C D`, and `7 8` if the pegs are numbered.
/// It rejects `all done` and `P Q`.
pub fn pass_for_pegs(pegs: &[Token], naming: &Naming) -> bool {
    all_have_peg_form(pegs) && (names_a_peg(pegs) || naming.is_numbered())
}

/// The test for a line with more words. It accepts `from P to Q` and `from C to there`, but rejects
/// `from here to there`.
pub fn suggest_pegs(pegs: &[Token]) -> bool {
    all_have_peg_form(pegs) || names_a_peg(pegs)
}

fn all_have_peg_form(pegs: &[Token]) -> bool {
    pegs.iter().all(|token| token.peg.is_some() || token.has_peg_form)
}

fn names_a_peg(pegs: &[Token]) -> bool {
    pegs.iter().any(|token| token.peg.is_some()) || pegs.iter().all(Token::is_missing)
}

/// Whether the supposed target is only a word before the real target, like `peg` in
/// `from A to peg C`.
pub fn introduces_peg(target: &Token, rest: &[Token]) -> bool {
    !target.has_peg_form && target.peg.is_none() && rest.first().is_some_and(Token::is_sure_peg)
}

/// Whether a table cell is a single letter or number of the same kind as the peg names.
pub fn cell_passes_for_peg(cell: &[Token]) -> bool {
    matches!(cell, [only] if only.has_peg_form && only.looks_like_disk())
}
