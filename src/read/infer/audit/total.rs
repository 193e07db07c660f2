//! The total that a line gives.

use hanoi::Count;

use crate::{
    notation::{Word, is_any_word, is_number, is_word, words},
    read::infer::naming::token::stands_for_number,
};

/// A longer line is prose, where a number of moves may be that of any part of the solution.
const MOST_WORDS: usize = 8;
/// A longer number is no total of a list that could be read, and would take long to parse.
const MOST_DIGITS: usize = 10_000;
/// A line that says one of these is about the whole, and may be twice as long.
const SUMMING_UP: [&str; 2] = ["total", "solved"];
const COUNTED: [&str; 7] =
    ["moves", "steps", "movements", "operations", "totalmoves", "nummoves", "movecount"];
const TOTALS: [&str; 5] = ["total", "sum", "count", "answer", "boxed"];
/// These may stand beside one of the [`TOTALS`], as in `Move count` and `in total`.
const FILLERS: [&str; 6] = ["move", "step", "in", "the", "final", "is"];
/// With one of these, a line counts only some of the moves, or something else.
const OTHER_COUNTS: [&str; 15] = [
    "left",
    "remaining",
    "first",
    "last",
    "next",
    "each",
    "per",
    "extra",
    "wasted",
    "illegal",
    "invalid",
    "wrong",
    "limit",
    "maximum",
    "cannot",
];
const DISKS: [&str; 7] = ["disk", "disks", "disc", "discs", "ring", "rings", "n"];
/// What else a number beside the total may count.
const UNITS: [&str; 6] = ["pegs", "rods", "s", "ms", "sec", "seconds"];
const OPERATORS: [char; 9] = ['+', '-', '−', '–', '*', '×', '^', '/', '.'];

#[derive(Clone)]
pub struct Total {
    /// There is none where it is no whole number, as `3.5` and `None` are not.
    pub moves: Option<Count>,
    /// Whether the line has nothing else.
    pub is_bare: bool,
}

/// A number, which may be written in groups of three digits.
struct Figure {
    /// The places of its first and its last word.
    first: usize,
    last: usize,
    digits: String,
}

impl Total {
    /// `disks` is how many the puzzle has.
    pub fn in_line(text: &str, disks: usize) -> Option<Self> {
        Self::among(text, &words(text), disks)
    }

    /// The same, where the line's words are at hand.
    pub fn among(text: &str, words: &[Word], disks: usize) -> Option<Self> {
        let figures = figures(words);
        if figures.is_empty() {
            return None;
        }
        if let Some(figure) = figures.iter().find(|figure| is_json_total(figure, words)) {
            return Self::of(figure, false);
        }
        if words.iter().all(|word| is_number(word.text)) {
            // The other marks are those of a drawing, a stack or a list's item.
            let is_plain = |mark: char| mark.is_alphanumeric() || " \t\n*`$.,".contains(mark);
            let [only] = &figures[..] else { return None };
            let total = Self::of(only, true)?;
            return (total.moves.is_some() && text.chars().all(is_plain)).then_some(total);
        }
        let noun = noun(words)?;
        if is_long(text, words) || is_about_a_part(text, words, disks) {
            return None;
        }
        let mut counts = figures.iter().filter(|figure| may_count_moves(figure, words));
        let touches_noun =
            |figure: &&Figure| figure.last + 1 == noun && !words[noun].gap.contains(',');
        let just_before = counts.clone().find(touches_noun);
        let first_after = counts.clone().find(|figure| figure.first > noun);
        Self::of(just_before.or(first_after).or(counts.next_back())?, false)
    }

    /// Whether the line is `Total moves:` or the like, with its number still to come.
    pub fn is_announced_by(text: &str, words: &[Word]) -> bool {
        text.trim_end().ends_with([':', '=']) && !is_long(text, words) && noun(words).is_some()
    }

    fn of(figure: &Figure, is_bare: bool) -> Option<Self> {
        let digits = Some(&figure.digits).filter(|digits| digits.len() <= MOST_DIGITS)?;
        Some(Self { moves: digits.parse().ok(), is_bare })
    }
}

fn figures(words: &[Word]) -> Vec<Figure> {
    let mut figures: Vec<Figure> = Vec::new();
    for (at, word) in words.iter().enumerate().filter(|(_, word)| stands_for_number(word.text)) {
        let is_group = word.text.len() == 3 && matches!(word.gap, "," | "." | " " | "_" | "'");
        match figures.last_mut().filter(|figure| figure.last + 1 == at) {
            Some(figure) if is_group && figure.digits != "0" => {
                figure.digits += word.text;
                figure.last = at;
            }
            Some(figure) if word.gap == "." => {
                if word.text.contains(|digit| digit != '0') {
                    figure.digits += &format!(".{}", word.text);
                }
                figure.last = at;
            }
            _ => figures.push(Figure { first: at, last: at, digits: word.text.to_owned() }),
        }
    }
    figures
}

/// `"total": 7`, as `solve --json` has it, in a line of any length.
fn is_json_total(figure: &Figure, words: &[Word]) -> bool {
    let [.., key, value] = &words[..=figure.first] else { return false };
    key.text == "total" && key.gap.ends_with('"') && value.gap.trim_end() == "\":"
}

/// The place of the word that says that the line is about the number of moves.
fn noun(words: &[Word]) -> Option<usize> {
    let is_of_total = |word: &Word| {
        is_number(word.text) || is_any_word(word.text, &TOTALS) || is_any_word(word.text, &FILLERS)
    };
    let nouns = if words.iter().all(is_of_total) { &TOTALS[..] } else { &COUNTED };
    words.iter().position(|word| is_any_word(word.text, nouns))
}

fn is_long(text: &str, words: &[Word]) -> bool {
    let sums_up = words.iter().any(|word| is_any_word(word.text, &SUMMING_UP));
    let length =
        text.split_whitespace().filter(|word| word.contains(char::is_alphanumeric)).count();
    length > if sums_up { 2 * MOST_WORDS } else { MOST_WORDS }
}

/// `Phase 2: 7 moves`, `7 moves left`, `3 moves + 1 move`, or a count for only some of the disks.
fn is_about_a_part(text: &str, words: &[Word], disks: usize) -> bool {
    let has_label = matches!(words, [name, number, next, ..]
        if is_number(number.text) && next.gap.contains(':') && !is_any_word(name.text, &DISKS));
    let counts_others = |word: &Word| is_any_word(word.text, &OTHER_COUNTS);
    let is_open_sum = text.contains('+') && !text.contains('=');
    let names_some_disks =
        |at: usize| is_any_word(words[at].text, &DISKS) && !are_all_disks(at, words, disks);
    has_label
        || is_open_sum
        || words.iter().any(counts_others)
        || (0..words.len()).any(names_some_disks)
}

/// Whether the noun at this place stands for all so many disks: `3 disks`, `n=3`, `all disks`.
fn are_all_disks(noun: usize, words: &[Word], disks: usize) -> bool {
    let before = noun.checked_sub(1).map(|at| &words[at]).filter(|word| is_number(word.text));
    let after = words.get(noun + 1).filter(|word| is_number(word.text));
    match (before, after) {
        (Some(count), _) => count.text == disks.to_string(),
        (_, Some(count)) => count.text == disks.to_string() && count.gap.contains([':', '=']),
        _ => words.iter().any(|word| is_any_word(word.text, &["all", "total"])),
    }
}

/// It must not be a term of a sum or a range, the number of a list's item, or that of other things.
fn may_count_moves(figure: &Figure, words: &[Word]) -> bool {
    let before = figure.first.checked_sub(1).map(|at| &words[at]);
    let own_gap = words[figure.first].gap;
    let ends_term = before.is_some_and(|word| is_number(word.text)) && own_gap.contains(OPERATORS);
    let is_of_disks = before.is_some_and(|word| {
        is_word(word.text, "n") || word.gap.is_empty() && is_any_word(word.text, &DISKS)
    });
    let Some(after) = words.get(figure.last + 1) else { return !ends_term && !is_of_disks };
    let begins_term = is_number(after.text) && after.gap.contains(OPERATORS);
    let is_item = before.is_none() && after.gap.contains(['.', ')']);
    let has_unit = !after.gap.contains(',')
        && (is_any_word(after.text, &DISKS) || is_any_word(after.text, &UNITS));
    !(ends_term || is_of_disks || begins_term || is_item || has_unit)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_total_is_the_number_that_counts_the_moves() {
        for (rule, line, expected) in [
            ("bare", "**9**", Some(9)),
            ("a drawing is not bare", "|  1  |", None),
            ("two numbers are not bare", "2 1", None),
            ("before the noun", "Done in 9 steps, 4 ms", Some(9)),
            ("after the noun", "Run 2, moves: 9, ms: 4", Some(9)),
            ("far before the noun", "That is 9 legal moves", Some(9)),
            ("only a word for a total", "Move count = 9", Some(9)),
            ("a total of something else", "Total time: 9", None),
            ("groups of digits", "Total moves: 2,187", Some(2187)),
            ("a spreadsheet's number", "Total,9.0", Some(9)),
            ("the result of a sum", "Moves: 2^3 - 1 = 9", Some(9)),
            ("a sum without a result", "It takes 2^n - 1 moves", None),
            ("a range", "Steps 1-7", None),
            ("an item's number", "2. Check the moves", None),
            ("other things after it", "Moves for 3 disks: 9", Some(9)),
            ("other things before it", "Steps for n=3", None),
            ("fewer disks", "2 disks take 9 moves", None),
            ("one disk", "Disk 3 moves 1 time", None),
            ("a part", "Phase 2: 9 moves", None),
            ("other counts", "Invalid moves: 0", None),
            ("prose", "The smaller tower alone needs 3 moves to get out of the way", None),
            (
                "a long line that sums up",
                "The puzzle with 3 disks has now been solved in 9 moves",
                Some(9),
            ),
            ("disks in the total's name", "Total disk moves: 9", Some(9)),
            ("a variable", "moveCount = 9.000000", Some(9)),
            ("an answer", r"The final answer is: \boxed{9}", Some(9)),
            ("all disks", "All disks moved in 9 moves", Some(9)),
            ("a sum in the label", "Total moves (2^3 - 1): 9", Some(9)),
            ("a sum of parts", "3 moves + 1 move + 3 moves", None),
            ("a bare time", "0.012", None),
            ("a bound", "It cannot be done in 6 moves", None),
            ("a key", r#"{"a":"b","c":"d","e":"f","g":"h","total":9,"moves":"#, Some(9)),
        ] {
            let total = Total::in_line(line, 3).map(|total| total.moves.unwrap());
            assert_eq!(total, expected.map(Count::from), "{rule}");
        }
        for line in ["Total moves: 3.5", "Total moves: None"] {
            assert!(Total::in_line(line, 3).unwrap().moves.is_none(), "{line}");
        }
    }
}
