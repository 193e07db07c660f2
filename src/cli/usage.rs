//! Parsing the command line, and answering one that does not parse.

use std::env;

use anyhow::Result;
use clap::{
    ColorChoice, CommandFactory, FromArgMatches,
    error::{ContextKind, ContextValue},
};

use super::{Cli, Exit, terminal::has_colour};
use crate::notation::{is_number, shorten};

const EXAMPLES_FIRST: &str =
    "{about}\n\nExamples:\n{before-help}{usage-heading} {usage}\n\n{all-args}{after-help}";

/// The definitions behind the parser, the help, the completions and the man page.
pub fn definitions() -> clap::Command {
    let command = Cli::command().max_term_width(100).help_template(EXAMPLES_FIRST);
    let command = command.color(if has_colour() { ColorChoice::Auto } else { ColorChoice::Never });
    command.mut_subcommands(|command| command.help_template(EXAMPLES_FIRST))
}

pub fn parse() -> Result<Cli, clap::Error> {
    Cli::from_arg_matches(&definitions().try_get_matches()?)
}

/// Prints what the parser stopped with: help, the version, or an error.
pub fn answer(mut stop: clap::Error) -> Result<Exit> {
    if !stop.use_stderr() {
        stop.print()?;
        return Ok(Exit::Success);
    }
    // clap would repeat the user's text as it is, however long, with any control characters.
    stop.remove(ContextKind::Suggested);
    for kind in [ContextKind::InvalidArg, ContextKind::InvalidValue, ContextKind::InvalidSubcommand]
    {
        let Some(ContextValue::String(text)) = stop.get(kind).cloned() else { continue };
        stop.insert(kind, ContextValue::String(shorten(&text)));
        if kind != ContextKind::InvalidValue && (is_number(&text) || text == "-n") {
            stop.insert(ContextKind::Suggested, ContextValue::StyledStrs(vec![guess().into()]));
        } else if text.starts_with("--format")
            && env::args_os().nth(1).is_some_and(|command| command == "verify")
        {
            let tip =
                "verify finds the format by itself; to require one, use --strict or --template";
            stop.remove(ContextKind::SuggestedArg);
            stop.remove(ContextKind::Usage);
            stop.insert(ContextKind::Suggested, ContextValue::StyledStrs(vec![tip.into()]));
        } else if kind == ContextKind::InvalidSubcommand && text == "check" {
            let tip = "to check a list of moves, use 'hanoi verify'";
            stop.insert(ContextKind::Suggested, ContextValue::StyledStrs(vec![tip.into()]));
        }
    }
    let _ = stop.print();
    Ok(Exit::Error)
}

/// The command that `hanoi 3`, `hanoi -n 3` or `hanoi solve 3` was meant to be.
fn guess() -> String {
    let given: Vec<String> = env::args_os().filter_map(|word| word.into_string().ok()).collect();
    let command = given.get(1).filter(|word| definitions().find_subcommand(word).is_some());
    let disks = given.iter().find_map(|word| word.parse::<u16>().ok());
    format!("try 'hanoi {} -n {}'", command.map_or("solve", String::as_str), disks.unwrap_or(3))
}
