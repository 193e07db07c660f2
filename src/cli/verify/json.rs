//! Formats a report as JSON.

use hanoi::Move;
use serde::Serialize;
use serde_json::{Number, Value, value::RawValue};

use crate::{
    notation::json_number,
    verify::{AnswerError, Findings, ReadAs, Refusal, Report, Suspect, Verdict},
};

type Triple<'a> = (u64, &'a Value, &'a Value);

#[derive(Default, Serialize)]
struct View<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<&'a RawValue>,
    file: &'a str,
    verdict: Option<Verdict>,
    legal_moves: Option<u64>,
    illegal_moves: Option<u64>,
    optimal_moves: Option<u64>,
    shortest: Option<Number>,
    position: Option<Vec<Vec<u64>>>,
    remaining: Option<Number>,
    next: Option<Triple<'a>>,
    legal_next: Option<Vec<Triple<'a>>>,
    error: Option<Error<'a>>,
    read_as: Option<&'a str>,
    pegs: Option<&'a [Value]>,
    skipped_lines: Option<u64>,
    suspect_line: Option<u64>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Error<'a> {
    Answer(&'a AnswerError),
    Refusal(Refusal),
}

/// Only a report in a batch has an `id`.
pub fn view(id: Option<&RawValue>, file: &str, report: &Report) -> String {
    let pegs = report.findings.as_ref().map(|findings| findings.summary.pegs.to_json());
    let pegs = pegs.unwrap_or_default();
    let view = match &report.findings {
        Ok(findings) => of_findings(findings, &pegs),
        Err(refusal) => View { error: Some(Error::Refusal(refusal.clone())), ..View::default() },
    };
    let verdict = Some(report.verdict());
    let shortest = report.shortest.as_ref().map(json_number);
    serde_json::to_string(&View { id, file, verdict, shortest, ..view })
        .expect("every key is a string")
}

fn of_findings<'a>(findings: &'a Findings, pegs: &'a [Value]) -> View<'a> {
    let Findings { sizes, summary, .. } = findings;
    let triple = |&Move { disk, from, to }: &Move| (sizes.of(disk), &pegs[from], &pegs[to]);
    let (read_as, skipped_lines) = match &summary.read_as {
        ReadAs::List => (Some("list"), None),
        ReadAs::Positions { .. } => (Some("positions"), Some(summary.skipped_lines)),
        ReadAs::Lines(wordings) => {
            (wordings.first().map(String::as_str), Some(summary.skipped_lines))
        }
    };
    View {
        legal_moves: Some(findings.legal_moves),
        illegal_moves: findings.illegal_moves,
        optimal_moves: findings.optimal_moves,
        position: Some(sizes.position(&findings.board)),
        remaining: findings.remaining.as_ref().map(json_number),
        next: findings.next.as_ref().map(triple),
        legal_next: Some(findings.legal_next.iter().map(triple).collect()),
        error: findings
            .error
            .as_ref()
            .map(Error::Answer)
            .or(findings.no_answer().map(Error::Refusal)),
        read_as,
        pegs: Some(pegs),
        skipped_lines,
        suspect_line: summary.suspect.as_ref().map(Suspect::line),
        ..View::default()
    }
}
