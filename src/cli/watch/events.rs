//! Keys and signals, as one stream. Each source has a thread, so that none can hold up the clock.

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

use super::{job, keys, keys::Key};

/// No signal tells a running job that it has gained or lost the foreground, so it looks this often.
const CHECK_INTERVAL: Duration = Duration::from_millis(100);

pub enum Event {
    Key(Key),
    #[cfg(unix)]
    Signal(i32),
    /// The job has been continued, or has gained or lost the foreground.
    JobChange,
}

pub struct Events {
    receiver: Receiver<Event>,
    is_continued: Arc<AtomicBool>,
}

impl Events {
    pub fn listen() -> io::Result<Self> {
        let (sender, receiver) = mpsc::channel();
        let is_continued = Arc::default();
        #[cfg(unix)]
        unix::listen(&sender, &is_continued)?;
        // The thread may first run after the job has come to the foreground.
        let was_in_foreground = job::is_in_foreground();
        thread::spawn(move || send_keys(was_in_foreground, &sender));
        Ok(Self { receiver, is_continued })
    }

    pub fn next(&self, patience: Duration) -> Option<Event> {
        self.receiver.recv_timeout(patience).ok()
    }

    /// Whether the job has been continued since this was last asked. An event could come a frame late.
    pub fn was_continued(&self) -> bool {
        self.is_continued.swap(false, Ordering::Relaxed)
    }
}

/// Sends each key, and each change of the foreground, until nobody listens.
fn send_keys(mut was_in_foreground: bool, sender: &Sender<Event>) -> Option<()> {
    loop {
        let is_in_foreground = job::is_in_foreground();
        if is_in_foreground != was_in_foreground {
            sender.send(Event::JobChange).ok()?;
        } else if job::has_keys()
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
    use nix::poll::{PollFlags, PollTimeout};
    use signal_hook::{
        consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP},
        iterator::Signals,
        low_level::raise,
    };

    use super::{Arc, AtomicBool, Event, Sender, io, thread};
    use crate::nonblocking::wait_for;

    pub fn listen(sender: &Sender<Event>, is_continued: &Arc<AtomicBool>) -> io::Result<()> {
        signal_hook::flag::register(SIGCONT, Arc::clone(is_continued))?;
        let event =
            |signal| if signal == SIGCONT { Event::JobChange } else { Event::Signal(signal) };
        let mut signals = Signals::new([SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP])?;
        let sender = sender.clone();
        thread::spawn(move || {
            signals.forever().map(event).try_for_each(|event| sender.send(event))
        });
        // Not every program gets a SIGHUP when its terminal closes.
        thread::spawn(|| {
            let state = wait_for(io::stdout(), PollFlags::empty(), PollTimeout::NONE);
            if state.is_ok_and(|state| state.contains(PollFlags::POLLHUP)) {
                let _ = raise(SIGHUP);
            }
        });
        Ok(())
    }
}
