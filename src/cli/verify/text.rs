//! The report for people.

use anyhow::Result;
use hanoi::{Replay, Verdict};

use super::Judgement;
use crate::{
    cli::drawing::{counted, describe, draw},
    notation::{escape, folded_words, quote},
    read::{Excerpt, Form},
};

pub fn report(file: &str, outcome: &Result<Judgement>, replay: &Replay) -> String {
    let file = escape(file);
    let judgement = match outcome {
        Ok(judgement) => judgement,
        Err(error) => return format!("{file}: unreadable: {error:#}"),
    };
    let Judgement { verdict, fault, puzzle, reading, .. } = judgement;
    let mut lines = vec![match fault {
        Some(fault) => format!("{file}:{}: {verdict}: {}", fault.line, fault.message),
        None => format!("{file}: {verdict}: {}", summary(judgement, replay)),
    }];
    if matches!(verdict, Verdict::Illegal | Verdict::Unfinished) {
        lines.push(draw(replay.board(), &reading.naming.pegs, &puzzle.sizes));
        lines.push(what_remains(judgement, replay));
    }
    lines.push(how_read(judgement));
    lines.extend(suspect(judgement));
    if !replay.is_solved() {
        lines.extend(better_reading(judgement, replay));
        lines.extend(better_puzzle(judgement, replay));
    }
    lines.join("\n")
}

fn summary(judgement: &Judgement, replay: &Replay) -> String {
    let Judgement { verdict, puzzle, reading, .. } = judgement;
    let moves = counted(replay.legal_moves(), "move");
    let fewest = if puzzle.pegs.len() > 4 { "best known" } else { "shortest" };
    match verdict {
        Verdict::Optimal => moves,
        Verdict::Solved => match replay.shortest() {
            Some(shortest) => format!("{moves}; the {fewest} solution has {shortest}"),
            None => format!("{moves}; the shortest solution is past the search limit"),
        },
        Verdict::Unfinished => "every move is legal, but the last position is not the goal".into(),
        _ if matches!(reading.form, Form::List) => "the list has none".into(),
        _ => match judgement.opening() {
            None => "all of it is a draft, which is never closed".into(),
            _ if !judgement.is_whole() => "no move starts in the first 1 MiB".into(),
            Some(lines) if lines.is_empty() => "there is nothing to read".into(),
            _ => "nothing reads as a move".into(),
        },
    }
}

/// What is left to do after the legal moves.
fn what_remains(judgement: &Judgement, replay: &Replay) -> String {
    let legal = counted(replay.legal_moves(), "legal move");
    let Ok(rest) = replay.rest() else {
        return format!("{legal}; the way on from here is past the search limit");
    };
    let Some(next) = rest.first_move() else {
        return format!("{legal}; the goal was already reached");
    };
    let next = describe(next, &judgement.reading.naming.pegs, &judgement.puzzle.sizes);
    format!("{legal}; {} more would finish, starting with {next}", rest.total())
}

fn how_read(Judgement { reading, account, .. }: &Judgement) -> String {
    let mut text = "read as ".to_owned();
    text += &match &reading.form {
        Form::List => "a list".to_owned(),
        Form::Positions => "positions".to_owned(),
        Form::Lines(wordings) => match &wordings[..] {
            [] => "lines".to_owned(),
            [only] => quote(&only.template),
            [main, more @ ..] => {
                format!("{} and {}", quote(&main.template), counted(more.len(), "more wording"))
            }
        },
    };
    if account.first_line > 1 {
        text += &format!(" from line {}", account.first_line);
    }
    text += &format!(" with pegs {}", reading.naming.pegs.join(","));
    if reading.naming.disks_from_zero {
        text += " and disks from 0 (shown from 1)";
    }
    if account.skipped_lines > 0 {
        text += &format!("; skipped {}", counted(account.skipped_lines, "line"));
    }
    text
}

fn suspect(Judgement { reading, account, .. }: &Judgement) -> Option<String> {
    let Excerpt { line, quoted } = account.suspect.as_ref()?;
    Some(match reading.form {
        Form::List => format!("the list is cut short on line {line}, at {quoted}"),
        _ => format!("line {line} names two pegs but was skipped: {quoted}"),
    })
}

/// What may have kept a right list from being read. One that plays for a while was read rightly.
fn better_reading(judgement: &Judgement, replay: &Replay) -> Option<String> {
    let is_in_doubt = replay.legal_moves() <= 1 && !matches!(judgement.reading.form, Form::List);
    let opening = judgement.opening().filter(|_| is_in_doubt)?;
    for &(text, line) in &opening {
        if let Some(column) = missing_column(text) {
            return Some(format!("the header on line {line} has no '{column}' column; add one"));
        }
    }
    if judgement.fault.as_ref().is_some_and(|fault| fault.reason == "unknown_peg") {
        return Some("if the pegs have other names, give them in order with --pegs".into());
    }
    // The middle one is neither a title nor a total.
    let (text, line) =
        opening.get(opening.len() / 2).filter(|_| judgement.verdict == Verdict::NoMoves)?;
    Some(format!(
        "if line {line} is a move, name its pegs in order with --pegs, or its wording with \
         --template: {}",
        quote(text)
    ))
}

fn missing_column(line: &str) -> Option<&'static str> {
    let cells: Vec<_> = line.split([',', ';', '|', '\t']).map(folded_words).collect();
    let has = |key: &str| cells.iter().flatten().any(|word| word == key);
    let is_header = cells.len() > 1 && cells.iter().all(|cell| cell.len() <= 2);
    (is_header && has("from") != has("to")).then(|| if has("to") { "from" } else { "to" })
}

/// The option under which the list would pass.
fn better_puzzle(judgement: &Judgement, replay: &Replay) -> Option<String> {
    match (judgement.verdict, replay.board().tower_peg()) {
        (Verdict::NoMoves, _) => None,
        (Verdict::Unfinished, Some(peg)) => {
            let (here, own) = (&judgement.reading.naming.pegs[peg], &judgement.puzzle.pegs);
            let name = if own.find(here) == Some(peg) { here } else { &own[peg] };
            let name = if name.chars().all(char::is_alphanumeric) { name } else { &quote(name) };
            Some(format!("the whole tower ends on {here}; if that is the goal, give --to {name}"))
        }
        _ => {
            let disks = judgement.fitting_disks()?;
            Some(format!(
                "the moves solve {}; if that is the puzzle, give -n {disks}",
                counted(disks, "disk")
            ))
        }
    }
}
