//! Keys and signals, as one stream. Each source has a thread, so that none can hold up the clock.

use std::{
    io,
    sync::mpsc::{self, Receiver, Sender},
    thread,
    time::Duration,
};

use crossterm::event::{self, KeyCode, KeyModifiers};

use super::job;

/// No signal tells a running job that it has come to the foreground, so it looks this often.
const GLANCE: Duration = Duration::from_millis(100);

pub enum Event {
    Key(KeyCode),
    /// Ctrl-C, a signal that ends a program, or the end of the terminal.
    Interrupt,
    #[cfg(unix)]
    Suspend,
    /// The job has come back from the background.
    Foreground,
}

pub fn listen() -> io::Result<Receiver<Event>> {
    let (sender, events) = mpsc::channel();
    #[cfg(unix)]
    unix::listen(&sender)?;
    thread::spawn(move || send_keys(&sender));
    Ok(events)
}

/// In raw mode the terminal leaves Ctrl-C and Ctrl-Z to the program.
fn send_keys(sender: &Sender<Event>) -> Option<()> {
    loop {
        if job::is_in_background() {
            while job::is_in_background() {
                thread::sleep(GLANCE);
            }
            sender.send(Event::Foreground).ok()?;
        }
        if !event::poll(GLANCE).ok()? {
            continue;
        }
        let Some(key) = event::read().ok()?.as_key_press_event() else { continue };
        match (key.modifiers, key.code) {
            (KeyModifiers::CONTROL, KeyCode::Char('c')) => sender.send(Event::Interrupt).ok()?,
            #[cfg(unix)]
            (KeyModifiers::CONTROL, KeyCode::Char('z')) => job::ask_to_suspend().ok()?,
            (_, code) => sender.send(Event::Key(code)).ok()?,
        }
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
        let event = |signal| if signal == SIGTSTP { Event::Suspend } else { Event::Interrupt };
        let sender = sender.clone();
        thread::spawn(move || signals.forever().try_for_each(|signal| sender.send(event(signal))));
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
