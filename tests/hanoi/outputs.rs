//! Standard output of every kind, and readers that misbehave.

use std::{
    fs::{self, File},
    io::{self, Read, Write},
    os::{fd::OwnedFd, unix::net::UnixStream},
    process::{Child, Command, Stdio},
    thread,
    time::Duration,
};

use rustix::{
    fs::{OFlags, fcntl_setfl},
    pipe::{SpliceFlags, fcntl_getpipe_size, fcntl_setpipe_size, splice},
};

use crate::{BINARY, stdout};

/// Long enough for most of its blocks to be spliced.
const LONG: &str = "solve -n 12 --variant adjacent";
const EVERY_COMMAND: [&str; 10] = [
    "random -n 9 --count 99999999999",
    "solve -n 1",
    "solve -n 20",
    "solve -n 20 --format csv",
    "count -n 1",
    "show -n 1",
    "verify -n 0",
    "completions bash",
    "man",
    "--help",
];

/// Starts the binary from a shell that first runs `setup`.
fn spawn(setup: &str, arguments: &str, stdout: impl Into<Stdio>) -> Child {
    let mut shell = Command::new("/bin/sh");
    shell.args(["-c", &format!("{setup}\nexec \"$0\" {arguments}"), BINARY]);
    shell.stdin(Stdio::null()).stdout(stdout).stderr(Stdio::piped()).spawn().unwrap()
}

fn outcome(child: Child) -> (Option<i32>, String) {
    let output = child.wait_with_output().unwrap();
    (output.status.code(), String::from_utf8(output.stderr).unwrap())
}

/// The two ends of each kind of channel.
fn channels() -> [(File, OwnedFd); 3] {
    let ends = |reader: OwnedFd, writer| (File::from(reader), writer);
    let pipe = || io::pipe().map(|(reader, writer)| ends(reader.into(), writer.into())).unwrap();
    let non_blocking = pipe();
    fcntl_setfl(&non_blocking.1, OFlags::NONBLOCK).unwrap();
    let (reader, writer) = UnixStream::pair().unwrap();
    [pipe(), non_blocking, ends(reader.into(), writer.into())]
}

pub fn peak_mebibytes(child: &Child) -> u64 {
    let status = fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap();
    let kibibytes = status.split_once("VmHWM:").unwrap().1.split_whitespace().next().unwrap();
    kibibytes.parse::<u64>().unwrap() >> 10
}

fn closed_pipe() -> io::PipeWriter {
    io::pipe().unwrap().1
}

/// The stack solver's output is written move by move, and never spliced.
fn plainly_written() -> Vec<u8> {
    stdout(LONG, &["--algorithm", "stack"]).into_bytes()
}

#[test]
fn a_slow_reader_gets_the_same_bytes() {
    let expected = plainly_written();
    for (reader, writer) in channels() {
        let child = spawn("", LONG, writer);
        let mut bytes = Vec::new();
        while (&reader).take(300_001).read_to_end(&mut bytes).unwrap() > 0 {
            thread::sleep(Duration::from_millis(1));
        }
        assert_eq!(outcome(child), (Some(0), String::new()));
        assert!(bytes == expected);
    }
}

/// Unlike a read, a splice copies nothing. So the second pipe refers to the program's pages for long
/// after they have left the first.
#[test]
fn a_reader_that_splices_the_pages_on_gets_the_same_bytes() {
    let (first_reader, first_writer) = io::pipe().unwrap();
    let (second_reader, second_writer) = io::pipe().unwrap();
    let _ = fcntl_setpipe_size(&second_writer, 1 << 20);
    let child = spawn("", LONG, first_writer);
    thread::spawn(move || {
        let flags = SpliceFlags::empty();
        while splice(&first_reader, None, &second_writer, None, 1 << 20, flags).unwrap() > 0 {}
    });
    let mut bytes = Vec::new();
    while (&second_reader).take(100_000).read_to_end(&mut bytes).unwrap() > 0 {
        thread::sleep(Duration::from_millis(1));
    }
    assert_eq!(outcome(child), (Some(0), String::new()));
    assert!(bytes == plainly_written());
}

#[test]
fn the_last_bytes_can_be_read_after_the_program_has_ended() {
    let expected = plainly_written();
    let (mut reader, writer) = io::pipe().unwrap();
    let child = spawn("", LONG, writer);
    let mut bytes = vec![0; expected.len() / 2];
    reader.read_exact(&mut bytes).unwrap();
    // The pipe is as large as it will get by now. The program can end once the rest fits in it.
    let left_in_pipe = fcntl_getpipe_size(&reader).unwrap() / 2;
    let more = expected.len() - left_in_pipe - bytes.len();
    (&reader).take(more as u64).read_to_end(&mut bytes).unwrap();
    assert_eq!(outcome(child), (Some(0), String::new()));
    reader.read_to_end(&mut bytes).unwrap();
    assert!(bytes == expected);
}

#[test]
fn appending_keeps_what_was_there() {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, "title\n").unwrap();
    let appending = File::options().append(true).open(&file).unwrap();
    assert_eq!(outcome(spawn("", LONG, appending)).0, Some(0));
    assert!(fs::read_to_string(&file).unwrap() == format!("title\n{}", stdout(LONG, &[])));
}

#[test]
fn a_reader_may_leave_early() {
    for arguments in ["solve -n 64", "solve -n 20000", "solve -n 64 --algorithm stack"] {
        for (reader, writer) in channels() {
            let child = spawn("", arguments, writer);
            assert_eq!(io::copy(&mut reader.take(6_000_000), &mut io::sink()).unwrap(), 6_000_000);
            assert_eq!(outcome(child), (Some(0), String::new()), "{arguments}");
        }
    }
}

#[test]
fn a_closed_output_is_quiet_and_a_full_one_is_an_error() {
    for arguments in EVERY_COMMAND {
        assert_eq!(outcome(spawn("", arguments, closed_pipe())), (Some(0), String::new()));
        let (code, message) = outcome(spawn("exec >/dev/full", arguments, Stdio::null()));
        assert!(code == Some(2) && message.contains("No space left"), "{arguments}: {message}");
    }
}

#[test]
fn a_note_that_cannot_be_written_costs_no_result() {
    for (arguments, code) in [("verify -n 1 --debug", 1), ("solve -n 1 --check", 0)] {
        let output =
            spawn("exec 2>/dev/full", arguments, Stdio::piped()).wait_with_output().unwrap();
        assert!(output.status.code() == Some(code) && !output.stdout.is_empty(), "{arguments}");
    }
}

#[test]
fn verdicts_outlive_a_closed_output() {
    assert_eq!(outcome(spawn("", "verify -n 1", closed_pipe())).0, Some(1));
    assert_eq!(outcome(spawn("", "verify -n 0 - /missing", closed_pipe())).0, Some(2));
}

#[test]
fn a_closed_standard_error_changes_nothing() {
    for (arguments, code, lines) in [("solve -n 2 --check", 0, 4), ("solve", 2, 0), ("oops", 2, 0)]
    {
        let mut command = Command::new(BINARY);
        let output = command.args(arguments.split(' ')).stderr(closed_pipe()).output().unwrap();
        let printed = String::from_utf8(output.stdout).unwrap().lines().count();
        assert_eq!((output.status.code(), printed), (Some(code), lines));
    }
}

#[test]
fn output_that_cannot_fit_is_refused_before_the_first_byte() {
    let file = tempfile::tempfile().unwrap();
    let (code, message) =
        outcome(spawn("ulimit -f 1024", "solve -n 55", file.try_clone().unwrap()));
    assert!(message.contains("at least 828.66 PB") && message.contains("--limit"), "{message}");
    assert_eq!((code, file.metadata().unwrap().len()), (Some(2), 0));
    assert_eq!(outcome(spawn("", "solve -n 55 --limit 3", file)).0, Some(0));
}

/// Reads so many mebibytes of the output, and leaves the program running.
fn read_from(arguments: &str, mebibytes: u64) -> Child {
    let mut child = spawn("", arguments, Stdio::piped());
    let mut start = child.stdout.as_mut().unwrap().take(mebibytes << 20);
    assert_eq!(io::copy(&mut start, &mut io::sink()).unwrap(), mebibytes << 20);
    child
}

/// The kernel counts the bytes that a process writes, and spliced ones are not among them.
#[test]
fn a_long_output_is_spliced_unless_it_has_steps() {
    for (options, is_lent) in [
        ("", true),
        ("--variant adjacent", true),
        ("--variant cyclic --json", true),
        ("--skip 123456789", true),
        ("--format csv", false),
    ] {
        let mut child = read_from(&format!("solve -n 40 {options}"), 40);
        let counts = fs::read_to_string(format!("/proc/{}/io", child.id())).unwrap();
        child.kill().and_then(|()| child.wait()).unwrap();
        let written = counts.lines().find_map(|line| line.strip_prefix("wchar: ")).unwrap();
        assert_eq!(written.parse::<u64>().unwrap() < 10 << 20, is_lent, "{options}: {written}");
    }
}

#[test]
fn the_cache_of_blocks_stays_small() {
    let mut child =
        read_from(&format!("solve -n 20000 --pegs 16 --template {}", "x".repeat(1000)), 100);
    assert!(peak_mebibytes(&child) < 80);
    child.kill().and_then(|()| child.wait()).unwrap();
}

#[test]
fn a_non_blocking_input_is_waited_for() {
    let (reader, mut writer) = io::pipe().unwrap();
    fcntl_setfl(&reader, OFlags::NONBLOCK).unwrap();
    let mut verify = Command::new(BINARY);
    verify.args(["verify", "-n", "1"]).stdin(reader).stdout(Stdio::null()).stderr(Stdio::piped());
    let child = verify.spawn().unwrap();
    thread::sleep(Duration::from_millis(200));
    writer.write_all(b"A C\n").unwrap();
    drop(writer);
    assert_eq!(outcome(child), (Some(0), String::new()));
}
