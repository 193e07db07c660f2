//! Keys and signals, as one stream. Each source has a thread, so that none can hold up the clock.

use std::{
    io,
    sync::mpsc::{self, Receiver, Sender},
    thread,
    time::Duration,
};

use crossterm::event::{self, KeyEvent};

use super::job;

/// No signal tells a running job that it has come to the foreground, so it looks this often.
const GLANCE: Duration = Duration::from_millis(100);

pub enum Event {
    Key(KeyEvent),
    #[cfg(unix)]
    Signal(i32),
    /// The job has come back from the background.
    Foreground,
}

pub fn listen() -> io::Result<Receiver<Event>> {
    let (sender, events) = mpsc::channel();
    #[cfg(unix)]
    unix::listen(&sender)?;
    // The thread may first run after the job has come to the foreground.
    let had_keys = job::has_keys();
    thread::spawn(move || send_keys(had_keys, &sender));
    Ok(events)
}

fn send_keys(mut had_keys: bool, sender: &Sender<Event>) -> Option<()> {
    loop {
        let has_keys = job::has_keys();
        if !has_keys {
            thread::sleep(GLANCE);
        } else if !had_keys {
            sender.send(Event::Foreground).ok()?;
        } else if event::poll(GLANCE).ok()?
            && let Some(key) = event::read().ok()?.as_key_press_event()
        {
            sender.send(Event::Key(key)).ok()?;
        }
        had_keys = has_keys;
    }
}

#[cfg(unix)]
mod unix {
    use rustix::{
        event::{PollFd, PollFlags, poll},
        io::retry_on_intr,
    };
    use signal_hook::{
        consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP},
        iterator::Signals,
        low_level::raise,
    };

    use super::{Event, Sender, io, thread};

    pub fn listen(sender: &Sender<Event>) -> io::Result<()> {
        let mut signals = Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP])?;
        let sender = sender.clone();
        thread::spawn(move || {
            signals.forever().map(Event::Signal).try_for_each(|event| sender.send(event))
        });
        // Not every program gets a SIGHUP when its terminal closes, and crossterm would read on.
        thread::spawn(|| {
            let terminal = io::stdout();
            let mut closing = [PollFd::new(&terminal, PollFlags::empty())];
            let _ = retry_on_intr(|| poll(&mut closing, None));
            closing[0].revents().contains(PollFlags::HUP).then(|| raise(SIGHUP))
        });
        Ok(())
    }
}
