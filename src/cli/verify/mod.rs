//! `hanoi verify`.

mod batch;
mod json;
mod judgement;
mod text;

use std::{
    fs::{File, Metadata},
    io::{self, IsTerminal, Read},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use hanoi::Verdict;

use super::{
    Exit, PuzzleArgs, note,
    progress::{Progress, Watched},
    stdin::Stdin,
    unless_closed,
};
use crate::{notation::Template, print::Stdout, read::Input};
use judgement::{Judgement, check_template};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    puzzle: PuzzleArgs,

    /// The move lists; - or none is standard input
    ///
    /// Each has a list such as 'moves = [[1, 0, 2], [2, 0, 1]]', lines in any wording such as 'Move
    /// disk 1 from A to C', a table, or a position on each line. Unless --pegs names them, the pegs
    /// may be left,mid,right, L,M,R, A,B,C, X,Y,Z, or numbers from 0 or 1. The report says how the
    /// text was read.
    #[arg(value_name = "FILE", default_value = "-", hide_default_value = true)]
    files: Vec<PathBuf>,

    /// How a line states a move [default: inferred]
    ///
    /// For example '{disk}: {from} -> {to}'. It needs {from} and {to}, or {position}; {step} stands
    /// for any number. Letter case, spacing and punctuation do not matter.
    #[arg(long, value_name = "T", value_parser = Template::for_move, allow_hyphen_values = true)]
    template: Option<Template>,

    /// Fail a solution that is not known to be shortest
    #[arg(long)]
    optimal: bool,

    /// Print one JSON object for each file
    #[arg(long)]
    json: bool,

    /// Read JSON Lines: a text and its puzzle on each
    ///
    /// Each line is an object such as {"id":7,"disks":1,"text":"A to C"}, and is answered at once
    /// with a JSON report. The keys disks, variant, allow, pegs, from and to override the options.
    #[arg(long)]
    batch: bool,
}

pub fn run(args: Args) -> Result<Exit> {
    if args.batch {
        return batch::run(&args);
    }
    let puzzle = args.puzzle.resolve()?;
    let (mut replay, template) = (puzzle.replay()?, args.template.as_ref());
    check_template(template, &puzzle)?;
    let mut worst = Exit::Success;
    for path in &args.files {
        let input = open(path, "the moves").and_then(Input::open);
        let outcome = input.and_then(|input| Judgement::new(input, &puzzle, template, &mut replay));
        worst = worst.max(args.exit(&outcome));
        let file = path.to_string_lossy();
        answer(match args.json {
            true => json::report(&file, &outcome, Some(&replay)).to_string(),
            false => text::report(&file, &outcome, &replay),
        })?;
    }
    Ok(worst)
}

impl Args {
    fn exit(&self, outcome: &Result<Judgement>) -> Exit {
        match outcome.as_ref().map(|judgement| judgement.verdict) {
            Ok(Verdict::Optimal) => Exit::Success,
            Ok(Verdict::Solved) if !self.optimal => Exit::Success,
            Ok(_) => Exit::NegativeVerdict,
            Err(_) => Exit::Error,
        }
    }
}

/// The verdicts still decide the exit code when nobody reads the reports.
fn answer(report: String) -> io::Result<()> {
    unless_closed(Stdout::print(report + "\n"))
}

fn open(path: &Path, contents: &str) -> Result<Box<dyn Read>> {
    if path != Path::new("-") {
        ensure!(!path.is_dir(), "it is a folder; name the files in it, as in FOLDER/*");
        let file = File::open(path).context("cannot open it")?;
        return Ok(Box::new(Watched(file, progress_through(path))));
    }
    if io::stdin().is_terminal() {
        let key = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
        note(&format!("Type or paste {contents}, then press {key} on a new line."))?;
    }
    Ok(Box::new(Watched(Stdin, progress_through(Path::new("/dev/stdin")))))
}

fn progress_through(path: &Path) -> Progress {
    Progress::new(path.metadata().ok().filter(Metadata::is_file).map(|file| file.len()))
}
