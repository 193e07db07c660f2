//! Help, the man page, and refusals. The wording of errors is pinned in `tests/golden`.

use std::collections::BTreeSet;

use crate::{run, stdout};

const COMMANDS: [&str; 9] =
    ["solve", "count", "explain", "show", "watch", "verify", "random", "completions", "man"];

#[test]
fn short_help_leads_with_examples_and_fits_a_screen() {
    for command in COMMANDS.into_iter().chain([""]) {
        let help = stdout(command, &["-h"]);
        assert_eq!(help.lines().nth(2), Some("Examples:"));
        assert!(help.lines().count() <= 24 && help.lines().all(|line| line.len() <= 80), "{help}");
    }
}

/// Each whole word that is a long option, so that `--total` does not stand for `--to`.
fn long_options(text: &str) -> BTreeSet<&str> {
    let words = text.split(|mark: char| !mark.is_ascii_lowercase() && mark != '-');
    words.filter(|word| word.starts_with("--")).collect()
}

/// The part of the text from its title to the next.
fn section<'t>(text: &'t str, title: &str, end: &str) -> &'t str {
    text.split_once(title).unwrap().1.split(end).next().unwrap()
}

#[test]
fn the_man_page_and_completions_have_every_option() {
    let page = stdout("man", &[]).replace("\\-", "-");
    let script = stdout("completions bash", &[]);
    for command in COMMANDS {
        let help = stdout(command, &["--help"]);
        // An option's own line is indented less than its description.
        let entries = section(&help, "\nOptions:", "\0").lines();
        let entries = String::from_iter(
            entries.filter(|line| !line.starts_with(&" ".repeat(7))).flat_map(|line| [line, "\n"]),
        );
        let options = long_options(&entries);
        assert_eq!(options.contains("--disks"), !["completions", "man"].contains(&command));

        let manual = section(&page, &format!(".SH \"HANOI {}\"", command.to_uppercase()), "\n.SH ");
        let items =
            String::from_iter(manual.split("\n.TP\n").skip(1).flat_map(|item| item.lines().next()));
        assert_eq!(long_options(&items), options, "the man page of {command}");
        let offered =
            section(&script, &format!("  hanoi__subcmd__{command})\n            opts="), "\n");
        assert!(long_options(offered).is_superset(&options), "the completions of {command}");
    }
}

#[test]
fn a_refusal_is_short_and_safe_and_prints_no_result() {
    let (hostile, long) = ("x\x1b[2J\u{202e}", "[".repeat(20_000));
    for value in [hostile, &format!("--{hostile}"), &format!("{{{hostile}"), &long] {
        for (start, valid) in [
            ("-n 2", "--check"),
            ("-n", "2"),
            ("-n 2 --pegs", "3"),
            ("-n 2 --from", "mid"),
            ("-n 2 --variant", "cyclic"),
            ("-n 2 --skip", "1"),
            ("-n 2 --format", "csv"),
        ] {
            // This shows that the value is the only reason for the refusal.
            stdout(&format!("solve {start}"), &[valid]);
            let output = run(&format!("solve {start}"), &[value], "");
            let message = String::from_utf8(output.stderr).unwrap();
            assert_eq!((output.status.code(), output.stdout.len()), (Some(2), 0));
            assert!(message.len() < 500 && !message.contains(['\x1b', '\u{202e}']), "{message}");
        }
    }
}

#[test]
fn help_is_a_command_too() {
    assert_eq!(stdout("help", &[]), stdout("--help", &[]));
    assert_eq!(stdout("help solve", &[]), stdout("solve --help", &[]));
}

#[test]
fn synopses_show_values_and_fish_knows_the_shells() {
    assert!(stdout("man", &[]).replace("\\-", "-").contains("[--pegs <NAMES|COUNT>]"));
    assert!(stdout("completions fish", &[]).contains("completions' -f -a 'bash elvish fish"));
}

#[test]
fn no_option_is_completed_with_file_names() {
    assert!(!stdout("completions bash", &[]).contains("compgen -f"));
    let fish = stdout("completions fish", &[]);
    assert!(fish.contains(" -r -f\n") && !fish.contains(" -r\n"), "{fish}");
}

#[test]
fn right_to_left_names_are_held_in_place() {
    assert!(
        stdout("show -n 1 --pegs א,ב,x", &[]).contains("\u{200e}א\u{200e}   \u{200e}ב\u{200e}   x")
    );
}

#[test]
fn bash_adds_a_space_after_a_listed_value() {
    let script = stdout("completions bash", &[]);
    let case = |option: &str| script.split(option).nth(1).unwrap().split(";;").next().unwrap();
    assert!(case("--variant)").contains("adjacent") && !case("--variant)").contains("nospace"));
}
