//! Inference on the marks and small words that change a move: arrows, signs, labels and hops.

use super::wordings::two;
use crate::{pin, report};

#[test]
fn an_arrow_or_a_key_tells_the_source() {
    for (rule, form) in [
        ("an arrow to the left", "$t <- $f\n"),
        ("a single sign", "$t < $f\n"),
        ("one character", "disk $d: $t ← $f\n"),
        ("LaTeX", "$s. $t \\leftarrow $f\n"),
        ("nouns before the pegs", "destination $t source $f\n"),
        ("nouns after the pegs", "$t (target) $f (source)\n"),
        ("only the source's noun", "ring $d onto $t, source $f\n"),
    ] {
        let mirrored = form.replace("$t", "$x").replace("$f", "$t").replace("$x", "$f");
        pin(
            "-n 2",
            &[
                (rule, &two(form, "A,B,C"), "optimal", 3),
                (rule, &two(&mirrored, "A,B,C"), "illegal", 0),
            ],
        );
    }
    pin(
        "-n 2",
        &[
            ("each line's own arrow", "A -> B\nC <- A\nB -> C", "optimal", 3),
            ("each line's own arrow", "A -> B\nA <- C\nB -> C", "illegal", 1),
            ("to outweighs nouns", &two("target: $f to $t (source)\n", "A,B,C"), "optimal", 3),
        ],
    );
    pin("-n 1", &[("roles before names are keys", "source B, target peg C", "illegal", 0)]);
    pin(
        "-n 1 --template {from}->{to}",
        &[("another arrow than the user's", "A <- C", "illegal", 0)],
    );
    pin("-n 1 --template {from}<-{to}", &[("the user's own arrow", "A <- C", "optimal", 1)]);
}

#[test]
fn what_stands_for_a_missing_disk_or_peg_is_illegal() {
    for missing in ["None", "null", "undefined", "NaN", "-1", "−1"] {
        for (rule, form) in [
            ("a keyed disk", "Move disk % from $f to $t\n"),
            ("a disk with no key", "%: $f -> $t\n"),
            ("a disk after the pegs", "$f -> $t (disk %)\n"),
            ("a disk in an object", "{\"disk\": %, \"from\": \"$f\", \"to\": \"$t\"}\n"),
        ] {
            pin("-n 2", &[(rule, &two(&form.replace('%', missing), "A,B,C"), "illegal", 0)]);
        }
        pin(
            "-n 1",
            &[
                ("a lettered peg", &format!("A -> C\nC -> {missing}"), "illegal", 1),
                ("a numbered peg", &format!("0 -> 2\n2 -> {missing}"), "illegal", 1),
            ],
        );
    }
    pin(
        "-n 2",
        &[
            ("a dash between pegs", &two("$f-$t\n", "1,2,3"), "optimal", 3),
            ("a disk on an arrow", &two("$f -$d-> $t\n", "A,B,C"), "optimal", 3),
            ("an empty stack", &two("$f -> $t\n$f: None\n", "A,B,C"), "optimal", 3),
            ("a function's result", &(two("$f -> $t\n", "A,B,C") + "None"), "optimal", 3),
        ],
    );
}

#[test]
fn a_number_beside_the_pegs_is_not_overlooked() {
    pin(
        "-n 2",
        &[
            ("a disk that repeats", "A -> B (1)\nA -> C (2)\nB -> C (2)", "illegal", 2),
            ("a count with its noun", &two("$f -> $t (1 lift)\n", "A,B,C"), "optimal", 3),
            ("a disk is no source", "Disk 0: 1 -> 3\nDisk 0: 2 -> 3\nDisk 1: 2 -> 3", "illegal", 1),
            (
                "a target is no remark",
                "Nr 1 von 2 nach 3\nNr 1 von 3 nach 2\nNr 2 von 3 nach 1",
                "illegal",
                0,
            ),
            ("two missing pegs", &(two("$f -> $t\n", "A,B,C") + "None -> None"), "illegal", 3),
            (
                "a missing disk in a position",
                "[2] [1] []\n[] [1] [2]\n[] [] [2, 1]\n[] [None] [2, 1]",
                "illegal",
                3,
            ),
        ],
    );
}

#[test]
fn a_fraction_is_one_only_in_a_cell() {
    pin(
        "-n 2",
        &[
            ("a step before peg 0", &two("$s.$f->$t\n", "0,1,2"), "optimal", 3),
            ("before a cell's mark", &two("$d.0,$f,$t\n", "0,1,2"), "optimal", 3),
            ("before another fraction", &two("$f.0 -> $t.0\n", "0,1,2"), "optimal", 3),
        ],
    );
}

#[test]
fn a_label_supplies_no_move() {
    let rest = |form| two(form, "A,B,C").split_once('\n').unwrap().1.to_owned();
    let [arrows, words] = ["$f -> $t\n", "Move it from $f to $t\n"].map(rest);
    let disks = rest("Move disk $d from $f to $t\n");
    pin(
        "-n 2",
        &[
            ("one word is no prompt", &format!("Wanted: A -> B\n{arrows}"), "illegal", 1),
            ("nor a wording", &format!("Wanted: move it from A to B\n{words}"), "illegal", 1),
            (
                "unless a disk follows",
                &format!("Disks: Move disk 1 from A to B\n{disks}"),
                "optimal",
                3,
            ),
            ("an example", &format!("For example: Move disk 1 from A to B\n{disks}"), "illegal", 0),
            ("the goal's position", "[2] [1] []\n[] [1] [2]\nGoal: [] [] [2, 1]", "unfinished", 2),
            ("a numbered task is a move", &two("Task $s: $f -> $t\n", "A,B,C"), "optimal", 3),
        ],
    );
    pin("-n 1", &[("the goal alone", "**Goal:** A -> C", "no_moves", 0)]);
}

#[test]
fn a_disk_may_hop_on() {
    for (rule, once, twice) in [
        ("arrows", "$d: $f -> $t", "$d: $f -> B -> $t"),
        ("dashes", "$f-$t", "$f-B-$t"),
        ("nouns", "peg $f → peg $t", "peg $f → peg B → peg $t"),
        ("words that go on", "Disk $d from $f to $t", "Disk $d from $f to B, and then on to $t"),
        ("a disk at the end", "$f > $t (disk $d)", "$f > B > $t (disk $d)"),
    ] {
        let line = |form: &str, disk, from, to| {
            form.replace("$d", disk).replace("$f", from).replace("$t", to) + "\n"
        };
        let out = line(twice, "1", "A", "C");
        let back = line(twice, "1", "C", "A");
        let [first, second] = [line(once, "2", "A", "B"), line(once, "2", "B", "C")];
        let text = [&*out, &first, &back, &second, &out].concat();
        pin("-n 2 --variant adjacent", &[(rule, &text, "optimal", 8)]);
    }
    pin(
        "-n 1",
        &[
            ("a hop too many", "A -> C -> B", "unfinished", 2),
            ("a route is a remark", "disk 1: A to B\n\nThe order is A -> B -> C", "unfinished", 1),
            ("a longer route too", "1. A to C\n\nIt cycles A -> C -> B -> A", "optimal", 1),
            ("a hop to no peg", "A -> C -> D", "illegal", 1),
            ("an arrow between two moves", "A->B -> B->C", "solved", 2),
            ("an arrow before the stacks", "1: A -> C -> A: [], B: [], C: [1]", "optimal", 1),
            ("a spare peg", "go A, C, B", "optimal", 1),
            (
                "a route is no list of its own",
                "The way is A -> B -> C\n\nring 1: A to B",
                "unfinished",
                1,
            ),
        ],
    );
}

#[test]
fn a_row_may_open_with_a_bar_that_its_header_lacks() {
    let got = report("-n 1", &[], "disk | from | to\n-|-|-\n| 1 | A | C");
    assert_eq!(got["verdict"], "optimal");
}
