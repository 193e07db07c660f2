//! The part of a text that counts: not a model's draft, and its answer block if it has one.

use std::ops::Range;

use memchr::{memchr2_iter, memmem};

/// A tag with one of these in its name belongs to a draft. For any other, there is `--answer-after`.
const DRAFT_WORDS: [&str; 4] = ["think", "thought", "reasoning", "scratchpad"];
const ANSWER_WORD: &str = "answer";
/// Every channel is a draft, up to the message of the final one.
const CHANNEL: &str = "<|channel|>";
const MESSAGE: &str = "<|message|>";
/// Between the two, there may be more than the name, as in `final <|constrain|>json`.
const MOST_CHANNEL_BYTES: usize = 64;
const MOST_NAME_BYTES: usize = 32;

pub struct Tag {
    pub span: Range<usize>,
    pub kind: TagKind,
}

#[derive(Clone, Copy, PartialEq)]
pub enum TagKind {
    Draft,
    DraftEnd,
    Answer,
    AnswerEnd,
}

/// A part of the head that may be the one that counts.
#[derive(Clone)]
pub struct Answer {
    pub span: Range<usize>,
    /// Whether the next answer tag ends it.
    pub is_block: bool,
}

impl Tag {
    pub fn is_of_draft(&self) -> bool {
        matches!(self.kind, TagKind::Draft | TagKind::DraftEnd)
    }
}

/// The parts that may count, in order: the first of them with moves does. A draft that is never
/// closed leaves none.
pub fn answers(head: &str) -> Vec<Answer> {
    let mut tags: Vec<Tag> = tags(head).collect();
    let mut start = 0;
    if let Some(last) = tags.iter().rposition(|tag| tag.kind == TagKind::DraftEnd) {
        start = tags[last].span.end;
        tags.drain(..=last);
    }
    tags.retain(|tag| !is_heading(tag, head));
    if tags.iter().any(Tag::is_of_draft) {
        return Vec::new();
    }

    let mut answers = Vec::new();
    for (at, tag) in tags.iter().enumerate().rev() {
        if tag.kind == TagKind::Answer {
            let end = tags.get(at + 1).map_or(head.len(), |next| next.span.start);
            answers.push(Answer { span: tag.span.end..end, is_block: true });
        }
    }
    // An answer tag that is never closed may only have been mentioned.
    let is_closed =
        |pair: &[Tag]| pair[0].kind == TagKind::Answer && pair[1].kind == TagKind::AnswerEnd;
    if !tags.windows(2).any(is_closed) {
        answers.push(Answer { span: start..head.len(), is_block: false });
    }
    answers
}

/// `[Reasoning]` is a heading where nothing closes it. `[THINK]` never is.
fn is_heading(tag: &Tag, head: &str) -> bool {
    let text = &head[tag.span.clone()];
    tag.kind == TagKind::Draft && text.starts_with('[') && !text.eq_ignore_ascii_case("[think]")
}

/// Tags such as `</think>`, `[THINK]`, `<|end_of_thought|>`, `<|channel|>` and `<final_answer>`.
pub fn tags(text: &str) -> impl Iterator<Item = Tag> {
    memchr2_iter(b'<', b'[', text.as_bytes()).filter_map(|start| {
        let (kind, length) = tag_starting(&text[start..])?;
        Some(Tag { span: start..start + length, kind })
    })
}

/// The tag that the text starts with, and its length.
fn tag_starting(text: &str) -> Option<(TagKind, usize)> {
    if let Some(rest) = text.strip_prefix(CHANNEL) {
        return Some(match final_header_length(rest) {
            Some(length) => (TagKind::DraftEnd, CHANNEL.len() + length),
            None => (TagKind::Draft, CHANNEL.len()),
        });
    }
    let is_of_name = |byte: &u8| byte.is_ascii_alphabetic() || b"/|_:-".contains(byte);
    let end = 1 + text[1..].bytes().take(MOST_NAME_BYTES).take_while(is_of_name).count();
    if !text[end..].starts_with(['>', ']']) {
        return None;
    }
    Some((kind_of(&text[1..end].to_ascii_lowercase())?, end + 1))
}

/// The length of `final<|message|>` or the like, if the text starts with that.
fn final_header_length(text: &str) -> Option<usize> {
    let header = &text.as_bytes()[..text.len().min(MOST_CHANNEL_BYTES)];
    if !header.trim_ascii_start().starts_with(b"final") {
        return None;
    }
    Some(memmem::find(header, MESSAGE.as_bytes())? + MESSAGE.len())
}

fn kind_of(name: &str) -> Option<TagKind> {
    let name = name.trim_matches('|');
    let closes = name.contains('/') || name.starts_with("end") || name.ends_with("end");
    if DRAFT_WORDS.iter().any(|word| name.contains(word)) {
        Some(if closes { TagKind::DraftEnd } else { TagKind::Draft })
    } else if name.contains(ANSWER_WORD) {
        Some(if closes { TagKind::AnswerEnd } else { TagKind::Answer })
    } else {
        None
    }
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
            ("a<|channel|>final <|constrain|>json<|message|>b", &["b"]),
            ("<|channel|>final json", &[]),
            ("a<answer>b</answer>c<ANSWER>d", &["d", "b"]),
            ("<answer>a<answer>b", &["b", "a", "<answer>a<answer>b"]),
        ] {
            let answers = super::answers(text).into_iter().map(|answer| &text[answer.span]);
            assert_eq!(answers.collect::<Vec<_>>(), expected);
        }
    }
}
