//! Makes text from the user safe to show in a terminal.

/// The maximum number of characters in a quotation.
pub const MAX_QUOTED: usize = 100;

/// Shortens and escapes the text, and puts it in quotes.
pub fn quote(text: &str) -> String {
    format!("'{}'", shorten(text))
}

/// Shortens and escapes the text.
pub fn shorten(text: &str) -> String {
    match text.char_indices().nth(MAX_QUOTED) {
        Some((end, _)) => escape(&text[..end]) + "…",
        None => escape(text),
    }
}

/// Escapes control characters, and spaces that are invisible or look like an ordinary space.
pub fn escape(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for character in text.chars() {
        if is_control(character) || is_odd_space(character) {
            escaped.extend(character.escape_default());
        } else {
            escaped.push(character);
        }
    }
    escaped
}

fn is_odd_space(character: char) -> bool {
    (character.is_whitespace() && character != ' ') || matches!(character, '\u{200b}' | '\u{feff}')
}

/// Line separators and direction overrides count too.
pub fn is_control(character: char) -> bool {
    character.is_control() || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}
