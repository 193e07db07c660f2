//! `hanoi verify`.

mod batch;
mod json;
mod python;
mod request;
#[cfg(test)]
mod scales;
mod source;
mod text;

use std::path::PathBuf;

use anyhow::Result;

use super::{Exit, PuzzleArgs, unless_closed};
use crate::{
    judge::{Judge, Options, Verdict},
    notation::{Shape, Template, TotalLine},
    print::Stdout,
    read::Input,
};
use batch::Batch;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    puzzle: PuzzleArgs,

    /// The move lists [default: standard input]
    ///
    /// A file may hold a list such as 'moves = [[1, 0, 2], [2, 0, 1]]', lines in any wording such as
    /// 'Move disk 1 from A to C', a table, or positions. Without --strict, the form and the pegs'
    /// names are inferred, and the report says how the text was read. The name - means standard input.
    #[arg(value_name = "FILE", default_value = "-", hide_default_value = true)]
    files: Vec<PathBuf>,

    /// Guess nothing: for grades, rewards and CI
    ///
    /// The text must be exactly what 'hanoi solve' would print for its moves, with the pegs named as
    /// --pegs names them. Without --template, it may instead hold a list such as
    /// 'moves = [[1, "left", "right"]]'. Then the last such list is judged, and the text around it is
    /// ignored. A model's <think> draft is dropped, and of its <answer> blocks only the last one counts.
    #[arg(long)]
    strict: bool,

    /// The wording of a move, as in solve
    ///
    /// For example '{disk}: {from} -> {to}'. It needs {from} and {to}, or {disk} and {to}, or
    /// {position}. Without --strict, letter case, spacing and punctuation do not matter, and lines
    /// that do not fit are skipped.
    #[arg(long, value_name = "T", value_parser = Template::for_move, allow_hyphen_values = true)]
    template: Option<Template>,

    /// Where a strict text has its total: last, first or none
    ///
    /// If neither this nor --total-template is given, a last line 'Total moves: N' may be there or not.
    #[arg(
        long,
        value_name = "WHERE",
        value_enum,
        ignore_case = true,
        hide_possible_values = true,
        requires = "strict"
    )]
    #[arg(hide_short_help = true)]
    total: Option<TotalLine>,

    /// The total's line in a strict text, with {total}
    #[arg(long, value_name = "T", value_parser = Template::for_total, allow_hyphen_values = true, requires = "strict")]
    #[arg(hide_short_help = true)]
    total_template: Option<Template>,

    /// Fail a solution that is not known to be shortest
    #[arg(long)]
    optimal: bool,

    /// Pass over illegal moves, and count them
    ///
    /// An illegal move leaves the pegs as they were. The verdict is still 'illegal'.
    #[arg(long)]
    keep_going: bool,

    /// Print one JSON object for each file
    #[arg(long)]
    json: bool,

    /// Judge many texts, one on each line of JSON
    ///
    /// Each line is an object such as {"id":7,"disks":1,"text":"A to C"}, and is answered at once
    /// with a JSON report. The keys disks, variant, allow, pegs, from and to override the options.
    #[arg(long)]
    batch: bool,
}

pub fn run(args: Args) -> Result<Exit> {
    let Args { puzzle, files, template, total, total_template, .. } = args;
    let options = Options {
        shape: Shape { template, total, total_template },
        is_strict: args.strict,
        keeps_going: args.keep_going,
        explains: !args.json && !args.batch,
    };
    options.check()?;
    let mut worst = Exit::Success;
    let mut count = |verdict| worst = worst.max(exit(verdict, args.optimal));
    if args.batch {
        unless_closed(Batch::new(&puzzle, &options, count).run(&files))?;
        return Ok(worst);
    }
    let judge = Judge::new(puzzle.resolve()?, &options)?;
    let replay = judge.puzzle.replay()?;
    for path in &files {
        let report = judge.judge(source::open(path, "the moves").and_then(Input::open), &replay);
        count(report.verdict());
        let file = path.to_string_lossy();
        let view =
            if args.json { json::view(None, &file, &report) } else { text::view(&file, &report) };
        // The verdicts still decide the exit code when nobody reads the reports.
        unless_closed(Stdout::print(view + "\n"))?;
    }
    Ok(worst)
}

fn exit(verdict: Verdict, needs_optimal: bool) -> Exit {
    match verdict {
        Verdict::Optimal => Exit::Success,
        Verdict::Solved if !needs_optimal => Exit::Success,
        Verdict::Unreadable => Exit::Error,
        _ => Exit::NegativeVerdict,
    }
}
