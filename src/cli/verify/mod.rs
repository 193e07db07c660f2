//! `hanoi verify`.

mod batch;
mod debug;
mod forgotten_batch;
mod json;
mod lenient_json;
#[cfg(test)]
mod long_input_tests;
mod request;
mod source;
mod tally;
mod text;
mod wildcards;

use std::{io, path::PathBuf};

use anyhow::{Result, bail, ensure};

use super::{Exit, PuzzleArgs, note, puzzle::ForgottenOption, replay_cache::ReplayCache};
use crate::{
    notation::{Puzzle, Template, TextOptions, TotalLine},
    print::{Stdout, is_closed},
    verify::{Input, Judge, Mode, Options, Portion, Verdict},
};
use batch::Batch;
use forgotten_batch::refuse_batch;
use tally::Tally;

#[derive(clap::Args)]
#[command(mut_arg("allow", |allow| allow.hide_short_help(true)))]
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
    /// The text must be in a format of 'hanoi solve', to the letter, with the pegs named as --pegs
    /// names them. Without --template, it may instead hold a list such as
    /// 'moves = [[1, "left", "right"]]'. Then the last such list is judged, and the text around it is
    /// ignored. A model's draft, as in <think> tags, is dropped, and of its <answer> blocks only the last
    /// one counts. --whole and --answer-after say otherwise which part counts.
    #[arg(long)]
    strict: bool,

    /// With --strict: all of the text must be moves
    ///
    /// This is for a program's output. Tags such as </think>, and the label 'moves =', then mean
    /// nothing, so a text that has one is malformed.
    #[arg(long, requires = "strict")]
    whole: bool,

    /// Read only what follows the last MARK
    ///
    /// This drops a model's draft, however it is marked, as in --answer-after "[/THINK]". A text
    /// without MARK has no moves, so a reply that was cut off in its draft fails. MARK is literal
    /// text on one line.
    #[arg(long, value_name = "MARK", value_parser = mark, allow_hyphen_values = true)]
    answer_after: Option<String>,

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
    #[arg(long, hide_short_help = true)]
    keep_going: bool,

    /// Print one JSON object for each file
    #[arg(long)]
    json: bool,

    /// Judge many texts, one on each line of JSON
    ///
    /// Each line is an object such as {"id":7,"disks":1,"text":"A to C"}, and is answered at once
    /// with a JSON report. The keys disks, variant, allow, pegs, from and to override the options.
    /// Where from or to is missing, start or goal means the same, as in 'solve --json'.
    #[arg(long)]
    batch: bool,

    /// List the readings that were tried, on standard error
    ///
    /// Each comes with how it played, and why it lost. The text may change in any release.
    #[arg(long, hide_short_help = true)]
    debug: bool,
}

fn mark(text: &str) -> Result<String> {
    ensure!(!text.is_empty(), "it is empty; give the text that ends a draft, such as '</think>'");
    ensure!(!text.contains(['\n', '\r']), "it has a line end; give only its last line");
    Ok(text.to_owned())
}

pub fn run(mut args: Args) -> Result<Exit> {
    if cfg!(windows) {
        args.files = args.files.iter().flat_map(|name| wildcards::expanded(name)).collect();
    }
    let options = args.options();
    options.check()?;
    let mut tally = Tally::default();
    if args.batch {
        unless_closed(Batch::new(&args.puzzle, &options, &mut tally).run(&args.files))?;
    } else {
        report_on_files(&args, &options, &mut tally)?;
    }
    let exits = tally.verdicts().map(|verdict| exit(verdict, args.optimal));
    Ok(exits.max().unwrap_or(Exit::Success))
}

impl Args {
    fn options(&self) -> Options {
        let portion = if self.whole { Portion::Whole } else { Portion::Marked };
        Options {
            text_options: TextOptions {
                template: self.template.clone(),
                total: self.total,
                total_template: self.total_template.clone(),
            },
            mode: if self.strict { Mode::Strict(portion) } else { Mode::Inferring },
            answer_after: self.answer_after.clone(),
            keeps_going: self.keep_going,
            traces: self.debug,
            explains: !self.json && !self.batch,
        }
    }
}

fn report_on_files(args: &Args, options: &Options, tally: &mut Tally) -> Result<()> {
    let judge = Judge::new(puzzle_to_judge(&args.puzzle)?, options)?;
    let Puzzle { rules, start, goal, .. } = &judge.puzzle;
    let replay = ReplayCache::new().get(*rules, start, goal)?;
    for path in &args.files {
        let input = source::open(path, "the moves").and_then(Input::open).and_then(refuse_batch);
        let report = judge.judge(input, &replay);
        tally.add(report.verdict());
        let file = path.to_string_lossy();
        debug::print(|| file.to_string(), &report);
        let view =
            if args.json { json::view(None, &file, &report) } else { text::view(&file, &report) };
        // The verdicts still decide the exit code when nobody reads the reports.
        unless_closed(Stdout::print(view + "\n"))?;
    }
    if args.files.len() > 1 && !args.json {
        note(&format!("{} files: {tally}", args.files.len()));
    }
    Ok(())
}

/// Refuses a puzzle that is already solved only because `--from` or `--to` was forgotten. A program
/// that crashes and prints nothing would pass it.
fn puzzle_to_judge(args: &PuzzleArgs) -> Result<Puzzle> {
    let puzzle = args.resolve()?;
    if let Some(ForgottenOption { cause, option }) = args.forgotten_option(&puzzle) {
        bail!("{cause}, so an empty answer would pass; add {option}");
    }
    Ok(puzzle)
}

/// Turns the error of a closed output into success, for work that must go on after its reader has
/// left.
fn unless_closed(written: io::Result<()>) -> io::Result<()> {
    written.or_else(|error| if is_closed(&error) { Ok(()) } else { Err(error) })
}

fn exit(verdict: Verdict, needs_optimal: bool) -> Exit {
    match verdict {
        Verdict::Optimal => Exit::Success,
        Verdict::Solved if !needs_optimal => Exit::Success,
        Verdict::Unreadable => Exit::Error,
        _ => Exit::NegativeVerdict,
    }
}
