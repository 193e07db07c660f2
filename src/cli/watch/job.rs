//! Shell job control. A background job must not read keys or change the terminal's modes. The
//! kernel suspends a job that tries. Such a job is hard to kill, because it is suspended again each
//! time that it wakes up to exit.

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

/// Whether keys may be read. A script's background job is in the foreground process group, but its
/// input is not the terminal.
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
