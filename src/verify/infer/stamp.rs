//! The time stamp that a log puts before each line. Its numbers are no steps, disks or totals.

/// A date or a time of day has one of these in it, where `9` stands for any digit.
const SHAPES: [&str; 6] =
    ["9999-99-99", "9999/99/99", "9/9999", "99.99.9999", "9:99:99", "9999999999.9"];
const MONTHS: [&str; 12] =
    ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];
/// What a stamp may hold beside digits, unless it is in brackets.
const MARKS: &str = "-/:.,+TZ";

/// `A -> B`, for `2026/01/05 10:00:07 A -> B` or `[2.97] A -> B`.
pub fn without_stamp(mut line: &str) -> &str {
    while let Some(rest) = after_stamp(line.trim_start()) {
        line = rest.trim_start_matches([' ', '\t']);
    }
    line
}

fn after_stamp(text: &str) -> Option<&str> {
    if let Some(opened) = text.strip_prefix('[') {
        let (inside, rest) = opened.split_once(']')?;
        return (has_date_or_time(inside) || is_elapsed_time(inside)).then_some(rest);
    }
    // A system log has `Jan 5` before the time.
    if let Some(day) = MONTHS.iter().find_map(|month| text.strip_prefix(month)) {
        let time = day.trim_start().trim_start_matches(|next: char| next.is_ascii_digit());
        return after_digits_and_marks(time.trim_start());
    }
    after_digits_and_marks(text)
}

fn after_digits_and_marks(text: &str) -> Option<&str> {
    let rest = text.trim_start_matches(|next: char| next.is_ascii_digit() || MARKS.contains(next));
    let word = &text[..text.len() - rest.len()];
    let is_whole_word = rest.chars().next().is_none_or(char::is_whitespace);
    (is_whole_word && has_date_or_time(word)).then_some(rest)
}

fn has_date_or_time(text: &str) -> bool {
    // Most texts that come here are stacks of disks or steps such as `12.`. They have no mark inside,
    // which is quicker to see than their shape.
    let inside = text.trim_end_matches(['.', ':']);
    if !inside.contains(['-', '/', '.', ':']) {
        return false;
    }
    let shape = text.replace(|character: char| character.is_ascii_digit(), "9");
    SHAPES.iter().any(|known| shape.contains(known))
}

/// `2.97` or `0.4 ms`. Without its point, the number in `[2]` is a step or a disk.
fn is_elapsed_time(text: &str) -> bool {
    let number = text.trim_end_matches(char::is_alphabetic).trim();
    number.contains('.') && !number.ends_with('.') && number.parse::<f64>().is_ok()
}

#[cfg(test)]
mod tests {
    use super::without_stamp;

    #[test]
    fn a_date_or_a_time_is_taken_off() {
        for stamp in [
            "2026/01/05 10:00:07",
            "2026-01-05T10:00:07.123+01:00",
            "1/5/2026 9:00:07,5",
            "Jan  5 10:00:07",
            "1767607207.25",
            "05.01.2026",
            "[Mon Jan 5 10:00:07 2026]",
            "[   2.970000]",
            "[0.4 ms]",
        ] {
            assert_eq!(without_stamp(&format!("{stamp} 1 -> 3\n")), "1 -> 3\n");
        }
    }

    #[test]
    fn steps_disks_and_pegs_stay() {
        for line in
            ["[2] A -> B", "[2.] A B", "[2, 1] [] []", "1.2 3", "12:1:3", "Mar 1 3", " 10:00:07A B"]
        {
            assert_eq!(without_stamp(line), line);
        }
    }
}
