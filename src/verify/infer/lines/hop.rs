//! A disk that goes on: `A -> B -> C`, or `from A to B, then on to C`.

use crate::verify::infer::{
    arrow::Arrow,
    kind::GOING_ON,
    naming::token::{DASHES, Token},
    shape,
};

/// The index in `rest` of the peg that the disk goes on to, if it does. A further hop has the same
/// `link` as the move before it, down to its spacing, so `A->B -> A->C` has none.
pub fn next_hop(link: &[Token], rest: &[Token]) -> Option<usize> {
    let (target, words) = link.split_last()?;
    let fillers = rest.iter().take_while(|word| word.is_any(&GOING_ON)).count();
    let is_same = |(one, other): (&Token, &Token)| one.gap == other.gap && one.text == other.text;
    let ends_hop = |&at: &usize| {
        let Some(peg) = rest.get(at) else { return false };
        peg.gap == target.gap
            && words.iter().zip(&rest[at - words.len()..]).all(is_same)
            && (peg.is_sure_peg() || (peg.has_peg_form && peg.looks_like_disk()))
            && !shape::labels_a_stack(&rest[at..])
    };
    (words.len()..=words.len() + fillers).find(ends_hop).filter(|_| leads_on(link))
}

/// Whether this link can chain pegs. Words and arrows can. Spaces, commas and bars part the pegs of
/// a call or a row, and dashes may part any numbers.
fn leads_on(link: &[Token]) -> bool {
    match link {
        [peg] if peg.gap.contains(DASHES) && !peg.is_number() => true,
        [peg] => Arrow::alone(peg.gap).is_some(),
        _ => true,
    }
}
