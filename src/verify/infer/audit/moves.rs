//! Lets the audit find a move in a skipped line, however the line is written. The line must name
//! exactly two pegs, with words or an arrow that link them.

use crate::verify::{
    infer::{
        arrow::Arrow,
        lines::wording::Wording,
        naming::{Naming, token::Token},
    },
    read::claim::{Claim, Named},
};

/// The maximum number of words between the pegs after `from`, as in `from C and put it on peg A`.
const MAX_LINK_WORDS: usize = 6;
/// The maximum number of words between the pegs without `from`, as in `C goes back to A`.
const MAX_LOOSE_WORDS: usize = 3;
/// A link cannot continue past the end of a sentence or of a stack.
const ENDS: [char; 6] = ['.', ';', '!', '?', '。', ']'];

pub fn stated_move(tokens: &[Token], main: Option<&Wording>, naming: &Naming) -> Option<Claim> {
    let disk =
        (1..tokens.len()).find(|&at| tokens[at].is_number() && tokens[at - 1].is_disk_word());
    let is_peg = |&at: &usize| tokens[at].is_sure_peg() && Some(at) != disk;
    let indexes: Vec<usize> = (0..tokens.len()).filter(is_peg).collect();
    let mut pegs: Vec<usize> = indexes.iter().filter_map(|&at| tokens[at].peg).collect();
    pegs.sort_unstable();
    pegs.dedup();
    // A line with more pegs is a route, a legend or a summary.
    if pegs.len() != 2 {
        return None;
    }

    let mut pairs = indexes.windows(2).filter(|pair| tokens[pair[0]].peg != tokens[pair[1]].peg);
    let (from, to) =
        pairs.find_map(|pair| match direction(pair[0], pair[1], tokens, main, naming)? {
            Arrow::Right => Some((pair[0], pair[1])),
            Arrow::Left => Some((pair[1], pair[0])),
        })?;
    let peg = |at: usize| Named::new(tokens[at].peg, tokens[at].text);
    let disk = naming.named_disk(disk.map(|at| &tokens[at]));
    Some(Claim { step: None, disk, from: peg(from), to: peg(to) })
}

/// Returns the direction of the words or symbols between the pegs at these two indexes, or `None`
/// if they do not link the pegs.
fn direction(
    first: usize,
    second: usize,
    tokens: &[Token],
    main: Option<&Wording>,
    naming: &Naming,
) -> Option<Arrow> {
    let link = &tokens[first + 1..=second];
    let words = &tokens[first + 1..second];
    let has_from = tokens[..first].iter().rev().take(2).any(|word| word.is("from"));
    let max_words = if has_from { MAX_LINK_WORDS } else { MAX_LOOSE_WORDS };
    if words.len() > max_words || link.iter().any(|token| token.gap.contains(ENDS)) {
        return None;
    }
    if let Some(arrow) = Arrow::in_link(link) {
        return Some(arrow);
    }
    if words.iter().any(|word| word.is("from")) {
        return Some(Arrow::Left);
    }
    let is_link = if words.is_empty() {
        // Two numbers alone could equally be a stack of disks.
        tokens.len() == 2 && !naming.is_numbered()
    } else {
        // Numbers are very common, so `1 goes to 3` needs more evidence than `C goes to A`.
        let has_to = words.iter().any(|word| word.is("to")) && !naming.is_numbered();
        has_from || has_to || main.is_some_and(|main| main.has_link(link))
    };
    is_link.then_some(Arrow::Right)
}
