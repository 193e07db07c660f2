//! `solve`: the shortcuts against the plain way.

use std::{fs, process::Command};

use crate::{
    BINARY,
    plain::{textbook, written},
    report, stdout,
};

#[test]
fn lines_are_those_of_the_textbook() {
    let steps = textbook(16, 0, 2);
    let text = written(&steps, "Move $d from $f to $t\n", "left,mid,right");
    assert!(stdout("solve -n 16", &[]) == text + "Total moves: 65535\n");
    let csv = written(&steps, "$s,$d,$f,$t\n", "A,B,C");
    assert!(
        stdout("solve -n 16 --pegs A,B,C --format csv", &[]) == format!("step,disk,from,to\n{csv}")
    );
}

#[test]
fn widths_pad_as_rust_pads() {
    const PEGS: [&str; 3] = ["A", "源柱", "longer"];
    let template = "{step:5}|{disk:02}|{from:4}|{to:>4}|{disk:<3}|";
    let mut expected = String::new();
    for (&(disk, from, to), step) in textbook(17, 0, 2).iter().zip(1..) {
        let (from, to) = (PEGS[from], PEGS[to]);
        expected += &format!("{step:5}|{disk:02}|{from:4}|{to:>4}|{disk:<3}|\n");
    }
    expected += "00131071\n";
    let shape =
        ["--pegs", &PEGS.join(","), "--template", template, "--total-template", "{total:08}"];
    for algorithm in ["recursive", "stack"] {
        assert!(stdout(&format!("solve -n 17 --algorithm {algorithm}"), &shape) == expected);
    }
    assert_eq!(report("-n 17 --strict", &shape, &expected)["verdict"], "optimal");
    assert_eq!(report("-n 17", &shape[..4], &expected)["verdict"], "optimal");

    // Only `--strict` holds a text to its padding, be it early or where the text is followed.
    for step in [7, 9_999] {
        let unpadded = expected.replacen(&format!("{step:5}|"), &format!("{step:05}|"), 1);
        let strict = report("-n 17 --strict", &shape, &unpadded);
        assert_eq!(
            (&strict["verdict"], &strict["error"]["line"]),
            (&"malformed".into(), &step.into())
        );
        assert_eq!(report("-n 17", &shape[..4], &unpadded)["verdict"], "optimal");
    }
}

#[test]
fn blocks_equal_the_moves_one_by_one_through_a_pipe_and_a_file() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("moves");
    // A block holds 13 classic or 8 adjacent disks, and splicing starts at the 16th.
    for puzzle in [
        "-n 12",
        "-n 13",
        "-n 14",
        "-n 18",
        "-n 18 --json",
        "-n 17 --format csv --check",
        "-n 40 --format jsonl --skip 9999950000 --limit 100000",
        "-n 8 --variant adjacent",
        "-n 9 --variant adjacent --from mid",
        "-n 12 --variant adjacent --skip 12345 --limit 400000",
        "--from [[19,16,9,8,2],[18,15,14,13,5,4],[17,12,11,10,7,6,3,1]] --to mid",
        "-n 13 --variant cyclic",
        "-n 11 --allow A,B,C,A --allow C,B,A --json",
        "-n 110 --pegs 4",
        "-n 3000 --pegs 16",
    ] {
        let solve = format!("solve {puzzle}");
        let one_by_one = stdout(&solve, &["--algorithm", "stack"]);
        assert!(stdout(&solve, &[]) == one_by_one, "{puzzle} into a pipe");
        let file = fs::File::create(&path).unwrap();
        assert!(
            Command::new(BINARY).args(solve.split(' ')).stdout(file).status().unwrap().success()
        );
        assert!(fs::read_to_string(&path).unwrap() == one_by_one, "{puzzle} into a file");
    }
}

#[test]
fn the_longest_lines_still_fit_in_blocks() {
    let pegs = ["天", "地", "人"].map(|name| name.repeat(64)).join(",");
    let output =
        stdout("solve -n 8 --total none --pegs", &[&pegs, "--template", &"{to}".repeat(256)]);
    assert!(output == written(&textbook(8, 0, 2), &("$t".repeat(256) + "\n"), &pegs));
}

#[test]
fn slices_concatenate() {
    for options in ["--total none", "--format csv", "--format jsonl --check --algorithm stack"] {
        let solve = format!("solve -n 7 --variant adjacent {options}");
        let slice = |cut: &[u64]| {
            stdout(&format!("{solve} --skip {} --limit {}", cut[0], cut[1] - cut[0]), &[])
        };
        let slices: String = [0, 1, 9, 999, 2185, 2190, 3000].windows(2).map(slice).collect();
        assert_eq!(slices, stdout(&solve, &[]));
    }
}

#[test]
fn the_tallest_tower_has_its_largest_disk_in_the_middle_move() {
    let before = stdout("count -n 19999", &[]);
    for algorithm in ["recursive", "stack"] {
        let solve = format!("solve -n 20000 --algorithm {algorithm} --total none --limit 2 --skip");
        let expected = "Move 20000 from left to right\nMove 1 from mid to right\n";
        assert_eq!(stdout(&solve, &[before.trim()]), expected);
    }
}

#[test]
fn steps_count_on_past_any_width_in_lines_of_any_shape() {
    for digits in [1, 2, 17, 18, 30] {
        let skipped = 10u128.pow(digits) - 2;
        for template in ["{step}", "{step} {step}", &format!("{:60}{{step}}", "")] {
            let solve = format!("solve -n 120 --total none --limit 13 --skip {skipped} --template");
            let line = |step: u128| template.replace("{step}", &step.to_string()) + "\n";
            assert_eq!(
                stdout(&solve, &[template]),
                String::from_iter((skipped + 1..skipped + 14).map(line))
            );
        }
    }
}

#[test]
fn a_position_is_the_one_that_show_gives() {
    let puzzle = "--from [[30,4],[7],[],[5]] --pegs 4 --variant cyclic";
    let positions =
        stdout(&format!("solve {puzzle} --skip 2 --total none --template {{position}}"), &[]);
    assert!(!positions.is_empty());
    for (position, step) in positions.split_inclusive('\n').zip(3..) {
        assert_eq!(position, stdout(&format!("show {puzzle} --json --after {step}"), &[]));
    }
}
