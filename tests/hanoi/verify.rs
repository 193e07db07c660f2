//! `verify`: verdicts, round trips, limits, and lists that must never pass.

use std::fs;

use proptest::{collection::vec, prelude::*, sample::select};
use serde_json::{Value, json};

use crate::{
    plain::{textbook, written},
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
            assert_eq!(report(puzzle, &[], solution)["verdict"], "optimal", "{puzzle} {format}");
        }
    }
}

#[test]
fn texts_longer_than_the_head_stream_to_their_last_move() {
    let mut steps = textbook(17, 0, 2);
    steps.push((17, 2, 0));
    for (start, form, line) in [
        ("", "Диск $d: $f → $t\r\n", 131_072),
        ("moves = [\n", "[$d, '$f', '$t'],\r", 131_073),
        ("[", "[$d,$f,$t], ", 1),
    ] {
        let text = start.to_owned() + &written(&steps, form, "A,B,C");
        let error = &report("-n 17", &[], text)["error"];
        assert_eq!(json!([error["move"], error["line"]]), json!([131_072, line]), "{form}");
    }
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
    assert_eq!(*error, json!({"message": "it has 64 MiB without a move; give only the moves"}));
}

#[test]
fn every_file_is_judged_and_the_highest_code_wins() {
    let folder = tempfile::tempdir().unwrap();
    let paths = ["short", "missing", "", "good"].map(|name| folder.path().join(name));
    fs::write(&paths[0], "A B").unwrap();
    fs::write(&paths[3], "A C").unwrap();
    let output = run("verify -n 1 --json", &paths.each_ref().map(|it| it.to_str().unwrap()), "");
    let reports = serde_json::Deserializer::from_slice(&output.stdout).into_iter::<Value>();
    let verdicts: Vec<Value> = reports.map(|report| report.unwrap()["verdict"].take()).collect();
    assert_eq!(verdicts, ["unfinished", "unreadable", "unreadable", "optimal"]);
    assert_eq!(output.status.code(), Some(2));
}

const FORMS: [(&str, &str); 7] = [
    ("", "Move $d from $f to $t\n"),
    ("", "$f $t\n"),
    ("", "$d;$f;$t\n"),
    ("", "$s. $f -> $t\n"),
    ("", "$f→$t, "),
    ("Disks? ", "Take ring $d off $f, put it on $t\n"),
    ("moves = [", "[$d, $f, $t], "),
];
const FRAGMENTS: [&str; 24] = [
    "[", "]", "(", ")", ",", "\"", "#", "/", "moves=", "</think>", "\n", "\r", " ", "A", "C", "0",
    "1", "2", "-", "柱", "Ａ", "\x1b[", "from", "{",
];

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_list_with_one_move_dropped_doubled_or_changed_is_never_optimal(
        (start, form) in select(&FORMS),
        pegs in select(&["A,B,C", "0,1,2", "1,2,3", "left,mid,right"]),
        disks in 3..=5usize,
        place: prop::sample::Index,
        damage in 0..6usize,
    ) {
        let mut steps = textbook(disks, 0, 2);
        let verdict = |steps: &[_]| {
            let text = start.to_owned() + &written(steps, form, pegs);
            report(&format!("-n {disks}"), &[], text)["verdict"].take()
        };
        prop_assert_eq!(verdict(&steps), "optimal");
        let at = place.index(steps.len());
        let (disk, from, to) = steps[at];
        let other_disk = if form.contains("$d") { vec![(disk + 1, from, to)] } else { vec![] };
        let damages = [
            vec![],
            vec![steps[at]; 2],
            vec![(disk, to, from)],
            vec![(disk, from, 3 - from - to)],
            vec![(disk, 3 - from - to, to)],
            other_disk,
        ];
        steps.splice(at..=at, damages[damage].clone());
        prop_assert_ne!(verdict(&steps), "optimal");
    }

    #[test]
    fn arbitrary_bytes_get_a_report(
        pieces in vec(prop_oneof![
            9 => select(&FRAGMENTS).prop_map(|fragment| fragment.as_bytes().to_vec()),
            1 => vec(1..=255u8, 1..4),
        ], 0..80),
    ) {
        let output = run("verify -n 3", &[], pieces.concat());
        prop_assert!(matches!(output.status.code(), Some(0 | 1)), "{output:?}");
        prop_assert!(output.stdout.starts_with(b"-:") && !output.stdout.contains(&0x1b));
    }
}
