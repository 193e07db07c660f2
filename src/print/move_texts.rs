//! Caches the text of each move for the line printer. The index is computed from the disk and the
//! pegs, which is faster than hashing.

use hanoi::Move;

use super::layout::{Blank, Layout, MoveText};

/// On three pegs, every move of up to 113 disks gets its own slot. In larger puzzles, moves share
/// slots and evict each other, so memory use stays constant.
const SLOTS: usize = 1024;
/// Text of up to this length is copied as a fixed-size array, and the excess is then truncated. A
/// variable-length copy would call `memcpy`, which costs more than all the other work for a move.
const SHORT_BYTES: usize = 48;

pub struct MoveTexts<'a> {
    layout: &'a Layout,
    pegs: usize,
    slots: Box<[Option<Slot>; SLOTS]>,
}

struct Slot {
    cached_move: Move,
    text: MoveText,
    /// `text.start`, padded with zeros. It is `None` if that text is too long.
    padded: Option<[u8; SHORT_BYTES]>,
}

impl<'a> MoveTexts<'a> {
    pub fn new(layout: &'a Layout, pegs: usize) -> Self {
        Self { layout, pegs, slots: Box::new([const { None }; SLOTS]) }
    }

    /// Appends the move's text up to its first blank, and returns the blanks.
    #[inline(always)]
    pub fn write_start(&mut self, next: Move, out: &mut Vec<u8>) -> &[Blank] {
        let index = (next.disk * self.pegs + next.from) * self.pegs + next.to;
        let slot = &mut self.slots[index % SLOTS];
        slot.take_if(|slot| slot.cached_move != next);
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
    fn new(cached_move: Move, layout: &Layout) -> Self {
        let text = layout.text(cached_move);
        let mut padded = text.start.clone().into_bytes();
        padded.resize(padded.len().max(SHORT_BYTES), 0);
        Self { cached_move, text, padded: padded.try_into().ok() }
    }
}
