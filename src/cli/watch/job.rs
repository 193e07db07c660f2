//! Job control on Unix. A job in the background must leave the terminal's modes and keys alone: the
//! kernel would stop it, and again each time that it was woken to be ended.

#[cfg(unix)]
use std::io;

#[cfg(unix)]
use rustix::{
    process::{Signal, getpgrp, kill_current_process_group},
    termios::tcgetpgrp,
};

/// A terminal that is not the controlling one has no background.
pub fn is_in_background() -> bool {
    #[cfg(unix)]
    return tcgetpgrp(io::stdout()).is_ok_and(|foreground| foreground != getpgrp());
    #[cfg(not(unix))]
    false
}

/// Signals the whole job, as the terminal would, so that a script that runs this program is
/// suspended with it. The shell may take the terminal at once, so that is handed back first.
#[cfg(unix)]
pub fn ask_to_suspend() -> io::Result<()> {
    crossterm::terminal::disable_raw_mode()?;
    Ok(kill_current_process_group(Signal::TSTP)?)
}

/// Stops until a shell resumes it, and not at all where none could. That is what SIGTSTP would do if
/// it had no handler, and SIGTTIN does the same. SIGSTOP would stop it for good.
#[cfg(unix)]
pub fn suspend() -> io::Result<()> {
    signal_hook::low_level::raise(signal_hook::consts::SIGTTIN)
}
