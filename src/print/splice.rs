//! Sending blocks into a Linux pipe without copying them.
//!
//! A block is written once into a private pipe. From then on `tee` shares its pages with a
//! staging pipe, and `splice` passes them on to standard output. The staging pipe is there
//! because a `tee` that stops halfway cannot resume. `vmsplice` is no faster, and corrupts the
//! output once its buffer is reused.
//!
//! All of this is only a shortcut. Whatever it leaves unsent, the caller writes, and that write
//! reports any real error.

use std::{
    collections::HashMap,
    io::{self, PipeReader, PipeWriter, Write},
    os::fd::AsFd,
};

use hanoi::Transfer;
use rustix::pipe::{SpliceFlags, fcntl_getpipe_size, fcntl_setpipe_size, splice, tee};

use super::BLOCK_BYTES;
use crate::ready::when_writable;

/// Enlarged pipes count against a quota that all of the user's processes share. Six are enough
/// for the six pairs of three pegs.
const MOST_BLOCKS: usize = 6;
/// Smaller blocks are cheaper to copy.
const LEAST_BYTES: usize = BLOCK_BYTES / 8;
/// The first blocks are written plainly: a short output needs no pipes, and a slice opens with
/// blocks that never come again.
const WARM_UP_BLOCKS: usize = 16;

pub struct Splicer<Fd> {
    target: Fd,
    large_blocks: usize,
    /// Present from the end of the warm-up, unless the target is no pipe or has failed.
    staging: Option<Pipe>,
    /// A block for which no pipe could be had is not tried again.
    held: HashMap<Transfer, Option<Pipe>>,
}

struct Pipe {
    reader: PipeReader,
    writer: PipeWriter,
}

impl Pipe {
    fn empty() -> Option<Self> {
        Self::holding(&[])
    }

    /// A pipe with room for a block. Filling one that could not be enlarged would deadlock.
    fn holding(bytes: &[u8]) -> Option<Self> {
        let (reader, mut writer) = io::pipe().ok()?;
        fcntl_setpipe_size(&writer, BLOCK_BYTES).ok().filter(|&room| room >= bytes.len())?;
        writer.write_all(bytes).ok()?;
        Some(Self { reader, writer })
    }
}

impl<Fd: AsFd> Splicer<Fd> {
    pub fn new(target: Fd) -> Self {
        Self { target, large_blocks: 0, staging: None, held: HashMap::new() }
    }

    /// Sends what it can of the transfer's block, after all that is in `out`. Returns the rest.
    pub fn send<'a>(
        &mut self,
        transfer: Transfer,
        block: &'a [u8],
        out: &mut impl Write,
    ) -> io::Result<&'a [u8]> {
        if block.len() < LEAST_BYTES {
            return Ok(block);
        }
        self.large_blocks = self.large_blocks.saturating_add(1);
        if self.large_blocks == WARM_UP_BLOCKS && fcntl_getpipe_size(&self.target).is_ok() {
            self.staging = Pipe::empty();
        }
        let Some(staging) = &self.staging else { return Ok(block) };
        if self.held.len() < MOST_BLOCKS && !self.held.contains_key(&transfer) {
            self.held.insert(transfer, Pipe::holding(block));
        }
        let Some(Some(pipe)) = self.held.get(&transfer) else {
            return Ok(block);
        };
        out.flush()?;
        let flags = SpliceFlags::empty();
        let staged = tee(&pipe.reader, &staging.writer, block.len(), flags).unwrap_or(0);
        let mut sent = 0;
        while sent < staged {
            let pass_on =
                || Ok(splice(&staging.reader, None, &self.target, None, staged - sent, flags)?);
            match when_writable(&self.target, pass_on) {
                Ok(bytes @ 1..) => sent += bytes,
                _ => {
                    // What is stuck in it would come out ahead of the next block.
                    self.staging = None;
                    break;
                }
            }
        }
        Ok(&block[sent..])
    }
}

#[cfg(test)]
mod tests {
    use std::io::Read;

    use hanoi::{Board, Plan, Variant};

    use super::*;

    /// The bytes are the same either way, so nothing outside can tell that they were not copied.
    #[test]
    fn after_the_warm_up_blocks_go_straight_into_the_pipe() {
        let tower = |on| Board::tower(3, 1, on).unwrap();
        let plan = Plan::new(Variant::Classic, &tower(0), &tower(1)).unwrap();
        let (transfer, block) = (plan.transfers(1).next().unwrap(), [b'x'; LEAST_BYTES]);
        let (mut reader, writer) = io::pipe().unwrap();
        let mut splicer = Splicer::new(writer);
        for sent in 1..=WARM_UP_BLOCKS {
            let unsent = splicer.send(transfer, &block, &mut io::sink()).unwrap();
            assert_eq!(unsent.is_empty(), sent == WARM_UP_BLOCKS);
        }
        drop(splicer);
        let mut received = Vec::new();
        reader.read_to_end(&mut received).unwrap();
        assert_eq!(received, block);
    }
}
