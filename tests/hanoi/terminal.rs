//! What only a terminal gets: `watch`, colour and hints.

use std::{
    fs::File,
    io::{Read, Write},
    os::unix::process::CommandExt,
    process::{Child, Command},
    thread,
    time::Duration,
};

use rustix::{
    event::{PollFd, PollFlags, Timespec, poll},
    io::retry_on_intr,
    process::{Pid, Signal, WaitOptions, kill_process, waitpid},
    pty::{OpenptFlags, ioctl_tiocgptpeer, openpt, unlockpt},
    termios::{LocalModes, OptionalActions, Winsize, tcgetattr, tcsetattr, tcsetwinsize},
};

use crate::BINARY;

/// Starts the binary in a terminal, and returns it with the user's end.
fn start(arguments: &str, environment: &[(&str, &str)]) -> (Child, File) {
    let mut command = with_default_signals("sh");
    command.args(["-fc", &format!("exec \"$0\" {arguments}"), BINARY]).process_group(0);
    in_terminal(command, environment)
}

/// Starts a script that leads a session, with the terminal as its controlling one. `$0` is the binary.
fn start_session(script: &str) -> (Child, File) {
    let mut command = with_default_signals("setsid");
    command.args(["--ctty", "--wait", "bash", "-c", script, BINARY]);
    in_terminal(command, &[("PATH", "/usr/bin:/bin")])
}

/// Tests that are started in the background inherit an ignored SIGINT, which this resets.
fn with_default_signals(program: &str) -> Command {
    let mut command = Command::new("/usr/bin/env");
    command.args(["--default-signal", program]);
    command
}

/// The terminal has 54 by 12 cells.
fn in_terminal(mut command: Command, environment: &[(&str, &str)]) -> (Child, File) {
    let flags = OpenptFlags::RDWR | OpenptFlags::NOCTTY | OpenptFlags::CLOEXEC;
    let user = openpt(flags).unwrap();
    unlockpt(&user).unwrap();
    tcsetwinsize(&user, Winsize { ws_col: 54, ws_row: 12, ws_xpixel: 0, ws_ypixel: 0 }).unwrap();
    let end = || ioctl_tiocgptpeer(&user, flags).unwrap();
    command.env_clear().env("TERM", "xterm").envs(environment.iter().copied());
    command.stdin(end()).stdout(end()).stderr(end());
    (command.spawn().unwrap(), user.into())
}

fn finish((mut child, mut user): (Child, File)) -> (Option<i32>, String) {
    let mut screen = Vec::new();
    // A terminal whose program has gone ends in an error.
    user.read_to_end(&mut screen).unwrap_err();
    (child.wait().unwrap().code(), String::from_utf8_lossy(&screen).into_owned())
}

/// Reads the screen until it shows the text.
fn wait_for(user: &mut File, text: &str) -> String {
    let (mut screen, mut byte) = (Vec::new(), [0]);
    while !screen.ends_with(text.as_bytes()) {
        let patience = Timespec { tv_sec: 30, tv_nsec: 0 };
        // Other tests install a SIGCHLD handler for their timeouts, and a signal always interrupts `poll`.
        let ready =
            retry_on_intr(|| poll(&mut [PollFd::new(user, PollFlags::IN)], Some(&patience)));
        assert_eq!(ready, Ok(1), "no {text}");
        let read = user.read_exact(&mut byte);
        read.unwrap_or_else(|_| panic!("no {text} in {}", String::from_utf8_lossy(&screen)));
        screen.extend(byte);
    }
    String::from_utf8_lossy(&screen).into_owned()
}

fn echoes_lines(user: &File) -> bool {
    tcgetattr(user).unwrap().local_modes.contains(LocalModes::ECHO | LocalModes::ICANON)
}

#[test]
fn left_alone_watch_paints_each_frame_over_the_last() {
    let (code, screen) = finish(start("watch -n 2 --delay 0", &[("NO_COLOR", "1")]));
    assert_eq!(code, Some(0));
    assert_eq!((screen.matches('\n').count(), screen.matches("\x1b[6A").count()), (4 * 6, 3));
    assert!(screen.contains("▒▒2▒▒") && screen.contains("Move 3 of 3: disk 1 from mid to right"));
}

#[test]
fn keys_pause_step_change_speed_and_quit() {
    let (child, mut user) = start("watch -n 2 --delay 40000", &[]);
    wait_for(&mut user, "space pause");
    for (keys, shown) in [
        (" ", "space play"),
        ("\x1b[D", "Move 0 of 3"),
        ("\x1b[C\x1b[C", "Move 2 of 3: disk 2 from left to right"),
        ("\x1b[D", "Move 1 of 3"),
        ("\x1b[C\x1b[C\x1b[C+", "20000 ms"),
        ("-", "Move 3 of 3"),
        ("", "40000 ms"),
    ] {
        user.write_all(keys.as_bytes()).unwrap();
        wait_for(&mut user, shown);
    }
    assert!(!echoes_lines(&user));
    user.write_all(b"q").unwrap();
    assert_eq!(finish((child, user.try_clone().unwrap())).0, Some(0));
    assert!(echoes_lines(&user));
}

#[test]
fn signals_restore_the_terminal() {
    // Where there is no code, it has died of the signal.
    for (signal, expected) in
        [(Signal::INT, None), (Signal::QUIT, Some(130)), (Signal::TERM, Some(130))]
    {
        let (child, mut user) = start("watch -n 3 --delay 100000", &[]);
        wait_for(&mut user, "q quit");
        kill_process(Pid::from_child(&child), signal).unwrap();
        let (code, screen) = finish((child, user.try_clone().unwrap()));
        assert!(code == expected && screen.ends_with("\x1b[?25h"), "{screen:?}");
        assert!(echoes_lines(&user));
    }
}

#[test]
fn ctrl_c_ends_a_loop_of_watches() {
    let again_and_again = "while :; do \"$0\" watch -n 3 --delay 100000; done";
    let (child, mut user) =
        start_session(&format!("trap : INT; bash -c '{again_and_again}' \"$0\"; echo code $?"));
    wait_for(&mut user, "q quit");
    user.write_all(b"\x03").unwrap();
    wait_for(&mut user, "code 130");
    assert!(echoes_lines(&user));
    assert_eq!(finish((child, user)).0, Some(0));
}

#[test]
fn in_the_background_of_a_script_watch_leaves_the_keys_alone() {
    let (child, mut user) = start_session("\"$0\" watch -n 3 --delay 100000 & read; kill $!; wait");
    wait_for(&mut user, "q quit");
    assert!(echoes_lines(&user));
    user.write_all(b"q\n").unwrap();
    assert_eq!(finish((child, user)).0, Some(0));
}

#[test]
fn ctrl_z_hands_the_terminal_back_until_watch_goes_on() {
    let (child, mut user) =
        start_session("set -m; \"$0\" watch -n 3 --delay 100000; echo suspended; read; fg");
    wait_for(&mut user, "q quit");
    user.write_all(b"\x1a").unwrap();
    wait_for(&mut user, "suspended");
    assert!(echoes_lines(&user));
    user.write_all(b"\n").unwrap();
    wait_for(&mut user, "Move 0 of 7");
    assert!(!echoes_lines(&user));
    user.write_all(b"q").unwrap();
    assert_eq!(finish((child, user)).0, Some(0));
}

#[test]
fn ctrl_z_stops_watch_with_sigtstp_every_time() {
    let twice = "echo first $?.; fg; echo second $?.; kill -9 %1";
    let (child, mut user) =
        start_session(&format!("set -m; \"$0\" watch -n 3 --delay 100000; {twice}"));
    for time in ["first", "second"] {
        wait_for(&mut user, "q quit");
        user.write_all(b"\x1a").unwrap();
        assert!(wait_for(&mut user, time).contains("\x1b[?25h"), "the cursor is still hidden");
        assert_eq!(wait_for(&mut user, "."), format!(" {}.", 128 + Signal::TSTP.as_raw()));
    }
    assert_eq!(finish((child, user)).0, Some(0));
}

#[test]
fn watch_ends_on_sigterm_in_the_background() {
    let (child, mut user) =
        start_session("timeout 1 \"$0\" watch -n 3 --delay 100000; echo code $?");
    // A key is there to be read, but not by a job in the background.
    user.write_all(b"x\n").unwrap();
    wait_for(&mut user, "code 124");
    assert!(echoes_lines(&user));
    assert_eq!(finish((child, user)).0, Some(0));
}

#[test]
fn a_suspended_watch_can_be_killed() {
    let kill = "kill %1; while jobs %1 >/dev/null 2>&1; do sleep 0.1; done; echo gone";
    let (child, mut user) =
        start_session(&format!("set -m; \"$0\" watch -n 3 --delay 100000; {kill}"));
    wait_for(&mut user, "q quit");
    user.write_all(b"\x1a").unwrap();
    wait_for(&mut user, "gone");
    assert_eq!(finish((child, user)).0, Some(0));
}

#[test]
fn sent_to_the_background_watch_draws_nothing_and_can_be_killed_even_after_an_unknown_key() {
    let then = "bg; echo resumed; read; sleep 0.3; kill %1; wait %1; echo code $?";
    let (child, mut user) =
        start_session(&format!("set -m; \"$0\" watch -n 3 --delay 100000; {then}"));
    wait_for(&mut user, "q quit");
    user.write_all(b"+").unwrap();
    wait_for(&mut user, "50000 ms");
    user.write_all(b"\x1b[E").unwrap();
    // Ctrl-Z throws away what has not been read.
    thread::sleep(Duration::from_millis(200));
    user.write_all(b"\x1a").unwrap();
    let mut screen = wait_for(&mut user, "resumed");
    user.write_all(b"\n").unwrap();
    screen += &wait_for(&mut user, "code 130");
    assert!(!screen.contains("Move"), "{screen}");
    assert_eq!(finish((child, user)).0, Some(0));
}

#[test]
fn a_tall_tower_is_refused_before_a_frame_is_built() {
    let (code, screen) = finish(start_session("ulimit -v 1000000; \"$0\" watch -n 20000"));
    assert!(code == Some(2) && screen.contains("x20005, not 54x12"), "{screen}");
}

#[test]
fn watch_takes_keys_once_it_comes_to_the_foreground() {
    let (child, mut user) = start_session("set -m; \"$0\" watch -n 3 --delay 100000 & read; fg");
    wait_for(&mut user, "q quit");
    user.write_all(b"\n").unwrap();
    wait_for(&mut user, "q quit");
    user.write_all(b"q").unwrap();
    assert_eq!(finish((child, user)).0, Some(0));
}

/// Runs `watch` as the child of a script, in a shell that leaves the modes alone. It returns the
/// session and the process ids of the script and of `watch`.
fn start_in_script(then: &str) -> ((Child, File), [Pid; 2]) {
    let script = r#"bash -c 'echo "ids $PPID $$;"; exec "$0" watch -n 3 --delay 100000' "$0"; :"#;
    let mut command = with_default_signals("setsid");
    let shell = format!(r#"set -m; sh -c "$1" "$0"; printf 'prompt> '; {then}"#);
    command.args(["--ctty", "--wait", "/bin/sh", "-c", &shell, BINARY, script]);
    let (child, mut user) = in_terminal(command, &[("PATH", "/usr/bin:/bin")]);
    wait_for(&mut user, "ids ");
    let ids = wait_for(&mut user, ";");
    let mut ids = ids.split([' ', ';']).map(|id| Pid::from_raw(id.parse().unwrap()).unwrap());
    let ids = [ids.next().unwrap(), ids.next().unwrap()];
    wait_for(&mut user, "ms)\x1b[K");
    ((child, user), ids)
}

/// Waits for `watch` to show the cursor, which it must do without wiping the prompt.
fn hands_back_in_silence(user: &mut File) {
    assert_eq!(wait_for(user, "\x1b[?25h").replace("prompt> ", "").matches('\x1b').count(), 1);
    assert!(echoes_lines(user));
}

#[test]
fn watch_restores_the_terminal_where_its_script_ends_first() {
    let ((child, mut user), [script, watch]) = start_in_script("read line");
    kill_process(script, Signal::KILL).unwrap();
    hands_back_in_silence(&mut user);
    kill_process(watch, Signal::INT).unwrap();
    user.write_all(b"\n").unwrap();
    assert!(!finish((child, user)).1.contains('\x1b'));
}

#[test]
fn watch_restores_the_terminal_where_its_script_stops_first() {
    let ((child, mut user), [script, watch]) = start_in_script("read line; fg");
    kill_process(script, Signal::STOP).unwrap();
    hands_back_in_silence(&mut user);
    kill_process(watch, Signal::STOP).unwrap();
    user.write_all(b"\n").unwrap();
    assert!(!wait_for(&mut user, "q quit").contains("\x1b[7A") && !echoes_lines(&user));
    user.write_all(b"q").unwrap();
    assert_eq!(finish((child, user)).0, Some(0));
}

#[test]
fn after_sigstop_watch_takes_the_modes_again_and_starts_a_new_picture() {
    let (child, mut user) = start("watch -n 3 --delay 100000", &[]);
    wait_for(&mut user, "ms)\x1b[K");
    let watch = Pid::from_child(&child);
    kill_process(watch, Signal::STOP).unwrap();
    waitpid(Some(watch), WaitOptions::UNTRACED).unwrap();
    // This is what a shell does when its job stops.
    let mut modes = tcgetattr(&user).unwrap();
    modes.local_modes |= LocalModes::ECHO | LocalModes::ICANON;
    tcsetattr(&user, OptionalActions::Now, &modes).unwrap();
    kill_process(watch, Signal::CONT).unwrap();
    assert!(!wait_for(&mut user, "q quit").contains("\x1b[7A") && !echoes_lines(&user));
    user.write_all(b"q").unwrap();
    assert_eq!(finish((child, user.try_clone().unwrap())).0, Some(0));
    assert!(echoes_lines(&user));
}

#[test]
fn ctrl_z_changes_nothing_where_no_shell_could_resume_watch() {
    let (child, mut user) = start_session("exec \"$0\" watch -n 3 --delay 100000");
    wait_for(&mut user, "q quit");
    user.write_all(b"\x1a").unwrap();
    wait_for(&mut user, "q quit");
    user.write_all(b"q").unwrap();
    assert_eq!(finish((child, user)).0, Some(0));
}

#[test]
fn watch_ends_with_its_terminal() {
    let (mut child, mut user) = start("watch -n 3 --delay 100000", &[]);
    wait_for(&mut user, "ms)\x1b[K");
    drop(user);
    assert_eq!(child.wait().unwrap().code(), Some(130));
}

#[test]
fn keys_without_a_meaning_do_not_hold_watch_up() {
    // The second is only the start of a key.
    for key in ["x", "\x1b[1"] {
        let (child, mut user) = start("watch -n 2 --delay 100", &[]);
        let mut frames = 0;
        while wait_for(&mut user, "q quit").contains("Move 0 of 3") {
            user.write_all(key.as_bytes()).unwrap();
            frames += 1;
            assert!(frames < 100_000, "the first move never comes");
        }
        assert_eq!(finish((child, user)).0, Some(0));
    }
}

#[test]
fn a_small_terminal_gets_a_listing_or_an_error() {
    assert!(finish(start("show -n 8", &[])).1.contains("8 disks [8, 7, 6, 5, 4, 3, 2, 1]"));
    let (code, screen) = finish(start("watch -n 8", &[]));
    assert!(code == Some(2) && screen.contains("56x13, not 54x12"), "{screen}");
}

#[test]
fn no_escape_goes_where_it_is_not_wanted() {
    for arguments in ["show -n 2", "--help", "oops"] {
        for consent in [&[][..], &[("NO_COLOR", "")]] {
            assert!(finish(start(arguments, consent)).1.contains('\x1b'));
        }
        for refusal in [("NO_COLOR", "1"), ("TERM", "dumb")] {
            let (_, screen) = finish(start(arguments, &[refusal, ("CLICOLOR_FORCE", "1")]));
            assert!(!screen.contains('\x1b'), "{arguments} {refusal:?}");
        }
    }
    let (code, screen) = finish(start("watch -n 2", &[("TERM", "dumb")]));
    assert!(code == Some(2) && !screen.contains('\x1b'));
}

#[test]
fn random_shows_life_and_its_puzzles_while_it_draws_repeats() {
    // Puzzles this long are rare, so the run takes many seconds, and most draws end in a repeat.
    let (mut child, mut user) =
        start("random -n 8 --distance 254 --count 999 --unique --seed 1", &[]);
    wait_for(&mut user, "\"id\":1,");
    wait_for(&mut user, " left");
    child.kill().unwrap();
    assert_eq!(child.wait().unwrap().code(), None);
}

#[test]
fn typed_moves_end_at_one_ctrl_d() {
    let (child, mut user) = start("verify -n 1", &[]);
    user.write_all(b"A C\n\x04").unwrap();
    let (code, screen) = finish((child, user));
    assert!(code == Some(0) && screen.contains("Ctrl-D"), "{screen}");
}
