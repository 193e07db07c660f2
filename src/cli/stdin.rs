//! Standard input, waited for even where it is non-blocking.

use std::io::{self, Read};

pub struct Stdin;

impl Read for Stdin {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        #[cfg(unix)]
        return crate::ready::when_readable(io::stdin(), || io::stdin().read(buffer));
        #[cfg(not(unix))]
        io::stdin().read(buffer)
    }
}
