//! Recognises the tags around a model's reasoning and its answer. Both readers accept the same
//! reasoning tags.

use memchr::memmem;

/// A tag whose name contains one of these words marks reasoning. For other tags, use
/// `--answer-after`.
const REASONING_WORDS: [&str; 4] = ["think", "thought", "reasoning", "scratchpad"];
const ANSWER_WORD: &str = "answer";
/// Every channel counts as reasoning, until the message of the final channel begins.
const CHANNEL: &str = "<|channel|>";
const MESSAGE: &str = "<|message|>";
/// The channel name may be followed by other text before the message, as in
/// `final <|constrain|>json`.
const MAX_CHANNEL_BYTES: usize = 64;
const MAX_NAME_BYTES: usize = 32;
pub const MAX_TAG_BYTES: usize = CHANNEL.len() + MAX_CHANNEL_BYTES;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TagKind {
    Reasoning,
    ReasoningEnd,
    Answer,
    AnswerEnd,
}

impl TagKind {
    pub fn is_reasoning(self) -> bool {
        matches!(self, Self::Reasoning | Self::ReasoningEnd)
    }
}

/// Returns the kind and the length of the tag at the start of the text. Examples are `</think>`,
/// `[THINK]`, `<|end_of_thought|>`, `<|channel|>` and `<final_answer>`.
pub fn tag_starting(text: &str) -> Option<(TagKind, usize)> {
    if let Some(rest) = text.strip_prefix(CHANNEL) {
        return Some(match final_header_length(rest) {
            Some(length) => (TagKind::ReasoningEnd, CHANNEL.len() + length),
            None => (TagKind::Reasoning, CHANNEL.len()),
        });
    }
    let closer = match text.bytes().next()? {
        b'<' => '>',
        b'[' => ']',
        _ => return None,
    };
    let is_of_name = |byte: &u8| byte.is_ascii_alphabetic() || b"/|_:-".contains(byte);
    let end = 1 + text[1..].bytes().take(MAX_NAME_BYTES).take_while(is_of_name).count();
    let has_name = end > 1;
    if !has_name || !text[end..].starts_with(closer) {
        return None;
    }
    let name = text[1..end].to_ascii_lowercase();
    let kind = kind_of(&name)?;
    // `[Reasoning]` may be a heading. If it does start reasoning, the closing tag still discards
    // that text.
    let may_be_heading = kind == TagKind::Reasoning && closer == ']' && name != "think";
    (!may_be_heading).then_some((kind, end + 1))
}

/// If the text starts with a header such as `final<|message|>`, returns its length.
fn final_header_length(text: &str) -> Option<usize> {
    let header = &text.as_bytes()[..text.len().min(MAX_CHANNEL_BYTES)];
    if !header.trim_ascii_start().starts_with(b"final") {
        return None;
    }
    Some(memmem::find(header, MESSAGE.as_bytes())? + MESSAGE.len())
}

fn kind_of(name: &str) -> Option<TagKind> {
    let name = name.trim_matches('|');
    let closes = name.contains('/') || name.starts_with("end") || name.ends_with("end");
    if REASONING_WORDS.iter().any(|word| name.contains(word)) {
        Some(if closes { TagKind::ReasoningEnd } else { TagKind::Reasoning })
    } else if name.contains(ANSWER_WORD) {
        Some(if closes { TagKind::AnswerEnd } else { TagKind::Answer })
    } else {
        None
    }
}
