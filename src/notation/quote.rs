//! Other people's text, made safe to show in a terminal.

const MOST_CHARACTERS: usize = 100;

/// The text, shortened and escaped, in quotes.
pub fn quote(text: &str) -> String {
    format!("'{}'", shorten(text))
}

/// The start of the text, escaped.
pub fn shorten(text: &str) -> String {
    match text.char_indices().nth(MOST_CHARACTERS) {
        Some((end, _)) => escape(&text[..end]) + "…",
        None => escape(text),
    }
}

/// The text with escapes for its control characters, and for spaces that pass for a plain one or none.
pub fn escape(text: &str) -> String {
    let is_odd_space =
        |it: char| it != ' ' && it.is_whitespace() || matches!(it, '\u{200b}' | '\u{feff}');
    let mut escaped = String::new();
    for character in text.chars() {
        match is_control(character) || is_odd_space(character) {
            true => escaped.extend(character.escape_default()),
            false => escaped.push(character),
        }
    }
    escaped
}

/// Line separators and direction overrides count too.
pub fn is_control(character: char) -> bool {
    character.is_control() || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}
