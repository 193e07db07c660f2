//! Removes the time stamp that a log puts at the start of each line. Otherwise its numbers could be
//! read as steps, disks or totals.

use std::borrow::Cow;

use super::words::{is_any_word, plain};
use crate::notation::is_number;

/// A date or a time of day contains one of these patterns, where `9` means any digit.
const SHAPES: [&str; 6] =
    ["9999-99-99", "9999/99/99", "9/9999", "99.99.9999", "9:99:99", "9999999999.9"];
/// The characters other than digits that can appear inside a date or a time.
const INNER_MARKS: [char; 7] = ['-', '/', ':', '.', ',', '+', 'T'];
/// The characters that can separate the words of a time stamp.
const SEPARATORS: [char; 4] = [' ', '\t', ':', ','];
/// A shorter word, such as `A` or `AC`, may be a peg or a move.
const MIN_NAME_LETTERS: usize = 3;
/// These words belong to the answer, even if a time follows them.
const ANSWER_WORDS: [&str; 6] = ["move", "moves", "total", "disk", "disc", "ring"];

/// Returns the line in its [`plain`] form, without a time stamp. Colour codes are removed first,
/// because they can surround the stamp.
pub fn plain_without_stamp(line: &str) -> Cow<'_, str> {
    match plain(line) {
        Cow::Borrowed(line) => without_stamp(line).into(),
        Cow::Owned(line) => without_stamp(&line).to_owned().into(),
    }
}

/// Looks at the numbers and capitalised words at the start of the line, and removes everything up
/// to the last date or time among them. For `[INFO] Jan 5 10:00:07 A -> B`, it returns `A -> B`.
fn without_stamp(line: &str) -> &str {
    let mut after_stamp = None;
    let mut rest = line;
    let mut previous = "";
    loop {
        rest = rest.trim_start_matches(SEPARATORS);
        if let Some(after) = after_date_or_time(rest) {
            after_stamp = Some(after);
            rest = after;
            previous = "";
            continue;
        }
        let (word, after) = first_word(rest);
        if !may_be_in_stamp(word, previous) {
            break;
        }
        rest = after;
        previous = word;
    }
    let Some(rest) = after_stamp else { return line };
    let stamp = &line[..line.len() - rest.len()];
    let rest = after_zone_offset(rest).unwrap_or(rest);
    let rest = after_year(rest).filter(|_| names_day_and_month(stamp)).unwrap_or(rest);
    rest.trim_start_matches(SEPARATORS)
}

fn after_date_or_time(text: &str) -> Option<&str> {
    if let Some((inside, rest)) = split_brackets(text) {
        return (has_date_or_time(inside) || is_elapsed_time(inside)).then_some(rest);
    }
    let (word, rest) =
        split_while(text, |next| next.is_ascii_digit() || INNER_MARKS.contains(&next));
    let word = word.trim_end_matches(INNER_MARKS);
    let rest = rest.strip_prefix('Z').unwrap_or(&text[word.len()..]);
    (ends_word(rest) && has_date_or_time(word)).then_some(rest)
}

/// Splits off a word such as `5`, `5.`, `Jan` or `[INFO]`, and removes its punctuation.
fn first_word(text: &str) -> (&str, &str) {
    let (word, rest) =
        split_brackets(text).unwrap_or_else(|| split_while(text, char::is_alphanumeric));
    (word.trim(), rest.trim_start_matches(['.', ')']))
}

/// Accepts a number or a capitalised word, unless it is likely to be part of the answer. Examples
/// are the two short numbers in `1 3 10:00:07`, and the word in `Disk 2 [10:00:07]`.
fn may_be_in_stamp(word: &str, previous: &str) -> bool {
    if is_number(word) {
        return word.len() > 2 || !is_number(previous);
    }
    word.len() >= MIN_NAME_LETTERS
        && word.starts_with(char::is_uppercase)
        && word.chars().all(char::is_alphabetic)
        && !is_any_word(word, &ANSWER_WORDS)
}

/// Whether the stamp is like `Mon Jan 5 10:00:07`. Only that form puts the year last. After any
/// other stamp, a number such as 2026 may be a step.
fn names_day_and_month(stamp: &str) -> bool {
    stamp.split_whitespace().filter(|word| word.contains(char::is_lowercase)).count() >= 2
}

/// Skips ` +0100` or ` -05:00`.
fn after_zone_offset(text: &str) -> Option<&str> {
    let unsigned = text.strip_prefix(" +").or(text.strip_prefix(" -"))?;
    let (offset, rest) = split_while(unsigned, |next| next.is_ascii_digit() || next == ':');
    (offset.replace(':', "").len() == 4).then_some(rest)
}

/// Skips ` 2026` or ` UTC 2026`.
fn after_year(text: &str) -> Option<&str> {
    let (_zone, rest) = split_while(text.strip_prefix(' ')?, |next| next.is_ascii_uppercase());
    let (year, rest) = split_while(rest.trim_start(), |next| next.is_ascii_digit());
    (year.len() == 4 && ends_word(rest)).then_some(rest)
}

fn split_brackets(text: &str) -> Option<(&str, &str)> {
    text.strip_prefix('[')?.split_once(']')
}

fn split_while(text: &str, accepts: impl Fn(char) -> bool) -> (&str, &str) {
    text.split_at(text.find(|next| !accepts(next)).unwrap_or(text.len()))
}

fn ends_word(rest: &str) -> bool {
    rest.chars().next().is_none_or(|next| next == '\n' || SEPARATORS.contains(&next))
}

fn has_date_or_time(text: &str) -> bool {
    // Most calls are for step numbers and stacks of disks. This test rejects them without
    // allocating.
    if !text.contains(['-', '/', '.', ':']) {
        return false;
    }
    let shape = text.replace(|character: char| character.is_ascii_digit(), "9");
    SHAPES.iter().any(|known| shape.contains(known))
}

/// Matches `2.97` or `0.4 ms`. The decimal point is required, because `[2]` is a step or a disk.
fn is_elapsed_time(text: &str) -> bool {
    let number = text.trim_end_matches(char::is_alphabetic).trim();
    number.contains('.') && !number.ends_with('.') && number.parse::<f64>().is_ok()
}

#[cfg(test)]
mod tests {
    use super::plain_without_stamp;

    #[test]
    fn a_date_or_a_time_is_removed() {
        for stamp in [
            "2026/01/05 10:00:07",
            "2026-01-05T10:00:07.123+01:00",
            "2026-01-05T10:00:07Z",
            "2026-01-05 10:00:07 -0500",
            "1/5/2026 9:00:07,5",
            "Jan  5 10:00:07",
            "Tue Mar  9 08:15:00 2027",
            "Tue Mar  9 08:15:00 CET 2027",
            "Tue, 09 Mar 2027 08:15:00 +01:00",
            "[DEBUG] 2027-03-09 08:15:00:",
            "7. 08:15:00",
            "[INFO] Tue Mar  9 08:15:00 2027:",
            "Mar 9 2027 08:15:00",
            "WARN [412] 08:15:00",
            "\x1b[90m08:15:00\x1b[0m",
            "1767607207.25",
            "05.01.2026",
            "[Mon Jan 5 10:00:07 2026]",
            "[   2.970000]",
            "[0.4 ms]",
        ] {
            assert_eq!(plain_without_stamp(&format!("{stamp} 1 -> 3\n")), "1 -> 3\n");
        }
        assert_eq!(plain_without_stamp("08:15:00,250:TRACE:A B"), "TRACE:A B");
        assert_eq!(plain_without_stamp("Mar 9 08:15:00 2027 A B"), "2027 A B");
        assert_eq!(plain_without_stamp("08:15:00 1 2 [0.4 ms]"), "1 2 [0.4 ms]");
    }

    #[test]
    fn steps_disks_and_pegs_stay() {
        for line in [
            "[2] A -> B",
            "[2.] A B",
            "[2, 1] [] []",
            "1.2 3",
            "12:1:3",
            "Mar 1 3",
            " 10:00:07A B",
            "1 3 10:00:07\n",
            "1 3 10:00:07 AM",
            "Disk 2 [10:00:07] A B",
            "Total Moves: 4, Elapsed: 00:00:01.20 s",
            "A B 10:00:07 ok",
            "Move 2027 from A to B",
        ] {
            assert_eq!(plain_without_stamp(line), line);
        }
    }
}
