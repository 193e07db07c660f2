//! Finds the part of the input to judge. It skips a model's reasoning, and prefers an answer block.

use std::ops::Range;

use memchr::memchr2_iter;

use crate::verify::read::tag::{TagKind, tag_starting};

pub struct Tag {
    pub span: Range<usize>,
    pub kind: TagKind,
}

/// A part of the head that may be the answer.
#[derive(Clone)]
pub struct Answer {
    pub span: Range<usize>,
    /// Whether the next answer tag ends it.
    pub is_block: bool,
}

/// Returns the parts that may be the answer, in order of preference. The first part with moves is
/// used. The result is empty if a reasoning block is never closed.
pub fn answers(head: &str) -> Vec<Answer> {
    let mut tags: Vec<Tag> = tags(head).collect();
    let mut start = 0;
    if let Some(last) = tags.iter().rposition(|tag| tag.kind == TagKind::ReasoningEnd) {
        start = tags[last].span.end;
        tags.drain(..=last);
    }
    if tags.iter().any(|tag| tag.kind.is_reasoning()) {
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

pub fn tags(text: &str) -> impl Iterator<Item = Tag> {
    memchr2_iter(b'<', b'[', text.as_bytes()).filter_map(|start| {
        let (kind, length) = tag_starting(&text[start..])?;
        Some(Tag { span: start..start + length, kind })
    })
}

#[cfg(test)]
mod tests {
    #[test]
    fn reasoning_is_skipped_and_blocks_come_last_first() {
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
