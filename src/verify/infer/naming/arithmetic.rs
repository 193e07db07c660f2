//! Recognises formulas such as `2^3 - 1 = 7`, so that their numbers are not read as pegs. A dash
//! alone does not make a formula, because `1 - 3` is a move.

use super::token::{DASHES, Token, WordKind};
use crate::verify::infer::words::Word;

/// The characters that may appear between two terms.
const MARKS: &str = " +-−–*×^=(){}\\$";
/// These operators never appear in a move.
const SURE_MARKS: [char; 3] = ['+', '^', '×'];
/// These are multiplications and powers. Markdown emphasis has a space on only one side.
const PRODUCTS: [&str; 4] = ["*", " * ", "**", " ** "];
/// These words are operators in HTML and LaTeX.
const OPERATOR_WORDS: [&str; 3] = ["sup", "times", "cdot"];

/// Marks every token in a formula as not being a peg.
pub fn clear_pegs_in_sums(tokens: &mut [Token]) {
    for terms in tokens.chunk_by_mut(are_of_one_expression) {
        if is_sum(terms) {
            terms.iter_mut().for_each(Token::clear_peg);
        }
    }
}

fn are_of_one_expression(last: &Token, next: &Token) -> bool {
    let is_term = |token: &Token| WordKind::of(token.text) != WordKind::Word || is_operator(token);
    if !is_term(last) || !is_term(next) {
        return false;
    }
    if is_operator(last) || is_operator(next) {
        return !next.gap.contains([',', '.', ':']);
    }
    next.gap.chars().all(|mark| MARKS.contains(mark))
}

fn is_sum(terms: &[Token]) -> bool {
    let later = &terms[1..];
    let is_sure = |term: &Token| {
        term.gap.contains(SURE_MARKS)
            || PRODUCTS.contains(&term.gap)
            || is_operator(term)
            || is_exponent(&term.word())
    };
    let mut from_dash_on = later.iter().skip_while(|term| !term.gap.contains(DASHES));
    later.iter().any(is_sure) || from_dash_on.any(|term| term.gap.contains('='))
}

fn is_operator(token: &Token) -> bool {
    is_operator_word(&token.word())
}

pub fn is_operator_word(word: &Word) -> bool {
    OPERATOR_WORDS.contains(&word.text) && word.gap.ends_with(['<', '/', '\\'])
}

/// Whether the word is the `n` of `2n`, which is the plain form of `2ⁿ`.
pub fn is_exponent(word: &Word) -> bool {
    word.gap.is_empty() && word.text == "n"
}
