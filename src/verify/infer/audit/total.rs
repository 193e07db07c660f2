//! The total that a line gives: the number just before a word for moves, the number after such a
//! label, or a bare number.

use hanoi::Count;

use crate::{
    notation::is_number,
    verify::infer::{
        kind::MAX_TERSE_WORDS,
        naming::token::stands_for_number,
        words::{Word, is_any_word, is_word, words},
    },
};

/// A longer number is no total of a list that could be read, and would take long to parse.
const MAX_DIGITS: usize = 10_000;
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
/// With more words before a colon, as in `Here are the moves: 1.`, a line is prose, unless it sums up.
const MAX_LABEL_WORDS: usize = 3;
const DISK: [&str; 3] = ["disk", "disc", "ring"];
const DISKS: [&str; 3] = ["disks", "discs", "rings"];
const OPERATORS: [char; 7] = ['+', '-', '−', '–', '*', '×', '^'];

pub struct Total {
    /// The stated number. It is `None` where that is no whole number, such as `3.5` or `None`.
    pub moves: Option<Count>,
    /// Whether the line has nothing else.
    pub is_bare: bool,
}

impl Total {
    /// The total that a line states, in a puzzle with so many `disks`.
    pub fn in_line(text: &str, disks: usize) -> Option<Self> {
        let mut runs = text.split(|next: char| !next.is_ascii_alphabetic());
        if !text.contains(|next: char| next.is_ascii_digit()) && !runs.any(stands_for_number) {
            return None;
        }
        let words = whole_numbers(text);
        if let Some(pair) = words.windows(2).find(|pair| is_json_total(&pair[0], &pair[1])) {
            return Self::of(&pair[1], false);
        }
        if let [only] = &words[..] {
            // An indented number is part of a drawing.
            let is_bare = text.trim_end().trim_matches(['*', '`', '$']) == only.text;
            return Self::of(only, true).filter(|total| is_bare && total.moves.is_some());
        }
        let at = (1..words.len().min(MAX_TERSE_WORDS))
            .find(|&at| is_labelled_count(at, &words, disks))
            .or_else(|| count_in_prose(text, &words, disks))?;
        Self::of(&words[at], false)
    }

    pub fn has_noun(text: &str) -> bool {
        noun(&words(text)).is_some()
    }

    /// The total that this word gives. After a point may come groups of digits, as in `1.000`, or
    /// zeros, as in `7.0`. Anything else there is a fraction.
    fn of(number: &Word, is_bare: bool) -> Option<Self> {
        let whole = match number.text.split_once('.') {
            None => number.text,
            Some(("0", _)) => "",
            Some((_, groups)) if groups.split('.').all(|group| group.len() == 3) => number.text,
            Some((whole, zeros)) if zeros.bytes().all(|digit| digit == b'0') => whole,
            Some(_) => "",
        };
        let digits = whole.replace([',', '.', ' '], "");
        (digits.len() <= MAX_DIGITS).then(|| Self { moves: digits.parse().ok(), is_bare })
    }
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

/// Whether the word at this index is the number in `Total moves: 7`. A remark after it makes no
/// difference, but a sum that it is part of does.
fn is_labelled_count(at: usize, words: &[Word], disks: usize) -> bool {
    if !matches!(words[at].gap.trim_matches([' ', '*']), ":" | "=") {
        return false;
    }
    let label = &words[..at];
    let later = &words[at + 1..];
    let is_label = match label {
        [_] => !later.first().is_some_and(counts_something_else),
        _ => label.len() <= MAX_LABEL_WORDS || sums_up(label),
    };
    if !is_label {
        return false;
    }
    let labelled = &words[..=at];
    let is_total = noun(labelled).is_some_and(|noun| {
        count_index(noun, labelled) == Some(at) && !counts_a_part(at, noun, labelled, disks)
    });
    is_total && !is_term(at, words) && !adds_more(later)
}

/// Whether the word after a number gives it another meaning, as in `Total: 3 disks` or `Steps: 1) lift`.
/// A label of one word is too vague to overrule that.
fn counts_something_else(next: &Word) -> bool {
    matches!(next.gap.trim(), "" | ")" | ".") && !is_any_word(next.text, &MOVES)
}

/// Whether the words go on as `(first part) + 1` does. `(3 + 1)` only explains the number before it.
fn adds_more(words: &[Word]) -> bool {
    let marks = String::from_iter(words.iter().map(|word| word.gap));
    let is_balanced = |marks: &str| marks.matches('(').count() == marks.matches(')').count();
    marks.split_once('+').is_some_and(|(before, _)| is_balanced(before))
}

/// The index of the number in `Solved in 7 moves`, where nothing in the line makes it another count.
fn count_in_prose(text: &str, words: &[Word], disks: usize) -> Option<usize> {
    let noun = noun(words)?;
    let at = count_index(noun, words)?;
    let is_list = words[at].gap.contains('[') || text.trim_end().ends_with(['[', ']']);
    let is_rate = text.contains('/');
    let is_open_sum = text.contains('+') && !words[at].gap.contains('=');
    let is_other_count =
        is_list || is_rate || is_open_sum || is_long(text, words) || is_denial(words);
    (!is_other_count && !counts_a_part(at, noun, words, disks)).then_some(at)
}

fn is_denial(words: &[Word]) -> bool {
    let is_short_not = |word: &Word| word.text == "t" && matches!(word.gap, "'" | "’");
    words.iter().any(|word| is_any_word(word.text, &DENIALS) || is_short_not(word))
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

/// The index of the number that goes with the noun: the 7 of `7 moves`, or else of `moves 7`,
/// `moves needed: 7` or `moves in all is 7`.
fn count_index(noun: usize, words: &[Word]) -> Option<usize> {
    let may_count = |&at: &usize| is_count(&words[at]) && !is_term(at, words);
    let just_before = noun.checked_sub(1).filter(|_| !words[noun].gap.contains([',', '.', ')']));
    let follows_label = |&at: &usize| {
        let before = words[at - 1].text;
        let has_sign = words[at].gap.contains([':', '=']) || is_any_word(before, &["is", "are"]);
        let is_last = at + 1 == words.len();
        // The 3 of `n = 3` or `disks: 3, and so on` counts disks. The 7 of `moves for 3 disks: 7`
        // does not.
        let counts_disks = is_word(before, "n") || (is_any_word(before, &DISKS) && !is_last);
        (has_sign && !counts_disks) || (is_last && at == noun + 1)
    };
    just_before.filter(may_count).or((noun + 1..words.len()).filter(may_count).find(follows_label))
}

/// Whether the word at this index is part of a sum or a range.
fn is_term(at: usize, words: &[Word]) -> bool {
    let is_operand = |word: &Word| is_count(word) || is_word(word.text, "n");
    let are_joined = |pair: &[Word]| pair.iter().all(is_operand) && pair[1].gap.contains(OPERATORS);
    words[at.saturating_sub(1)..words.len().min(at + 2)].windows(2).any(are_joined)
}

fn is_long(text: &str, words: &[Word]) -> bool {
    let length = text.split_whitespace().filter(|word| word.contains(char::is_alphanumeric));
    length.count() > if sums_up(words) { 2 * MAX_TERSE_WORDS } else { MAX_TERSE_WORDS }
}

/// Whether the number at `count` is that of only some moves, or of another puzzle's.
fn counts_a_part(count: usize, noun: usize, words: &[Word], disks: usize) -> bool {
    let disks = disks.to_string();
    let shows_part = |at: usize| {
        let word = words[at].text;
        let before = words[..at].last().map_or("", |before| before.text);
        // `3 disk`, `disk moves`, `all disks` and a sentence that begins with `Disks` are the whole.
        if is_any_word(word, &DISK) {
            return before != disks && at + 1 != noun;
        }
        if is_any_word(word, &DISKS) {
            let is_all = before == disks || is_any_word(before, &["all", "of", "the", "moves", ""]);
            return !is_all && at + 1 != noun;
        }
        let is_other_number = at < count && is_number(word) && word != disks && !is_term(at, words);
        is_other_number || is_any_word(word, &PARTS) || (at == noun + 1 && is_word(word, "left"))
    };
    (0..words.len()).any(shows_part)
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
            let total = Total::in_line(line, 3).map(|total| total.moves.unwrap());
            assert_eq!(total, expected.map(Count::from), "{rule}");
        }
        for noun in MOVES.into_iter().flat_map(|noun| [noun.to_owned(), noun.to_uppercase()]) {
            assert!(Total::in_line(&format!("9 {noun}"), 3).is_some(), "{noun}");
        }
        for line in ["Total moves: 3.5", "Total moves: None"] {
            assert!(Total::in_line(line, 3).unwrap().moves.is_none(), "{line}");
        }
    }
}
