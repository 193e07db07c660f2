//! Job control. A job in the background must leave the terminal's modes and keys alone: the kernel
//! would stop it, and again each time that it was woken to be ended.

use std::io::{self, IsTerminal};

#[cfg(unix)]
use rustix::termios::{LocalModes, OptionalActions, tcgetattr, tcgetpgrp, tcsetattr};
#[cfg(unix)]
use signal_hook::{
    consts::{SIGINT, SIGTSTP, SIGTTIN},
    low_level::{emulate_default_handler, raise},
};

/// A script's background job has no terminal as its input.
pub fn has_keys() -> bool {
    #[cfg(unix)]
    if tcgetpgrp(io::stdin()).is_ok_and(|foreground| foreground != rustix::process::getpgrp()) {
        return false;
    }
    io::stdin().is_terminal()
}

/// Has the terminal pass on keys as they are pressed, but still signal the job for Ctrl-C and Ctrl-Z.
/// Without keys there is still a show, so a failure does not matter.
pub fn take_keys() {
    if !has_keys() {
        return;
    }
    let _ = crossterm::terminal::enable_raw_mode();
    #[cfg(unix)]
    if let Ok(mut modes) = tcgetattr(io::stdin()) {
        // A shell may have reset the modes that crossterm still takes for raw.
        modes.make_raw();
        modes.local_modes |= LocalModes::ISIG;
        let _ = tcsetattr(io::stdin(), OptionalActions::Now, &modes);
    }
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
