//! Implements `hanoi verify`.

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
    /// A file may contain a list such as 'moves = [[1, 0, 2], [2, 0, 1]]', lines such as 'Move disk
    /// 1 from A to C', a table, or positions. Without --strict, verify infers the format and the
    /// peg names, and reports how it read the file. The name - means standard input.
    #[arg(value_name = "FILE", default_value = "-", hide_default_value = true)]
    files: Vec<PathBuf>,

    /// Guess nothing: for grades, rewards and CI
    ///
    /// The input must exactly match --template or a format of 'hanoi solve', with the peg names
    /// from --pegs. If you do not use --template, the input may instead contain a list such as
    /// 'moves = [[1, "left", "right"]]'. The last such list is judged, and the text around it is
    /// ignored.
    ///
    /// A model's reasoning in tags such as <think> is ignored. If there are <answer> blocks, only
    /// the last one is judged. To change which part is judged, use --whole or --answer-after.
    #[arg(long)]
    strict: bool,

    /// With --strict: allow nothing but the moves
    ///
    /// Use this for a program's output. Tags such as </think> and the label 'moves =' lose their
    /// special meaning, so an input that contains them is malformed.
    #[arg(long, requires = "strict")]
    whole: bool,

    /// Read only what follows the last MARK
    ///
    /// Use this to skip a model's reasoning, as in --answer-after "[/THINK]". If MARK is missing,
    /// for example because the reply was truncated, the verdict is no_moves. MARK is literal text
    /// on one line.
    #[arg(long, value_name = "MARK", value_parser = mark, allow_hyphen_values = true)]
    answer_after: Option<String>,

    /// The format of a move, as in solve
    ///
    /// For example, '{disk}: {from} -> {to}'. The template needs {from} and {to}, or {disk} and
    /// {to}, or {position}. Without --strict, letter case, spacing and punctuation do not matter,
    /// and lines that do not match are skipped.
    #[arg(long, value_name = "T", value_parser = Template::for_move, allow_hyphen_values = true)]
    template: Option<Template>,

    /// With --strict: where the total must be: 'last', 'first' or 'none'
    ///
    /// If you use neither this option nor --total-template, a last line 'Total moves: N' is
    /// optional.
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

    /// With --strict: the line for the total, with {total}
    #[arg(long, value_name = "T", value_parser = Template::for_total, allow_hyphen_values = true, requires = "strict")]
    #[arg(hide_short_help = true)]
    total_template: Option<Template>,

    /// Fail a solution that is not known to be shortest
    #[arg(long)]
    optimal: bool,

    /// Skip illegal moves, and count them
    ///
    /// An illegal move does not change the position. The verdict is still 'illegal'.
    #[arg(long, hide_short_help = true)]
    keep_going: bool,

    /// Print one JSON object for each file
    #[arg(long)]
    json: bool,

    /// Judge many answers, one on each line of JSON
    ///
    /// Each line is an object such as {"id":7,"disks":1,"text":"A to C"}, and immediately gets a
    /// JSON report. The keys disks, variant, allow, pegs, from and to override the options of the
    /// same name. You can also write start and goal instead of from and to, as 'solve --json' does.
    #[arg(long)]
    batch: bool,

    /// List the interpretations that were tried, on standard error
    ///
    /// For each one, it shows how many moves were legal and why it was rejected. This output may
    /// change in any release.
    #[arg(long, hide_short_help = true)]
    debug: bool,
}

fn mark(text: &str) -> Result<String> {
    ensure!(
        !text.is_empty(),
        "the mark is empty; use the text that ends the reasoning, such as '</think>'"
    );
    ensure!(!text.contains(['\n', '\r']), "the mark has a line ending; use only its last line");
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
        // The verdicts still decide the exit code if the output has been closed.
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

/// Ignores the error from a closed output, for work that must continue after the reader has exited.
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
