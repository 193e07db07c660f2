//! `hanoi verify`.

use std::{
    fs::{File, Metadata},
    io::{self, IsTerminal},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};

use super::{
    Exit, PuzzleArgs, note,
    progress::{Progress, Watched},
    report::Reporter,
    unless_closed,
};
use crate::{
    notation::Template,
    print::Stdout,
    verify::{Report, Verdict, Verifier},
};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    puzzle: PuzzleArgs,

    /// The move lists; - or none is standard input
    ///
    /// Each is a list such as 'moves = [[1, 0, 2], [2, 0, 1]]' anywhere in a text, or lines in any
    /// wording, such as 'Move disk 1 from A to C'. Without --pegs, the pegs may be left,mid,right,
    /// A,B,C, X,Y,Z, or numbers from 0 or 1. The report says how the text was read.
    #[arg(value_name = "FILE", default_value = "-", hide_default_value = true)]
    files: Vec<PathBuf>,

    /// How a line states a move [default: inferred]
    ///
    /// For example '{disk}: {from} -> {to}'. {from} and {to} are needed, and {step} stands for any
    /// number. Letter case, spacing and punctuation do not matter.
    #[arg(long, value_name = "T", value_parser = Template::for_move, allow_hyphen_values = true)]
    template: Option<Template>,

    /// Fail a solution that is longer than it need be
    #[arg(long)]
    optimal: bool,

    /// Print one JSON object for each file
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> Result<Exit> {
    let puzzle = args.puzzle.resolve()?;
    let verifier = Verifier::new(&puzzle, args.template.as_ref())?;
    let mut worst = Exit::Success;
    for path in &args.files {
        let outcome = verify(&verifier, path);
        worst = worst.max(match outcome.as_ref().map(|report| report.judgement.verdict) {
            Ok(Verdict::Optimal) => Exit::Success,
            Ok(Verdict::Solved) if !args.optimal => Exit::Success,
            Ok(_) => Exit::NegativeVerdict,
            Err(_) => Exit::Error,
        });
        let file = path.to_string_lossy();
        let reporter = Reporter { file: &file, puzzle: &puzzle, shortest: verifier.shortest() };
        let text = if args.json { reporter.json(&outcome)? } else { reporter.text(&outcome) };
        unless_closed(Stdout::print(text + "\n"))?;
    }
    Ok(worst)
}

fn verify(verifier: &Verifier, path: &Path) -> Result<Report> {
    if path != Path::new("-") {
        ensure!(!path.is_dir(), "it is a folder; name the files in it, as in FOLDER/*");
        let file = File::open(path).context("cannot open it")?;
        return verifier.verify(Watched(file, progress_through(path)));
    }
    if io::stdin().is_terminal() {
        let key = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
        note(&format!("Type or paste the moves, then press {key} on a new line."))?;
    }
    verifier.verify(Watched(io::stdin(), progress_through(Path::new("/dev/stdin"))))
}

fn progress_through(path: &Path) -> Progress {
    Progress::new(path.metadata().ok().filter(Metadata::is_file).map(|file| file.len()), "B")
}
