//! Reads chained moves of one disk, such as `A -> B -> C` or `from A to B, then on to C`.

use crate::verify::infer::{
    arrow::Arrow,
    kind::GOING_ON,
    naming::token::{DASHES, Token},
    shape,
};

/// Returns the index in `rest` of the next peg in the chain, if there is one. Each hop must have
/// exactly the same `link` as the first move, including its spacing. So `A->B -> A->C` is not a
/// chain.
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

/// Whether this link can form a chain. Words and arrows can. Spaces, commas and bars cannot,
/// because they also separate the pegs in a call or a row. Dashes can, except between numbers.
fn leads_on(link: &[Token]) -> bool {
    match link {
        [peg] if peg.gap.contains(DASHES) && !peg.is_number() => true,
        [peg] => Arrow::alone(peg.gap).is_some(),
        _ => true,
    }
}
