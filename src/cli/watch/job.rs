//! Job control. A job in the background must leave the terminal's modes and keys alone: the kernel
//! would stop it, and again each time that it was woken to be ended.

use std::io::{self, IsTerminal};

#[cfg(unix)]
use nix::sys::signal::{SigSet, Signal, raise};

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

/// Handles a signal once the terminal has been restored. Returns whether to continue playing.
///
/// A shell leaves a loop only if its child was ended by SIGINT or stopped by SIGTSTP, so those two
/// signals are raised again and given their default effect.
#[cfg(unix)]
pub fn obey(signal: Signal) -> io::Result<bool> {
    if matches!(signal, Signal::SIGINT | Signal::SIGTSTP) {
        raise(signal)?;
        SigSet::from(signal).thread_unblock()?;
        SigSet::from(signal).thread_block()?;
    }
    Ok(signal == Signal::SIGTSTP)
}
