//! Waiting for a standard stream that a parent, such as Node.js, has made non-blocking.

use std::{
    io::{self, ErrorKind},
    os::fd::AsFd,
};

use rustix::{
    event::{PollFd, PollFlags, poll},
    io::retry_on_intr,
};

pub fn when_readable(
    stream: impl AsFd,
    call: impl FnMut() -> io::Result<usize>,
) -> io::Result<usize> {
    when_ready(PollFd::new(&stream, PollFlags::IN), call)
}

pub fn when_writable(
    stream: impl AsFd,
    call: impl FnMut() -> io::Result<usize>,
) -> io::Result<usize> {
    when_ready(PollFd::new(&stream, PollFlags::OUT), call)
}

/// Repeats a system call for as long as it would block.
fn when_ready(stream: PollFd, mut call: impl FnMut() -> io::Result<usize>) -> io::Result<usize> {
    let mut streams = [stream];
    loop {
        match call() {
            Err(error)
                if matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::Interrupted) =>
            {
                retry_on_intr(|| poll(&mut streams, None))?;
            }
            done => return done,
        }
    }
}
