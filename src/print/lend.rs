//! Lending blocks to a Linux pipe, so that only the reader copies them.
//!
//! After `vmsplice`, the pipe refers to our own pages. It may do so for any length of time, even
//! after this program has ended, so lent bytes must never change or go back to the allocator. The
//! types see to that: each block is copied once into memory that is leaked, and only a
//! `&'static [u8]` is lent.
//!
//! All of this is only a shortcut. The caller writes whatever was not lent, and that write reports
//! any real error.

use std::{
    io::{self, IoSlice, Write},
    os::fd::AsFd,
};

use hanoi::Transfer;
use hashbrown::HashMap;
use memmap2::{Advice, MmapMut};
use nix::fcntl::{SpliceFFlags, vmsplice};

use super::{BLOCK_BYTES, pipe};
use crate::ready::when_writable;

/// The kernel lends one huge page much faster than the 512 small pages that it stands for.
const HUGE_PAGE_BYTES: usize = 2 << 20;
/// A smaller block is cheaper to write than to lend.
const LEAST_BYTES: usize = BLOCK_BYTES / 8;
/// So many large blocks are written before any is lent. A short output then pays for no huge page, and
/// the blocks that open a slice, which never come again, take up none of it.
const WARM_UP_BLOCKS: u64 = 16;

pub struct Lender<Fd> {
    target: Fd,
    large_blocks: u64,
    /// The part of the huge page that holds no block yet. It is empty until the warm-up is over, and
    /// stays so where the target is no pipe.
    unused: &'static mut [u8],
    copies: HashMap<Transfer, &'static [u8]>,
}

impl<Fd: AsFd> Lender<Fd> {
    pub fn new(target: Fd) -> Self {
        Self { target, large_blocks: 0, unused: &mut [], copies: HashMap::new() }
    }

    /// Lends as much as it can of a transfer's block, and returns the rest. `earlier` holds the output
    /// that must come before the block, so it is flushed first.
    pub fn lend<'a>(
        &mut self,
        transfer: Transfer,
        block: &'a [u8],
        earlier: &mut impl Write,
    ) -> io::Result<&'a [u8]> {
        if block.len() < LEAST_BYTES {
            return Ok(block);
        }
        self.large_blocks += 1;
        if self.large_blocks == WARM_UP_BLOCKS && pipe::capacity(&self.target).is_some() {
            self.unused = leaked_huge_page().unwrap_or_default();
        }
        let Some(copy) = self.lasting_copy(transfer, block) else { return Ok(block) };
        earlier.flush()?;
        Ok(lend_all(copy, &self.target))
    }

    /// The block's copy in the huge page, unless there is no room for one.
    fn lasting_copy(&mut self, transfer: Transfer, block: &[u8]) -> Option<&'static [u8]> {
        if let Some(copy) = self.copies.get(&transfer) {
            return Some(copy);
        }
        let copy = self.unused.split_off_mut(..block.len())?;
        copy.copy_from_slice(block);
        self.copies.insert(transfer, copy);
        Some(copy)
    }
}

/// Lends the bytes until the pipe refuses, and returns those that are left.
fn lend_all(mut bytes: &'static [u8], pipe: impl AsFd) -> &'static [u8] {
    while !bytes.is_empty() {
        let lend = || Ok(vmsplice(&pipe, &[IoSlice::new(bytes)], SpliceFFlags::empty())?);
        let Ok(lent @ 1..) = when_writable(&pipe, lend) else { break };
        bytes = &bytes[lent..];
    }
    bytes
}

/// A huge page must begin at a multiple of its size, so this maps twice as much and takes the part
/// that does.
fn leaked_huge_page() -> io::Result<&'static mut [u8]> {
    let mapping = Box::leak(Box::new(MmapMut::map_anon(2 * HUGE_PAGE_BYTES)?));
    // Where the kernel refuses, small pages serve too.
    let _ = mapping.advise(Advice::HugePage);
    let start = mapping.as_ptr().align_offset(HUGE_PAGE_BYTES);
    Ok(&mut mapping[start..][..HUGE_PAGE_BYTES])
}

#[cfg(test)]
mod tests {
    use std::{io::Read, thread};

    use hanoi::{Board, Plan, Variant};

    use super::*;

    /// So many transfers that all differ.
    fn transfers(count: usize) -> impl Iterator<Item = Transfer> {
        (1..=count).map(|disks| {
            let [start, goal] = [0, 2].map(|peg| Board::tower(3, disks, peg).unwrap());
            let plan = Plan::new(Variant::Classic, &start, &goal).unwrap();
            plan.transfers(usize::MAX).next().unwrap()
        })
    }

    #[test]
    fn blocks_are_lent_from_the_end_of_the_warm_up_until_the_page_is_full() {
        let (mut reader, writer) = io::pipe().unwrap();
        let reading = thread::spawn(move || {
            let mut received = Vec::new();
            reader.read_to_end(&mut received).unwrap();
            received
        });
        let mut lender = Lender::new(writer);
        let mut lent_blocks = Vec::new();
        for (transfer, number) in transfers(30).zip(1..) {
            let block = vec![number; HUGE_PAGE_BYTES / 4];
            if lender.lend(transfer, &block, &mut io::sink()).unwrap().is_empty() {
                lent_blocks.push(block);
            }
        }
        drop(lender);
        assert_eq!(Vec::from_iter(lent_blocks.iter().map(|block| block[0])), [16, 17, 18, 19]);
        assert!(reading.join().unwrap() == lent_blocks.concat());
    }

    #[test]
    fn what_is_refused_is_left_to_be_written() {
        assert_eq!(lend_all(b"moves", tempfile::tempfile().unwrap()), b"moves");
    }
}
