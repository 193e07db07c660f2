//! The command line. Each command has its own file or folder, and the other files are shared.

mod algorithm;
mod check;
mod drawing;
mod explain;
mod manual;
mod progress;
mod puzzle;
mod random;
mod replay_cache;
mod show;
mod solve;
mod subtower;
mod suggest;
mod terminal;
mod usage;
mod verify;
mod watch;

use std::io::{self, Write};

use anyhow::Result;
use clap::{Parser, Subcommand};

use crate::print::Stdout;
use puzzle::PuzzleArgs;

/// Exit codes. If several apply, the highest is used.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Exit {
    Success = 0,
    NegativeVerdict = 1,
    Error = 2,
    /// The code that shells report after Ctrl-C.
    Interrupted = 130,
}

/// Solve, draw and check the Tower of Hanoi
#[derive(Parser)]
#[command(name = "hanoi", version)]
#[command(before_help = "  hanoi solve -n 7 --variant adjacent
  hanoi explain -n 3
  hanoi verify -n 5 answer.txt")]
#[command(after_long_help = "Exit codes: 0 success, 1 a negative verdict, 2 a usage or I/O error.")]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Print the moves of a shortest solution, and their total
    #[command(before_help = "  hanoi solve -n 7 --variant adjacent")]
    Solve(solve::Args),
    /// Print the exact length of the solution, without listing it
    #[command(before_help = "  hanoi count -n 64\n  hanoi count -n 100 --pegs 4")]
    Count(PuzzleArgs),
    /// Show how a solver finds the moves, step by step
    #[command(before_help = "  hanoi explain -n 3
  hanoi explain -n 7 --variant adjacent --depth 1
  hanoi explain -n 3 --algorithm stack")]
    Explain(explain::Args),
    /// Draw the pegs after any move of the solution
    #[command(before_help = "  hanoi show -n 5 --after 12
  hanoi show -n 64 --after 1000000000000 --json
  hanoi show -n 5 --svg > tower.svg")]
    Show(show::Args),
    /// Animate the solution in the terminal
    #[command(before_help = "  hanoi watch -n 5\n  hanoi watch -n 8 --pegs 4 --delay 100")]
    #[command(
        after_help = "Keys: space to pause, arrows to step, + and - for the speed, q to quit."
    )]
    Watch(watch::Args),
    /// Check move lists written by a program, a person or a model
    #[command(before_help = "  hanoi verify -n 5 answer.txt")]
    #[command(before_long_help = "  hanoi verify -n 5 answer.txt
  hanoi verify -n 5 --strict --pegs A,B,C --template \"{from} -> {to}\" answer.txt")]
    #[command(
        after_long_help = "Verdicts: optimal, solved (exit 0); unfinished, illegal, no_moves,
malformed (exit 1); unreadable (exit 2)."
    )]
    Verify(verify::Args),
    /// Generate random puzzles, as one JSON object per line
    #[command(before_help = "  hanoi random -n 5 --count 100 --seed 1
  hanoi random -n 8 --distance 20")]
    Random(random::Args),
    /// Print a completion script for a shell
    #[command(before_help = "  source <(hanoi completions bash)")]
    Completions {
        /// bash, elvish, fish, powershell or zsh
        #[arg(hide_possible_values = true)]
        shell: clap_complete::Shell,
    },
    /// Print the man page
    #[command(before_help = "  hanoi man | man -l -")]
    Man,
}

pub fn run() -> Result<Exit> {
    let command = match usage::parse() {
        Ok(Cli { command }) => command,
        Err(stop) => return usage::answer(stop),
    };
    match command {
        Command::Solve(args) => return solve::run(args),
        Command::Watch(args) => return watch::run(args),
        Command::Verify(args) => return verify::run(args),
        Command::Random(args) => random::run(args)?,
        Command::Count(args) => {
            Stdout::print(format!("{}\n", args.resolve_to_solve()?.plan()?.total()))?
        }
        Command::Explain(args) => explain::run(args)?,
        Command::Show(args) => Stdout::print(show::render(args)?)?,
        Command::Completions { shell } => Stdout::print(manual::completions(shell))?,
        Command::Man => Stdout::print(manual::man_page()?)?,
    }
    Ok(Exit::Success)
}

/// Writes a line to standard error. A failure is ignored, because it must not change the result.
fn note(text: &str) {
    let _ = writeln!(io::stderr(), "{text}");
}
