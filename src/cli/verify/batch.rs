//! `hanoi verify --batch`: a text and its puzzle on each line in, a report on each line out.

use std::{
    io::{BufRead, BufReader, Read},
    path::Path,
};

use anyhow::{Context, Error, Result, anyhow, ensure};
use clap::ValueEnum;
use hanoi::{Board, Replay, Rules};
use serde_json::{Map, Value, json};

use super::{Args, Judgement, answer, check_template, json::report, open};
use crate::{
    cli::{
        Exit, PuzzleArgs,
        puzzle::{VariantName, disk_count},
    },
    memo::Memo,
    notation::{PegNames, Puzzle, quote},
    read::{Input, decoded},
};

const MOST_LINE_BYTES: usize = 64 << 20;
const MEMO_BYTES: usize = 256 << 20;

type Request = Map<String, Value>;

struct Batch<'a> {
    args: &'a Args,
    /// One for each puzzle, so that none is searched twice.
    replays: Memo<(Rules, Board, Board), Result<Replay>>,
    worst: Exit,
}

pub fn run(args: &Args) -> Result<Exit> {
    let mut batch = Batch { args, replays: Memo::new(MEMO_BYTES), worst: Exit::Success };
    for path in &args.files {
        batch.answer_file(path)?;
    }
    Ok(batch.worst)
}

impl Batch<'_> {
    fn answer_file(&mut self, path: &Path) -> Result<()> {
        let file = path.to_string_lossy();
        let mut lines = match open(path, "the JSON lines") {
            Ok(source) => BufReader::new(decoded(source)?),
            Err(error) => return answer_with(Value::Null, self.refuse(&file, error)),
        };
        for number in 1u64.. {
            let mut line = Vec::new();
            if (&mut lines).take(MOST_LINE_BYTES as u64 + 1).read_until(b'\n', &mut line)? == 0 {
                break;
            } else if line.len() > MOST_LINE_BYTES && !line.ends_with(b"\n") {
                let error = anyhow!("the line has more than 64 MiB; give that text as a file");
                answer_with(json!(number), self.refuse(&file, error))?;
                lines.skip_until(b'\n')?;
            } else if !line.trim_ascii().is_empty() {
                let request = parse(&line);
                let id = request.as_ref().ok().and_then(|request| request.get("id")).cloned();
                let report = request.and_then(|request| self.judge(&file, &request));
                let report = report.unwrap_or_else(|error| self.refuse(&file, error));
                answer_with(id.unwrap_or(json!(number)), report)?;
            }
        }
        Ok(())
    }

    fn judge(&mut self, file: &str, request: &Request) -> Result<Value> {
        let text = request.get("text").and_then(Value::as_str);
        let text =
            text.context(r#"the line needs a "text" that is a string; give the moves there"#)?;
        let puzzle = overridden(self.args.puzzle.clone(), request)?.resolve();
        let puzzle = puzzle.context(r#"in the line's puzzle, where "disks" stands for -n"#)?;
        let template = self.args.template.as_ref();
        check_template(template, &puzzle)?;
        let key = (puzzle.rules, puzzle.start.clone(), puzzle.goal.clone());
        let replay = self.replays.get(&key, || (puzzle.replay(), table_bytes(&puzzle)));
        let replay = replay.as_mut().map_err(|error| anyhow!("{error}"))?;
        let outcome = Input::open(text.as_bytes())
            .and_then(|input| Judgement::new(input, &puzzle, template, replay));
        self.worst = self.worst.max(self.args.exit(&outcome));
        Ok(report(file, &outcome, Some(replay)))
    }

    fn refuse(&mut self, file: &str, error: Error) -> Value {
        self.worst = Exit::Error;
        report(file, &Err(error), None)
    }
}

fn answer_with(id: Value, mut report: Value) -> Result<()> {
    if let Value::Object(keys) = &mut report {
        keys.shift_insert(0, "id".into(), id);
    }
    Ok(answer(report.to_string())?)
}

fn parse(line: &[u8]) -> Result<Request> {
    let mut request: Request = serde_json::from_slice(line)
        .context(r#"the line is not a JSON object such as {"disks":1,"text":"A to C"}"#)?;
    request.retain(|_, value| !value.is_null());
    Ok(request)
}

fn overridden(mut options: PuzzleArgs, request: &Request) -> Result<PuzzleArgs> {
    let has_both = request.contains_key("variant") && request.contains_key("allow");
    ensure!(!has_both, r#"the line has both "variant" and "allow"; drop one"#);
    for (key, value) in request {
        set(&mut options, key, value)
            .with_context(|| format!("\"{key}\": {}", quote(&spelled(value))))?;
    }
    Ok(options)
}

fn set(options: &mut PuzzleArgs, key: &str, value: &Value) -> Result<()> {
    match (key, value) {
        ("disks", _) => options.disks = Some(disk_count(&spelled(value))?),
        ("from", _) => options.from = Some(spelled(value)),
        ("to", _) => options.to = Some(spelled(value)),
        ("pegs", Value::Array(names)) => options.pegs = Some(PegNames::new(&each_spelled(names))?),
        ("pegs", _) => options.pegs = Some(spelled(value).parse()?),
        ("variant", _) => {
            let name = VariantName::from_str(&spelled(value), true).ok();
            options.variant = Some(name.context("expected classic, adjacent or cyclic")?);
        }
        ("allow", _) => (options.variant, options.allow) = (None, walks(value)),
        _ => {}
    }
    Ok(())
}

/// The values of `--allow` in `"A,B,C"`, `["A","B","C"]`, `["A,B","B,C"]` or `[["A","B"],["B","C"]]`.
fn walks(value: &Value) -> Vec<String> {
    match value {
        Value::Array(parts) if parts.iter().any(|it| spelled(it).contains(',')) => {
            parts.iter().flat_map(walks).collect()
        }
        Value::Array(pegs) => vec![each_spelled(pegs).join(",")],
        _ => vec![spelled(value)],
    }
}

fn each_spelled(values: &[Value]) -> Vec<String> {
    values.iter().map(spelled).collect()
}

/// The value as an option's text. A table with gaps in a column saves 3 as 3.0.
fn spelled(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Number(number) => number.as_str().trim_end_matches(".0").to_owned(),
        _ => value.to_string(),
    }
}

/// Roughly the most that a replay keeps: lengths with as many digits as there are disks, and a
/// search's distances and queue.
fn table_bytes(puzzle: &Puzzle) -> usize {
    let (pegs, disks) = (puzzle.pegs.len(), puzzle.sizes.len());
    let positions = if pegs == 3 { 0 } else { pegs.saturating_pow(disks as u32).min(1 << 24) };
    (disks + 8) * (disks / 4 + 512) + 4 * positions
}
