//! Implements `hanoi verify --batch`. Each input line has a puzzle and an answer, and gets one line
//! of output with its report.

use std::{
    io::{self, BufRead, BufReader, Read},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, anyhow};
use serde_json::value::{RawValue, to_raw_value};

use super::{debug, json, puzzle_to_judge, request::Request, source::open, tally::Tally};
use crate::{
    cache::Cache,
    cli::{puzzle::PuzzleArgs, replay_cache::ReplayCache},
    print::Stdout,
    verify::{Input, Judge, MEBIBYTE, Options, Reason, Report, Scale, decoded},
};

pub const MAX_LINE_BYTES: usize = 64 * MEBIBYTE;
const CACHE_BYTES: usize = 16 * MEBIBYTE;
/// The approximate memory that a judge uses: a fixed amount for its peg names, plus an amount for
/// each disk.
const JUDGE_BYTES: usize = 16 << 10;
const DISK_BYTES: usize = 64;

pub struct Batch<'a> {
    puzzle: &'a PuzzleArgs,
    options: &'a Options,
    /// A judge for each puzzle seen so far, keyed by [`Request::puzzle_key`].
    judges: Cache<String, Result<Judge>>,
    replays: ReplayCache,
    tally: &'a mut Tally,
}

impl<'a> Batch<'a> {
    pub fn new(puzzle: &'a PuzzleArgs, options: &'a Options, tally: &'a mut Tally) -> Self {
        Self {
            puzzle,
            options,
            judges: Cache::new(CACHE_BYTES),
            replays: ReplayCache::new(),
            tally,
        }
    }

    /// Prints a report for every line of the files. An unreadable file also gets a report, so this
    /// fails only if writing fails.
    pub fn run(mut self, files: &[PathBuf]) -> io::Result<()> {
        for path in files {
            if let Err(error) = self.answer_file(path) {
                match error.downcast() {
                    Ok(WriteError(error)) => return Err(error),
                    Err(error) => self.answer(RawValue::NULL, path, bad_request(error))?,
                }
            }
        }
        Ok(())
    }

    fn answer_file(&mut self, path: &Path) -> Result<()> {
        let mut lines = BufReader::with_capacity(64 << 10, decoded(open(path, "the JSON lines")?)?);
        for number in 1u64.. {
            let number = to_raw_value(&number)?;
            let mut line = Vec::new();
            let mut limited = (&mut lines).take(MAX_LINE_BYTES as u64 + 1);
            if limited.read_until(b'\n', &mut line).context("cannot read it")? == 0 {
                break;
            }
            if line.len() > MAX_LINE_BYTES && !line.ends_with(b"\n") {
                let error = anyhow!(
                    "the line has more than 64 MiB; save that answer in a file, and check it without --batch"
                );
                // Only the answer can make a line this long, so the reason is not `BadRequest`.
                let report = Report::unreadable(Reason::BadText, &error);
                self.answer(&number, path, report).map_err(WriteError)?;
                lines.skip_until(b'\n').context("cannot read it")?;
            } else if !line.trim_ascii().is_empty() {
                self.answer_line(&String::from_utf8(line)?, &number, path).map_err(WriteError)?;
            }
        }
        Ok(())
    }

    fn answer_line(&mut self, line: &str, number: &RawValue, path: &Path) -> io::Result<()> {
        match Request::parse(line, &mut String::new()) {
            Ok(request) => {
                let report = self.judge(&request).unwrap_or_else(bad_request);
                self.answer(request.id().unwrap_or(number), path, report)
            }
            Err(error) => self.answer(number, path, bad_request(error)),
        }
    }

    fn judge(&mut self, request: &Request) -> Result<Report> {
        let text = request.text()?;
        let new = || {
            let puzzle = puzzle_to_judge(&request.overriding(self.puzzle.clone())?);
            let context = r#"invalid puzzle on this line (each key sets the option of the same name; "start" and "goal" set --from and --to)"#;
            Judge::new(puzzle.context(context)?, self.options)
        };
        let bytes = |judge: &Result<Judge>| {
            JUDGE_BYTES + DISK_BYTES * judge.as_ref().map_or(0, |judge| judge.puzzle.sizes.len())
        };
        let judge = self.judges.get(&request.puzzle_key(), new, bytes);
        let judge = judge.as_ref().map_err(|error| anyhow!("{error:#}"))?;
        let replay =
            self.replays.get(judge.puzzle.rules, &judge.puzzle.start, &judge.puzzle.goal)?;
        Ok(judge.judge(Input::of(&text, Scale::FULL), &replay))
    }

    fn answer(&mut self, id: &RawValue, path: &Path, report: Report) -> io::Result<()> {
        let file = path.to_string_lossy();
        debug::print(|| format!("{file}, id {id}"), &report);
        self.tally.add(report.verdict());
        Stdout::print(json::view(Some(id), &file, &report) + "\n")
    }
}

fn bad_request(error: anyhow::Error) -> Report {
    Report::unreadable(Reason::BadRequest, &error)
}

/// A failed write. It ends the run, whereas a failed read ends only its file.
#[derive(Debug, thiserror::Error)]
#[error(transparent)]
struct WriteError(io::Error);
