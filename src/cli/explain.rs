//! `hanoi explain`: the solution as an outline of its parts.

use std::{
    io::{BufWriter, Write},
    iter,
};

use anyhow::{Context, Result};
use hanoi::{Board, Count, Plan};
use serde::Serialize;
use serde_json::{Number, Value};

use super::{PuzzleArgs, drawing::counted};
use crate::{
    notation::{Puzzle, exact},
    print::Stdout,
};

const MOST_DEPTH: usize = 64;
/// A longer count would fill the screen, so the text gives only its ends.
const MOST_DIGITS: usize = 100;
const END_DIGITS: usize = 6;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    puzzle: PuzzleArgs,

    /// How many times to split, 0 to 64
    ///
    /// A part is a stack of disks that goes from one peg to another. It is one move, or it splits
    /// into smaller parts. The moves have the same numbers as in 'hanoi solve'.
    #[arg(long, value_name = "D", default_value = "2", value_parser = depth, allow_negative_numbers = true)]
    depth: usize,

    /// Print one JSON object for each part
    ///
    /// Its key "after" counts the moves before the part, so 'hanoi show --after' draws its start.
    #[arg(long)]
    json: bool,
}

fn depth(text: &str) -> Result<usize> {
    let depth = text.parse().ok().filter(|&depth| depth <= MOST_DEPTH);
    depth.with_context(|| format!("expected a whole number from 0 to {MOST_DEPTH}"))
}

pub fn run(args: Args) -> Result<()> {
    let puzzle = args.puzzle.resolve()?;
    let whole = Part { plan: puzzle.plan()?, depth: 0, after: 0.into() };
    let mut outline = Outline { args: &args, puzzle: &puzzle, out: Stdout::buffered() };
    outline.print(&whole, "", "")?;
    Ok(outline.out.flush()?)
}

struct Outline<'a> {
    args: &'a Args,
    puzzle: &'a Puzzle,
    out: BufWriter<Stdout>,
}

struct Part {
    plan: Plan,
    depth: usize,
    /// How many moves come before it.
    after: Count,
}

/// Disks of neighbouring sizes that go from one peg to another.
#[derive(Clone, Copy)]
struct Stack {
    smallest: usize,
    largest: usize,
    from: usize,
    to: usize,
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
    /// Prints a part's line after `branch`, and then the lines of its own parts after `indent`.
    fn print(&mut self, part: &Part, branch: &str, indent: &str) -> Result<()> {
        let line = if self.args.json { self.json(part)? } else { self.text(part, branch) };
        writeln!(self.out, "{line}")?;
        if part.depth == self.args.depth {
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
        let stack = Stack::moved_by(plan);
        Ok(serde_json::to_string(&JsonPart {
            depth: *depth,
            smallest: stack.map(|stack| sizes.of(stack.smallest)),
            largest: stack.map(|stack| sizes.of(stack.largest)),
            from: stack.map(|stack| &pegs[stack.from]),
            to: stack.map(|stack| &pegs[stack.to]),
            after: exact(after),
            moves: exact(&plan.total()),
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

    /// `disks 1-2 from left to mid`, or else the two positions.
    fn task(&self, plan: &Plan) -> String {
        let Puzzle { pegs, sizes, .. } = self.puzzle;
        let Some(Stack { smallest, largest, from, to }) = Stack::moved_by(plan) else {
            return format!("from {} to {}", sizes.json(plan.start()), sizes.json(plan.goal()));
        };
        let disks = if smallest == largest {
            format!("disk {}", sizes.of(largest))
        } else {
            format!("disks {}-{}", sizes.of(smallest), sizes.of(largest))
        };
        format!("{disks} from {} to {}", pegs[from], pegs[to])
    }
}

impl Stack {
    /// There is one where the start and the goal differ in nothing else.
    fn moved_by(plan: &Plan) -> Option<Self> {
        let (from, taken) = only_surplus(plan.start(), plan.goal())?;
        let (to, _) = only_surplus(plan.goal(), plan.start())?;
        let largest = *taken.first()?;
        let smallest = *taken.last()?;
        let has_no_gap = largest - smallest + 1 == taken.len();
        (from != to && has_no_gap).then_some(Self { smallest, largest, from, to })
    }
}

/// The one peg whose disks are not just the bottom of the `other` board's, and those that are not.
fn only_surplus<'b>(board: &'b Board, other: &Board) -> Option<(usize, &'b [usize])> {
    let mut found = Vec::new();
    for (peg, (own, others)) in iter::zip(board.pegs(), other.pegs()).enumerate() {
        let shared = iter::zip(own, others).take_while(|(one, another)| one == another).count();
        if shared < own.len() {
            found.push((peg, &own[shared..]));
        }
    }
    found.pop().filter(|_| found.is_empty())
}

fn readable(count: &Count) -> String {
    let digits = count.to_string();
    let length = digits.len();
    if length <= MOST_DIGITS {
        return digits;
    }
    format!("{}…{} ({length} digits)", &digits[..END_DIGITS], &digits[length - END_DIGITS..])
}
