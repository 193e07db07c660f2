//! All tests of the library and the real binary.

#[cfg(target_os = "linux")]
mod outputs;
mod plain;
mod plans;
mod reading;
mod solve;
#[cfg(target_os = "linux")]
mod terminal;
#[cfg(unix)]
mod transcripts;
mod usage;
mod verify;

use std::{process::Output, time::Duration};

use proptest::test_runner::{Config, RngSeed};
use serde_json::Value;

const BINARY: &str = env!("CARGO_BIN_EXE_hanoi");

/// Runs the binary. The arguments are `words`, split at spaces, and then `more` as they are.
fn run(words: &str, more: &[&str], input: impl AsRef<[u8]>) -> Output {
    let mut command = assert_cmd::Command::new(BINARY);
    command.args(words.split_whitespace()).args(more).write_stdin(input.as_ref());
    command.timeout(Duration::from_secs(60)).output().unwrap()
}

/// The output of a run that must succeed.
fn stdout(words: &str, more: &[&str]) -> String {
    let output = run(words, more, "");
    assert!(output.status.success(), "{words} {more:?}: {output:?}");
    String::from_utf8(output.stdout).unwrap()
}

/// The JSON report on a text.
fn report(options: &str, more: &[&str], text: impl AsRef<[u8]>) -> Value {
    let output = run(&format!("verify --json {options}"), more, text);
    serde_json::from_slice(&output.stdout).unwrap_or_else(|_| panic!("{options}: {output:?}"))
}

/// The same cases on every run.
fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1883), failure_persistence: None, ..Config::default() }
}
