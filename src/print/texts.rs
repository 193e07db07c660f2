//! The text of each move, in a table that is indexed by its disk and its pegs.

use hanoi::Move;

use super::layout::{Blank, Layout, MoveText};

/// On three pegs, the moves of 113 disks each have their own. Others take turns, so memory stays flat.
const SLOTS: usize = 1024;
/// A copy of fixed length needs no call, which would cost more than the rest of a move.
const SHORT_BYTES: usize = 48;

pub struct Texts<'a> {
    layout: &'a Layout,
    pegs: usize,
    slots: Box<[Option<Slot>; SLOTS]>,
}

struct Slot {
    own: Move,
    text: MoveText,
    /// The start of the text with padding after it, where it is that short.
    padded: Option<[u8; SHORT_BYTES]>,
}

impl<'a> Texts<'a> {
    pub fn new(layout: &'a Layout, pegs: usize) -> Self {
        Self { layout, pegs, slots: Box::new([const { None }; SLOTS]) }
    }

    /// Appends the move's text up to its first blank, and returns the blanks.
    #[inline(always)]
    pub fn begin(&mut self, next: Move, out: &mut Vec<u8>) -> &[Blank] {
        let index = (next.disk * self.pegs + next.from) * self.pegs + next.to;
        let slot = &mut self.slots[index % SLOTS];
        slot.take_if(|slot| slot.own != next);
        let Slot { text, padded, .. } = slot.get_or_insert_with(|| Slot::new(next, self.layout));
        let end = out.len() + text.start.len();
        match padded {
            Some(padded) => out.extend_from_slice(padded),
            None => out.extend_from_slice(text.start.as_bytes()),
        }
        out.truncate(end);
        &text.blanks
    }
}

impl Slot {
    #[cold]
    fn new(own: Move, layout: &Layout) -> Self {
        let text = layout.text(own);
        let mut padded = text.start.clone().into_bytes();
        padded.resize(padded.len().max(SHORT_BYTES), 0);
        Self { own, text, padded: padded.try_into().ok() }
    }
}
