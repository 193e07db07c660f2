//! Answers as people and models write them, with an introduction and a closing remark.

use serde_json::json;

use crate::{
    batch, pin,
    plain::{textbook, written},
};

/// Each is about three disks, whose pegs are `$f`, `$o` and `$t`.
const INTRODUCTIONS: [&str; 12] = [
    "",
    "Sure! Here is how to get the tower from $f to $t:",
    "Tower of Hanoi, 3 disks: $f -> $t",
    "We have to bring all three disks from $f to $t, with $o as the spare.",
    "The shortest solution has 2^3 - 1 = 7 moves.",
    "Steps for 3 plates:",
    "**Solution ($f to $t)**",
    "Example: move disk 1 from $t to $o",
    "Peg $f holds everything, while $o and $t are empty.",
    "The plan:\n1. Move the top 2 disks from $f to $o.\n2. Move disk 3 from $f to $t.\n\
     3. Move the 2 disks from $o to $t.\n\nIn full:",
    "Before the big disk can go anywhere, the two above it need to travel from $f to $o.",
    "Hier ist die Lösung für 3 Scheiben:",
];

const REMARKS: [&str; 22] = [
    "",
    "All disks have now gone from $f to $t.",
    "That takes 7 moves, which is the fewest possible.",
    "Total moves: 3 (to clear the way) + 1 + 3 = 7 moves",
    "With 4 disks it would take 15 moves.",
    "The first 3 moves free the largest disk.",
    "Disk 1 moves 4 times.",
    "The smallest disk cycles $f -> $t -> $o.",
    "This works because disk 1 first goes to $t.",
    "Note that the largest disk goes from $f to $t only once.",
    "Peg $o is empty again, and so is peg $f.",
    "The small tower went from $o to $t at the end.",
    "Let me know if you would like to see how to get it back from $t to $f as well.",
    "The method has 3 steps:\n- Move 2 disks from $f to $o\n- Move disk 3 from $f to $t\n\
     - Move 2 disks from $o to $t",
    "### Why $o -> $f is needed",
    "Final state: $f = [], $o = [], $t = [3, 2, 1]",
    "Speed: 1200 moves/s",
    "Stack operations: 14",
    "Illegal moves: 0",
    "-----\n    1\n    2\n    3\n-----",
    "hanoi(2, $o, $t, $f) has returned",
    "Fertig nach 7 Zügen!",
];

const WORDINGS: [&str; 6] = [
    "Move disk $d from $f to $t\n",
    "$s. Move disk $d from peg $f to peg $t.\n",
    "- **Step $s:** disk $d, $f → $t\n",
    "$f -> $t\n",
    "$s) $f to $t\n",
    "Disk $d: $f -> $t  <-- nothing smaller is in the way\n",
];

#[test]
fn ordinary_prose_changes_no_verdict() {
    let steps = textbook(3, 0, 2);
    let mut frames = Vec::from_iter(INTRODUCTIONS.map(|introduction| (introduction, "")));
    frames.extend(REMARKS.map(|remark| (INTRODUCTIONS[1], remark)));
    let mut requests = Vec::new();
    for (wording, pegs) in
        WORDINGS.iter().flat_map(|wording| ["A,B,C", "1,2,3"].map(|pegs| (wording, pegs)))
    {
        let spare = pegs.split(',').nth(1).unwrap();
        let prose = |form: &str| written(&[(3, 0, 2)], &form.replace("$o", spare), pegs);
        for (&(above, below), gap) in
            frames.iter().flat_map(|frame| ["", "\n"].map(|gap| (frame, gap)))
        {
            for (length, is_right) in [(7, true), (6, false)] {
                let list = written(&steps[..length], wording, pegs);
                let text = format!("{}\n{gap}{list}{gap}{}\n", prose(above), prose(below));
                requests.push(json!({"id": is_right, "text": text}));
            }
        }
    }
    let mut faults = String::new();
    for (request, report) in requests.iter().zip(batch("-n 3", &[], &requests)) {
        if request["id"] != (report["verdict"] == "optimal" || report["verdict"] == "solved") {
            faults += &format!("{} for {request}\n", report["verdict"]);
        }
    }
    assert!(faults.is_empty(), "{faults}");
}

#[test]
fn small_letters_are_disks() {
    let list = |form: &str, last| {
        written(&[(1, 0, 1), (2, 0, 2), (last, 1, 2)], &form.replace("$d", "<$d>"), "1,2,3")
            .replace("<1>", "a")
            .replace("<2>", "b")
    };
    for form in ["$s. Move $d from $f to $t\n", "ring '$d': $f > $t\n", "$d $f $t\n", "$d,$f,$t\n"]
    {
        pin(
            "-n 2",
            &[("right", &list(form, 1), "optimal", 3), ("wrong", &list(form, 2), "illegal", 2)],
        );
    }
    pin(
        "-n 2",
        &[
            ("one that never changes", "Move a from 1 to 2\nMove a from 1 to 3", "illegal", 1),
            ("in a list", "[('a', 1, 2), ('b', 1, 3), ('b', 2, 3)]", "illegal", 2),
            (
                "an article is none",
                "Move a disk from 1 to 2\nMove a disk from 1 to 3",
                "unfinished",
                2,
            ),
            (
                "nor is a variable",
                "Move disk 1 from A to B\nMove disk 2 from A to C\nMove disk 1 from B to C\n\n\
                 In general:\nMove disk n from X to Y",
                "optimal",
                3,
            ),
        ],
    );
}

#[test]
fn a_lines_own_number_is_not_a_peg() {
    for numbering in ["$s.", "$s)", "**$s**:", "Step $s -", "Move $s:"] {
        let form = format!("{numbering} Put one more ring on peg $t\n");
        let text = written(&[(1, 1, 2), (2, 0, 2)], &form, "1,2,3");
        pin("--from [[2],[1],[]]", &[(numbering, &text, "no_moves", 0)]);
    }
    pin(
        "-n 1",
        &[("two numbers alone", "1: 3", "optimal", 1), ("an arrow", "(1) -> peg 3", "optimal", 1)],
    );
}

#[test]
fn an_answer_may_be_pairs_of_a_disk_and_its_target() {
    let working = "A to B\nA to C\nB to C\n";
    pin(
        "-n 2",
        &[
            ("a number and a letter", "[(1, 'B'), (2, 'C'), (1, 'C')]", "optimal", 3),
            ("a number and a name", "[[1, 'mid'], [2, 'right'], [1, 'right']]", "optimal", 3),
            ("a letter and a number", "Answer: [('a', 2), ('b', 3), ('a', 3)]", "optimal", 3),
            ("the disk must be on top", "[(2, 'C')]", "illegal", 0),
            ("the answer counts", &format!("{working}Answer: [('b', 3), ('a', 3)]"), "illegal", 0),
            ("even above", &format!("**Final answer:** [('a', 2)]\n{working}"), "unfinished", 1),
        ],
    );
    pin("-n 1 --pegs A,x,1", &[("two pegs are a move", "[('A', 1)]", "optimal", 1)]);
}
