//! Standard output as a plain stream of bytes.

use std::io::{self, BufWriter, ErrorKind, Write};

use anyhow::{Result, bail};
use indicatif::DecimalBytes;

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

    /// Refuses so many `bytes` where they cannot fit on the disk, and readies a pipe for them.
    pub fn prepare_for(bytes: u64) -> Result<()> {
        if let Some(room) = room_on_disk(&io::stdout()).filter(|&room| room < bytes) {
            bail!(
                "the output takes at least {}, and the disk has room for {}; print less with \
                 --limit, get the total from 'hanoi count', or write it anyway through '| cat > FILE'",
                DecimalBytes(bytes),
                DecimalBytes(room)
            );
        }
        // In a larger pipe, where that is allowed, the two ends take turns less often.
        #[cfg(target_os = "linux")]
        {
            use rustix::pipe::{fcntl_getpipe_size, fcntl_setpipe_size};
            const PIPE_BYTES: usize = 512 << 10;
            let is_small = fcntl_getpipe_size(io::stdout()).is_ok_and(|size| size < PIPE_BYTES);
            if is_small && bytes >= 2 * PIPE_BYTES as u64 {
                let _ = fcntl_setpipe_size(io::stdout(), PIPE_BYTES);
            }
        }
        Ok(())
    }

    pub fn is_file() -> bool {
        room_on_disk(&io::stdout()).is_some()
    }
}

/// The room for a regular file, as `df` shows it.
#[cfg(unix)]
fn room_on_disk(file: &impl std::os::fd::AsFd) -> Option<u64> {
    let free = rustix::fs::fstatvfs(file).map_or(u64::MAX, |disk| available_bytes(&disk));
    Some(free.saturating_add(overwritten_bytes(file)?))
}

/// Free blocks that are reserved do not count. Some file systems report no size at all.
#[cfg(unix)]
fn available_bytes(disk: &rustix::fs::StatVfs) -> u64 {
    if disk.f_blocks == 0 { u64::MAX } else { disk.f_bavail.saturating_mul(disk.f_frsize) }
}

/// What a regular file holds already, unless it is appended to.
#[cfg(unix)]
fn overwritten_bytes(file: &impl std::os::fd::AsFd) -> Option<u64> {
    use rustix::fs::{FileType, OFlags, fcntl_getfl, fstat};
    let status =
        fstat(file).ok().filter(|status| FileType::from_raw_mode(status.st_mode).is_file())?;
    let is_appended = fcntl_getfl(file).ok()?.contains(OFlags::APPEND);
    if is_appended { Some(0) } else { status.st_size.try_into().ok() }
}

#[cfg(not(unix))]
fn room_on_disk(_: &io::Stdout) -> Option<u64> {
    None
}

impl Write for Stdout {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        #[cfg(unix)]
        let written = crate::ready::when_writable(io::stdout(), || {
            Ok(rustix::io::write(io::stdout(), bytes)?)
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

#[cfg(all(test, unix))]
mod tests {
    use std::fs::{self, File};

    #[test]
    fn reserved_blocks_are_no_room() {
        let real = rustix::fs::statvfs(".").unwrap();
        let disk =
            rustix::fs::StatVfs { f_blocks: 9, f_bfree: 5, f_bavail: 2, f_frsize: 512, ..real };
        assert_eq!(super::available_bytes(&disk), 1024);
    }

    #[test]
    fn a_file_that_is_overwritten_in_place_counts_as_room() {
        let file = tempfile::NamedTempFile::new().unwrap();
        fs::write(&file, "title").unwrap();
        let appending = File::options().append(true).open(&file).unwrap();
        assert_eq!([file.as_file(), &appending].map(super::overwritten_bytes), [Some(5), Some(0)]);
    }
}
