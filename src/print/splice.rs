//! Sends blocks of output to a Linux pipe with `vmsplice`, which avoids copying them.
//!
//! After `vmsplice`, the pipe refers to this program's memory. It can do so for any length of time,
//! even after the program has exited. So spliced bytes must never be changed or freed. The types
//! enforce this: each block is copied once into leaked memory, and only a `&'static [u8]` is
//! spliced.
//!
//! Splicing is only an optimisation. If a block cannot be spliced, it is written normally, and that
//! write reports any real error.

use std::{
    io::{self, IoSlice, Write},
    os::fd::AsFd,
};

use hanoi::Transfer;
use hashbrown::HashMap;
use memmap2::{Advice, MmapMut};
use nix::fcntl::{SpliceFFlags, vmsplice};

use super::pipe;
use crate::nonblocking::when_writable;

/// The kernel splices one huge page much faster than 512 small pages.
const HUGE_PAGE_BYTES: usize = 2 << 20;
/// This much is written normally before splicing starts, for three reasons:
///
/// - Short output avoids the cost of a huge page.
/// - The blocks at the start of a `--skip` are used only once, and should not fill the page.
/// - A successful write proves that the target is not the read end of a pipe. On the read end,
///   `vmsplice` would overwrite our bytes.
const WARM_UP_BYTES: usize = 2 << 20;
/// Many blocks have only one move, which is not worth a system call, so each call splices many
/// blocks.
const QUEUED_BLOCKS: usize = 32;

/// Sends blocks to a target. It splices them if it can, and otherwise uses a writer.
pub struct Splicer<'a, Fd, W> {
    target: Fd,
    writer: &'a mut W,
    bytes_before_splicing: usize,
    /// The part of the huge page that is still free. It is empty until the warm-up ends, and stays
    /// empty if the target is not a pipe.
    unused: &'static mut [u8],
    copies: HashMap<Transfer, &'static [u8]>,
    /// Blocks that are waiting to be spliced. They follow everything that was given to the writer.
    queue: Vec<IoSlice<'static>>,
}

impl<'a, Fd: AsFd, W: Write> Splicer<'a, Fd, W> {
    /// The `writer` must write to the `target`.
    pub fn new(target: Fd, writer: &'a mut W) -> Self {
        Self {
            target,
            writer,
            bytes_before_splicing: WARM_UP_BYTES,
            unused: &mut [],
            copies: HashMap::new(),
            queue: Vec::new(),
        }
    }

    /// Sends a transfer's block. After the warm-up, the same transfer must always have the same
    /// bytes.
    pub fn send(&mut self, transfer: Transfer, block: &[u8]) -> io::Result<()> {
        let Some(copy) = self.permanent_copy(transfer, block) else {
            self.splice_queue()?;
            self.warm_up(block.len());
            return self.writer.write_all(block);
        };
        self.queue.push(IoSlice::new(copy));
        if self.queue.len() == QUEUED_BLOCKS {
            self.splice_queue()?;
        }
        Ok(())
    }

    /// Sends the blocks that are still queued, which would otherwise be lost. The caller must still
    /// flush the writer.
    pub fn finish(mut self) -> io::Result<()> {
        self.splice_queue()
    }

    fn warm_up(&mut self, written_bytes: usize) {
        if self.bytes_before_splicing == 0 {
            return;
        }
        self.bytes_before_splicing = self.bytes_before_splicing.saturating_sub(written_bytes);
        if self.bytes_before_splicing == 0 && pipe::is_pipe(&self.target) {
            self.unused = leaked_huge_page().unwrap_or_default();
        }
    }

    /// Returns the block's copy in the huge page, or `None` if the page has no space for it.
    fn permanent_copy(&mut self, transfer: Transfer, block: &[u8]) -> Option<&'static [u8]> {
        if let Some(copy) = self.copies.get(&transfer) {
            return Some(copy);
        }
        let copy = self.unused.split_off_mut(..block.len())?;
        copy.copy_from_slice(block);
        self.copies.insert(transfer, copy);
        Some(copy)
    }

    fn splice_queue(&mut self) -> io::Result<()> {
        if self.queue.is_empty() {
            return Ok(());
        }
        self.writer.flush()?;
        let mut unsent = &mut self.queue[..];
        while !unsent.is_empty() {
            let splice = || splice_static(&self.target, unsent);
            let Ok(spliced_bytes @ 1..) = when_writable(&self.target, splice) else { break };
            IoSlice::advance_slices(&mut unsent, spliced_bytes);
        }
        for refused in unsent {
            self.writer.write_all(refused)?;
        }
        self.queue.clear();
        Ok(())
    }
}

/// Calls `vmsplice`, and returns how many bytes the pipe accepted. The target must be open for
/// writing.
#[expect(unsafe_code, reason = "no safe function puts bytes in a pipe without copying them")]
fn splice_static(target: impl AsFd, blocks: &[IoSlice<'static>]) -> io::Result<usize> {
    // SAFETY: The bytes must not change while the pipe refers to them, which can be after we exit.
    // They are shared `'static` borrows of a mapping that is never unmapped, so nothing in this
    // program can modify or reuse them. The kernel writes to the blocks only if the target is not
    // open for writing, and the splicer has already written to it during the warm-up. We do not use
    // `SPLICE_F_GIFT`, so the blocks need no alignment.
    Ok(unsafe { vmsplice(target, blocks, SpliceFFlags::empty()) }?)
}

/// A huge page must be aligned to its size. So this maps twice that size, and uses the aligned
/// part.
fn leaked_huge_page() -> io::Result<&'static mut [u8]> {
    let mapping = Box::leak(Box::new(MmapMut::map_anon(2 * HUGE_PAGE_BYTES)?));
    // If the kernel refuses, small pages also work.
    let _ = mapping.advise(Advice::HugePage);
    let start = mapping.as_ptr().align_offset(HUGE_PAGE_BYTES);
    Ok(&mut mapping[start..][..HUGE_PAGE_BYTES])
}

#[cfg(test)]
mod tests {
    use std::{io::Read, thread};

    use hanoi::{Board, Plan, Variant};

    use super::*;

    /// This many transfers, all different.
    fn transfers(count: usize) -> impl Iterator<Item = Transfer> {
        (1..=count).map(|disks| {
            let [start, goal] = [0, 2].map(|peg| Board::tower(3, disks, peg).unwrap());
            let plan = Plan::new(Variant::Classic, &start, &goal).unwrap();
            plan.transfers(usize::MAX).next().unwrap()
        })
    }

    /// Sends block 1, block 2 and so on. Each is a quarter of the page, filled with its number.
    fn send_blocks(mut splicer: Splicer<impl AsFd, Vec<u8>>, count: usize) {
        for (transfer, number) in transfers(count).zip(1..) {
            splicer.send(transfer, &vec![number; HUGE_PAGE_BYTES / 4]).unwrap();
        }
        splicer.finish().unwrap();
    }

    fn block_numbers(bytes: &[u8]) -> Vec<u8> {
        let blocks = bytes.chunks(HUGE_PAGE_BYTES / 4);
        assert!(blocks.clone().all(|block| block.iter().all(|&byte| byte == block[0])));
        blocks.map(|block| block[0]).collect()
    }

    #[test]
    fn blocks_are_spliced_from_the_end_of_the_warm_up_until_the_page_is_full() {
        let (mut read_end, write_end) = io::pipe().unwrap();
        let reader = thread::spawn(move || {
            let mut spliced = Vec::new();
            read_end.read_to_end(&mut spliced).unwrap();
            spliced
        });
        let mut written = Vec::new();
        send_blocks(Splicer::new(write_end, &mut written), 10);
        assert_eq!(block_numbers(&reader.join().unwrap()), [5, 6, 7, 8]);
        assert_eq!(block_numbers(&written), [1, 2, 3, 4, 9, 10]);
    }

    #[test]
    fn blocks_that_the_kernel_refuses_are_written_in_their_order() {
        let mut written = Vec::new();
        let mut splicer = Splicer::new(tempfile::tempfile().unwrap(), &mut written);
        splicer.unused = leaked_huge_page().unwrap();
        send_blocks(splicer, 6);
        assert_eq!(block_numbers(&written), [1, 2, 3, 4, 5, 6]);
    }
}
