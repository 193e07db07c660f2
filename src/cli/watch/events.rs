//! Merges key presses and signals into one stream of events. Each source has its own thread, so
//! waiting for one never delays the animation.

use std::{
    io,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
        mpsc::{self, Receiver, Sender},
    },
    thread,
    time::Duration,
};

use super::{
    job,
    keys::{self, Key},
};

/// No signal tells a running job that it has entered or left the foreground, so it checks this
/// often.
const CHECK_INTERVAL: Duration = Duration::from_millis(100);

pub enum Event {
    Key(Key),
    #[cfg(unix)]
    Signal(nix::sys::signal::Signal),
    /// The job has been resumed, or has entered or left the foreground.
    JobChange,
}

pub struct Events {
    receiver: Receiver<Event>,
    is_continued: Arc<AtomicBool>,
}

impl Events {
    pub fn listen() -> io::Result<Self> {
        let (sender, receiver) = mpsc::channel();
        let is_continued = Arc::<AtomicBool>::default();
        #[cfg(unix)]
        unix::listen(&sender, &is_continued)?;
        // Check this now, because the job may enter the foreground before the thread starts.
        let was_in_foreground = job::is_in_foreground();
        let flag = Arc::clone(&is_continued);
        thread::spawn(move || send_keys(was_in_foreground, &flag, &sender));
        Ok(Self { receiver, is_continued })
    }

    pub fn next(&self, timeout: Duration) -> Option<Event> {
        self.receiver.recv_timeout(timeout).ok()
    }

    /// Whether the job has been resumed since the last call.
    pub fn was_continued(&self) -> bool {
        self.is_continued.swap(false, Ordering::Relaxed)
    }
}

/// Sends each key press and each change to the job, until the receiver is dropped.
fn send_keys(
    mut was_in_foreground: bool,
    is_continued: &AtomicBool,
    sender: &Sender<Event>,
) -> Option<()> {
    loop {
        let is_in_foreground = job::is_in_foreground();
        if is_in_foreground != was_in_foreground || is_continued.load(Ordering::Relaxed) {
            sender.send(Event::JobChange).ok()?;
        }
        if job::has_keys()
            && let Ok(keys) = keys::read(CHECK_INTERVAL)
        {
            keys.into_iter().try_for_each(|key| sender.send(Event::Key(key))).ok()?;
        } else {
            thread::sleep(CHECK_INTERVAL);
        }
        was_in_foreground = is_in_foreground;
    }
}

#[cfg(unix)]
mod unix {
    use nix::{
        poll::{PollFlags, PollTimeout},
        sys::signal::{
            SigSet,
            Signal::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP},
        },
    };
    use signal_hook::{consts::SIGCONT, flag};

    use super::{Arc, AtomicBool, Event, Sender, io, thread};
    use crate::nonblocking::wait_for;

    /// Call this before any other thread starts, so that all threads inherit the blocked signals.
    pub fn listen(sender: &Sender<Event>, is_continued: &Arc<AtomicBool>) -> io::Result<()> {
        // A handler runs before the main thread resumes. An event could arrive one frame too late.
        flag::register(SIGCONT, Arc::clone(is_continued))?;

        // Blocking these signals, instead of handling them, preserves their default effect for
        // later.
        let signals = SigSet::from_iter([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP]);
        signals.thread_block()?;
        let signal_sender = sender.clone();
        thread::spawn(move || {
            while let Ok(signal) = signals.wait() {
                let _ = signal_sender.send(Event::Signal(signal));
            }
        });

        // Not every program gets a SIGHUP when its terminal closes.
        let hangup_sender = sender.clone();
        thread::spawn(move || {
            let state = wait_for(io::stdout(), PollFlags::empty(), PollTimeout::NONE);
            if state.is_ok_and(|state| state.contains(PollFlags::POLLHUP)) {
                let _ = hangup_sender.send(Event::Signal(SIGHUP));
            }
        });
        Ok(())
    }
}
