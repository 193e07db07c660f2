//! The command that was meant, where the one that was typed does not parse.
//!
//! `hanoi 7 --adjacent` was meant as `hanoi solve -n 7 --variant adjacent`. Every word is kept, so the
//! mended command never poses another puzzle.

use clap::{Arg, Command};

use crate::notation::{is_number, shorten};

/// The mended command line, ready to paste into a shell. There is none unless it parses.
pub fn suggest_command(mut hanoi: Command, mut words: Vec<String>) -> Option<String> {
    hanoi.build();
    let named = words.iter().position(|word| hanoi.find_subcommand(word).is_some());
    let name = named.map_or_else(|| "solve".to_owned(), |index| words.remove(index));
    let command = hanoi.find_subcommand(&name)?;

    let mut mended = vec!["hanoi".to_owned(), name];
    let mut words = words.into_iter();
    while let Some(word) = words.next() {
        if let Some(option) = find_option(command, &word) {
            mended.push(word);
            if option.get_action().takes_values() {
                mended.extend(words.next());
            }
        } else if let Some(option_and_value) = as_option(command, &word) {
            mended.extend(option_and_value);
        } else {
            mended.push(word);
        }
    }
    hanoi.try_get_matches_from(&mended).ok()?;
    Some(shell_words::join(mended.iter().map(|word| shorten(word))))
}

fn find_option<'a>(command: &'a Command, word: &str) -> Option<&'a Arg> {
    command.get_arguments().find(|option| {
        option.get_long().is_some_and(|long| word == format!("--{long}"))
            || option.get_short().is_some_and(|short| word == format!("-{short}"))
    })
}

/// The option and value that this word stands for: `-n 7` for `7`, and `--algorithm stack` for
/// `--iterative`.
fn as_option(command: &Command, word: &str) -> Option<[String; 2]> {
    let may_be_a_file = !word.starts_with('-') && command.get_positionals().next().is_some();
    if may_be_a_file {
        return None;
    }
    if is_number(word) {
        return Some(["-n".to_owned(), word.to_owned()]);
    }
    for option in command.get_opts() {
        for value in option.get_possible_values() {
            if value.matches(word.trim_start_matches('-'), true) {
                return Some([format!("--{}", option.get_long()?), value.get_name().to_owned()]);
            }
        }
    }
    None
}
