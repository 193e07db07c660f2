//! Opens the input files of `verify`.

use std::{
    fs::{File, Metadata},
    io::{self, IsTerminal, Read},
    path::Path,
};

use anyhow::{Context, Result, ensure};

use crate::cli::{note, progress::Progress};

/// Opens a file, or standard input for `-`. At a terminal, it asks the user to type the `contents`.
pub fn open(path: &Path, contents: &str) -> Result<Box<dyn Read>> {
    if path != Path::new("-") {
        ensure!(!path.is_dir(), "it is a folder; specify the files in it, as in FOLDER/*");
        let file = File::open(path).context("cannot open it")?;
        return Ok(Box::new(ProgressReader(file, progress_through(path))));
    }
    if io::stdin().is_terminal() {
        let key = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
        note(&format!("Type or paste {contents}, then press {key} on a new line."));
    }
    Ok(Box::new(ProgressReader(Stdin, progress_through(Path::new("/dev/stdin")))))
}

fn progress_through(path: &Path) -> Progress {
    Progress::new(path.metadata().ok().filter(Metadata::is_file).map(|file| file.len()))
}

/// A reader that advances a progress bar as it reads.
struct ProgressReader<R>(R, Progress);

impl<R: Read> Read for ProgressReader<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(buffer).inspect(|&bytes| self.1.advance(bytes))
    }
}

/// Standard input. A read waits for data even if the stream is non-blocking.
struct Stdin;

impl Read for Stdin {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        #[cfg(unix)]
        return crate::nonblocking::when_readable(io::stdin(), || io::stdin().read(buffer));
        #[cfg(not(unix))]
        io::stdin().read(buffer)
    }
}
