//! A block is the rendered output of one transfer. When a block is reused, only its step numbers
//! are rewritten.

use hanoi::{Move, Transfer};

use super::layout::{Layout, MoveText};
use crate::cache::Cache;

/// Step numbers are written in groups of four digits, because a fixed-size copy needs no call to
/// `memcpy`.
const GROUP_DIGITS: usize = 4;
const GROUP_VALUES: u64 = 10_000;
static GROUPS: [[u8; GROUP_DIGITS]; GROUP_VALUES as usize] = groups();

pub struct Block {
    pub moves: Vec<Move>,
    /// The text of all the moves. Each move begins with the layout's separator.
    pub text: Vec<u8>,
    first_step: u64,
    /// The offset in `text` of each move's step number. It is empty if the layout has no `{step}`.
    step_offsets: Vec<u32>,
}

impl Block {
    /// The layout must have no `{position}` and at most one `{step}`.
    pub fn new(
        transfer: Transfer,
        first_step: u64,
        layout: &Layout,
        move_texts: &mut Cache<Move, MoveText>,
    ) -> Self {
        let moves: Vec<Move> = transfer.moves().collect();
        let mut text = Vec::new();
        let mut step_offsets = Vec::new();
        for (&next, step) in moves.iter().zip(first_step..) {
            let move_text = move_texts.get(&next, || layout.text(next), MoveText::bytes);
            text.extend_from_slice(move_text.start.as_bytes());
            if let Some(blank) = move_text.blanks.first() {
                let offset = blank.write_step(step.to_string().as_bytes(), &mut text);
                step_offsets.push(offset as u32);
                text.extend_from_slice(blank.after.as_bytes());
            }
        }
        Self { moves, text, first_step, step_offsets }
    }

    pub fn is_numbered(&self) -> bool {
        !self.step_offsets.is_empty()
    }

    /// Rewrites the step numbers to start from `first_step`, and returns whether that was possible.
    /// It is possible if the old and new numbers all have the same length, and differ only in their
    /// last eight digits.
    pub fn renumber(&mut self, first_step: u64) -> bool {
        if first_step == self.first_step {
            return true;
        }
        let lowest = self.first_step;
        let highest = first_step + self.moves.len() as u64 - 1;
        let above_groups = |step: u64| step / (GROUP_VALUES * GROUP_VALUES);
        let can_renumber = lowest >= GROUP_VALUES
            && lowest.ilog10() == highest.ilog10()
            && above_groups(lowest) == above_groups(highest);
        if can_renumber {
            self.first_step = first_step;
            write_steps(first_step, &self.step_offsets, &mut self.text);
        }
        can_renumber
    }

    /// The approximate memory that the block uses.
    pub fn bytes(&self) -> usize {
        self.text.len() + size_of_val(&self.moves[..]) + size_of_val(&self.step_offsets[..])
    }
}

/// Writes the last eight digits of each step number, as a high group and then a low group. In a
/// shorter number the groups overlap: `123456` is written as `1234`, and then as `3456` two places
/// to the right.
fn write_steps(mut step: u64, mut offsets: &[u32], text: &mut [u8]) {
    while !offsets.is_empty() {
        let digits = step.to_string().into_bytes();
        let high_start = digits.len().saturating_sub(2 * GROUP_DIGITS);
        let low_start = digits.len() - GROUP_DIGITS;
        let high_group = &digits[high_start..][..GROUP_DIGITS];
        // The high digits stay the same until the low group has counted up to 9999.
        let low_groups = &GROUPS[(step % GROUP_VALUES) as usize..];
        let (run, later) = offsets.split_at(low_groups.len().min(offsets.len()));
        for (&offset, low_group) in run.iter().zip(low_groups) {
            let old_digits = &mut text[offset as usize..][..digits.len()];
            old_digits[high_start..][..GROUP_DIGITS].copy_from_slice(high_group);
            old_digits[low_start..][..GROUP_DIGITS].copy_from_slice(low_group);
        }
        step += run.len() as u64;
        offsets = later;
    }
}

/// `0000` to `9999`.
const fn groups() -> [[u8; GROUP_DIGITS]; GROUP_VALUES as usize] {
    const fn digit(number: usize) -> u8 {
        b'0' + (number % 10) as u8
    }
    let mut groups = [[0; GROUP_DIGITS]; GROUP_VALUES as usize];
    let mut value = 0;
    while value < groups.len() {
        groups[value] = [digit(value / 1000), digit(value / 100), digit(value / 10), digit(value)];
        value += 1;
    }
    groups
}
