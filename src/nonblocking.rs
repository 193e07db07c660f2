//! Waits for a standard stream to become ready. A parent process, such as Node.js, may have made
//! the stream non-blocking.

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

/// Retries a system call until it does not fail with "would block".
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

/// Waits until the stream is ready, the stream is closed, or the time is up. Returns the events
/// that occurred.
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
