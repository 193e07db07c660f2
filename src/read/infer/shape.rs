//! Can this line be a move? Each test here looks at the line's shape alone, and never at how it
//! plays, so that a wrong move is as much a move as a right one.

use super::{
    arrow::Arrow,
    keys::field_named,
    naming::{
        Naming,
        known::SPARE,
        token::{DASHES, Token},
    },
};
use crate::notation::{Field, Word, each_word, is_any_word, is_number};

/// The pegs of a call come after at most two other arguments.
const EARLY_ARGUMENTS: usize = 3;
/// A line with more is a sentence.
const MOST_TERSE_TOKENS: usize = 12;
const PLURALS: [&str; 8] = ["disks", "discs", "rings", "moves", "steps", "pegs", "rods", "towers"];
const TASK_LABELS: [&str; 7] = ["goal", "aim", "task", "puzzle", "problem", "objective", "example"];
const MOST_LABEL_WORDS: usize = 2;
const BEFORE_SPARE: [&str; 3] = ["via", "using", "with"];

// Lines that name two pegs, and are no move.

/// `Move n-1 disks from A to B`, or `All disks have gone from A to C`.
pub fn moves_several(tokens: &[Token]) -> bool {
    let is_disks =
        |word: &Token| word.text.strip_suffix('s').and_then(field_named) == Some(Field::Disk);
    let Some(first_from) = tokens.iter().position(|token| token.is("from")) else { return false };
    let counts_disks = |run: &[Token]| run[2].is("from") && is_disks(&run[1]) && !is_one(&run[0]);
    let means_all = |run: &[Token]| run[0].is("all") && run[1..].iter().any(is_disks);
    tokens.windows(3).any(counts_disks) || tokens[..=first_from].windows(3).any(means_all)
}

/// The 1 of `1 disks`, but not that of `n-1 disks`.
pub fn is_one(count: &Token) -> bool {
    count.text == "1" && !count.gap.contains(DASHES)
}

/// Whether two lines, after one that moves several disks, are the rest of the recursion as it is
/// often outlined: `Move 2 disks from A to B`, `Move disk 3 from A to C`, `Move 2 disks from B to C`.
/// A numbered move between two headings is not.
pub fn close_outline(middle: &[Token], below: &[Token]) -> bool {
    moves_several(below) && opens_with_step(middle) == opens_with_step(below)
}

/// `2. Move` or `Step 2: move`, but not `Move 2 disks` or `Disk 2:`.
fn opens_with_step(tokens: &[Token]) -> bool {
    let is_step = |pair: &[Token]| pair[0].is_number() && !pair[1].follows("");
    tokens.windows(2).take(2).any(is_step) && field_named(tokens[0].text).is_none()
}

/// `Goal: A -> C`, `The goal: [] [] [2, 1]` or `Example: move disk 1 from A to C`.
pub fn sets_the_task(text: &str) -> bool {
    let Some((label, _)) = text.split_once(':') else { return false };
    let words = || each_word(label).take(MOST_LABEL_WORDS + 1);
    let is_task = |word: Word| is_any_word(word.text, &TASK_LABELS);
    // `{'goal': [1], …}` has the name of a peg, and `Task 2:` a step.
    words().any(is_task)
        && words().count() <= MOST_LABEL_WORDS
        && !label.contains('{')
        && !words().any(|word| is_number(word.text))
}

/// One word and a colon, as in `Wanted: A -> C`. That is no prompt, and no way to word a move.
pub fn opens_with_label(tokens: &[Token]) -> bool {
    matches!(tokens, [word, next, ..] if !word.is_field() && next.gap.contains(':'))
}

/// `hanoi(2, A, C, B)`, which names the spare peg too. Numbered pegs cannot be told from the count.
pub fn is_call(tokens: &[Token], naming: &Naming) -> bool {
    let Some(first) = (1..tokens.len()).find(|&at| tokens[at].gap.starts_with('(')) else {
        return false;
    };
    let are_three_pegs = |run: &[Token]| {
        run.iter().all(Token::is_sure_peg) && run[0].peg != run[2].peg && run[1].peg != run[2].peg
    };
    !naming.is_numbered() && tokens[first..].windows(3).take(EARLY_ARGUMENTS).any(are_three_pegs)
}

/// A heading, or a line with a spare peg. Such lines are moves only where the main wording is one too.
/// `rest` is what follows the two `pegs`.
pub fn is_aside(text: &str, pegs: [&Token; 2], rest: &[Token]) -> bool {
    is_heading(text) || names_third_peg(pegs, rest)
}

/// `## From A to C`, or `From A to C:`.
fn is_heading(text: &str) -> bool {
    text.trim_start().starts_with("# ") || text.contains("##") || text.trim_end().ends_with(':')
}

/// `from A to C via B`, or `A, C, B`, but not `A -> B -> C`.
fn names_third_peg(pegs: [&Token; 2], rest: &[Token]) -> bool {
    let leads_to_spare = |word: &Token| {
        !word.is_sure_peg() && BEFORE_SPARE.iter().chain(SPARE).any(|own| word.is(own))
    };
    let Some(next) = rest.iter().find(|word| !leads_to_spare(word)) else { return false };
    next.is_sure_peg()
        && !next.gap.contains(['(', '['])
        && Arrow::alone(next.gap).is_none()
        && pegs.iter().all(|peg| peg.peg != next.peg)
}

/// `A   B   C` under a drawing, of which the first `read` tokens were taken for bare moves.
pub fn labels_a_drawing(tokens: &[Token], read: usize) -> bool {
    tokens.get(read).is_some_and(|next| next.is_sure_peg() && next.gap == tokens[1].gap)
}

/// Whether the first token is the peg of `A: [3, 2]`, `A=[]` or `A[1]`.
pub fn labels_a_stack(tokens: &[Token]) -> bool {
    let Some(next) = tokens.get(1) else { return false };
    next.gap.starts_with('[') || (next.gap.contains([':', '=']) && next.gap.contains('['))
}

/// Whether the last token is in brackets or a comment, as in `A to C (not A` or `A to C # or B`.
pub fn ends_in_remark(tokens: &[Token]) -> bool {
    let gaps = || tokens.iter().map(|token| token.gap);
    let count = |marks: [char; 3]| gaps().map(|gap| gap.matches(marks).count()).sum::<usize>();
    count(['(', '[', '{']) > count([')', ']', '}'])
        || gaps().any(|gap| gap.contains("# ") || gap.contains("//"))
}

// Whether what stands in the place of the pegs is meant as pegs. A move to a peg that does not exist
// is still a move. The fewer words a line has round them, the more it takes.

/// `C D`, or `7 8` among numbered pegs, but not `all done` or `P Q`.
pub fn pass_for_pegs(pegs: &[Token], naming: &Naming) -> bool {
    all_have_peg_form(pegs) && (names_a_peg(pegs) || naming.is_numbered())
}

/// `from P to Q`, or `from C to there`, but not `from here to there`.
pub fn suggest_pegs(pegs: &[Token]) -> bool {
    all_have_peg_form(pegs) || names_a_peg(pegs)
}

fn all_have_peg_form(pegs: &[Token]) -> bool {
    pegs.iter().all(|token| token.peg.is_some() || token.has_peg_form)
}

fn names_a_peg(pegs: &[Token]) -> bool {
    pegs.iter().any(|token| token.peg.is_some()) || pegs.iter().all(Token::is_missing)
}

/// In `from A to peg C`, the target is not a peg called "peg".
pub fn introduces_peg(target: &Token, rest: &[Token]) -> bool {
    !target.has_peg_form && target.peg.is_none() && rest.first().is_some_and(Token::is_sure_peg)
}

/// A table's cell with a lone letter or number of the same kind as the names.
pub fn cell_passes_for_peg(cell: &[Token]) -> bool {
    matches!(cell, [only] if only.has_peg_form && only.looks_like_disk())
}

// What else a line's shape tells.

pub fn is_wordy(token_count: usize) -> bool {
    token_count > MOST_TERSE_TOKENS
}

/// `For 2 disks: 3 moves` is about the puzzle, and not about one move.
pub fn speaks_of_several(tokens: &[Token]) -> bool {
    tokens.iter().any(|token| token.is_any(&PLURALS))
}

/// Whether a skipped line may have been a move. The article "a" twice is no pair.
pub fn names_two_pegs(tokens: &[Token]) -> bool {
    let mut pegs = tokens.iter().filter(|token| token.peg.is_some());
    let Some(first) = pegs.next() else { return false };
    pegs.any(|next| next.is_sure_peg() || next.peg != first.peg)
}

/// Whether numbers are steps. They rise too steadily to be disks, which do so half of the time.
pub fn counts_up(numbers: &[u64]) -> bool {
    let rises = numbers.windows(2).filter(|pair| pair[0] < pair[1]).count();
    4 * rises >= 3 * numbers.len().saturating_sub(1)
}
