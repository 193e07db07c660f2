//! Whether the tokens that stand where the pegs should are meant as pegs.
//!
//! A move to a peg that does not exist is still a move, and must be found so that it can fail. The
//! fewer words a line has round those tokens, the more they must look like pegs.

use super::{Naming, token::Token};

/// The test for a line with hardly any words. `C D` passes, as does `7 8` among numbered pegs, but
/// not `all done` or `P Q`.
pub fn pass_for_pegs(pegs: &[Token], naming: &Naming) -> bool {
    all_have_peg_form(pegs) && (names_a_peg(pegs) || naming.is_numbered())
}

/// The test for a line with more words. `from P to Q` and `from C to there` pass, but not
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

/// Whether the supposed target is only a word before the real one, as `peg` is in
/// `from A to peg C`.
pub fn introduces_peg(target: &Token, rest: &[Token]) -> bool {
    !target.has_peg_form && target.peg.is_none() && rest.first().is_some_and(Token::is_sure_peg)
}

/// Whether a table's cell is a lone letter or number of the same kind as the names.
pub fn cell_passes_for_peg(cell: &[Token]) -> bool {
    matches!(cell, [only] if only.has_peg_form && only.looks_like_disk())
}
