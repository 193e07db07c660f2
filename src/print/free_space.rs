//! Checks whether the output will fit on the disk, if standard output is a regular file. This works
//! only on Unix.

use anyhow::{Result, bail};
use indicatif::DecimalBytes;

/// Fails if this many bytes cannot fit.
pub fn check_free_space(output_bytes: u64) -> Result<()> {
    if let Some(free) = free_space().filter(|&free| free < output_bytes) {
        bail!(
            "the output needs at least {}, but the disk has only {} free; print less with \
             --limit, get the total from 'hanoi count', or write it anyway through '| cat > FILE'",
            DecimalBytes(output_bytes),
            DecimalBytes(free)
        );
    }
    Ok(())
}

pub fn is_output_a_file() -> bool {
    free_space().is_some()
}

#[cfg(not(unix))]
fn free_space() -> Option<u64> {
    None
}

#[cfg(unix)]
use unix::free_space;

#[cfg(unix)]
mod unix {
    use std::{io, os::fd::AsFd};

    use nix::{
        fcntl::{FcntlArg, OFlag, fcntl},
        sys::{
            stat::{SFlag, fstat},
            statvfs::fstatvfs,
        },
    };

    /// How many bytes standard output can take, if it is a regular file.
    pub fn free_space() -> Option<u64> {
        let overwritten = overwritten_bytes(io::stdout())?;
        let available = available_bytes(io::stdout()).unwrap_or(u64::MAX);
        Some(available.saturating_add(overwritten))
    }

    /// Returns the free space that `df` shows, which excludes the blocks reserved for root. Returns
    /// `None` for a file system that does not report its size.
    fn available_bytes(file: impl AsFd) -> Option<u64> {
        let disk = fstatvfs(file).ok().filter(|disk| disk.blocks() > 0)?;
        let bytes = u128::from(disk.blocks_available()) * u128::from(disk.fragment_size());
        bytes.try_into().ok()
    }

    /// The current contents of a regular file count as free space, unless the output is appended.
    fn overwritten_bytes(file: impl AsFd) -> Option<u64> {
        let status = fstat(&file).ok()?;
        if SFlag::from_bits_truncate(status.st_mode) & SFlag::S_IFMT != SFlag::S_IFREG {
            return None;
        }
        let flags = OFlag::from_bits_truncate(fcntl(&file, FcntlArg::F_GETFL).ok()?);
        if flags.contains(OFlag::O_APPEND) { Some(0) } else { status.st_size.try_into().ok() }
    }

    #[cfg(test)]
    mod tests {
        use std::{
            fs::{self, File},
            process::Command,
        };

        use super::*;

        fn bytes_that_df_shows() -> u64 {
            let table = Command::new("df").args(["-Pk", "."]).output().unwrap().stdout;
            let row = str::from_utf8(&table).unwrap().lines().nth(1).unwrap();
            row.split_whitespace().nth(3).unwrap().parse::<u64>().unwrap() << 10
        }

        /// Another program may write between the two measurements, so one match is enough. A wrong
        /// formula would be wrong every time.
        #[test]
        fn the_free_space_is_what_df_shows() {
            let matches_df = || {
                let before = available_bytes(File::open(".").unwrap()).unwrap();
                let shown = bytes_that_df_shows();
                let after = available_bytes(File::open(".").unwrap()).unwrap();
                // `df` rounds up to whole kibibytes.
                (before.min(after)..before.max(after) + 1024).contains(&shown)
            };
            assert!((0..1000).any(|_| matches_df()));
        }

        #[test]
        fn a_file_that_is_overwritten_in_place_counts_as_room() {
            let file = tempfile::NamedTempFile::new().unwrap();
            fs::write(&file, "title").unwrap();
            let appending = File::options().append(true).open(&file).unwrap();
            assert_eq!([file.as_file(), &appending].map(overwritten_bytes), [Some(5), Some(0)]);
        }
    }
}
