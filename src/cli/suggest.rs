//! Suggests a corrected command line when the one that was typed does not parse.
//!
//! For `hanoi 7 --adjacent`, it suggests `hanoi solve -n 7 --variant adjacent`. It keeps every
//! word, so the suggestion always describes the same puzzle.

use clap::{Arg, Command};

use crate::notation::{MAX_QUOTED, is_number};

/// Returns the corrected command line, if it parses and can be pasted into any shell.
pub fn suggest_command(mut hanoi: Command, mut words: Vec<String>) -> Option<String> {
    hanoi.build();
    let named = words.iter().position(|word| hanoi.find_subcommand(word).is_some());
    let name = named.map_or_else(|| "solve".to_owned(), |index| words.remove(index));
    let command = hanoi.find_subcommand(&name)?;

    let mut corrected = vec!["hanoi".to_owned(), name];
    let mut words = words.into_iter();
    while let Some(word) = words.next() {
        if let Some(option) = find_option(command, &word) {
            corrected.push(word);
            if option.get_action().takes_values() {
                corrected.extend(words.next());
            }
        } else if let Some(option_and_value) = as_option(command, &word) {
            corrected.extend(option_and_value);
        } else {
            corrected.push(word);
        }
    }
    hanoi.try_get_matches_from(&corrected).ok()?;
    corrected.iter().all(|word| is_safe_to_paste(word)).then(|| corrected.join(" "))
}

/// Each shell has its own rules for quoting, so this accepts only words that need no quotes in any
/// of them. Even a comma is special in PowerShell.
fn is_safe_to_paste(word: &str) -> bool {
    let is_plain = |next: char| next.is_ascii_alphanumeric() || "-_./".contains(next);
    (1..=MAX_QUOTED).contains(&word.len()) && word.chars().all(is_plain)
}

fn find_option<'a>(command: &'a Command, word: &str) -> Option<&'a Arg> {
    command.get_arguments().find(|option| {
        option.get_long().is_some_and(|long| word == format!("--{long}"))
            || option.get_short().is_some_and(|short| word == format!("-{short}"))
    })
}

/// Guesses the option and value that the user meant by a word: `-n 7` for `7`, or
/// `--algorithm stack` for `--iterative`.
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
