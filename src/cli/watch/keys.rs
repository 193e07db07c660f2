//! The keys that `watch` knows.

#[cfg(not(unix))]
pub use other::read;
#[cfg(unix)]
pub use unix::read;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Key {
    Pause,
    Forward,
    Back,
    Faster,
    Slower,
    Quit,
    /// Ctrl-C. On Unix the terminal sends a signal in its place.
    #[cfg(not(unix))]
    Interrupt,
}

impl Key {
    fn typed(character: char) -> Option<Self> {
        match character {
            ' ' => Some(Self::Pause),
            '+' | '=' => Some(Self::Faster),
            '-' => Some(Self::Slower),
            'q' | 'Q' => Some(Self::Quit),
            _ => None,
        }
    }
}

/// crossterm's reader is no use here. After a key that it does not know, it waits in `read` for another,
/// and that read stops the job as soon as the job is in the background.
#[cfg(unix)]
mod unix {
    use std::{io, time::Duration};

    use nix::{
        poll::{PollFlags, PollTimeout},
        sys::signal::{SigSet, Signal},
        unistd,
    };

    use super::Key;
    use crate::nonblocking::wait_for;

    const ESCAPE: u8 = 0x1b;

    /// The keys that are pressed within this time.
    pub fn read(patience: Duration) -> io::Result<Vec<Key>> {
        // The job may lose the foreground at any moment. With this signal blocked, a read then fails
        // and does not stop it.
        SigSet::from(Signal::SIGTTIN).thread_block()?;
        let patience = PollTimeout::try_from(patience).unwrap_or(PollTimeout::MAX);
        if wait_for(io::stdin(), PollFlags::POLLIN, patience)?.is_empty() {
            return Ok(Vec::new());
        }
        let mut bytes = [0; 1024];
        match unistd::read(io::stdin(), &mut bytes)? {
            0 => Err(io::ErrorKind::UnexpectedEof.into()),
            length => Ok(keys_in(&bytes[..length])),
        }
    }

    fn keys_in(mut bytes: &[u8]) -> Vec<Key> {
        let mut keys = Vec::new();
        while !bytes.is_empty() {
            let (first, later) = bytes.split_at(key_length(bytes));
            keys.extend(match first {
                [ESCAPE] => Some(Key::Quit),
                [ESCAPE, _, .., b'B' | b'C'] => Some(Key::Forward),
                [ESCAPE, _, .., b'A' | b'D'] => Some(Key::Back),
                &[byte] => Key::typed(byte.into()),
                _ => None,
            });
            bytes = later;
        }
        keys
    }

    /// An arrow is a sequence such as `ESC [ A`, which ends at a character from `@` on. Alt puts `ESC`
    /// before a key.
    fn key_length(bytes: &[u8]) -> usize {
        match bytes {
            [ESCAPE, b'[' | b'O', rest @ ..] => {
                rest.iter().position(|&byte| byte >= b'@').map_or(bytes.len(), |last| last + 3)
            }
            [ESCAPE, next, ..] if *next != ESCAPE => 2,
            _ => 1,
        }
    }

    #[cfg(test)]
    mod tests {
        use super::{Key::*, keys_in};

        #[test]
        fn a_sequence_is_one_key_whether_it_is_known_or_not() {
            assert_eq!(
                keys_in(b"\x1b[C\x1bOA\x1b[1;5D +\x1b"),
                [Forward, Back, Back, Pause, Faster, Quit]
            );
            assert_eq!(keys_in(b"\x1b[E\x1bOQ\x1bq\x1b[15~x-\x1b[1"), [Slower]);
        }
    }
}

#[cfg(not(unix))]
mod other {
    use std::{io, time::Duration};

    use crossterm::event::{self, KeyCode, KeyEvent, KeyModifiers};

    use super::Key;

    /// The keys that are pressed within this time.
    pub fn read(patience: Duration) -> io::Result<Vec<Key>> {
        if !event::poll(patience)? {
            return Ok(Vec::new());
        }
        Ok(Vec::from_iter(event::read()?.as_key_press_event().and_then(key)))
    }

    fn key(event: KeyEvent) -> Option<Key> {
        match event.code {
            KeyCode::Char('c') if event.modifiers == KeyModifiers::CONTROL => Some(Key::Interrupt),
            KeyCode::Char(character) => Key::typed(character),
            KeyCode::Right | KeyCode::Down => Some(Key::Forward),
            KeyCode::Left | KeyCode::Up => Some(Key::Back),
            KeyCode::Esc => Some(Key::Quit),
            _ => None,
        }
    }
}
