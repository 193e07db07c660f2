//! Decides whether two wordings are similar enough to belong to one list.

use super::{slot::SlotKind, wording::Wording};
use crate::verify::infer::naming::token::punctuation;

/// Two wordings are close if they differ in at most this many words.
const CLOSE_WORDS: usize = 2;

/// Whether lines with the `other` wording resemble the moves. `lines` is the number of such lines.
pub fn may_join(other: &Wording, main: &Wording, lines: usize) -> bool {
    if other.sample.is_aside && !main.sample.is_aside {
        return false;
    }
    if !main.numbering().is_empty() {
        return are_numbered_alike(other, main);
    }
    // A single line is more likely to be a remark, so it must be about as short as the moves and
    // similar to them.
    let is_as_terse = other.sample.token_count <= main.sample.token_count + CLOSE_WORDS;
    lines > 1 || (is_as_terse && is_similar(other, main))
}

fn are_numbered_alike(one: &Wording, other: &Wording) -> bool {
    let slots = one.numbering().iter().map(|slot| &slot.kind);
    let others = other.numbering().iter().map(|slot| &slot.kind);
    slots.eq(others) && mark_after_step(one) == mark_after_step(other)
}

fn mark_after_step(wording: &Wording) -> Option<char> {
    punctuation(&wording.slots.get(wording.numbering().len())?.gap).next()
}

/// Whether both wordings name the disk, or have nearly the same words.
fn is_similar(other: &Wording, main: &Wording) -> bool {
    if other.has(&SlotKind::Disk) && main.has(&SlotKind::Disk) {
        return true;
    }
    if main.has_distinctive_words() { are_close(other, main) } else { other.words().count() == 0 }
}

fn are_close(one: &Wording, other: &Wording) -> bool {
    unshared_words(one, other) + unshared_words(other, one) <= CLOSE_WORDS
}

fn unshared_words(wording: &Wording, other: &Wording) -> usize {
    wording.words().filter(|word| !other.has(&word.kind)).count()
}
