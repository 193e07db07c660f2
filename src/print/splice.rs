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
    io::{self, Write},
    os::fd::OwnedFd,
};

use hanoi::Transfer;
use rustix::pipe::{
    PipeFlags, SpliceFlags, fcntl_getpipe_size, fcntl_setpipe_size, pipe_with, splice, tee,
};

use super::{blocks::BLOCK_BYTES, stdout::when_writable};

/// Enlarged pipes count against a quota that all of the user's processes share. Six are enough
/// for the six pairs of three pegs.
const MOST_BLOCKS: usize = 6;
/// Smaller blocks are cheaper to copy.
const LEAST_BYTES: usize = BLOCK_BYTES / 8;
/// The first blocks are written plainly: a short output needs no pipes, and a slice opens with
/// blocks that never come again.
const WARM_UP_BLOCKS: usize = 16;

pub struct Splicer {
    large_blocks: usize,
    /// Present from the end of the warm-up, unless standard output is no pipe or has failed.
    staging: Option<Pipe>,
    held: Vec<(Transfer, Option<Pipe>)>,
}

struct Pipe {
    reader: OwnedFd,
    writer: OwnedFd,
}

impl Pipe {
    /// A pipe with room for a block. Filling one that could not be enlarged would deadlock.
    fn holding(bytes: &[u8]) -> Option<Self> {
        let (reader, writer) = pipe_with(PipeFlags::CLOEXEC).ok()?;
        fcntl_setpipe_size(&writer, BLOCK_BYTES).ok().filter(|&room| room >= bytes.len())?;
        (rustix::io::write(&writer, bytes) == Ok(bytes.len())).then_some(Self { reader, writer })
    }
}

impl Splicer {
    pub fn new() -> Self {
        Self { large_blocks: 0, staging: None, held: Vec::new() }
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
        if self.large_blocks == WARM_UP_BLOCKS && fcntl_getpipe_size(io::stdout()).is_ok() {
            self.staging = Pipe::holding(&[]);
        }
        let Some(staging) = &self.staging else { return Ok(block) };
        if self.held.len() < MOST_BLOCKS && self.held.iter().all(|held| held.0 != transfer) {
            self.held.push((transfer, Pipe::holding(block)));
        }
        let Some((_, Some(pipe))) = self.held.iter().find(|held| held.0 == transfer) else {
            return Ok(block);
        };
        out.flush()?;
        let flags = SpliceFlags::empty();
        let staged = tee(&pipe.reader, &staging.writer, block.len(), flags).unwrap_or(0);
        let mut sent = 0;
        while sent < staged {
            match when_writable(|to| splice(&staging.reader, None, to, None, staged - sent, flags))
            {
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
