//! Reads and changes the capacity of a Linux pipe.

use std::os::fd::AsFd;

use nix::fcntl::{FcntlArg, fcntl};

/// A larger pipe is hardly any faster.
const ENLARGED_BYTES: i32 = 512 << 10;

pub fn is_pipe(stream: impl AsFd) -> bool {
    capacity(stream).is_some()
}

/// How many bytes the stream holds, if it is a pipe.
fn capacity(stream: impl AsFd) -> Option<i32> {
    fcntl(stream, FcntlArg::F_GETPIPE_SZ).ok()
}

/// Enlarges a pipe, so that the writer and the reader wait for each other less often. This counts
/// against a quota that all of the user's processes share, so it is done only for large output. The
/// kernel may refuse it.
pub fn enlarge_for(output_bytes: u64, stream: impl AsFd) {
    let is_small = capacity(&stream).is_some_and(|bytes| bytes < ENLARGED_BYTES);
    if is_small && output_bytes >= 2 * ENLARGED_BYTES as u64 {
        let _ = fcntl(stream, FcntlArg::F_SETPIPE_SZ(ENLARGED_BYTES));
    }
}
