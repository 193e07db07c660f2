//! The audit: moves that solve the puzzle pass only if the rest of the answer agrees with them.

use serde_json::json;

use crate::{pin, report, stdout};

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
    let mut faults = Vec::new();
    for (rule, moves, frame, line) in cases {
        let got = report("-n 2", &[], frame.replace('%', moves));
        let found = json!([got["verdict"], got["error"]["reason"], got["error"]["line"]]);
        if found != json!(["malformed", reason, line]) {
            faults.push(format!("{rule}: {found}"));
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[track_caller]
fn passed(cases: &[(&str, &str, &str)]) {
    for (rule, moves, frame) in cases {
        pin("-n 2", &[(rule, &frame.replace('%', moves), "optimal", 3)]);
    }
}

#[test]
fn a_move_that_was_not_read_fails_the_answer() {
    refused(
        "unread_move",
        &[
            ("an arrow", SENTENCES, "%\nAnd to round it off, one more hop: C => B", 4),
            ("an arrow to the left", SENTENCES, "%\nAnd to round it off, one more: B <- C", 4),
            ("from and a few words", ARROWS, "%\nI lift it from C and set it on B.", 4),
            ("the target first", ARROWS, "%\nLast of all it comes to A from C.", 4),
            ("to alone", NUMBERED, "%\nOh, and C goes back to A", 4),
            ("the main link", "A nach B\nA nach C\nB nach C", "%\n\nZuletzt noch C nach A", 5),
            ("a bare pair", SENTENCES, "%\nC A", 4),
            ("after further prose", SENTENCES, "%\nDone.\n\nTo undo: Move disk 1 from C to B", 6),
            ("another disk is not the puzzle", SENTENCES, "%\nand ring 1 flew on A => C again", 4),
            (
                "nor is a line between the moves",
                "A B\nit goes from A to C\nB A\nA B",
                "%\nA C\nB C",
                2,
            ),
            ("the rest of a line", SENTENCES, "%; after that it hops C => A", 3),
            ("after a prompt", ARROWS, "Type in the number of disks, up to 9 disks: B -> A\n%", 1),
            ("a numbered line", "1. A -> B\n2. it hops from C to B\n3. A -> C", "%\n4. B -> C", 2),
            ("below a table", TABLE, "%\nThen take it from C to A", 5),
            ("below positions", POSITIONS, "%\nThen right -> left", 4),
        ],
    );
}

#[test]
fn an_order_is_neither_the_puzzle_nor_a_repeat() {
    let german = "Lege Scheibe von A nach B\nLege Scheibe von A nach C\nLege Scheibe von B nach C";
    refused(
        "unread_move",
        &[
            ("the puzzle, below", SENTENCES, "%\nFinally, move the largest disk from A to C.", 4),
            ("among numbers", "1 2\n1 3\n2 3", "%\nThen put disk 2 from 1 on 3", 4),
            ("the puzzle, after a prompt", SENTENCES, "How many? Move disk 2 from A to C\n%", 1),
            ("after a question", ARROWS, "How tall is the tower? A -> C\n%", 1),
            ("after a request", ARROWS, "Please enter its height:A -> B\n%", 1),
            ("a repeat", ARROWS, "Move the small disk from A to B\n%", 1),
            ("the list's own first words", german, "%\nLege Scheibe 1 von B nach C", 4),
        ],
    );
}

#[test]
fn a_later_list_may_only_quote_the_labelled_one() {
    refused(
        "unread_move",
        &[
            ("a correction", LIST, "%\nNo, wait. It is:\n[[1,0,2], [2,0,1], [1,2,1]]", 3),
            ("one more move", LIST, "%\n\\boxed{[[1,0,1], [2,0,2], [1,1,2], [1,2,0]]}", 2),
            ("a move left out", LIST, "%\nOr just: [[1,0,1], [1,1,2]]", 2),
            ("other names", LIST, "%\nThat is, [('A','C'), ('A','B'), ('C','B')]", 2),
            ("a short one on its own line", LIST, "%\nOops.\n`[[1,0,2], [2,0,2]]`", 3),
            ("a short one in LaTeX", LIST, "%\nFinal answer: \\( [[2,0,1]] \\)", 2),
            ("a short one in a box", LIST, "%\n\\boxed{[[2,0,1]]}", 2),
            ("no kinder naming", LIST, "%\nThen [[2,1,3]]? No: [[1,1,2], [2,1,2]]", 2),
            ("before a true quote", LIST, "%\n[[1,0,2]]\nIt ends in [[1,1,2]]", 2),
        ],
    );
    passed(&[
        ("all of it", LIST, "%\n\\boxed{\\text{moves} = [[1,0,1], [2,0,2], [1,1,2]]}"),
        ("its end", LIST, "%\nIt closes with ([2,0,2], [1,1,2])."),
        ("its pegs, by other names", LIST, "%\nThat is, [('A','B'), ('A','C'), ('B','C')]"),
        ("a position", LIST, "%\nNow we have [[], [], [2,1]]."),
        ("the moves of one disk", LIST, "%\nDisk 1 moves twice ([1,0,1], [1,1,2])."),
        ("an example", LIST, "%\nAn item such as [[2, 1, 0]] would move disk 2."),
        ("other pairs", LIST, "%\nTurns for each disk: [(1,2), (2,1)]"),
        ("an earlier list", LIST, "Not [[1,0,2], [2,0,1]], but\n%"),
    ]);
}

#[test]
fn half_a_move_fails_the_answer() {
    refused(
        "unread_move",
        &[
            ("no target", SENTENCES, "%\nMove disk 1 from C to", 4),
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
fn an_incorrect_total_fails_the_answer() {
    refused(
        "wrong_total",
        &[
            ("below", SENTENCES, "%\nTotal moves: 4", 4),
            ("whatever follows its label", ARROWS, "%\nMoves: 5 (limit 20), 2 ms/move", 4),
            ("after a time stamp", ARROWS, "%\n2027/03/09 08:15:00 Done in 4 moves", 4),
            ("after the disks", ARROWS, "%\nTotal disks: 2, Total moves: 4", 4),
            ("before a denial", ARROWS, "%\nSolved in 4 moves, not bad!", 4),
            ("after a correct one", ARROWS, "%\nBest moves: 3; your moves: 4", 4),
            ("before a correct one", ARROWS, "%\nYour moves: 4; best moves: 3", 4),
            ("after a formula", ARROWS, "%\nTotal moves: 2^2 - 1 = 4", 4),
            ("before a dash", ARROWS, "%\nTotal moves: 4 - optimal", 4),
            ("further below", SENTENCES, "%\nDone!\n\nThat took 2 steps.", 6),
            ("above", SENTENCES, "Solution in 4 moves:\n\n%", 1),
            ("bare, below", ARROWS, "%\n4", 4),
            ("bare, below its label", ARROWS, "%\nTotal moves:\n4", 5),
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
fn what_only_looks_like_a_move_or_a_total_is_allowed() {
    passed(&[
        ("several disks", SENTENCES, "%\nThe small tower went from B to A."),
        ("a heading", "A -> B\n## From B to A\nA -> C", "%\nB -> C"),
        ("a sentence", ARROWS, "%\nIf you like, you can try for yourself to get from C to A."),
        ("a task", ARROWS, "Example: move disk 1 from A to C\n%"),
        ("a route", SENTENCES, "%\nIt cycles C -> A -> B."),
        ("one peg", SENTENCES, "%\nDisk 1 first goes to B."),
        ("no link", SENTENCES, "%\nC is full and B is empty."),
        ("two sentences", SENTENCES, "%\nThey are on C. Back to A?"),
        ("numbers need more than to", "1 > 2\n1 > 3\n2 > 3", "%\nSee lines 2 to 1 above"),
        ("a call", ARROWS, "%\nhanoi(1, from=C, to=A)"),
        ("brackets", SENTENCES, "% (never from C to A)"),
        ("a comment", SENTENCES, "% # not C -> B"),
        ("numbers in the rest", "1. 1 -> 2\n2. 1 -> 3\n3. 2 -> 3", "%, sizes go from 2 to 1"),
        ("the rest says it again", ARROWS, "%: move the small disk from B to C"),
        ("the puzzle, after a title", ARROWS, "Tower of Hanoi: A -> C\n%"),
        ("a denial", ARROWS, "%\nIt is impossible in 2 moves."),
        ("the puzzle, above", ARROWS, "Solving from A to C\n%"),
        ("the puzzle, below", ARROWS, "%\nSo we move the largest disk from A to C once."),
        ("a repeat of the last move", SENTENCES, "%\nThe last one, B -> C, ends it."),
        ("a repeat of the next move", SENTENCES, "We open with A -> B.\n%"),
        ("working further up", SENTENCES, "One could try C -> B.\n\n%"),
        ("working over a one-line answer", "Answer: A>B, A>C, B>C", &format!("{SENTENCES}\n%")),
        ("inside a numbered list", "1. A -> B\nWe avoid C to B.\n2. A -> C\n3. B -> C", "%"),
        ("the prose round a list", LIST, "I tried C -> A.\n%\nNot C -> A."),
        ("a key before a list", "[[1,0,1],[2,0,2],[1,1,2]]", r#"{"id":7,"moves":%}"#),
        ("labelled stacks", SENTENCES, "%\nC: [2, 1] -> A: []"),
        ("the disks and the total", ARROWS, "%\nDisks: 2 | Moves: 3"),
        ("a formula", ARROWS, "%\nTotal moves: 2ⁿ − 1 = 3"),
        ("a time", ARROWS, "%\nTotal: 12 ms"),
        ("a true total", SENTENCES, "%\nTotal moves: 3"),
        ("running counts", "Moves: 0\nA B\nMoves: 1\nA C\nMoves: 2\nB C\nMoves: 3", "%"),
        ("a count of what follows", SENTENCES, "%\nThe proof has 2 steps:"),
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
    let with_stray =
        format!("{}and then, with 1 gone, mid -> left\n{}", &solution[..late], &solution[late..]);
    for (text, reason) in
        [(with_stray, "unread_move"), (solution.replace("131071", "131070"), "wrong_total")]
    {
        assert_eq!(report("-n 17", &[], text)["error"]["reason"], reason);
    }
}
