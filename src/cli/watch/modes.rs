//! Switches the terminal to raw mode. While a [`Raw`] exists, each key press is delivered
//! immediately.

#[cfg(not(unix))]
pub use other::Raw;
#[cfg(unix)]
pub use unix::Raw;

#[cfg(unix)]
mod unix {
    use std::io;

    use nix::sys::{
        signal::{SigSet, Signal},
        termios::{LocalFlags, SetArg, Termios, cfmakeraw, tcgetattr, tcsetattr},
    };

    pub struct Raw {
        found: Termios,
        raw: Termios,
    }

    impl Raw {
        /// Ctrl-C and Ctrl-Z still send their signals.
        pub fn take() -> io::Result<Self> {
            let found = tcgetattr(io::stdin())?;
            let mut raw = found.clone();
            cfmakeraw(&mut raw);
            raw.local_flags |= LocalFlags::ISIG;
            tcsetattr(io::stdin(), SetArg::TCSANOW, &raw)?;
            Ok(Self { found, raw })
        }
    }

    impl Drop for Raw {
        /// Restores the modes, unless the shell has already returned to the foreground and set its
        /// own.
        fn drop(&mut self) {
            let flags =
                |modes: &Termios| (modes.input_flags, modes.output_flags, modes.local_flags);
            if !tcgetattr(io::stdin()).is_ok_and(|now| flags(&now) == flags(&self.raw)) {
                return;
            }
            // A background job may set the modes only while this signal is blocked.
            let stop = SigSet::from(Signal::SIGTTOU);
            let _ = stop.thread_block();
            let _ = tcsetattr(io::stdin(), SetArg::TCSANOW, &self.found);
            let _ = stop.thread_unblock();
        }
    }
}

#[cfg(not(unix))]
mod other {
    use std::io;

    use crossterm::terminal::{disable_raw_mode, enable_raw_mode};

    pub struct Raw;

    impl Raw {
        pub fn take() -> io::Result<Self> {
            enable_raw_mode().map(|()| Self)
        }
    }

    impl Drop for Raw {
        fn drop(&mut self) {
            let _ = disable_raw_mode();
        }
    }
}
