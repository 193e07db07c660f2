//! Keys and signals, as one stream. Each source has a thread, so that none can hold up the clock.

use std::{
    io,
    sync::mpsc::{self, Receiver, Sender},
    thread,
};

use crossterm::event::{self, KeyCode, KeyModifiers};

pub enum Event {
    Key(KeyCode),
    /// Ctrl-C, a signal that ends a program, or the end of the terminal.
    Interrupt,
    #[cfg(unix)]
    Suspend,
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
        let Some(key) = event::read().ok()?.as_key_press_event() else { continue };
        match (key.modifiers, key.code) {
            (KeyModifiers::CONTROL, KeyCode::Char('c')) => sender.send(Event::Interrupt).ok()?,
            #[cfg(unix)]
            (KeyModifiers::CONTROL, KeyCode::Char('z')) => unix::suspend_job().ok()?,
            (_, code) => sender.send(Event::Key(code)).ok()?,
        }
    }
}

#[cfg(unix)]
mod unix {
    use rustix::{
        event::{PollFd, PollFlags, poll},
        io::retry_on_intr,
        process::{Signal, kill_process_group},
        termios::tcgetpgrp,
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

    /// As the terminal would, so that a script that runs this program is suspended with it.
    pub fn suspend_job() -> io::Result<()> {
        let signalled = tcgetpgrp(io::stdout()).and_then(|it| kill_process_group(it, Signal::TSTP));
        signalled.or_else(|_| raise(SIGTSTP))
    }
}
