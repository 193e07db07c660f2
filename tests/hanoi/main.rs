//! All tests of the library and the real binary.

mod answers;
mod batch;
mod explain;
mod grading;
mod inference;
#[cfg(target_os = "linux")]
mod outputs;
mod pictures;
mod plain;
mod plans;
mod solve;
mod strict;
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
/// The options of `verify` for inferring, and for reading strictly.
const MODES: [&str; 2] = ["", "--strict"];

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

/// The JSON objects that a run prints, one to a line.
fn objects(output: &Output) -> Vec<Value> {
    serde_json::Deserializer::from_slice(&output.stdout).into_iter().map(Result::unwrap).collect()
}

/// The reports of one batch on these requests.
fn batch(options: &str, more: &[&str], requests: &[Value]) -> Vec<Value> {
    let lines = String::from_iter(requests.iter().map(|request| format!("{request}\n")));
    let reports = objects(&run(&format!("verify --batch {options}"), more, lines));
    assert_eq!(reports.len(), requests.len(), "{options} {more:?}");
    reports
}

/// Checks each text's verdict and number of legal moves.
#[track_caller]
fn judge(options: &str, cases: &[(&str, &str, u64)]) {
    let faults = String::from_iter(cases.iter().filter_map(|case| misjudged(options, case)));
    assert!(faults.is_empty(), "{faults}");
}

/// As [`judge`], for rows that open with the rule of inference that they pin.
#[track_caller]
fn pin(options: &str, cases: &[(&str, &str, &str, u64)]) {
    let broken = |(rule, text, verdict, legal_moves): &(&str, &str, &str, u64)| {
        let fault = misjudged(options, &(text, verdict, *legal_moves))?;
        Some(format!("{rule}: {fault}"))
    };
    let faults = String::from_iter(cases.iter().filter_map(broken));
    assert!(faults.is_empty(), "{faults}");
}

fn misjudged(options: &str, (text, verdict, legal_moves): &(&str, &str, u64)) -> Option<String> {
    let got = report(options, &[], text);
    let is_right = got["verdict"] == *verdict && got["legal_moves"] == *legal_moves;
    (!is_right).then(|| format!("{text:?} is {} after {}\n", got["verdict"], got["legal_moves"]))
}

/// The same cases on every run.
fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1883), failure_persistence: None, ..Config::default() }
}
