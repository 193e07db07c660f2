//! Job control. A job in the background must leave the terminal's modes and keys alone: the kernel
//! would stop it, and again each time that it was woken to be ended.

use std::io::{self, IsTerminal};

#[cfg(unix)]
use signal_hook::{
    consts::{SIGINT, SIGTSTP, SIGTTIN},
    low_level::{emulate_default_handler, raise},
};

pub fn is_in_foreground() -> bool {
    #[cfg(unix)]
    if let Ok(foreground) = nix::unistd::tcgetpgrp(io::stdout()) {
        return foreground == nix::unistd::getpgrp();
    }
    true
}

/// Whether keys may be read. A script's background job is in the foreground group, but has no
/// terminal as its input.
pub fn has_keys() -> bool {
    is_in_foreground() && io::stdin().is_terminal()
}

/// Does what the signal would have done without a handler, and tells whether the program goes on.
#[cfg(unix)]
pub fn obey(signal: i32) -> io::Result<bool> {
    match signal {
        // Unlike SIGSTOP, this does not stop a job that no shell could resume.
        SIGTSTP => raise(SIGTTIN)?,
        // A shell ends a loop only if its child has died of this.
        SIGINT => emulate_default_handler(SIGINT)?,
        _ => return Ok(false),
    }
    Ok(true)
}
