//! Waiting for a standard stream that a parent, such as Node.js, has made non-blocking.

use std::{
    io::{self, ErrorKind},
    os::fd::AsFd,
};

use nix::{
    errno::Errno,
    poll::{PollFd, PollFlags, PollTimeout, poll},
};

pub fn when_readable(
    stream: impl AsFd,
    call: impl FnMut() -> io::Result<usize>,
) -> io::Result<usize> {
    when_ready(stream, PollFlags::POLLIN, call)
}

pub fn when_writable(
    stream: impl AsFd,
    call: impl FnMut() -> io::Result<usize>,
) -> io::Result<usize> {
    when_ready(stream, PollFlags::POLLOUT, call)
}

/// Repeats a system call for as long as it would block.
fn when_ready(
    stream: impl AsFd,
    wanted: PollFlags,
    mut call: impl FnMut() -> io::Result<usize>,
) -> io::Result<usize> {
    loop {
        match call() {
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            Err(error) if error.kind() == ErrorKind::WouldBlock => {
                wait_for(&stream, wanted, PollTimeout::NONE)?;
            }
            done => return done,
        }
    }
}

/// Waits until the stream is ready as `wanted`, has closed, or the time is up. Returns what it is
/// ready for.
pub fn wait_for(stream: impl AsFd, wanted: PollFlags, time: PollTimeout) -> io::Result<PollFlags> {
    let mut streams = [PollFd::new(stream.as_fd(), wanted)];
    loop {
        match poll(&mut streams, time) {
            Ok(_) => return Ok(streams[0].revents().unwrap_or(PollFlags::empty())),
            Err(Errno::EINTR) => {}
            Err(error) => return Err(error.into()),
        }
    }
}
