//! A cache of each move's text, for printing move by move. A move's disk and pegs give its index,
//! which is quicker than hashing.

use hanoi::Move;

use super::layout::{Blank, Layout, MoveText};

/// On three pegs, every move of up to 113 disks gets a slot to itself. With more, moves share slots
/// and push each other out, so memory stays flat.
const SLOTS: usize = 1024;
/// A text of up to this length is copied whole with its padding, which is then cut off again. A
/// copy of varying length would need a call, and that costs more than all the rest of a move.
const SHORT_BYTES: usize = 48;

pub struct MoveTexts<'a> {
    layout: &'a Layout,
    pegs: usize,
    slots: Box<[Option<Slot>; SLOTS]>,
}

struct Slot {
    cached_move: Move,
    text: MoveText,
    /// `text.start`, padded with zeros. It is `None` where that text is too long.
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
