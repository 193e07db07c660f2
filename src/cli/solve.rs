//! `hanoi solve`.

use std::io::{self, Write};

use anyhow::{Result, bail, ensure};
use clap::ValueEnum;
use hanoi::{Algorithm, Count, Move, Plan};

use super::{
    Exit, PuzzleArgs,
    drawing::listing,
    note,
    progress::{Progress, with_prefix},
};
use crate::{
    notation::{Puzzle, TEXT_LINE, Template},
    print::{Layout, LinePrinter, Stdout, TotalLine, print_blocks},
};

const CHECK_PASSED: &str =
    "Check passed: every move is legal, and the disks end where they should.";
/// Output from this size on is worth a larger pipe.
const LARGE_BYTES: u64 = 1 << 20;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    puzzle: PuzzleArgs,

    /// recursive (default) or stack; same moves
    ///
    /// The stack solver, also called iterative, uses no recursion: three stacks of disks, and
    /// rules that leave exactly one move.
    #[arg(long, value_name = "NAME", value_enum, ignore_case = true, default_value = "recursive")]
    #[arg(hide_default_value = true, hide_possible_values = true)]
    algorithm: AlgorithmName,

    /// Replay these moves (for other lists: verify)
    ///
    /// Plays each move on real peg stacks as it is printed, and lists the pegs before and after
    /// on standard error. To check a list that something else wrote, use 'hanoi verify'.
    #[arg(long)]
    check: bool,

    /// Start after move K, at once for any K
    ///
    /// Steps and the total still refer to the whole solution, so slices without a total
    /// concatenate to the whole list.
    #[arg(long, value_name = "K", allow_negative_numbers = true)]
    skip: Option<Count>,

    /// Stop after M moves
    #[arg(long, value_name = "M", allow_negative_numbers = true)]
    limit: Option<Count>,

    /// text (default), csv, json or jsonl
    #[arg(long, value_name = "NAME", value_enum, ignore_case = true, default_value = "text")]
    #[arg(hide_default_value = true, hide_possible_values = true)]
    format: Format,

    /// Short for --format json
    #[arg(long, conflicts_with = "format")]
    json: bool,

    /// A move's line, with {disk} {from} {to} {step}
    ///
    /// The default is 'Move {disk} from {from} to {to}'. Write {{ and }} for braces; \t, \n, \r
    /// and \\ are understood too.
    #[arg(long, value_name = "T", value_parser = Template::for_move, allow_hyphen_values = true)]
    template: Option<Template>,

    /// Print the total last (default), first or none
    #[arg(long, value_name = "WHERE", value_enum, ignore_case = true, hide_possible_values = true)]
    total: Option<TotalLine>,

    /// The total's line, with {total}
    ///
    /// The default is 'Total moves: {total}'.
    #[arg(long, value_name = "T", value_parser = Template::for_total, allow_hyphen_values = true)]
    total_template: Option<Template>,
}

#[derive(Clone, Copy, ValueEnum)]
enum AlgorithmName {
    Recursive,
    #[value(alias = "iterative")]
    Stack,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Format {
    Text,
    Csv,
    Json,
    Jsonl,
}

pub fn run(args: Args) -> Result<Exit> {
    let puzzle = args.puzzle.resolve()?;
    let mut plan = puzzle.plan()?;
    let layout = args.layout(&puzzle, &plan.total())?;
    if let Some(skip) = &args.skip {
        (_, plan) = plan.split_at(skip);
    }
    if let Some(limit) = &args.limit {
        (plan, _) = plan.split_at(limit);
    }
    let progress = prepare_output(&plan, &layout)?;
    if !args.check {
        args.print(&plan, &layout, progress, |_| true)?;
        return Ok(Exit::Success);
    }

    let (mut board, mut played) = (plan.start().clone(), Ok(()));
    note(&format!("Before:\n{}", listing(&board, &puzzle.pegs, &puzzle.sizes)))?;
    args.print(&plan, &layout, progress, |step| {
        played = board.play(puzzle.variant, step);
        played.is_ok()
    })?;
    let (verdict, exit) = match played {
        Ok(()) if board == *plan.goal() => (CHECK_PASSED.into(), Exit::Success),
        Ok(()) => ("Check failed: the disks end in the wrong place.".into(), Exit::NegativeVerdict),
        Err(illegal) => (format!("Check failed: {illegal}."), Exit::NegativeVerdict),
    };
    note(&format!("After:\n{}\n{verdict}", listing(&board, &puzzle.pegs, &puzzle.sizes)))?;
    Ok(exit)
}

impl Args {
    fn layout<'a>(&self, puzzle: &'a Puzzle, total: &Count) -> Result<Layout<'a>> {
        let format = if self.json { Format::Json } else { self.format };
        let total_is_harmless = format != Format::Json && self.total == Some(TotalLine::None);
        for (option, given) in [
            ("--template", self.template.is_some()),
            ("--total-template", self.total_template.is_some()),
            ("--total", self.total.is_some() && !total_is_harmless),
        ] {
            ensure!(
                !given || format == Format::Text,
                "{option} shapes only --format text; drop it"
            );
        }
        Ok(match format {
            Format::Text => {
                let or = |given: &Option<_>, own| given.clone().unwrap_or(Template::known(own));
                let total_line = or(&self.total_template, "Total moves: {total}");
                let place = self.total.unwrap_or(TotalLine::Last);
                let lines = Layout::text(puzzle, or(&self.template, TEXT_LINE));
                lines.with_total(place, &total_line, total)
            }
            Format::Csv => Layout::csv(puzzle, self.skipped() == 0.into()),
            Format::Jsonl => Layout::jsonl(puzzle),
            Format::Json if self.skip.is_some() || self.limit.is_some() => {
                bail!("json cannot be sliced with --skip or --limit; use --format jsonl")
            }
            Format::Json => Layout::json(puzzle, self.puzzle.variant.meaning().0, total),
        })
    }

    fn skipped(&self) -> Count {
        self.skip.clone().unwrap_or(0.into())
    }

    /// Prints the plan. With `--check`, it stops before a move that is not `legal`.
    fn print(
        &self,
        plan: &Plan,
        layout: &Layout,
        mut progress: Progress,
        mut legal: impl FnMut(Move) -> bool,
    ) -> io::Result<()> {
        let algorithm = match self.algorithm {
            AlgorithmName::Recursive => Algorithm::Recursive,
            AlgorithmName::Stack => Algorithm::Stack,
        };
        let mut out = Stdout::buffered();
        out.write_all(layout.header.as_bytes())?;
        if algorithm == Algorithm::Recursive && !self.check && !layout.has_steps() {
            print_blocks(plan, layout, &mut out, |moves| progress.advance(moves))?;
        } else {
            let moves = plan.moves(algorithm).take_while(|&step| legal(step));
            let moves = moves.inspect(|_| progress.advance(1));
            LinePrinter::new(layout, &self.skipped()).print(moves, &mut out)?;
        }
        out.write_all(layout.footer.as_bytes())?;
        out.flush()
    }
}

/// Refuses output that cannot fit on the disk, and readies a pipe or a bar for one that is long.
fn prepare_output(plan: &Plan, layout: &Layout) -> Result<Progress> {
    let moves = plan.total().to_u64().unwrap_or(u64::MAX);
    let bytes = moves.saturating_mul(layout.line_bytes().0 as u64);
    let free = Stdout::free_bytes();
    if let Some(free) = free.filter(|&free| free < bytes) {
        bail!(
            "the output takes at least {}B, and the disk has {}B free; print less with --limit, get \
             the total from 'hanoi count', or write it anyway through '| cat > FILE'",
            with_prefix(bytes),
            with_prefix(free)
        );
    }
    if bytes >= LARGE_BYTES {
        Stdout::enlarge();
    }
    // Only a regular file has free space, and only it gets a bar.
    Ok(Progress::new(free.map(|_| moves), " moves"))
}
