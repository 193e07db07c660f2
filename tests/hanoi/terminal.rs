//! What only a terminal gets: `watch`, colour and hints.

use std::{
    fs::File,
    io::{Read, Write},
    process::{Child, Command},
};

use rustix::{
    process::{Pid, Signal, kill_process},
    pty::{OpenptFlags, ioctl_tiocgptpeer, openpt, unlockpt},
    termios::{Winsize, tcsetwinsize},
};

use crate::BINARY;

/// Starts the binary in a terminal of 40 by 12 cells, and returns it with the user's end.
fn start(arguments: &str, environment: &[(&str, &str)]) -> (Child, File) {
    let flags = OpenptFlags::RDWR | OpenptFlags::NOCTTY | OpenptFlags::CLOEXEC;
    let user = openpt(flags).unwrap();
    unlockpt(&user).unwrap();
    tcsetwinsize(&user, Winsize { ws_col: 40, ws_row: 12, ws_xpixel: 0, ws_ypixel: 0 }).unwrap();
    let end = || ioctl_tiocgptpeer(&user, flags).unwrap();
    let mut command = Command::new(BINARY);
    command.args(arguments.split(' ')).env_clear().env("TERM", "xterm");
    command.envs(environment.iter().copied()).stdin(end()).stdout(end()).stderr(end());
    (command.spawn().unwrap(), user.into())
}

fn finish((mut child, mut user): (Child, File)) -> (Option<i32>, String) {
    let mut screen = Vec::new();
    // A terminal whose program has gone ends in an error.
    user.read_to_end(&mut screen).unwrap_err();
    (child.wait().unwrap().code(), String::from_utf8_lossy(&screen).into_owned())
}

#[test]
fn watch_paints_each_frame_over_the_last() {
    let (code, screen) = finish(start("watch -n 2 --delay 0", &[("NO_COLOR", "1")]));
    assert_eq!(code, Some(0));
    assert_eq!(screen.matches('\n').count(), 4 * 6);
    assert_eq!(screen.matches("\x1b[A").count(), 3 * 6);
    assert!(screen.contains("▒▒2▒▒") && screen.contains("Move 3 of 3: disk 1 from mid to right"));
}

#[test]
fn ctrl_c_leaves_plain_text_and_a_cursor() {
    let (child, mut user) = start("watch -n 3 --delay 100000", &[]);
    user.read_exact(&mut [0]).unwrap();
    kill_process(Pid::from_child(&child), Signal::INT).unwrap();
    let (code, screen) = finish((child, user));
    assert_eq!(code, Some(130));
    assert!(screen.ends_with("\x1b[0m\r\x1b[J\x1b[?25h"), "{screen:?}");
}

#[test]
fn a_small_terminal_gets_a_listing_or_an_error() {
    assert!(finish(start("show -n 6", &[])).1.contains("6 disks [6, 5, 4, 3, 2, 1]"));
    let (code, screen) = finish(start("watch -n 6", &[]));
    assert!(code == Some(2) && screen.contains("44x11, not 40x12"), "{screen}");
}

#[test]
fn colour_honours_no_color() {
    assert!(finish(start("show -n 2", &[])).1.contains('\x1b'));
    assert!(!finish(start("show -n 2", &[("NO_COLOR", "1")])).1.contains('\x1b'));
}

#[test]
fn typed_moves_end_at_one_ctrl_d() {
    let (child, mut user) = start("verify -n 1", &[]);
    user.write_all(b"A C\n\x04").unwrap();
    let (code, screen) = finish((child, user));
    assert!(code == Some(0) && screen.contains("Ctrl-D"), "{screen}");
}
