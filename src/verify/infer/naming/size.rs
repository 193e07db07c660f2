//! Reads disks that are named in words, such as `the largest disk` or a cell with `Small`.

use super::{Naming, token::Token};
use crate::{notation::fold, verify::read::claim::Named};

/// With more disks than this, `small` and `large` are ambiguous.
const MAX_PLAIN_SIZES: usize = 3;

impl Naming {
    /// Returns the disk in `the small disk` or `move largest ring`. A phrase such as
    /// `the second largest disk` is ignored.
    pub fn disk_in_words(&self, tokens: &[Token]) -> Named {
        let called = |run: &[Token]| match run {
            [before, size, noun] if before.is_any(&["the", "move"]) && noun.is_disk_word() => {
                self.disk_called(size)
            }
            _ => None,
        };
        tokens.windows(3).find_map(called).map_or(Named::Unstated, Named::Known)
    }

    pub fn disk_called(&self, word: &Token) -> Option<usize> {
        let disks = self.sizes.len();
        let is_plain = disks <= MAX_PLAIN_SIZES;
        let disk = match fold(word.text).as_str() {
            "smallest" => 1,
            "largest" | "biggest" => disks,
            "small" if is_plain => 1,
            "large" | "big" if is_plain => disks,
            _ => return None,
        };
        (disks > 0).then_some(disk)
    }
}
