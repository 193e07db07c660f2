//! Formats a report as text for people to read.

use hanoi::{Count, Move};

use crate::{
    cli::{
        drawing::{counted, describe, draw},
        subtower::Subtower,
    },
    notation::{escape, quote, shorten},
    verify::{
        Detour, Excerpt, Findings, Hint, Mode, NextPart, ReadAs, ReadSummary, Report, Scope,
        Suspect, Verdict,
    },
};

pub fn view(file: &str, report: &Report) -> String {
    let file = escape(file);
    let verdict = report.verdict();
    let findings = match &report.findings {
        Ok(findings) => findings,
        Err(refusal) => return format!("{file}: {verdict}: {}", refusal.message),
    };
    let Findings { error, board, summary, sizes, .. } = findings;
    let mut lines = vec![match error {
        Some(error) => format!("{file}:{}: {verdict}: {}", error.line, error.message),
        None => format!("{file}: {verdict}: {}", outcome(findings, report.shortest.as_ref())),
    }];
    if matches!(verdict, Verdict::Illegal | Verdict::Unfinished) {
        lines.extend([draw(board, &summary.pegs, sizes), what_remains(findings)]);
    }
    lines.extend(early_end(findings));
    lines.extend(findings.detour.map(|first| detour(first, findings)));
    lines.extend(next_stack(findings));
    // With `--strict`, the user chose the format, so there is no need to describe it.
    if findings.mode == Mode::Inferring && !matches!(summary.scope, Scope::LacksMark(_)) {
        lines.push(how_read(summary));
        lines.extend(earlier_run(summary));
    }
    // The audit may have quoted that line already.
    let is_not_quoted_yet = |suspect: &&Suspect| {
        verdict != Verdict::Malformed
            || error.as_ref().is_none_or(|error| error.line != suspect.line())
    };
    lines.extend(summary.suspect.as_ref().filter(is_not_quoted_yet).map(lost_move));
    lines.extend(findings.hints.iter().map(|hint| advice(hint, summary)));
    lines.join("\n")
}

fn outcome(findings: &Findings, shortest: Option<&Count>) -> String {
    let summary = &findings.summary;
    let moves = counted(findings.legal_moves, "move");
    let fewest = if summary.pegs.len() > 4 { "best known" } else { "shortest" };
    match (findings.verdict, shortest) {
        (Verdict::Optimal, _) => moves,
        (Verdict::Solved, Some(shortest)) => {
            format!("{moves}; the {fewest} solution has {shortest}")
        }
        (Verdict::Solved, None) => {
            format!(
                "{moves}; the shortest length is unknown, because the puzzle exceeds the search limit"
            )
        }
        (Verdict::Unfinished, _) => {
            "every move is legal, but the last position is not the goal".into()
        }
        _ => match findings.no_answer() {
            Some(refusal) => refusal.message,
            None => why_no_moves(summary).into(),
        },
    }
}

fn why_no_moves(summary: &ReadSummary) -> &'static str {
    if matches!(summary.read_as, ReadAs::List) {
        "the list is empty"
    } else if matches!(summary.scope, Scope::HeadOnly(_)) {
        "no move was found in the first 1 MiB"
    } else if summary.skipped_lines == 0 {
        "there is nothing to read"
    } else {
        "no line was recognised as a move"
    }
}

/// Says how many moves were legal and how many more are needed.
fn what_remains(findings: &Findings) -> String {
    let mut played = counted(findings.legal_moves, "legal move");
    if let Some(illegal) = findings.illegal_moves {
        played += &format!(", {} skipped", counted(illegal, "illegal move"));
    }
    match (&findings.remaining, findings.next) {
        (None, _) => format!(
            "{played}; the distance to the goal is unknown, because this position exceeds the search limit"
        ),
        (_, None) => format!("{played}; the goal was already reached"),
        // The report already suggests a move to replace the detour. A second suggestion would
        // distract from it.
        (Some(more), _) if findings.detour.is_some() => {
            format!("{played}; {} would reach the goal", counted(more, "more move"))
        }
        (Some(more), Some(next)) => {
            format!(
                "{played}; {} would reach the goal, starting with {}",
                counted(more, "more move"),
                named(next, findings)
            )
        }
    }
}

/// Says where the replay ended, if it ended early. With `--keep-going`, the replay continues after
/// an illegal move, but stops at a malformed line.
fn early_end(findings: &Findings) -> Option<String> {
    let error =
        findings.summary.malformed.as_ref().filter(|_| findings.verdict == Verdict::Illegal)?;
    Some(format!("the replay ended on line {}, which is malformed: {}", error.line, error.message))
}

fn detour(Detour { step, line, better }: Detour, findings: &Findings) -> String {
    let better = match better {
        Some(next) => format!("moving {} is better", named(next, findings)),
        None => "the goal was already reached".to_owned(),
    };
    format!("the first detour is move {step}, on line {line}; {better}")
}

/// Says which stack the recursion moves next. This line is omitted for a single disk, because the
/// report already names the next move. It is also omitted if the moves may solve a different
/// puzzle.
fn next_stack(findings: &Findings) -> Option<String> {
    let NextPart { first_step, plan } = findings.next_part.as_ref()?;
    let stack = Subtower::moved_by(plan)?;
    let is_other_puzzle =
        |hint: &Hint| matches!(hint, Hint::OtherGoal { .. } | Hint::OtherDisks(_));
    if stack.smallest == stack.largest || findings.hints.iter().any(is_other_puzzle) {
        return None;
    }
    let stack = stack.describe(&findings.summary.pegs, &findings.sizes);
    let earlier_moves = Count::from(first_step - 1);
    let last_step = shorten(&(&earlier_moves + &plan.total()).to_string());
    Some(format!("next, the recursion moves {stack} (moves {first_step} to {last_step})"))
}

fn named(next: Move, findings: &Findings) -> String {
    describe(next, &findings.summary.pegs, &findings.sizes)
}

fn how_read(summary: &ReadSummary) -> String {
    let mut text = "read as ".to_owned();
    text += &match &summary.read_as {
        ReadAs::List => "a list".to_owned(),
        ReadAs::Positions { is_top_first: false, .. } => "positions".to_owned(),
        ReadAs::Positions { is_top_first: true, .. } => "positions (top disk first)".to_owned(),
        ReadAs::Lines(wordings) => match &wordings[..] {
            [] => "lines".to_owned(),
            [only] => quote(only),
            [main, more @ ..] => {
                format!("{} and {}", quote(main), counted(more.len(), "other line format"))
            }
        },
    };
    if summary.first_line > 1 {
        text += &format!(" starting at line {}", summary.first_line);
    }
    text += &format!(" with pegs {}", summary.pegs.join(","));
    if summary.disks_from_zero {
        text += " and disks numbered from 0 (this report numbers them from 1)";
    }
    if summary.skipped_lines > 0 {
        text += &format!("; skipped {}", counted(summary.skipped_lines, "line"));
    }
    text
}

/// Says that an earlier attempt was ignored. A single earlier move is probably a title, so it is
/// not mentioned.
fn earlier_run(summary: &ReadSummary) -> Option<String> {
    let moves = summary.earlier_moves;
    (moves > 1).then(|| format!("an earlier attempt with {moves} moves was ignored"))
}

fn lost_move(suspect: &Suspect) -> String {
    match suspect {
        Suspect::Cut(Excerpt { line, quoted }) => {
            format!("the list is truncated on line {line}, at {quoted}")
        }
        Suspect::Skipped(Excerpt { line, quoted }) => {
            format!("line {line} names two pegs but was skipped: {quoted}")
        }
    }
}

fn advice(hint: &Hint, summary: &ReadSummary) -> String {
    match hint {
        Hint::MissingColumn { line, column } => {
            format!("the header on line {line} has no '{column}' column; add one")
        }
        Hint::OtherNames => "if the pegs have other names, list them in order with --pegs".into(),
        Hint::MayBeMove(Excerpt { line, quoted }) => format!(
            "if line {line} is a move, list the peg names with --pegs, or describe the line with \
             --template: {quoted}"
        ),
        Hint::OtherFormat => "note that disk 1 is the smallest disk; if the lines were misread, use --template to describe their format".into(),
        Hint::OtherGoal { peg, options } => {
            let options = options.iter().map(|(option, value)| with_value(option, value));
            let options = Vec::from_iter(options).join(" ");
            let peg = &summary.pegs[*peg];
            format!("the whole tower ends on peg {peg}; if that is the goal, use {options}")
        }
        Hint::OtherDisks(disks) => {
            format!(
                "the moves solve a tower of {}; if that is the puzzle, use -n {disks}",
                counted(disks, "disk")
            )
        }
    }
}

fn with_value(option: &str, value: &str) -> String {
    let is_plain = value.chars().all(|next| next.is_alphanumeric() || next == ',');
    if is_plain { format!("{option} {value}") } else { format!("{option} {}", quote(value)) }
}
