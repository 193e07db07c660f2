//! `verify`: verdicts, round trips, limits, and lists that must never pass.

use std::fs;

use proptest::{collection::vec, prelude::*, sample::select};
use serde_json::json;

use crate::{
    MODES, objects,
    plain::{replayed, textbook, written},
    report, run, seeded, stdout,
};

#[test]
fn each_verdict_has_its_exit_code() {
    for (options, text, verdict, code) in [
        ("-n 1", "A C", "optimal", 0),
        ("-n 0", "", "optimal", 0),
        ("-n 1", "A B\nB C", "solved", 0),
        ("-n 1 --optimal", "A B\nB C", "solved", 1),
        ("-n 1", "A B", "unfinished", 1),
        ("-n 1", "A C\nC B", "unfinished", 1),
        ("-n 1", "A C\nA C", "illegal", 1),
        ("-n 1", "I give up.", "no_moves", 1),
        ("-n 1", "A C\0", "unreadable", 2),
    ] {
        assert_eq!(report(options, &[], text)["verdict"], verdict, "{text}");
        assert_eq!(run(&format!("verify {options}"), &[], text).status.code(), Some(code));
    }
}

#[test]
fn each_illegal_move_has_its_reason() {
    for (step, reason) in [
        ("2 from left to attic", "unknown_peg"),
        ("1 from right to mid", "empty_peg"),
        ("2 from mid to right", "not_on_top"),
        ("99999999999999999999999 from mid to right", "not_on_top"),
        ("1 from mid to mid", "same_peg"),
        ("2 from left to right", "not_adjacent"),
        ("2 from left to mid", "larger_on_smaller"),
    ] {
        let text = format!("Title\r\nMove 1 from left to mid\r\rMove {step}\n");
        let error = &report("-n 4 --variant adjacent", &[], text)["error"];
        assert_eq!(json!([error["reason"], error["move"], error["line"]]), json!([reason, 2, 4]));
    }
}

#[test]
fn every_format_of_solve_reads_back() {
    for puzzle in [
        "-n 0 --pegs 3",
        "-n 1 --pegs 3",
        "-n 2 --pegs 0,1,2 --from 1 --to 1",
        "-n 4 --variant adjacent --to mid",
        "-n 9 --pegs 12",
        "-n 0 --pegs from,via,to",
        "-n 3 --pegs from,via,to",
        "-n 3 --pegs from,disk,to",
        "-n 3 --pegs target,aux,source",
        "-n 3 --pegs a-b,a,b",
        "-n 3 --pegs A,A1,1",
        "-n 3 --pegs 1-1,1-2,1-3",
        "-n 3 --pegs tower,tower2,Straße",
        "-n 3 --pegs a],b#,c(",
        "-n 3 --pegs 起点,中转柱,终点",
        "--from [[18446744073709551615,7],[8,3],[2]] --to [[8],[18446744073709551615,2],[7,3]]",
    ] {
        for format in ["text", "csv", "json", "jsonl"] {
            let solution = stdout(&format!("solve {puzzle} --format {format}"), &[]);
            for mode in [&[][..], &["--strict"]] {
                assert_eq!(
                    report(puzzle, mode, &solution)["verdict"],
                    "optimal",
                    "{puzzle} {format} {mode:?}"
                );
            }
        }
    }
}

#[test]
fn texts_longer_than_the_head_stream_to_their_last_move() {
    let mut steps = textbook(13, 0, 2);
    steps.push((13, 2, 0));
    for (start, form, line) in [
        ("", "Диск $d: $f → $t _\r\n", 8192),
        ("", "Step $s: $d $f $t _\r", 8192),
        ("moves = [\n", "[$d, '$f', '$t'], _\r", 8193),
        ("[", "[$d,$f,$t _], ", 1),
    ] {
        let text = written(&steps, &form.replace('_', &" ".repeat(150)), "A,B,C");
        let error = &report("-n 13", &[], start.to_owned() + &text)["error"];
        assert_eq!(json!([error["move"], error["line"]]), json!([8192, line]), "{form}");
    }
}

#[test]
fn a_late_illegal_move_has_its_own_line_among_short_ones() {
    let filler = format!("{}\n", "-".repeat(999)).repeat(1100);
    let text = format!("A B\n{filler}{}C A\n{filler}", "B A\nA B\n".repeat(100));
    assert_eq!(report("-n 1", &[], text)["error"]["line"], 1 + 1100 + 200 + 1);
}

#[test]
fn a_long_right_list_does_not_hide_a_later_wrong_one_with_other_names() {
    let steps = textbook(9, 0, 2);
    let text = written(&steps, "$f $t\n", "0,1,2") + &written(&steps[1..], "$f $t\n", "A,B,C");
    assert_eq!(report("-n 9", &[], text)["verdict"], "illegal");
}

#[test]
fn a_line_may_have_one_mebibyte_and_no_more() {
    for (bytes, verdict) in [(1 << 20, "optimal"), ((1 << 20) + 1, "unreadable")] {
        for moves in ["A C", "moves = [[1,0,2]]"] {
            let text = format!("{moves}\n{}\n", "-".repeat(bytes));
            assert_eq!(report("-n 1", &[], text)["verdict"], verdict);
        }
    }
}

#[test]
fn a_text_that_stops_making_moves_is_refused() {
    let idle = format!("{}\n", "z".repeat(300)).repeat(230_000);
    let error = &report("-n 1", &[], format!("A C\n{idle}"))["error"];
    assert_eq!(error["message"], "it has 64 MiB without a move; remove the text that is not moves");
}

#[test]
fn every_file_is_judged_and_the_highest_code_wins() {
    let folder = tempfile::tempdir().unwrap();
    let paths = ["short", "missing", "", "good"].map(|name| folder.path().join(name));
    fs::write(&paths[0], "A B").unwrap();
    fs::write(&paths[3], "A C").unwrap();
    let output = run("verify -n 1 --json", &paths.each_ref().map(|it| it.to_str().unwrap()), "");
    let verdicts = Vec::from_iter(objects(&output).iter().map(|report| report["verdict"].clone()));
    assert_eq!(verdicts, ["unfinished", "unreadable", "unreadable", "optimal"]);
    assert_eq!((output.status.code(), output.stderr.len()), (Some(2), 0));
    let output = run("verify -n 1", &paths.each_ref().map(|path| path.to_str().unwrap()), "");
    assert_eq!(output.stderr, b"4 files: 1 optimal, 1 unfinished, 2 unreadable\n");
}

#[test]
fn what_comes_after_the_first_mebibyte_cannot_pass_unseen() {
    let (right, filler) = ("go A C\n", format!("{}\n", "-".repeat(99)));
    let (short, long) = (filler.repeat(10_400), filler.repeat(10_500));
    let across = format!("{short}{}{right}", "go A B; go B A; ".repeat(1000));
    for (text, verdict) in [
        (format!("{short}{right}"), "optimal"),
        (format!("{long}{right}"), "no_moves"),
        (format!("{right}{long}</think>\ngo A B"), "unreadable"),
        (format!("<think>{right}{long}</think>\ngo A B"), "unreadable"),
        (format!("{right}{long}<answer>go A B"), "unreadable"),
        (format!("moves = [[1,0,2]]\n{long}moves = [[1,0,1]]"), "unreadable"),
        (format!("<answer>{right}{long}</answer>\ngo C A"), "optimal"),
        (across, "solved"),
        (format!("{short}[{}[0,2]]", "[0,1],[1,0],".repeat(1000)), "solved"),
    ] {
        for options in [&[][..], &["--template", "go {from} {to}"]] {
            assert_eq!(
                report("-n 1", options, &text)["verdict"],
                verdict,
                "{options:?} {text:.20}"
            );
        }
    }
}

#[test]
fn a_late_line_may_hold_more_than_its_move() {
    let there_and_back = "go A B\ngo B A\n".repeat(80_000);
    for (line, verdict) in [
        ("go A C; go C B", "unfinished"),
        ("go A C</answer>", "solved"),
        ("go A C</think>", "unreadable"),
    ] {
        let later = if line.contains("</answer>") { "go C B\n" } else { "go B A\ngo A B\n" };
        let text = format!("<answer>{there_and_back}{line}\n{}", later.repeat(100));
        assert_eq!(report("-n 1", &[], text)["verdict"], verdict, "{line}");
    }
}

#[test]
fn many_different_lines_do_not_crowd_out_the_moves() {
    let log = String::from_iter((0..70_000).map(|number| format!("log {number}\n")));
    assert_eq!(report("-n 1 --pegs A,B,C", &[], log + "go A C")["verdict"], "optimal");
}

#[test]
fn positions_that_solve_prints_read_back() {
    for template in ["{position}", "{step}. {from} {to} {position}", r"{from}>{to}\n{position}"] {
        let text = stdout("solve -n 4 --variant cyclic --template", &[template]);
        for options in [&[][..], &["--template", template]] {
            assert_eq!(report("-n 4 --variant cyclic", options, &text)["verdict"], "optimal");
        }
    }
}

/// What comes before the moves, each move, and what comes after them. `$c` is their number.
const STYLES: [(&str, &str, &str); 18] = [
    ("", "Move $d from $f to $t\n", "Total moves: $c"),
    ("", "$f $t\n", ""),
    ("", "$d;$f;$t\n", ""),
    ("", "$s. $f -> $t\n", ""),
    ("", "$f→$t, ", ""),
    ("", "($d, $f, $t) ", ""),
    ("Disks? ", "Take ring $d off $f, put it on $t\n", ""),
    ("moves = [", "[$d, $f, $t], ", "]"),
    ("So: [", "('$f', '$t'),\n", "] it is."),
    ("[", "{\n 'to': '$t',\n 'disk': $d,\n 'from': '$f'\n},", "]"),
    ("", "{\"to\":\"$t\",\"from\":\"$f\",\"disk\":$d}\n", ""),
    ("to,disk,from\n", "$t,$d,$f\n", ""),
    ("n,src,dst,a,b,c\n", "$s,$f,$t,3 2,,1\n", ""),
    ("| # | Disk | From | To |\n|-|-|-|-|\n", "| $s | $d | $f | $t | frees $f |\n", ""),
    ("<think>1. x</think>Here:\n<answer>", "Step $s: disk $d goes $f => $t (ok)\n", "</answer>"),
    ("", "第$s步：把$d号盘从$f柱移到$t柱\n", "共$c步"),
    ("", "Scheibe $d von $f nach $t<br>", ""),
    ("", "$f => $t\n[[3], [2], [1]]\n\n", ""),
];

const FRAGMENTS: [&str; 24] = [
    "[", "]", "(", ")", ",", "\"", "#", "/", "moves=", "</think>", "\n", "\r", " ", "A", "C", "0",
    "1", "2", "-", "柱", "Ａ", "\x1b[", "from", "{",
];

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn right_and_damaged_lists_are_judged_as_a_plain_replay_does(
        (start, form, end) in select(&STYLES),
        pegs in select(&["A,B,C", "0,1,2", "1,2,3", "left,mid,right"]),
        disks in 3..=5usize,
        place: prop::sample::Index,
        damage in 0..9usize,
    ) {
        let mut steps = textbook(disks, 0, 2);
        let at = place.index(steps.len());
        let step @ (disk, from, to) = steps[at];
        let third = 3 - from - to;
        let damages = [
            vec![step],
            vec![],
            vec![step; 2],
            vec![(disk, to, from)],
            vec![(disk, from, third)],
            vec![(disk, third, to)],
            vec![(disk + 1, from, to)],
            vec![step, (disk, to, from)],
            vec![step, (disk, to, from), step],
        ];
        steps.splice(at..=at, damages[damage].clone());
        let text = [start, &written(&steps, form, pegs), &end.replace("$c", &steps.len().to_string())].concat();
        let got = report(&format!("-n {disks}"), &[], &text);
        let expected = replayed(&steps, disks, form.contains("$d"));
        prop_assert_eq!(json!([got["verdict"], got["legal_moves"]]), json!(expected), "{}", text);
    }

    #[test]
    fn arbitrary_bytes_get_a_report(
        pieces in vec(prop_oneof![
            9 => select(&FRAGMENTS).prop_map(|fragment| fragment.as_bytes().to_vec()),
            1 => vec(1..=255u8, 1..4),
        ], 0..80),
    ) {
        for mode in MODES {
            let output = run(&format!("verify -n 3 {mode}"), &[], pieces.concat());
            prop_assert!(matches!(output.status.code(), Some(0 | 1)), "{output:?}");
            prop_assert!(output.stdout.starts_with(b"-:") && !output.stdout.contains(&0x1b));
        }
    }
}

#[test]
fn decomposed_names_and_templates_of_several_lines_read_back() {
    for options in [
        &["--pegs", "e\u{301}st,centre,o\u{308}st"][..],
        &["--pegs", "e\u{301}st,centre,o\u{308}st", "--template", "{from}{to}"],
        &["--template", r"{from} {to}\n{disk}"],
        &["--template", r"{step}\n{from} {to}"],
    ] {
        for total in ["none", "last"] {
            let text = stdout(&format!("solve -n 3 --total {total}"), options);
            assert_eq!(report("-n 3", options, text)["verdict"], "optimal", "{options:?}");
        }
    }
}

#[test]
fn a_disk_on_another_line_of_the_template_is_checked() {
    for (template, text, verdict) in [
        (r"{from} {to}\n{disk}", "A B\n2\nA C\n1\nB C\n2", "malformed"),
        (r"{from} {to}\n{disk}", "A B\n1\nA C\n9\nB C\n1", "malformed"),
        (r"{disk}\n{from} {to}", "1\nA B\n2\nA C\n1\nB C", "optimal"),
        (r"{disk}\n{from} {to}", "2\nA B\n2\nA C\n1\nB C", "malformed"),
        (r"{disk}\n{from} {to}", "1\nA B\n1\nA C\n1\nB C", "malformed"),
    ] {
        assert_eq!(report("-n 2", &["--template", template], text)["verdict"], verdict, "{text}");
    }
}
