//! Standard output as a plain stream of bytes.

use std::io::{self, BufWriter, ErrorKind, Write};

/// Unlike `io::Stdout`, it does not buffer by lines, and waits where a parent such as Node.js has
/// made the pipe non-blocking.
pub struct Stdout;

impl Stdout {
    /// Flush it by hand: a `BufWriter` that is merely dropped loses a full disk's error.
    pub fn buffered() -> BufWriter<Self> {
        BufWriter::with_capacity(64 << 10, Self)
    }

    pub fn print(text: impl AsRef<[u8]>) -> io::Result<()> {
        Self.write_all(text.as_ref()).and_then(|()| Self.flush())
    }

    /// Gives a pipe more room where that is allowed, so that its two ends take turns less often.
    pub fn enlarge() {
        #[cfg(target_os = "linux")]
        {
            use rustix::pipe::{fcntl_getpipe_size, fcntl_setpipe_size};
            const PIPE_BYTES: usize = 512 << 10;
            if fcntl_getpipe_size(io::stdout()).is_ok_and(|bytes| bytes < PIPE_BYTES) {
                let _ = fcntl_setpipe_size(io::stdout(), PIPE_BYTES);
            }
        }
    }

    /// The room left for it, if it is a regular file: `u64::MAX` where the system does not say.
    pub fn free_bytes() -> Option<u64> {
        #[cfg(unix)]
        {
            use rustix::fs::{FileType, fstat, fstatvfs};
            if FileType::from_raw_mode(fstat(io::stdout()).ok()?.st_mode).is_file() {
                let disk = fstatvfs(io::stdout()).ok().filter(|disk| disk.f_blocks > 0);
                return Some(disk.map_or(u64::MAX, |it| it.f_bavail.saturating_mul(it.f_frsize)));
            }
        }
        None
    }
}

impl Write for Stdout {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        #[cfg(unix)]
        let written = when_writable(|stdout| rustix::io::write(stdout, bytes));
        #[cfg(not(unix))]
        let written = io::stdout().write(bytes);
        written.map_err(explain)
    }

    fn flush(&mut self) -> io::Result<()> {
        io::stdout().flush().map_err(explain)
    }
}

fn explain(error: io::Error) -> io::Error {
    io::Error::new(error.kind(), format!("cannot write to standard output: {error}"))
}

/// Whether the reader has simply left, as `head` does. On a socket that can show as a reset.
pub fn is_closed(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::BrokenPipe | ErrorKind::ConnectionReset)
}

/// Repeats a system call on standard output for as long as it would block.
#[cfg(unix)]
pub fn when_writable(send: impl Fn(&io::Stdout) -> rustix::io::Result<usize>) -> io::Result<usize> {
    use rustix::{
        event::{PollFd, PollFlags, poll},
        io::{Errno, retry_on_intr},
    };
    let stdout = io::stdout();
    loop {
        match retry_on_intr(|| send(&stdout)) {
            Err(Errno::AGAIN) => {
                retry_on_intr(|| poll(&mut [PollFd::new(&stdout, PollFlags::OUT)], None))?;
            }
            sent => return Ok(sent?),
        }
    }
}
