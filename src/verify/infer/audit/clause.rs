//! Cuts a line into clauses, and finds the total that each clause states. When in doubt, it finds
//! no total, because the moves are correct either way.

use std::ops::Range;

use crate::{
    notation::is_number,
    verify::infer::{
        kind::MAX_TERSE_WORDS,
        naming::{
            arithmetic::{is_exponent, is_operator_word},
            token::stands_for_number,
        },
        words::{Word, is_any_word, is_word},
    },
};

/// Only this many words of a line are searched, which bounds the time that a huge line takes.
const MAX_WORDS: usize = 256;
#[rustfmt::skip]
pub const MOVES: [&str; 41] = [
    "moves", "steps", "movements",
    "züge", "zügen", "schritte", "schritten", "bewegungen", // German
    "zetten", "stappen", // Dutch
    "coups", "mouvements", "déplacements", "étapes", // French
    "movimientos", "pasos", // Spanish
    "movimentos", "passos", "jogadas", // Portuguese
    "mosse", "passi", "spostamenti", // Italian
    "ruchów", "ruchy", "ruchach", "kroków", // Polish
    "ходов", "хода", "шагов", "шага", "перемещений", // Russian
    "hamle", "adim", // Turkish, with its dotless i folded
    "langkah", // Indonesian
    "步", "次", // Chinese
    "手", "回", // Japanese
    "회", "횟", // Korean
    "bước", // Vietnamese
];
/// These words form a label, alone or in combination, as in `Move count`.
const LABELS: [&str; 6] = ["total", "count", "move", "step", "totalmoves", "movecount"];
/// A line with one of these words is a summary, and may be twice as long before it counts as prose.
const SUMMING_UP: [&str; 2] = ["total", "solved"];
/// A clause with one of these words is about only some of the moves, or about a limit.
#[rustfmt::skip]
const PARTS: [&str; 16] = [
    "first", "last", "next", "each", "every", "per", "phase", "remaining", "extra", "illegal",
    "invalid", "limit", "max", "maximum", "第", "目",
];
/// A clause with one of these words is a denial, such as `It cannot be done in 2 moves`.
const DENIALS: [&str; 3] = ["not", "cannot", "impossible"];
const CLAUSE_ENDS: [&str; 7] = [",", ";", "|", "!", "?", "。", ". "];
const DISK: [&str; 3] = ["disk", "disc", "ring"];
const DISKS: [&str; 3] = ["disks", "discs", "rings"];
const OPERATORS: [char; 7] = ['+', '-', '−', '–', '*', '×', '^'];

/// Some consecutive words of a line. All indexes refer to the whole line.
struct Clause<'a> {
    words: &'a [Word<'a>],
    range: Range<usize>,
    /// The number of disks in the puzzle, as it would be written.
    disks: &'a str,
}

/// Collects the total of each clause from left to right, until a clause changes the subject.
pub fn counts_in_clauses<'t>(text: &str, words: &[Word<'t>], disks: &str) -> Vec<Word<'t>> {
    let is_prose = is_long(text, words) || text.trim_end().ends_with(['[', ']']);
    let words = &words[..words.len().min(MAX_WORDS)];
    let mut counts = Vec::new();
    let mut start = 0;
    for end in (1..=words.len()).filter(|&end| starts_clause(&words[end..])) {
        let clause = Clause { words, range: start..end, disks };
        let count = clause.count();
        if clause.is_about_something_else(count) {
            break;
        }
        // Prose has many other counts, so only a label near its start can introduce a total.
        let is_labelled = |&at: &usize| at < MAX_TERSE_WORDS && words[at].follows_sign();
        counts.extend(count.filter(|at| !is_prose || is_labelled(at)).map(|at| words[at]));
        start = end;
    }
    counts
}

/// Whether the previous clause ends before these words.
fn starts_clause(words: &[Word]) -> bool {
    let [word, later @ ..] = words else { return true };
    let has_any = |marks: &[&str]| marks.iter().any(|mark| word.gap.contains(mark));
    let opens_remark = has_any(&[" (", " ["]) && !word.follows_sign() && !closes_before_sign(later);
    // Before a number, these may be operators.
    let follows_dash = has_any(&[" - ", " – ", " — ", " / "]) && !is_count(word);
    has_any(&CLAUSE_ENDS) || opens_remark || follows_dash
}

/// Whether the open bracket closes as in `Moves (2^n - 1): 7`. It is then part of the label.
fn closes_before_sign(words: &[Word]) -> bool {
    words.iter().find(|word| word.gap.contains([')', ']'])).is_some_and(Word::follows_sign)
}

impl Clause<'_> {
    /// The index of the word for moves, or of a label such as `Total`.
    fn noun(&self) -> Option<usize> {
        Some(self.range.start + noun(&self.words[self.range.clone()])?)
    }

    /// The index of the clause's total. That is the 7 in `7 moves`, or else in `moves needed: 7`,
    /// `the number of moves is 7` or `moves 7`.
    fn count(&self) -> Option<usize> {
        let words = self.words;
        let noun = self.noun()?;
        let may_be_total = |&at: &usize| {
            is_count(&words[at]) && !is_in_formula(at, words) && !self.is_disk_count(at)
        };
        let precedes_noun = noun > self.range.start && !words[noun].gap.contains(['.', ')']);
        if precedes_noun && may_be_total(&(noun - 1)) {
            return Some(noun - 1);
        }
        let is_introduced = |&at: &usize| {
            words[at].follows_sign()
                || is_any_word(words[at - 1].text, &["is", "are"])
                || (at == noun + 1 && at + 1 == words.len())
        };
        let at = (noun + 1..self.range.end).filter(is_introduced).find(may_be_total)?;
        // `Total` alone can count anything, as in `Total: 12 ms`.
        let has_other_unit = !is_any_word(words[noun].text, &MOVES) && at + 1 < self.range.end;
        (!has_other_unit && !begins_list(at, words)).then_some(at)
    }

    /// Whether this is the 3 in `n = 3` or `disks: 3`. The 7 in `moves for 3 disks: 7` is not.
    fn is_disk_count(&self, at: usize) -> bool {
        let [earlier @ .., label] = &self.words[self.range.start..at] else { return false };
        let has_count_before = earlier.last().is_some_and(is_count);
        is_word(label.text, "n") || (is_any_word(label.text, &DISKS) && !has_count_before)
    }

    /// Whether the clause is a denial, or is about a rate, a part of the solution or another number
    /// of disks. `count` is the index of its total.
    fn is_about_something_else(&self, count: Option<usize>) -> bool {
        let noun = self.noun();
        self.range.clone().any(|at| {
            let word = &self.words[at];
            let is_rate = word.gap.trim() == "/";
            let is_moves_left =
                is_word(word.text, "left") && noun.is_some_and(|noun| at == noun + 1);
            let precedes_count = count.is_none_or(|count| at < count);
            is_rate
                || is_moves_left
                || is_denial(word)
                || is_any_word(word.text, &PARTS)
                || (noun != Some(at + 1) && self.names_other_disks(at))
                || (precedes_count && self.is_other_size(at))
        })
    }

    /// Whether the word is a `disk` or `disks` that does not mean the whole tower.
    fn names_other_disks(&self, at: usize) -> bool {
        let word = self.words[at].text;
        let before = self.words[self.range.start..at].last().map_or("", |before| before.text);
        let has_true_value = self
            .words
            .get(at + 1)
            .is_some_and(|next| next.follows_sign() && next.text == self.disks);
        let means_all = has_true_value || is_any_word(before, &["all", "of", "the", "moves", ""]);
        before != self.disks
            && (is_any_word(word, &DISK) || (is_any_word(word, &DISKS) && !means_all))
    }

    /// Whether the word is a number that may be the size of another puzzle. A number with some
    /// other label, as in `Time: 12`, is not.
    fn is_other_size(&self, at: usize) -> bool {
        let word = &self.words[at];
        let may_be_size = !word.follows_sign() || self.is_disk_count(at);
        is_number(word.text)
            && word.text != self.disks
            && may_be_size
            && !is_in_formula(at, self.words)
    }
}

/// Whether this is the 1 in `moves = [1, 0, 2]` or in `Steps: 1) lift`.
fn begins_list(at: usize, words: &[Word]) -> bool {
    let is_item_number = words.get(at + 1).is_some_and(|next| next.gap.starts_with([')', '.']));
    words[at].gap.contains('[') || (words[at].text == "1" && is_item_number)
}

fn is_denial(word: &Word) -> bool {
    let is_short_not = word.text == "t" && matches!(word.gap, "'" | "’");
    is_short_not || is_any_word(word.text, &DENIALS)
}

fn sums_up(words: &[Word]) -> bool {
    words.iter().any(|word| is_any_word(word.text, &SUMMING_UP))
}

/// Returns the index of the word that shows that the clause is about the number of moves, such as
/// `moves` or `total`.
pub fn noun(words: &[Word]) -> Option<usize> {
    let label = words.iter().take_while(|word| is_any_word(word.text, &LABELS)).count();
    let is_label = words[..label].iter().any(|word| !is_any_word(word.text, &["move", "step"]));
    let has_only_label = is_label && words.get(label).is_none_or(is_count);
    let counted = words.iter().position(|word| is_any_word(word.text, &MOVES));
    counted.or(has_only_label.then(|| label - 1))
}

/// Whether the word at this index is part of a formula or a range.
fn is_in_formula(at: usize, words: &[Word]) -> bool {
    let is_operand = |word: &Word| is_count(word) || is_word(word.text, "n");
    let are_joined = |pair: &[Word]| {
        let has_operator = pair.iter().all(is_operand) && pair[1].gap.contains(OPERATORS);
        has_operator || pair.iter().any(is_operator_word) || is_exponent(&pair[1])
    };
    let neighbours = &words[at.saturating_sub(1)..words.len().min(at + 2)];
    neighbours.windows(2).any(are_joined) || adds_more(&words[at + 1..])
}

/// Whether the words continue a sum, as `(first part) + 1` does. `(3 + 1)` only explains the number
/// before it.
fn adds_more(words: &[Word]) -> bool {
    let marks = String::from_iter(words.iter().map(|word| word.gap));
    let is_balanced = |marks: &str| marks.matches('(').count() == marks.matches(')').count();
    marks.split_once('+').is_some_and(|(before, _)| is_balanced(before))
}

fn is_long(text: &str, words: &[Word]) -> bool {
    let length = text.split_whitespace().filter(|word| word.contains(char::is_alphanumeric));
    length.count() > if sums_up(words) { 2 * MAX_TERSE_WORDS } else { MAX_TERSE_WORDS }
}

pub fn is_count(word: &Word) -> bool {
    word.text.starts_with(|first: char| first.is_ascii_digit()) || stands_for_number(word.text)
}
