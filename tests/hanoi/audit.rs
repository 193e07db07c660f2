//! The audit: moves that solve the puzzle pass only if the rest of the answer agrees with them.

use serde_json::json;

use crate::{report, stdout};

const SENTENCES: &str = "Move disk 1 from A to B\nMove disk 2 from A to C\nMove disk 1 from B to C";
const ARROWS: &str = "A -> B\nA -> C\nB -> C";
const NUMBERED: &str = "1. A -> B\n2. A -> C\n3. B -> C";
const TABLE: &str = "disk,from,to\n1,A,B\n2,A,C\n1,B,C";
const LIST: &str = "moves = [[1,0,1], [2,0,2], [1,1,2]]";
const POSITIONS: &str = "[2] [1] []\n[] [1] [2]\n[] [] [2, 1]";

/// Each row has a rule, a solution for two disks, a frame with `%` in its place, and the line that
/// the audit must object to.
#[track_caller]
fn refused(reason: &str, cases: &[(&str, &str, &str, u64)]) {
    for (rule, moves, frame, line) in cases {
        let got = report("-n 2", &[], frame.replace('%', moves));
        let found = json!([got["verdict"], got["error"]["reason"], got["error"]["line"]]);
        assert_eq!(found, json!(["malformed", reason, line]), "{rule}");
    }
}

#[track_caller]
fn passed(cases: &[(&str, &str, &str)]) {
    for (rule, moves, frame) in cases {
        let got = report("-n 2", &[], frame.replace('%', moves));
        assert_eq!(got["verdict"], "optimal", "{rule}: {}", got["error"]);
    }
}

#[test]
fn a_move_that_was_not_read_spoils_a_pass() {
    refused(
        "unread_move",
        &[
            ("an arrow", SENTENCES, "%\nAnd to round it off, one more hop: C => B", 4),
            ("an arrow to the left", SENTENCES, "%\nAnd to round it off, one more: B <- C", 4),
            ("from and to", ARROWS, "%\nLast of all I lift it from C and set it on B.", 4),
            ("the target first", ARROWS, "%\nLast of all it comes to B from C.", 4),
            ("to alone", NUMBERED, "%\nOh, and C goes back to A", 4),
            ("the main link", "A nach B\nA nach C\nB nach C", "%\n\nZuletzt noch C nach A", 5),
            ("a bare pair", SENTENCES, "%\nC A", 4),
            ("a disk and its target", SENTENCES, "%\nThen disk 1 goes back to A.", 4),
            ("after further prose", SENTENCES, "%\nDone.\n\nTo undo: Move disk 1 from C to B", 6),
            ("in a remark", SENTENCES, "% (and then from C to A)", 3),
            ("after a prompt", ARROWS, "Number of disks: B -> A\n%", 1),
            ("the next step, even as a repeat", NUMBERED, "%\n4) so it went from B to C", 4),
            ("glued pegs", NUMBERED, "%\n\nFinal answer: AB, BC", 5),
            ("letters for other names", "0 > 1\n0 > 2\n1 > 2", "%\nAnd at the very end, C -> A", 4),
            ("an order with the next step", NUMBERED, "%\n4. Put it back.", 4),
            ("a disk after then", NUMBERED, "%, then disk 2 to A", 3),
            ("put on", SENTENCES, "%\nPlace disk 1 on peg A.", 4),
            (
                "a first step is not the puzzle",
                "2. ring 1: A > B\n3. ring 2: A > C\n4. ring 1: B > C",
                "1. Lift the largest disk from A to C\n%",
                1,
            ),
            ("to no peg", "A->B, A->C, B->C", "A->D, %", 1),
            ("below a table", TABLE, "%\nThen take it from C to A", 5),
            ("below positions", POSITIONS, "%\nThen right -> left", 4),
        ],
    );
}

#[test]
fn half_a_move_spoils_a_pass() {
    refused(
        "unread_move",
        &[
            ("no target", SENTENCES, "%\nMove disk 1 from C to", 4),
            ("no peg", SENTENCES, "%\nMove disk 1", 4),
            ("an arrow to nothing", ARROWS, "%\nC ->", 4),
            ("the end of one line", "A->B, A->C, B->C", "%, C->", 1),
            ("a row with one peg", TABLE, "%\n1,C,", 5),
            ("an open quote", TABLE, "%\n1,\"C", 5),
            ("an open list", "[[1,0,1], [2,0,2], [1,1,2],", "%\n[1,2", 2),
            ("a list with a gap", "[[1,0,1], [2,0,2], [1,1,2],", "% ...]", 1),
            ("part of a position", POSITIONS, "%\n[1] [", 4),
        ],
    );
}

#[test]
fn an_untrue_total_spoils_a_pass() {
    refused(
        "wrong_total",
        &[
            ("below", SENTENCES, "%\nTotal moves: 4", 4),
            ("further below", SENTENCES, "%\nDone!\n\nThat took 2 steps.", 6),
            ("above", SENTENCES, "Solution in 4 moves:\n%", 1),
            ("bare, below", ARROWS, "%\n4", 4),
            ("bare, below its label", ARROWS, "%\nTotal moves:\n4", 5),
            ("at the end of one line", "A->B, A->C, B->C", "% (4 moves)", 1),
            ("on the last move's line", SENTENCES, "%. Total moves: 4", 3),
            ("bare, above", ARROWS, "4\n%", 1),
            ("above a table's header", TABLE, "Total moves: 4\n%", 1),
            ("below a list", LIST, "%\nTotal: 4", 2),
            ("above a list", LIST, "It takes 4 moves.\n```\n%\n```", 1),
            ("the key of solve --json", "[[1,0,1],[2,0,2],[1,1,2]]", r#"{"total":4,"moves":%}"#, 1),
        ],
    );
}

#[test]
fn what_only_looks_like_a_move_or_a_total_spoils_nothing() {
    passed(&[
        ("several disks", SENTENCES, "%\nNow both disks have gone from A to B to C."),
        ("a tower", SENTENCES, "%\nThe small tower went from B to A and back."),
        ("a call", ARROWS, "%\nhanoi(1, from=C, to=A)"),
        ("the puzzle, above", ARROWS, "Solving from A to C\n%"),
        ("the puzzle, below", ARROWS, "%\nSo we got from A to C."),
        ("a repeat of the last move", SENTENCES, "%\nThe last one, B -> C, ends it."),
        ("a repeat of the next move", SENTENCES, "We open with A -> B.\n%"),
        ("working further up", SENTENCES, "One could try C -> B.\n\n%"),
        ("inside a numbered list", "1. A -> B\nWe avoid C to B.\n2. A -> C\n3. B -> C", "%"),
        ("the prose round a list", LIST, "I tried C -> A.\n%\nNot C -> A."),
        ("labelled stacks", SENTENCES, "%\nA: [] -> C: [2, 1]"),
        ("a true total", SENTENCES, "%\nTotal moves: 3"),
        ("running counts", "Moves: 0\nA B\nMoves: 1\nA C\nMoves: 2\nB C\nMoves: 3", "%"),
        ("a last step that is no order", NUMBERED, "%\n4. Done!"),
        ("the largest disk's way", ARROWS, "%\nThe largest disk went from A to C just once."),
        ("a count of the line's own moves", "A->B\nA->C, B->C", "% (2 moves)"),
        ("a retelling", SENTENCES, "%\n\nIn short:\n1. Disk 1 goes to B.\n2. Disk 2 goes to C."),
        ("a disk before an arrow", "1 > 1 > 2\n2 > 1 > 3\n1 > 2 > 3", "%"),
        (
            "an arrow before a position",
            "disk 1: 0 to 1 -> [2] [1] []\ndisk 2: 0 to 2 -> [] [1] [2]",
            "%\ndisk 1: 1 to 2",
        ),
        ("a tag", "go <b>A</b> to <b>B</b>\ngo <b>A</b> to <b>C</b>", "%\ngo <b>B</b> to <b>C</b>"),
        ("the number of disks", ARROWS, "2\n%"),
        ("a bare number further down", ARROWS, "%\nSeed\n42"),
        ("outside the answer block", ARROWS, "<answer>%</answer>\nC -> A in 9 moves"),
    ]);
    let longer = report("-n 1", &[], "A -> B\nB -> C\nFewest moves: 1\nTotal moves: 2");
    assert_eq!(longer["verdict"], "solved");
    let given = report("-n 2 --template {from}>{to}", &[], "A>B\nA>C\nB>C\nI tried C to A");
    assert_eq!(given["verdict"], "optimal");
}

#[test]
fn a_disk_that_is_named_by_its_size_must_be_the_right_one() {
    for form in ["Move the % disk from $ to $\n", "{'disk': '%', 'from': '$', 'to': '$'}\n"] {
        let passes = |sizes: [&str; 3]| {
            let line = |(size, [from, to]): (&str, [&str; 2])| {
                form.replace('%', size).replacen('$', from, 1).replace('$', to)
            };
            let moves = sizes.into_iter().zip([["A", "B"], ["A", "C"], ["B", "C"]]);
            report("-n 2", &[], String::from_iter(moves.map(line)))["verdict"] == "optimal"
        };
        assert!(passes(["small", "largest", "smallest"]) && passes(["top", "other", "top"]));
        assert!(!passes(["large", "small", "large"]) && !passes(["small", "small", "small"]));
    }
}

#[test]
fn the_audit_changes_no_other_verdict() {
    for (text, verdict) in [("A -> B\nA -> C", "unfinished"), ("A -> B\nC -> A", "illegal")] {
        let got = report("-n 2", &[], format!("{text}\nTotal moves: 9\nMove it from C to"));
        assert_eq!(got["verdict"], verdict);
    }
}

#[test]
fn the_audit_holds_past_the_head() {
    let solution = stdout("solve -n 17", &[]);
    let late = solution.rfind("Move 9 ").unwrap();
    let with_stray = format!("{}so C goes, mid -> left\n{}", &solution[..late], &solution[late..]);
    for (text, reason) in
        [(with_stray, "unread_move"), (solution.replace("131071", "131070"), "wrong_total")]
    {
        assert_eq!(report("-n 17", &[], text)["error"]["reason"], reason);
    }
}
