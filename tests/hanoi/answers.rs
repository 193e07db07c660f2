//! `verify --answer-after` and `--whole`, which select the part of the input to judge.

use serde_json::json;

use crate::{MODES, batch, judge, report, run, stdout};

#[test]
fn only_what_follows_the_last_mark_is_read() {
    for mode in MODES {
        let options = format!("-n 1 --pegs A,B,C --answer-after ==done {mode}");
        judge(
            &options,
            &[
                ("moves = [[1,A,B]] ==done [[1,A,C]]", "optimal", 1),
                ("==done moves = [[1,A,C]] ==done [[1,A,B]]", "unfinished", 1),
                ("<think>a draft that is never closed ==done Move 1 from A to C", "optimal", 1),
                ("[[1,A,C]] ==done", "no_moves", 0),
                ("It may be moves = [[1,A,C]], unless", "no_moves", 0),
                ("==DONE [[1,A,C]]", "no_moves", 0),
                // The mark's last letter is no part of the label.
                ("==donemoves = [[1,A,C]] will do", "optimal", 1),
            ],
        );
        let reports = batch(&options, &[], &[json!({"text": "a\r\nb\r==done\n[[1,B,C]]"})]);
        assert_eq!(reports[0]["error"]["line"], 4);
    }
}

#[test]
fn the_reasoning_may_be_longer_than_the_head_but_not_endless() {
    let solution = stdout("solve -n 16", &[]);
    for mode in MODES {
        let verdict = |draft_bytes: usize| {
            let text = format!("{}</draft>{solution}", "x".repeat(draft_bytes));
            report(&format!("-n 16 --answer-after </draft> {mode}"), &[], text)["verdict"].take()
        };
        assert_eq!([verdict(3 << 20), verdict(64 << 20)], ["optimal", "unreadable"]);
    }
}

#[test]
fn a_missing_mark_is_named() {
    for mode in MODES {
        let output = run(&format!("verify -n 1 --answer-after </draft> {mode}"), &[], "A C");
        let expected = "-: no_moves: the mark '</draft>' is missing, so there is no answer\n";
        assert_eq!(String::from_utf8_lossy(&output.stdout), expected);
    }
}

#[test]
fn a_mark_is_some_text_on_one_line() {
    for mark in ["", "a\nb", "a\r"] {
        let output = run("verify -n 1 --answer-after", &[mark], "A C");
        assert_eq!((output.status.code(), output.stdout.len()), (Some(2), 0), "{mark:?}");
    }
}

#[test]
fn a_whole_text_has_no_tags_or_labels() {
    judge(
        "-n 1 --pegs A,B,C --strict --whole",
        &[
            ("Move 1 from A to C\nTotal moves: 1\n", "optimal", 1),
            ("\n[[1,A,C]]\n", "optimal", 1),
            ("", "no_moves", 0),
            ("panic!\n</think>\nMove 1 from A to C", "malformed", 0),
            ("<answer>Move 1 from A to C</answer>", "malformed", 0),
            ("Move 1 from A to C\n<think>", "malformed", 1),
            ("[[1,A,C] # </think>\n]", "malformed", 1),
            ("moves = [[1,A,C]]", "malformed", 0),
        ],
    );
    judge(
        "-n 1 --strict --whole --answer-after >>",
        &[("Disks? >> Move 1 from left to right", "optimal", 1)],
    );
}

#[test]
fn both_modes_know_the_same_reasoning_tags() {
    for mode in MODES {
        for (opening, closing) in [
            ("<Thinking>", "</Thinking>"),
            ("[THINK]", "[/THINK]"),
            ("<|begin_of_thought|>", "<|end_of_thought|>"),
            ("<|channel|>analysis<|message|>", "<|channel|>final json<|message|>"),
        ] {
            judge(
                &format!("-n 1 --pegs A,B,C {mode}"),
                &[
                    (&format!("{opening}moves = [[1,A,C]]"), "no_moves", 0),
                    (&format!("{opening}moves = [[1,A,C]]{closing}"), "no_moves", 0),
                    (&format!("moves = [[1,A,C]] or moves = {closing}"), "no_moves", 0),
                    (&format!("{opening}Move 1 from A to B{closing}[[1,A,C]]"), "optimal", 1),
                ],
            );
        }
        let headed = "[Reasoning]\nIt takes one.\nmoves = [[1,A,C]]";
        judge(&format!("-n 1 --pegs A,B,C {mode}"), &[(headed, "optimal", 1)]);
    }
}
