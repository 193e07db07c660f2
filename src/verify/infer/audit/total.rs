//! Finds the totals that a line states, such as `Total moves: 7`, `Solved in 7 moves` or just `7`.
//!
//! The line is cut into clauses, and each clause can state one total. When in doubt, this finds no
//! total: the moves are correct either way.

use std::ops::Range;

use hanoi::Count;

use crate::{
    notation::is_number,
    verify::infer::{
        kind::MAX_TERSE_WORDS,
        naming::{
            arithmetic::{is_exponent, is_operator_word},
            token::stands_for_number,
        },
        words::{Word, is_any_word, is_word, words},
    },
};

/// A longer number is no total of a list that could be read, and would take long to parse.
const MAX_DIGITS: usize = 10_000;
/// Only this many words of a line are searched, which bounds the time that a huge line takes.
const MAX_WORDS: usize = 256;
#[rustfmt::skip]
const MOVES: [&str; 41] = [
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
/// These are a label by themselves, or beside each other, as in `Move count`.
const LABELS: [&str; 6] = ["total", "count", "move", "step", "totalmoves", "movecount"];
/// A line that says one of these is about the whole, and may be twice as long.
const SUMMING_UP: [&str; 2] = ["total", "solved"];
/// With one of these, a line counts only some of the moves, or is about one of them.
#[rustfmt::skip]
const PARTS: [&str; 16] = [
    "first", "last", "next", "each", "every", "per", "phase", "remaining", "extra", "illegal",
    "invalid", "limit", "max", "maximum", "第", "目",
];
/// With one of these, a line tells what is not so, as `It cannot be done in 2 moves` does.
const DENIALS: [&str; 3] = ["not", "cannot", "impossible"];
const CLAUSE_ENDS: [char; 6] = [',', ';', '|', '!', '?', '。'];
const DISK: [&str; 3] = ["disk", "disc", "ring"];
const DISKS: [&str; 3] = ["disks", "discs", "rings"];
const OPERATORS: [char; 7] = ['+', '-', '−', '–', '*', '×', '^'];

pub struct Total {
    /// The number in each clause that states a total. It is `None` for a value that is not a whole
    /// number, such as `3.5` or `None`.
    pub counts: Vec<Option<Count>>,
    /// Whether the line has only the number.
    pub is_bare: bool,
}

/// Some consecutive words of a line. All indexes refer to the whole line.
struct Clause<'a> {
    words: &'a [Word<'a>],
    range: Range<usize>,
    /// The number of disks in the puzzle, as it would be written.
    disks: &'a str,
}

impl Total {
    /// Finds the totals in a line, for a puzzle with this number of disks.
    pub fn in_line(text: &str, disks: usize) -> Option<Self> {
        let mut runs = text.split(|next: char| !next.is_ascii_alphabetic());
        if !text.contains(|next: char| next.is_ascii_digit()) && !runs.any(stands_for_number) {
            return None;
        }
        let words = whole_numbers(text);
        if let Some(pair) = words.windows(2).find(|pair| is_json_total(&pair[0], &pair[1])) {
            return Self::of(&[pair[1]], false);
        }
        if let [only] = &words[..] {
            // An indented number is part of a drawing.
            let is_bare = text.trim_end().trim_matches(['*', '`', '$']) == only.text;
            return Self::of(&words, true).filter(|total| is_bare && total.counts[0].is_some());
        }
        Self::of(&counts_in_clauses(text, &words, &disks.to_string()), false)
    }

    pub fn has_noun(text: &str) -> bool {
        noun(&words(text)).is_some()
    }

    fn of(numbers: &[Word], is_bare: bool) -> Option<Self> {
        let readable = numbers.iter().filter(|number| number.text.len() <= MAX_DIGITS);
        let counts: Vec<Option<Count>> = readable.map(|number| whole_value(number.text)).collect();
        (!counts.is_empty()).then_some(Self { counts, is_bare })
    }
}

/// Parses a whole number. A point may be followed by groups of digits, as in `1.000`, or by zeros, as
/// in `7.0`. Anything else after a point is a fraction.
fn whole_value(number: &str) -> Option<Count> {
    let whole = match number.split_once('.') {
        None => number,
        Some(("0", _)) => return None,
        Some((_, groups)) if groups.split('.').all(|group| group.len() == 3) => number,
        Some((whole, zeros)) if zeros.bytes().all(|digit| digit == b'0') => whole,
        Some(_) => return None,
    };
    whole.replace([',', '.', ' '], "").parse().ok()
}

/// The words of a line, in which `2,187` and `7.0` are one each.
fn whole_numbers(mut text: &str) -> Vec<Word<'_>> {
    let goes_on = |last: &Word, next: &Word| {
        let is_group = matches!(next.gap, "," | " ") && next.text.len() == 3;
        is_number(last.text) && is_number(next.text) && (is_group || next.gap == ".")
    };
    let mut whole = Vec::new();
    for pieces in words(text).chunk_by(goes_on) {
        let bytes = pieces.iter().map(|piece| piece.gap.len() + piece.text.len()).sum();
        let (joined, rest) = text.split_at(bytes);
        whole.push(Word { gap: pieces[0].gap, text: &joined[pieces[0].gap.len()..] });
        text = rest;
    }
    whole
}

fn is_count(word: &Word) -> bool {
    word.text.starts_with(|first: char| first.is_ascii_digit()) || stands_for_number(word.text)
}

/// `"total": 7`, as `solve --json` has it, in a line of any length.
fn is_json_total(key: &Word, value: &Word) -> bool {
    key.text == "total"
        && key.gap.ends_with('"')
        && value.gap.trim_end() == "\":"
        && is_count(value)
}

/// Collects the total of each clause from left to right, until a clause changes the subject.
fn counts_in_clauses<'t>(text: &str, words: &[Word<'t>], disks: &str) -> Vec<Word<'t>> {
    let is_prose = is_long(text, words) || text.trim_end().ends_with(['[', ']']);
    // In `Moves (2^n - 1): 7`, the brackets are part of the label.
    let cuts_at_brackets = !text.contains("):");
    let is_in_same_clause = |_: &Word, next: &Word| {
        let is_cut = next.gap.contains(CLAUSE_ENDS)
            || next.gap.contains(". ")
            || (cuts_at_brackets && next.gap.contains(" ("));
        !is_cut
    };
    let words = &words[..words.len().min(MAX_WORDS)];
    let mut counts = Vec::new();
    let mut start = 0;
    for clause_words in words.chunk_by(is_in_same_clause) {
        let clause = Clause { words, range: start..start + clause_words.len(), disks };
        let count = clause.count();
        if clause.is_about_something_else(count) {
            break;
        }
        // Prose has many other counts, so only a label near its start can introduce a total.
        let is_labelled = |&at: &usize| at < MAX_TERSE_WORDS && follows_sign(&words[at]);
        counts.extend(count.filter(|at| !is_prose || is_labelled(at)).map(|at| words[at]));
        start = clause.range.end;
    }
    counts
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
            follows_sign(&words[at])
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
        let means_all = is_any_word(before, &["all", "of", "the", "total", "moves", ""]);
        before != self.disks
            && (is_any_word(word, &DISK) || (is_any_word(word, &DISKS) && !means_all))
    }

    /// Whether the word is a number that may be the size of another puzzle. A number with some other
    /// label, as in `Time: 12`, is not.
    fn is_other_size(&self, at: usize) -> bool {
        let word = &self.words[at];
        let may_be_size = !follows_sign(word) || self.is_disk_count(at);
        is_number(word.text)
            && word.text != self.disks
            && may_be_size
            && !is_in_formula(at, self.words)
    }
}

fn follows_sign(word: &Word) -> bool {
    word.gap.contains([':', '='])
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

/// The index of the word that shows the line to be about the number of moves, such as `moves` or
/// `total`.
fn noun(words: &[Word]) -> Option<usize> {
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_total_is_the_number_that_counts_the_moves() {
        for (rule, line, expected) in [
            ("bare", "**9**", Some(9)),
            ("a drawing is not bare", "|  1  |", None),
            ("nor is an indented number", "    1", None),
            ("nor are two numbers", "2 1", None),
            ("nor is a time", "0.012", None),
            ("before the noun", "Done in 9 steps, 4 ms", Some(9)),
            ("after the label's colon", "Total moves from left to right: 9", Some(9)),
            ("after is", "The number of moves needed is 9", Some(9)),
            ("after the noun, at the end", "Total moves 9", Some(9)),
            ("no other number after it", "Steps for 2 plates:", None),
            ("only a label", "Move count = 9", Some(9)),
            ("a step is no label", "Step: 9", None),
            ("a total of something else", "Total time: 9", None),
            ("German", "Anzahl der Züge: 9", Some(9)),
            ("Chinese", "共9步", Some(9)),
            ("a step in Chinese", "第9步:完成", None),
            ("groups of digits", "Total moves: 2,187", Some(2187)),
            ("groups with a point", "1.000 Züge", Some(1000)),
            ("a float", "moveCount = 9.000000", Some(9)),
            ("the result of a sum", "Moves: 2^3 - 1 = 9", Some(9)),
            ("a term", "It takes 2^n - 1 moves", None),
            ("a sum of parts", "3 moves + 1 move + 3 moves", None),
            ("an item's number", "2. Moves are checked", None),
            ("a label, then a limit", "Total moves: 9 (max 10)", Some(9)),
            ("a label, then a rate", "Number of steps: 9, time: 1 ms/move", Some(9)),
            ("a label, then a denial", "**Total:** 9, not 7 moves", Some(9)),
            ("a label, then its sum", "Total number of moves = 9 (4 + 1 + 4)", Some(9)),
            ("a label, then a term", "Total moves: 4 (first part) + 1 + 4", None),
            ("a vague label, then moves", "Total: 9 moves (max 10)", Some(9)),
            ("a vague label, then disks", "Total: 3 disks, 9 moves", Some(9)),
            ("a vague label, then an item", "Steps: 1) lift the first disk", None),
            ("a label for a part", "Extra moves: 2 (max 10)", None),
            ("prose is no label", "Here are the moves: 1. the first disk", None),
            ("the disks, then the total", "Total disks: 3, Total moves: 9", Some(9)),
            ("the same without a comma", "Disks: 3 Moves: 9", Some(9)),
            ("other disks, then their total", "Disks: 4 | Moves: 15", None),
            ("a row for another size", "| 4 | 15 moves |", None),
            ("a time, then the total", "Time: 12 ms; moves: 9", Some(9)),
            ("two totals", "Fewest moves: 7 | Your moves: 9", Some(9)),
            ("a total, then a denial", "Solved in 9 moves, not bad!", Some(9)),
            ("a denial, then a total", "It is not hard, 9 moves are enough", None),
            ("a raised n", "Total moves: 2n − 1 = 9", Some(9)),
            ("a power in HTML", "Total moves: 2<sup>3</sup> - 1 = 9", Some(9)),
            ("only a formula", "Minimum moves: 2n - 1", None),
            ("a dash before a remark", "Total moves: 9 - optimal", Some(9)),
            ("brackets in the label", "Total moves (2^n - 1): 9", Some(9)),
            ("another unit", "Total: 12 ms", None),
            ("step numbers", "Steps 1, 2 and 4 use peg B", None),
            ("a denial", "It cannot be done in 2 moves.", None),
            ("a short denial", "2 moves aren't enough", None),
            ("a rate", "Speed: 1200 moves/s", None),
            ("a list", "moves = [1, 0, 2]", None),
            ("a list in a box", r"\boxed{\text{moves} = [[1, 0, 2]]}", None),
            ("a key before the list's", r#"{"id":3,"moves":"#, None),
            ("the key of solve --json", r#"{"a":"b/c","total":9,"moves":["#, Some(9)),
            ("all disks", "Moves for 3 disks: 9", Some(9)),
            ("n is no total", "Steps for n=3", None),
            ("disks in the label", "Total disk moves: 9", Some(9)),
            ("disks in a further sentence", "Solved in 9 moves! Disks are on C.", Some(9)),
            ("another puzzle", "n=4 needs 15 moves", None),
            ("other disks", "It is 3 moves for two disks", None),
            ("one disk", "The smallest disk makes 4 moves", None),
            ("a part", "The first 3 moves clear the way", None),
            ("those to come", "Moves left: 0", None),
            ("prose", "Getting that much out of the way and back again takes 6 moves", None),
            (
                "a long line that sums up",
                "Well done, the puzzle with 3 disks has now been solved in just 9 moves",
                Some(9),
            ),
        ] {
            let total =
                Total::in_line(line, 3).map(|mut total| total.counts.pop().flatten().unwrap());
            assert_eq!(total, expected.map(Count::from), "{rule}");
        }
        for noun in MOVES.into_iter().flat_map(|noun| [noun.to_owned(), noun.to_uppercase()]) {
            assert!(Total::in_line(&format!("9 {noun}"), 3).is_some(), "{noun}");
        }
        for line in ["Total moves: 3.5", "Total moves: None"] {
            assert!(Total::in_line(line, 3).unwrap().counts == [None], "{line}");
        }
    }
}
