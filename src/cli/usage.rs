//! Parses the command line, and prints the help or an error if it does not parse.

use std::env;

use anyhow::Result;
use clap::{
    ColorChoice, CommandFactory, FromArgMatches,
    error::{ContextKind, ContextValue},
};

use super::{Cli, Exit, suggest::suggest_command, terminal::has_colour};
use crate::notation::shorten;

const EXAMPLES_FIRST: &str =
    "{about}\n\nExamples:\n{before-help}{usage-heading} {usage}\n\n{all-args}{after-help}";

/// The clap definitions for the parser, the help, the completions and the man page.
pub fn definitions() -> clap::Command {
    let command = Cli::command().max_term_width(100).help_template(EXAMPLES_FIRST);
    let command = command.color(if has_colour() { ColorChoice::Auto } else { ColorChoice::Never });
    command.mut_subcommands(|command| command.help_template(EXAMPLES_FIRST))
}

pub fn parse() -> Result<Cli, clap::Error> {
    Cli::from_arg_matches(&definitions().try_get_matches()?)
}

/// Prints the help, the version or the error that the parser returned.
pub fn answer(mut stop: clap::Error) -> Result<Exit> {
    if !stop.use_stderr() {
        stop.print()?;
        return Ok(Exit::Success);
    }
    // clap's own tips repeat the user's text without escaping it, and can mislead: it suggests
    // 'recursive' for 'nonrecursive'. Its list of possible values is enough.
    stop.remove(ContextKind::Suggested);
    stop.remove(ContextKind::SuggestedValue);
    if let Some(tip) = tip(&stop) {
        stop.remove(ContextKind::SuggestedArg);
        stop.remove(ContextKind::SuggestedSubcommand);
        stop.remove(ContextKind::Usage);
        stop.insert(ContextKind::Suggested, ContextValue::StyledStrs(vec![tip.into()]));
    }
    for kind in [ContextKind::InvalidArg, ContextKind::InvalidValue, ContextKind::InvalidSubcommand]
    {
        if let Some(ContextValue::String(text)) = stop.get(kind) {
            stop.insert(kind, ContextValue::String(shorten(text)));
        }
    }
    let _ = stop.print();
    Ok(Exit::Error)
}

fn tip(error: &clap::Error) -> Option<String> {
    let words = Vec::from_iter(env::args_os().skip(1).map(|word| word.display().to_string()));
    let refused_option = error.get(ContextKind::InvalidArg).map(ToString::to_string);
    match (words.first()?.as_str(), refused_option.as_deref()) {
        ("check", _) => Some("to check a list of moves, use 'hanoi verify'".to_owned()),
        ("verify", Some("--format")) => Some(
            "verify detects the format automatically; to require one format, use --strict or --template"
                .to_owned(),
        ),
        _ => suggest_command(definitions(), words).map(|command| format!("try: {command}")),
    }
}
