//! Reads the keys that control `watch`.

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
    /// Ctrl-C. On Unix, the terminal sends a signal instead.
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

/// We cannot use crossterm's reader on Unix. After an unknown key it blocks in `read`, and that
/// stops the job as soon as the job moves to the background.
#[cfg(unix)]
mod unix {
    use std::{io, mem, time::Duration};

    use anstyle_parse::{Params, Parser, Perform};
    use nix::{
        poll::{PollFlags, PollTimeout},
        sys::signal::{SigSet, Signal},
        unistd,
    };

    use super::Key;
    use crate::nonblocking::wait_for;

    const ESCAPE: u8 = 0x1b;

    /// Returns the keys that are pressed before the timeout.
    pub fn read(timeout: Duration) -> io::Result<Vec<Key>> {
        // The job may leave the foreground at any moment. With this signal blocked, a read then
        // fails instead of stopping the job.
        SigSet::from(Signal::SIGTTIN).thread_block()?;
        let timeout = PollTimeout::try_from(timeout).unwrap_or(PollTimeout::MAX);
        if wait_for(io::stdin(), PollFlags::POLLIN, timeout)?.is_empty() {
            return Ok(Vec::new());
        }
        let mut bytes = [0; 1024];
        match unistd::read(io::stdin(), &mut bytes)? {
            0 => Err(io::ErrorKind::UnexpectedEof.into()),
            length => Ok(keys_in(&bytes[..length])),
        }
    }

    fn keys_in(bytes: &[u8]) -> Vec<Key> {
        let mut parser: Parser = Parser::default();
        let mut collector = KeyCollector::default();
        for &byte in bytes {
            parser.advance(&mut collector, byte);
        }
        // A terminal sends a whole escape sequence at once, so a final ESC is the Esc key.
        if bytes.ends_with(&[ESCAPE]) {
            collector.keys.push(Key::Quit);
        }
        collector.keys
    }

    #[derive(Default)]
    struct KeyCollector {
        keys: Vec<Key>,
        /// Some terminals send an arrow key as `ESC O A`. The parser reports the `A` separately.
        is_after_escape_o: bool,
    }

    impl Perform for KeyCollector {
        fn print(&mut self, character: char) {
            let is_sequence = mem::take(&mut self.is_after_escape_o);
            self.keys.extend(if is_sequence { arrow(character) } else { Key::typed(character) });
        }

        fn esc_dispatch(&mut self, _: &[u8], _: bool, last_byte: u8) {
            self.is_after_escape_o = last_byte == b'O';
        }

        fn csi_dispatch(&mut self, _: &Params, _: &[u8], _: bool, last_byte: u8) {
            self.keys.extend(arrow(last_byte.into()));
        }
    }

    /// The arrow key whose escape sequence ends in this character.
    fn arrow(last: char) -> Option<Key> {
        match last {
            'B' | 'C' => Some(Key::Forward),
            'A' | 'D' => Some(Key::Back),
            _ => None,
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
            assert_eq!(keys_in(b"\x1b\x1b[C\x1b\x1bOD"), [Forward, Back], "Alt and an arrow");
        }
    }
}

#[cfg(not(unix))]
mod other {
    use std::{io, time::Duration};

    use crossterm::event::{self, KeyCode, KeyEvent, KeyModifiers};

    use super::Key;

    /// Returns the keys that are pressed before the timeout.
    pub fn read(timeout: Duration) -> io::Result<Vec<Key>> {
        if !event::poll(timeout)? {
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
