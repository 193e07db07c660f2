//! Standard output as a plain stream of bytes.

use std::io::{self, BufWriter, ErrorKind, Write};

/// Standard output. Unlike `io::Stdout`, this does not buffer by lines, and it waits where a parent
/// such as Node.js has made the pipe non-blocking.
pub struct Stdout;

impl Stdout {
    /// Flush it by hand: a `BufWriter` that is merely dropped loses a full disk's error.
    pub fn buffered() -> BufWriter<Self> {
        BufWriter::with_capacity(64 << 10, Self)
    }

    pub fn print(text: impl AsRef<[u8]>) -> io::Result<()> {
        Self.write_all(text.as_ref()).and_then(|()| Self.flush())
    }
}

impl Write for Stdout {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        #[cfg(unix)]
        let written = crate::nonblocking::when_writable(io::stdout(), || {
            Ok(nix::unistd::write(io::stdout(), bytes)?)
        });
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
