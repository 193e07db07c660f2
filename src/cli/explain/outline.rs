//! Prints the solution as an outline of its recursive parts.

use std::io::{BufWriter, Write};

use anyhow::Result;
use hanoi::{Count, Plan};
use serde::Serialize;
use serde_json::{Number, Value};

use crate::{
    cli::{drawing::counted, subtower::Subtower},
    notation::{Puzzle, json_number},
    print::Stdout,
};

/// A longer count would fill the screen, so the outline shows only its first and last digits.
const MAX_DIGITS: usize = 100;
const END_DIGITS: usize = 6;

/// Prints the outline, down to `depth` levels.
pub fn print(puzzle: &Puzzle, depth: usize, is_json: bool) -> Result<()> {
    let whole = Part { plan: puzzle.plan()?, depth: 0, after: 0.into() };
    let mut outline = Outline { depth, is_json, puzzle, out: Stdout::buffered() };
    outline.print(&whole, "", "")?;
    Ok(outline.out.flush()?)
}

struct Outline<'a> {
    depth: usize,
    is_json: bool,
    puzzle: &'a Puzzle,
    out: BufWriter<Stdout>,
}

struct Part {
    plan: Plan,
    depth: usize,
    /// The number of moves before this part.
    after: Count,
}

#[derive(Serialize)]
struct JsonPart<'a> {
    depth: usize,
    smallest: Option<u64>,
    largest: Option<u64>,
    from: Option<&'a Value>,
    to: Option<&'a Value>,
    after: Number,
    moves: Number,
}

impl Outline<'_> {
    /// Prints the part's line with the prefix `branch`, and then its own parts with the prefix
    /// `indent`.
    fn print(&mut self, part: &Part, branch: &str, indent: &str) -> Result<()> {
        let line = if self.is_json { self.json(part)? } else { self.text(part, branch) };
        writeln!(self.out, "{line}")?;
        if part.depth == self.depth {
            return Ok(());
        }
        let mut after = part.after.clone();
        let mut plans = part.plan.parts().peekable();
        while let Some(plan) = plans.next() {
            let (twig, trunk) =
                if plans.peek().is_some() { ("├─ ", "│  ") } else { ("└─ ", "   ") };
            let inner = Part { plan, depth: part.depth + 1, after };
            self.print(&inner, &[indent, twig].concat(), &[indent, trunk].concat())?;
            after = &inner.after + &inner.plan.total();
        }
        Ok(())
    }

    fn json(&self, Part { plan, depth, after }: &Part) -> Result<String> {
        let sizes = &self.puzzle.sizes;
        let pegs = self.puzzle.pegs.to_json();
        let stack = Subtower::moved_by(plan);
        Ok(serde_json::to_string(&JsonPart {
            depth: *depth,
            smallest: stack.map(|stack| sizes.of(stack.smallest)),
            largest: stack.map(|stack| sizes.of(stack.largest)),
            from: stack.map(|stack| &pegs[stack.from]),
            to: stack.map(|stack| &pegs[stack.to]),
            after: json_number(after),
            moves: json_number(&plan.total()),
        })?)
    }

    fn text(&self, Part { plan, depth, after }: &Part, branch: &str) -> String {
        let total = plan.total();
        let moves = counted(readable(&total), "move");
        let first = readable(&(after + &1.into()));
        let last = readable(&(after + &total));
        let task = self.task(plan);
        if *depth == 0 {
            format!("{task}: {moves}")
        } else if total == 1.into() {
            format!("{branch}{task}: move {first}")
        } else {
            format!("{branch}{task}: {moves}, {first} to {last}")
        }
    }

    /// Describes the plan as `disks 1-2 from left to mid` if it moves one stack. Otherwise it shows
    /// the start and the goal.
    fn task(&self, plan: &Plan) -> String {
        let Puzzle { pegs, sizes, .. } = self.puzzle;
        match Subtower::moved_by(plan) {
            Some(stack) => stack.describe(pegs, sizes),
            None => format!("from {} to {}", sizes.json(plan.start()), sizes.json(plan.goal())),
        }
    }
}

fn readable(count: &Count) -> String {
    let digits = count.to_string();
    let length = digits.len();
    if length <= MAX_DIGITS {
        return digits;
    }
    format!("{}…{} ({length} digits)", &digits[..END_DIGITS], &digits[length - END_DIGITS..])
}
