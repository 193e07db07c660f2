//! The report for programs.

use anyhow::Result;
use hanoi::{Count, Move, Replay};
use serde_json::{Value, json};

use super::Judgement;
use crate::read::Form;

/// `replay` is absent where not even the puzzle could be read.
pub fn report(file: &str, outcome: &Result<Judgement>, replay: Option<&Replay>) -> Value {
    let mut report = json!({
        "file": file, "verdict": "unreadable", "legal_moves": null,
        "shortest": replay.and_then(Replay::shortest).map(exact),
        "position": null, "remaining": null, "next": null,
        "error": outcome.as_ref().err().map(|error| json!({"message": format!("{error:#}")})),
        "read_as": null, "pegs": null, "skipped_lines": null, "suspect_line": null,
    });
    let (Ok(Judgement { verdict, fault, puzzle, reading, account, .. }), Some(replay)) =
        (outcome, replay)
    else {
        return report;
    };
    let pegs = reading.naming.pegs.to_json();
    report["verdict"] = json!(verdict.to_string());
    report["legal_moves"] = json!(replay.legal_moves());
    report["position"] = json!(puzzle.sizes.position(replay.board()));
    if let Ok(rest) = replay.rest() {
        report["remaining"] = exact(&rest.total());
        if let Some(Move { disk, from, to }) = rest.first_move() {
            report["next"] = json!([puzzle.sizes.of(disk), pegs[from], pegs[to]]);
        }
    }
    if let Some(fault) = fault {
        let (step, line) = (replay.legal_moves() + 1, fault.line);
        report["error"] =
            json!({"move": step, "line": line, "message": fault.message, "reason": fault.reason});
    }
    (report["read_as"], report["skipped_lines"]) = match &reading.form {
        Form::List => (json!("list"), Value::Null),
        Form::Positions => (json!("positions"), json!(account.skipped_lines)),
        Form::Lines(wordings) => {
            (json!(wordings.first().map(|main| &main.template)), json!(account.skipped_lines))
        }
    };
    report["pegs"] = json!(pegs);
    report["suspect_line"] = json!(account.suspect.as_ref().map(|suspect| suspect.line));
    report
}

fn exact(count: &Count) -> Value {
    Value::Number(count.to_string().parse().expect("digits are a JSON number"))
}
