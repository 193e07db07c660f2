//! The part of a text that counts: not a model's draft, and its answer block if it has one.

use std::ops::Range;

const MOST_TAG_BYTES: usize = 32;
const FINAL_CHANNEL: &str = "<|channel|>final<|message|>";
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
    let mut tags = Vec::from_iter(tags(head));
    // `[Reasoning]` is a heading, unless something closes it. `[THINK]` never is.
    let closed = tags.iter().rfind(|tag| tag.is_draft && tag.closes).map_or(0, |tag| tag.span.end);
    let is_heading = |tag: &str| tag.starts_with('[') && !tag.eq_ignore_ascii_case("[think]");
    tags.retain(|tag| {
        !(tag.is_draft && tag.span.start >= closed && is_heading(&head[tag.span.clone()]))
    });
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

/// Tags such as `</think>`, `[THINK]`, `<|end_of_thought|>`, `<|channel|>` and `<final_answer>`.
pub fn tags(text: &str) -> impl Iterator<Item = Tag> {
    memchr::memchr2_iter(b'<', b'[', text.as_bytes()).filter_map(|start| tag_at(text, start))
}

fn tag_at(text: &str, start: usize) -> Option<Tag> {
    if text[start..].starts_with(FINAL_CHANNEL) {
        return Some(Tag {
            span: start..start + FINAL_CHANNEL.len(),
            is_draft: true,
            closes: true,
        });
    }
    let is_name = |byte: &u8| byte.is_ascii_alphabetic() || b"/|_:-".contains(byte);
    let end =
        start + 1 + text[start + 1..].bytes().take(MOST_TAG_BYTES).take_while(is_name).count();
    let name =
        text[end..].starts_with(['>', ']']).then(|| text[start + 1..end].to_ascii_lowercase())?;
    let is_draft = name == "|channel|" || DRAFT_WORDS.iter().any(|word| name.contains(word));
    let closes = name.contains('/')
        || name.trim_matches('|').starts_with("end")
        || name.trim_matches('|').ends_with("end");
    (is_draft || name.contains("answer")).then_some(Tag { span: start..end + 1, is_draft, closes })
}

/// Whether the text ends in `moves =`, `"moves":` or the like.
pub fn ends_in_label(text: &str) -> bool {
    let is_dressing = |character: char| character.is_whitespace() || "\"'`*".contains(character);
    let label = text.trim_end_matches(is_dressing).strip_suffix(['=', ':']).unwrap_or_default();
    let word = label.trim_end_matches(is_dressing).rsplit(|it: char| !it.is_alphabetic()).next();
    word.is_some_and(|word| word.eq_ignore_ascii_case("moves"))
}

#[cfg(test)]
mod tests {
    #[test]
    fn drafts_are_dropped_and_blocks_come_last_first() {
        for (text, expected) in [
            ("a[THINK]<answer>b[/THINK]c", &["c"][..]),
            ("a</thinking>b<think>c", &[]),
            ("<extended_thinking>a", &[]),
            ("<|begin_of_thought|>a<|end_of_thought|>b", &["b"]),
            ("[THINK]a", &[]),
            ("[Reasoning]a", &["[Reasoning]a"]),
            ("[Reasoning]a[/Reasoning]b", &["b"]),
            ("<|channel|>analysis<|message|>a", &[]),
            ("<|channel|>analysis<|message|>a<|channel|>final<|message|>b", &["b"]),
            ("a<answer>b</answer>c<ANSWER>d", &["d", "b"]),
            ("<answer>a<answer>b", &["b", "a", "<answer>a<answer>b"]),
        ] {
            let places: Vec<&str> =
                super::places(text).into_iter().map(|it| &text[it.span]).collect();
            assert_eq!(places, expected);
        }
    }
}
