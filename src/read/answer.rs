//! The part of a text that counts: not a model's draft, and its answer block if it has one.

use std::ops::Range;

const MOST_TAG_BYTES: usize = 32;
const DRAFT_WORDS: [&str; 4] = ["think", "thought", "reasoning", "scratchpad"];

/// The start or end of a draft or an answer block.
pub struct Tag {
    pub span: Range<usize>,
    pub is_draft: bool,
    pub closes: bool,
}

#[derive(Clone, Default)]
pub struct Answer {
    pub span: Range<usize>,
    /// Whether the next answer tag ends it.
    pub is_block: bool,
}

/// Where the answer may be, in order: the first of these with moves counts. A draft that is never
/// closed leaves no place at all.
pub fn places(head: &str) -> Vec<Answer> {
    let tags = Vec::from_iter(tags(head));
    let (start, tags) = match tags.iter().rposition(|tag| tag.is_draft) {
        Some(last) if tags[last].closes => (tags[last].span.end, &tags[last + 1..]),
        Some(_) => return Vec::new(),
        None => (0, &tags[..]),
    };
    let mut places = Vec::new();
    for at in (0..tags.len()).rev().filter(|&at| !tags[at].closes) {
        let end = tags.get(at + 1).map_or(head.len(), |next| next.span.start);
        places.push(Answer { span: tags[at].span.end..end, is_block: true });
    }
    // A tag that is never closed may only have been mentioned.
    if !tags.windows(2).any(|pair| !pair[0].closes && pair[1].closes) {
        places.push(Answer { span: start..head.len(), is_block: false });
    }
    places
}

/// Tags such as `</think>`, `[THINK]`, `<|end_of_thought|>` and `<final_answer>`.
pub fn tags(text: &str) -> impl Iterator<Item = Tag> {
    memchr::memchr2_iter(b'<', b'[', text.as_bytes()).filter_map(|start| tag_at(text, start))
}

fn tag_at(text: &str, start: usize) -> Option<Tag> {
    let is_name = |byte: &u8| byte.is_ascii_alphabetic() || b"/|_:-".contains(byte);
    let end =
        start + 1 + text[start + 1..].bytes().take(MOST_TAG_BYTES).take_while(is_name).count();
    let name = text[start + 1..end].to_ascii_lowercase();
    let is_draft = DRAFT_WORDS.iter().any(|word| name.contains(word));
    let is_tag = text[end..].starts_with(['>', ']']) && (is_draft || name.contains("answer"));
    let closes = name.contains('/') || name.contains("end");
    is_tag.then_some(Tag { span: start..end + 1, is_draft, closes })
}

#[cfg(test)]
mod tests {
    #[test]
    fn drafts_are_dropped_and_blocks_come_last_first() {
        for (text, expected) in [
            ("a[THINK]<answer>b[/THINK]c", &["c"][..]),
            ("a</thinking>b<think>c", &[]),
            ("a<answer>b</answer>c<ANSWER>d", &["d", "b"]),
            ("<answer>a<answer>b", &["b", "a", "<answer>a<answer>b"]),
        ] {
            let places: Vec<&str> =
                super::places(text).into_iter().map(|it| &text[it.span]).collect();
            assert_eq!(places, expected);
        }
    }
}
