//! Prints the table that shows why the stack solver has only one possible move at each step. The
//! table has a row for each move and a column for each pair of pegs.

use std::io::Write;

use anyhow::{Context, Result, bail, ensure};
use console::{Alignment, measure_text_width, pad_str};
use hanoi::{Board, Move, RuledOut, StackSolver};
use serde::Serialize;
use serde_json::Value;

use super::legend::legend;
use crate::{
    cli::drawing::isolated,
    notation::{Puzzle, RulesName},
    print::Stdout,
};

const PAIRS: [(usize, usize); 6] = [(0, 1), (0, 2), (1, 0), (1, 2), (2, 0), (2, 1)];
const PAGE_COLUMNS: usize = 80;
const GAP: &str = "  ";
/// The maximum width of the step column. Nobody reads far enough to reach a longer number.
const MAX_STEP_DIGITS: usize = 8;

struct Row<'a> {
    step: u64,
    before: &'a Board,
    next: Move,
    /// For each allowed pair of pegs, the reason why it is ruled out. It is `None` for the chosen
    /// move.
    reasons: Vec<((usize, usize), Option<RuledOut>)>,
}

#[derive(Serialize)]
struct JsonRow<'a> {
    step: u64,
    position: Vec<Vec<u64>>,
    #[serde(rename = "move")]
    next: (u64, &'a Value, &'a Value),
    ruled_out: Vec<(&'a Value, &'a Value, &'static str)>,
}

pub fn print(puzzle: &Puzzle, is_json: bool) -> Result<()> {
    let mut solver = solver(puzzle)?;
    let is_allowed =
        |&(from, to): &(usize, usize)| solver.rules_out(from, to) != Some(RuledOut::NotAllowed);
    let pairs: Vec<(usize, usize)> = PAIRS.into_iter().filter(is_allowed).collect();
    let table = Table::new(puzzle, &pairs)?;
    let pegs = puzzle.pegs.to_json();
    let mut out = Stdout::buffered();
    if !is_json {
        out.write_all(table.header.as_bytes())?;
    }

    let mut board = puzzle.start.clone();
    for step in 1.. {
        let reasons = pairs.iter().map(|&pair| (pair, solver.rules_out(pair.0, pair.1))).collect();
        let Some(next) = solver.next() else { break };
        let row = Row { step, before: &board, next, reasons };
        let line = if is_json { row.json(puzzle, &pegs)? } else { table.line(&row.cells(puzzle)) };
        writeln!(out, "{line}")?;
        board.play(puzzle.rules, next)?;
    }

    if !is_json {
        write!(out, "\n{}", legend(puzzle))?;
    }
    Ok(out.flush()?)
}

fn solver(puzzle: &Puzzle) -> Result<StackSolver> {
    const OPTION: &str = "--algorithm stack";
    const OR: &str = "or remove --algorithm to see the recursion";
    let pegs = puzzle.pegs.len();
    ensure!(pegs == 3, "{OPTION} needs three pegs, not {pegs}; use --pegs 3, {OR}");
    match puzzle.rules_name {
        RulesName::Variant("classic" | "adjacent") => {}
        RulesName::Variant(name) => {
            bail!("{OPTION} cannot explain --variant {name}; use classic or adjacent, {OR}")
        }
        RulesName::Custom(_) => {
            bail!("{OPTION} cannot explain --allow; use --variant classic or adjacent, {OR}")
        }
    }
    StackSolver::new(puzzle.rules, &puzzle.start, &puzzle.goal).with_context(|| {
        format!("{OPTION} needs a whole tower; use peg names for --from and --to, {OR}")
    })
}

impl Row<'_> {
    fn cells(&self, Puzzle { sizes, .. }: &Puzzle) -> Vec<String> {
        let mut cells = vec![self.step.to_string(), sizes.json(self.before)];
        for (_, reason) in &self.reasons {
            cells.push(match reason {
                Some(reason) => names(*reason).0.to_owned(),
                None => format!("disk {}", sizes.of(self.next.disk)),
            });
        }
        cells
    }

    fn json(&self, Puzzle { sizes, .. }: &Puzzle, pegs: &[Value]) -> Result<String> {
        let Move { disk, from, to } = self.next;
        let mut ruled_out = Vec::new();
        for &((from, to), reason) in &self.reasons {
            ruled_out.extend(reason.map(|reason| (&pegs[from], &pegs[to], names(reason).1)));
        }
        Ok(serde_json::to_string(&JsonRow {
            step: self.step,
            position: sizes.position(self.before),
            next: (sizes.of(disk), &pegs[from], &pegs[to]),
            ruled_out,
        })?)
    }
}

/// The reason's name in the table, and its name in JSON.
#[deny(clippy::wildcard_enum_match_arm, reason = "a new variant in the library needs its own arm")]
fn names(reason: RuledOut) -> (&'static str, &'static str) {
    match reason {
        RuledOut::EmptyPeg => ("empty", "empty_peg"),
        RuledOut::LargerOnSmaller => ("larger", "larger_on_smaller"),
        RuledOut::Undo => ("undo", "undo"),
        RuledOut::Parity => ("parity", "parity"),
        RuledOut::NotAllowed => unreachable!("a move that is never allowed has no column"),
        other => unreachable!("no name matches {other:?}"),
    }
}

/// The column widths are fixed before the first row, so that the rows can be streamed.
struct Table {
    widths: Vec<usize>,
    header: String,
}

impl Table {
    /// The header takes two lines if it would be too wide for one.
    fn new(puzzle: &Puzzle, pairs: &[(usize, usize)]) -> Result<Self> {
        let Puzzle { pegs, sizes, start, .. } = puzzle;
        let step_digits = puzzle.plan()?.total().to_string().len().min(MAX_STEP_DIGITS);
        let largest = sizes.position(start).concat().into_iter().max().unwrap_or_default();
        let mut widest = vec![step_digits, sizes.json(start).len()];
        widest.extend(vec![format!("disk {largest}").len(); pairs.len()]);

        let mut sources = vec![String::new(); 2];
        let mut targets = vec!["move".to_owned(), "the pegs before".to_owned()];
        for &(from, to) in pairs {
            sources.push(isolated(&pegs[from]));
            targets.push(format!("→{}", isolated(&pegs[to])));
        }
        let whole = sources.iter().zip(&targets).map(|(from, to)| from.clone() + to).collect();
        let table = Self::under(&[whole], widest.clone());
        if measure_text_width(table.header.trim_end()) <= PAGE_COLUMNS {
            return Ok(table);
        }
        Ok(Self::under(&[sources, targets], widest))
    }

    fn under(headings: &[Vec<String>], mut widths: Vec<usize>) -> Self {
        for cells in headings {
            for (width, cell) in widths.iter_mut().zip(cells) {
                *width = measure_text_width(cell).max(*width);
            }
        }
        let mut table = Self { widths, header: String::new() };
        table.header = headings.iter().map(|cells| table.line(cells) + "\n").collect();
        table
    }

    fn line(&self, cells: &[String]) -> String {
        let mut padded = Vec::new();
        for (at, (cell, &width)) in cells.iter().zip(&self.widths).enumerate() {
            let alignment = if at == 0 { Alignment::Right } else { Alignment::Left };
            padded.push(pad_str(cell, width, alignment, None));
        }
        padded.join(GAP).trim_end().to_owned()
    }
}
