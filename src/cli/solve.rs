//! Implements `hanoi solve`.

use std::io::{self, Write};

use anyhow::{Result, bail, ensure};
use clap::ValueEnum;
use hanoi::{Count, Move, Plan};

use super::{Exit, PuzzleArgs, algorithm::AlgorithmName, check::Check, note, progress::Progress};
use crate::{
    notation::{Format, Part, Puzzle, Template, TextOptions, TotalLine},
    print::{
        BlockCache, Layout, Stdout, check_free_space, is_output_a_file, print_blocks, print_lines,
    },
};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    puzzle: PuzzleArgs,

    /// The solver: recursive (default) or stack
    ///
    /// Both solvers print the same moves. The stack solver, also called iterative, uses no
    /// recursion. In the classic and adjacent variants, it follows rules that leave exactly one
    /// possible move; 'hanoi explain --algorithm stack' shows them. For other puzzles, it keeps a
    /// stack of pending tasks.
    #[arg(long, value_name = "NAME", value_enum, ignore_case = true, default_value = "recursive")]
    #[arg(hide_default_value = true, hide_possible_values = true)]
    algorithm: AlgorithmName,

    /// Check each printed move (see also: verify)
    ///
    /// Checks that each move is legal as it is printed. Also lists the disks on each peg before and
    /// after the moves, on standard error. To check another program's moves, use 'hanoi verify'.
    #[arg(long)]
    check: bool,

    /// Skip the first K moves
    ///
    /// This is instant for any K. The step numbers and the total still refer to the whole solution.
    /// So if you print slices without a total, you can concatenate them to get the whole list.
    #[arg(long, value_name = "K", allow_negative_numbers = true)]
    skip: Option<Count>,

    /// Stop after M moves
    #[arg(long, value_name = "M", allow_negative_numbers = true)]
    limit: Option<Count>,

    /// text (default), csv, json or jsonl
    #[arg(long, value_name = "NAME", value_enum, ignore_case = true, default_value = "text")]
    #[arg(hide_default_value = true, hide_possible_values = true)]
    format: FormatName,

    /// Short for --format json
    #[arg(long, conflicts_with = "format")]
    json: bool,

    /// A move's line, with {disk} {from} {to} {step}
    ///
    /// The default is 'Move {disk} from {from} to {to}'. {step} is the number of the move, and
    /// {position} is the position after the move.
    ///
    /// To pad a value, add a width as in Python: {step:3}, {step:03}, {step:<3}, {from:>6}.
    ///
    /// Write {{ and }} for braces. You can also use \t, \n, \r and \\.
    #[arg(long, value_name = "T", value_parser = Template::for_move, allow_hyphen_values = true)]
    template: Option<Template>,

    /// Where the total goes: last (default), first, none
    #[arg(long, value_name = "WHERE", value_enum, ignore_case = true, hide_possible_values = true)]
    total: Option<TotalLine>,

    /// The line for the total, with {total}
    ///
    /// The default is 'Total moves: {total}'. The placeholder is optional, and may have a width, as
    /// in {total:8}.
    #[arg(long, value_name = "T", value_parser = Template::for_total, allow_hyphen_values = true)]
    total_template: Option<Template>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum FormatName {
    Text,
    Csv,
    Json,
    Jsonl,
}

pub fn run(args: Args) -> Result<Exit> {
    let puzzle = args.puzzle.resolve_to_solve()?;
    let mut plan = puzzle.plan()?;
    let layout = args.layout(&puzzle, &plan.total())?;
    args.note_missing_placeholders();
    if let Some(skip) = &args.skip {
        (_, plan) = plan.split_at(skip);
    }
    if let Some(limit) = &args.limit {
        (plan, _) = plan.split_at(limit);
    }
    let moves = plan.total().to_u64().unwrap_or(u64::MAX);
    let min_bytes = moves.saturating_mul(layout.min_bytes() as u64);
    check_free_space(min_bytes)?;
    #[cfg(target_os = "linux")]
    crate::print::pipe::enlarge_for(min_bytes, io::stdout());
    let mut check = args.check.then(|| Check::new(&puzzle, &plan)).transpose()?;
    if let Some(check) = &check {
        note(&format!("Before:\n{}", check.pegs()));
    }
    args.print(&plan, &layout, Progress::new(is_output_a_file().then_some(moves)), &mut check)?;
    let Some(check) = check else { return Ok(Exit::Success) };
    let (exit, conclusion) = check.conclusion();
    note(&format!("After:\n{}\n{conclusion}", check.pegs()));
    Ok(exit)
}

impl Args {
    fn layout(&self, puzzle: &Puzzle, total: &Count) -> Result<Layout> {
        let format = if self.json { FormatName::Json } else { self.format };
        let total_is_harmless = format != FormatName::Json && self.total == Some(TotalLine::None);
        for (option, given) in [
            ("--template", self.template.is_some()),
            ("--total-template", self.total_template.is_some()),
            ("--total", self.total.is_some() && !total_is_harmless),
        ] {
            ensure!(
                !given || format == FormatName::Text,
                "{option} works only with --format text; remove {option}"
            );
        }
        let format = match format {
            FormatName::Text => Format::text(&puzzle.pegs, &self.text_options()),
            FormatName::Csv if self.skipped() == 0.into() => Format::csv(&puzzle.pegs),
            FormatName::Csv => Format { header: None, ..Format::csv(&puzzle.pegs) },
            FormatName::Jsonl => Format::jsonl(&puzzle.pegs),
            FormatName::Json if self.skip.is_some() || self.limit.is_some() => {
                bail!("--format json does not work with --skip or --limit; use --format jsonl")
            }
            FormatName::Json => return Ok(Layout::json(puzzle, total)),
        };
        Ok(Layout::new(format, &puzzle.sizes, total))
    }

    /// Catches a template that was written for `printf`. It is not an error, because a line with no
    /// placeholder can be intended. That is common for the total, so there only `%d` gets the note.
    fn note_missing_placeholders(&self) {
        if let Some(template) = &self.template
            && !has_placeholder(template)
        {
            note(
                "note: --template has no placeholder, so every line is the same; \
                 use {disk}, {from}, {to}, {step} or {position}",
            );
        }
        if let Some(template) = &self.total_template
            && !has_placeholder(template)
            && template.source.contains("%d")
        {
            note("note: --total-template prints %d unchanged; use {total} for the number");
        }
    }

    fn text_options(&self) -> TextOptions {
        let (template, total_template) = (self.template.clone(), self.total_template.clone());
        TextOptions { template, total: self.total, total_template }
    }

    fn skipped(&self) -> Count {
        self.skip.clone().unwrap_or(0.into())
    }

    /// Returns a block cache, if this output can be printed in blocks. The stack solver never uses
    /// one, because it is an independent check and must play every move itself.
    fn blocks<'a>(&self, layout: &'a Layout) -> Option<BlockCache<'a>> {
        match self.algorithm {
            AlgorithmName::Recursive => BlockCache::new(layout, &self.skipped()),
            AlgorithmName::Stack => None,
        }
    }

    /// Prints the plan. A `check` sees each move first, and stops the printing at an illegal one.
    fn print(
        &self,
        plan: &Plan,
        layout: &Layout,
        mut progress: Progress,
        check: &mut Option<Check>,
    ) -> io::Result<()> {
        let may_print = |moves: &[Move]| {
            progress.advance(moves.len());
            check.as_mut().is_none_or(|check| check.are_legal(moves))
        };
        let mut out = Stdout::buffered();
        out.write_all(layout.header.as_bytes())?;
        match self.blocks(layout) {
            Some(blocks) => print_blocks(plan, blocks, &mut out, may_print)?,
            None => print_lines(
                plan,
                &self.skipped(),
                self.algorithm.into(),
                layout,
                &mut out,
                may_print,
            )?,
        }
        out.write_all(layout.footer.as_bytes())?;
        out.flush()
    }
}

fn has_placeholder(template: &Template) -> bool {
    template.parts.iter().any(|part| matches!(part, Part::Field(..)))
}

#[cfg(test)]
mod tests {
    use clap::Parser;
    use hanoi::Algorithm;

    use crate::cli::{Cli, Command};

    /// Both solvers print the same bytes, so only a unit test can tell which one ran.
    #[test]
    fn options_choose_the_solver() {
        for (options, has_blocks, algorithm) in [
            ("--json --check", true, Algorithm::Recursive),
            ("--format csv", true, Algorithm::Recursive),
            ("--template {position}", false, Algorithm::Recursive),
            ("--algorithm stack", false, Algorithm::Stack),
        ] {
            let cli = Cli::parse_from(format!("hanoi solve -n 3 {options}").split(' '));
            let Command::Solve(args) = cli.command else { unreachable!() };
            let layout = args.layout(&args.puzzle.resolve().unwrap(), &7.into()).unwrap();
            assert_eq!(args.blocks(&layout).is_some(), has_blocks, "{options}");
            assert_eq!(Algorithm::from(args.algorithm), algorithm);
        }
    }
}
