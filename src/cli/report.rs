//! The reports of `verify`: text for people, JSON for programs.

use anyhow::Result;
use hanoi::{Count, IllegalMove};
use serde_json::{Number, json};

use super::drawing::{counted, describe, draw};
use crate::{
    notation::{Puzzle, escape, quote},
    verify::{Excerpt, Fault, Judgement, ReadAs, Report, Verdict},
};

/// A text that is misread fails within so many moves.
const EARLY: u64 = 3;
const IF_MISREAD: &str =
    "if that misreads the text, name its pegs with --pegs or its wording with --template";

pub struct Reporter<'a> {
    pub file: &'a str,
    pub puzzle: &'a Puzzle,
    pub shortest: &'a Count,
}

impl Reporter<'_> {
    pub fn json(&self, outcome: &Result<Report>) -> Result<String> {
        let exact = |count: &Count| count.to_string().parse::<Number>();
        let (sizes, report) = (&self.puzzle.sizes, outcome.as_ref().ok());
        let judgement = report.map(|report| &report.judgement);
        let pegs = report.map(|report| report.pegs.to_json());
        let next = judgement.and_then(|judgement| judgement.next).zip(pegs.as_ref());
        let (read_as, skipped) = match report.map(|report| &report.read_as) {
            Some(ReadAs::List { .. }) => (Some("list"), None),
            Some(ReadAs::Lines { template, skipped, .. }) => (template.as_deref(), Some(skipped)),
            None => (None, None),
        };
        let error = match outcome {
            Ok(report) => report.judgement.fault.as_ref().map(|fault| {
                let (reason, message) = self.explain(fault, report);
                let number = report.judgement.legal_moves + 1;
                json!({"move": number, "line": fault.line, "message": message, "reason": reason})
            }),
            Err(error) => Some(json!({"message": format!("{error:#}")})),
        };
        let object = json!({
            "file": self.file,
            "verdict": judgement.map_or("unreadable", |judgement| name(judgement.verdict)),
            "legal_moves": judgement.map(|judgement| judgement.legal_moves),
            "shortest": exact(self.shortest)?,
            "position": judgement.map(|judgement| sizes.position(&judgement.board)),
            "remaining": judgement.and_then(|it| it.remaining.as_ref()).map(exact).transpose()?,
            "next": next.map(|(it, pegs)| json!([sizes.of(it.disk), pegs[it.from], pegs[it.to]])),
            "error": error,
            "read_as": read_as,
            "pegs": pegs,
            "skipped_lines": skipped.map(|skipped| skipped.count),
            "suspect_line": skipped.and_then(|it| it.suspect.as_ref()).map(|it| it.line),
        });
        Ok(object.to_string())
    }

    pub fn text(&self, outcome: &Result<Report>) -> String {
        let file = escape(self.file);
        let report = match outcome {
            Ok(report) => report,
            Err(error) => return format!("{file}: unreadable: {error:#}"),
        };
        let Judgement { verdict, board, fault, .. } = &report.judgement;
        let line = fault.as_ref().map(|fault| format!(":{}", fault.line)).unwrap_or_default();
        let mut lines = vec![format!("{file}{line}: {}: {}", name(*verdict), self.summary(report))];
        if matches!(verdict, Verdict::Illegal | Verdict::Unfinished) {
            lines.push(draw(board, &report.pegs, &self.puzzle.sizes));
            lines.push(self.what_remains(report));
        }
        lines.push(how_read(report));
        lines.extend(self.hints(report));
        lines.join("\n")
    }

    fn summary(&self, report: &Report) -> String {
        let moves = counted(report.judgement.legal_moves, "move");
        let fewest = if report.pegs.len() > 4 { "best known" } else { "shortest" };
        match (&report.judgement.fault, report.judgement.verdict) {
            (Some(fault), _) => self.explain(fault, report).1,
            (_, Verdict::Optimal) => moves,
            (_, Verdict::Solved) => format!("{moves}; the {fewest} solution has {}", self.shortest),
            (_, Verdict::NoMoves) => match report.read_as {
                ReadAs::List { .. } => "the list labelled 'moves' is empty".to_owned(),
                ReadAs::Lines { .. } => {
                    "the first 1 MiB has no list, and no line that is just a move".to_owned()
                }
            },
            _ => "every move is legal, but the last position is not the goal".to_owned(),
        }
    }

    /// The reason's name in JSON, and a message.
    fn explain(&self, fault: &Fault, report: &Report) -> (&'static str, String) {
        let Fault { claim, step, rule, .. } = fault;
        let size = |disk| self.puzzle.sizes.of(disk);
        let peg = |peg: usize| &report.pegs[peg];
        let (reason, deed) = match (*rule, &claim.disk) {
            (IllegalMove::UnknownPeg, _) => {
                let unknown = claim.from.as_ref().and(claim.to.as_ref()).err();
                let name = quote(unknown.map_or("", |name| name));
                ("unknown_peg", format!("names peg {name}, which does not exist"))
            }
            (IllegalMove::EmptyPeg, _) => {
                ("empty_peg", format!("takes a disk from {}, which is empty", peg(step.from)))
            }
            (IllegalMove::NotOnTop(_), Some(Err(name))) => {
                ("not_on_top", format!("takes disk {}, which does not exist", quote(name)))
            }
            (IllegalMove::NotOnTop(top), _) => {
                let (disk, from, top) = (size(step.disk), peg(step.from), size(top));
                ("not_on_top", format!("takes disk {disk} from {from}, where disk {top} is on top"))
            }
            (IllegalMove::SamePeg, _) => {
                ("same_peg", format!("starts and ends on {}", peg(step.to)))
            }
            (IllegalMove::NotAdjacent, _) => {
                let (from, to) = (peg(step.from), peg(step.to));
                ("not_adjacent", format!("goes from {from} to {to}, which are not neighbours"))
            }
            (IllegalMove::LargerOnSmaller(below), _) => {
                let (disk, below) = (size(step.disk), size(below));
                ("larger_on_smaller", format!("puts disk {disk} on disk {below}"))
            }
            (rule, _) => ("illegal", format!("breaks a rule: {rule}")),
        };
        (reason, format!("move {} {deed}", report.judgement.legal_moves + 1))
    }

    /// What is left to do after the legal moves.
    fn what_remains(&self, report: &Report) -> String {
        let Judgement { legal_moves, remaining, next, .. } = &report.judgement;
        let legal = counted(legal_moves, "legal move");
        match (remaining, next) {
            (Some(remaining), Some(next)) => {
                let next = describe(*next, &report.pegs, &self.puzzle.sizes);
                format!("{legal}; {remaining} more would finish, starting with {next}")
            }
            (Some(_), None) => format!("{legal}; the goal was already reached"),
            (None, _) => format!("{legal}; the shortest way on from here is not known"),
        }
    }

    /// What may have kept a right list from passing, and the option that mends it.
    fn hints(&self, report: &Report) -> Vec<String> {
        let Judgement { verdict, legal_moves, board, fault, .. } = &report.judgement;
        let failed = !matches!(verdict, Verdict::Optimal | Verdict::Solved);
        let mut hints = Vec::new();
        if let ReadAs::Lines { skipped, .. } = &report.read_as {
            // A lost first move soon shows. A lost last move may hide behind any other verdict.
            let leading = skipped.leading.iter().filter(|_| failed && *legal_moves < EARLY);
            let trailing = skipped.trailing.iter().filter(|_| fault.is_none());
            for Excerpt { line, quoted } in leading.chain(&skipped.suspect).chain(trailing) {
                hints.push(format!("line {line} names two pegs but was skipped: {quoted}"));
            }
        }
        let no_such_peg = fault.as_ref().is_some_and(|fault| fault.rule == IllegalMove::UnknownPeg);
        if failed && (!hints.is_empty() || no_such_peg || *legal_moves < EARLY) {
            hints.push(IF_MISREAD.to_owned());
        }
        if let (Verdict::Unfinished, Some(peg)) = (verdict, board.tower_peg()) {
            let (here, own) = (&report.pegs[peg], &self.puzzle.pegs);
            let name = if own.find(here) == Some(peg) { here } else { &own[peg] };
            let name = if name.chars().all(char::is_alphanumeric) { name } else { &quote(name) };
            hints.push(format!(
                "the whole tower ends on {here}; if that is the goal, give --to {name}"
            ));
        }
        hints
    }
}

fn how_read(report: &Report) -> String {
    let (form, remark) = match &report.read_as {
        ReadAs::List { line, cut_at } => {
            let cut = cut_at.map(|line| format!("; it is cut short on line {line}"));
            (format!("the list on line {line}"), cut)
        }
        ReadAs::Lines { first_line, template, skipped } => {
            let count = Some(skipped.count).filter(|&count| count > 0);
            let remark = count.map(|count| format!("; skipped {}", counted(count, "line")));
            let draft = (*first_line > 1).then(|| format!(" after the draft (line {first_line})"));
            (template.as_deref().map_or("lines".into(), quote) + &draft.unwrap_or_default(), remark)
        }
    };
    let disks = if report.disks_from_zero { " and disks from 0 (shown from 1)" } else { "" };
    let pegs = escape(&report.pegs.join(","));
    format!("read as {form} with pegs {pegs}{disks}{}", remark.unwrap_or_default())
}

fn name(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Optimal => "optimal",
        Verdict::Solved => "solved",
        Verdict::Unfinished => "unfinished",
        Verdict::Illegal => "illegal",
        Verdict::NoMoves => "no_moves",
    }
}
