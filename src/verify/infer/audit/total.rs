//! Finds the totals that a line states, such as `Total moves: 7`, `Solved in 7 moves` or just `7`.

use hanoi::Count;

use super::clause::{counts_in_clauses, is_count, noun};
use crate::{
    notation::is_number,
    verify::infer::{
        naming::token::stands_for_number,
        words::{Word, words},
    },
};

/// A longer number cannot be the total of any readable list, and would be slow to parse.
const MAX_DIGITS: usize = 10_000;

pub struct Total {
    /// The number in each clause that states a total. It is `None` for a value that is not a whole
    /// number, such as `3.5` or `None`.
    pub counts: Vec<Option<Count>>,
    /// Whether the line has only the number.
    pub is_bare: bool,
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

/// Parses a whole number. A point may be followed by groups of digits, as in `1.000`, or by zeros,
/// as in `7.0`. Anything else after a point is a fraction.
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

/// Splits a line into words, but keeps numbers such as `2,187` and `7.0` in one piece.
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

/// Matches `"total": 7`, which `solve --json` writes. The line may have any length.
fn is_json_total(key: &Word, value: &Word) -> bool {
    key.text == "total"
        && key.gap.ends_with('"')
        && value.gap.trim_end() == "\":"
        && is_count(value)
}

#[cfg(test)]
mod tests {
    use super::{super::clause::MOVES, *};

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
            ("a remark after a dash", "Total moves: 9 - max 10", Some(9)),
            ("a remark in square brackets", "Total moves: 9 [max 10]", Some(9)),
            ("a formula in brackets", "Total moves: (2^3) - 1 = 9", Some(9)),
            ("brackets in a later label", "Total moves: 9 (max 10), time (ms): 12", Some(9)),
            ("brackets before a sign", "Number of moves (2^n - 1) = 9", Some(9)),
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
            ("n is not a total", "Steps for n=3", None),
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
