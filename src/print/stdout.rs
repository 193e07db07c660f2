//! Standard output as a plain stream of bytes.

use std::io::{self, BufWriter, ErrorKind, Write};

/// Standard output without the line buffering of `io::Stdout`. A write waits if a parent process,
/// such as Node.js, has made the pipe non-blocking.
pub struct Stdout;

impl Stdout {
    /// The caller must flush it. Dropping a `BufWriter` ignores errors such as a full disk.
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

/// Whether the error means that the reader has exited, as `head` does. On a socket, that can appear
/// as a connection reset.
pub fn is_closed(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::BrokenPipe | ErrorKind::ConnectionReset)
}
