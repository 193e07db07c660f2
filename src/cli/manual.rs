//! Implements `hanoi completions` and `hanoi man`. Both render to memory first, because the crates
//! that generate them panic if a write fails.

use anyhow::Result;
use clap::{Arg, Command, ValueEnum, ValueHint};
use clap_complete::Shell;
use clap_mangen::{
    Man,
    roff::{Roff, bold, roman},
};

use super::usage::definitions;

pub fn completions(shell: Shell) -> Vec<u8> {
    let mut script = Vec::new();
    let mut hanoi = definitions().mut_subcommands(|command| command.mut_args(without_file_names));
    clap_complete::generate(shell, &mut hanoi, "hanoi", &mut script);
    // For fish, `clap_complete` omits the values of positional arguments.
    if shell == Shell::Fish {
        let shells = Vec::from_iter(Shell::value_variants().iter().map(Shell::to_string)).join(" ");
        let condition = "__fish_hanoi_using_subcommand completions";
        script.extend(format!("complete -c hanoi -n '{condition}' -f -a '{shells}'\n").bytes());
    }
    script
}

/// Stops the shell from offering file names for an option, because no option takes a file. Options
/// with a list of values are left alone: with this hint, bash would not add a space after the
/// value.
fn without_file_names(argument: Arg) -> Arg {
    let is_option_with_value = !argument.is_positional() && argument.get_action().takes_values();
    if is_option_with_value && argument.get_possible_values().is_empty() {
        return argument.value_hint(ValueHint::Other);
    }
    argument
}

/// Renders one man page, with a section for each command.
pub fn man_page() -> Result<Vec<u8>> {
    let mut hanoi = definitions();
    hanoi.build();
    let mut page =
        format!(".TH HANOI 1 \"\" \"hanoi {}\"\n", env!("CARGO_PKG_VERSION")).into_bytes();
    Man::new(hanoi.clone()).render_name_section(&mut page)?;
    for command in [&hanoi].into_iter().chain(hanoi.get_subcommands()) {
        let title = command.get_bin_name().unwrap_or("hanoi").to_uppercase();
        let subsections = sections(command)?.replace("\n.SH ", "\n.SS ");
        page.extend(format!(".SH \"{title}\"\n{subsections}").bytes());
    }
    Ok(page)
}

fn sections(command: &Command) -> Result<String> {
    let (man, mut sections) = (Man::new(command.clone()), Vec::new());
    synopsis(command).to_writer(&mut sections)?;
    man.render_description_section(&mut sections)?;
    for (title, text) in [
        ("EXAMPLES", command.get_before_help()),
        ("NOTES", command.get_after_long_help().or(command.get_after_help())),
    ] {
        let Some(text) = text else { continue };
        let mut section = Roff::new();
        section.control("SH", [title]).control("nf", []).text([roman(text.to_string())]);
        section.control("fi", []).to_writer(&mut sections)?;
    }
    if command.get_arguments().next().is_some() {
        man.render_options_section(&mut sections)?;
    }
    Ok(String::from_utf8(sections)?)
}

/// Replaces the synopsis from `clap_mangen`, which omits the values of options.
fn synopsis(command: &Command) -> Roff {
    let mut roff = Roff::new();
    roff.control("SH", ["SYNOPSIS"]).text([bold(command.get_bin_name().unwrap_or("hanoi"))]);
    for option in command
        .get_opts()
        .chain(command.get_arguments().filter(|option| !option.get_action().takes_values()))
    {
        roff.text([roman(format!("[{option}]"))]);
    }
    for operand in command.get_positionals() {
        roff.text([roman(operand.to_string())]);
    }
    if command.has_subcommands() {
        roff.text([roman("<COMMAND>")]);
    }
    roff
}
