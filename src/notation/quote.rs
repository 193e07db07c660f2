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

/// The text with escapes for control characters, those that reorder text included.
pub fn escape(text: &str) -> String {
    let escaped = text.chars().map(|character| match character {
        '\0'..='\x1f' | '\x7f'..='\u{9f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => {
            character.escape_default().to_string()
        }
        _ => character.to_string(),
    });
    escaped.collect()
}
