//! Words and numbers beside a move that are not part of it: remarks, quantities and time stamps.

use crate::{pin, report, stdout};

#[test]
fn a_second_move_on_a_line_is_played_only_after_linking_words() {
    let sentences =
        "1. Move disk 1 from A to B, Move disk 2 from A to C\n2. Move disk 1 from B to C";
    pin(
        "-n 2",
        &[
            ("a reason", "1. A -> B, since A -> C is blocked\n2. B -> C", "unfinished", 2),
            (
                "a purpose",
                "1. A -> B, clearing the way for A -> C\n2. A -> C\n3. B -> C",
                "optimal",
                3,
            ),
            ("numbered pegs", "1 to 2, to prepare 1 to 3\n1 to 3\n2 to 3", "optimal", 3),
            ("then", "1. A -> B and then A -> C\n2. B -> C", "optimal", 3),
            ("a command", "A to B, then move A to C\nB to C", "optimal", 3),
            ("the list's own words", sentences, "optimal", 3),
            ("a longer row", "A -> B, later A -> C, at last B -> C", "optimal", 3),
            ("a stray move is audited", "A -> B\nA -> C\nB -> C, oh and C -> A", "malformed", 3),
            ("with numbered pegs too", "1 -> 2\n1 -> 3\n2 -> 3, oh and 3 -> 1", "malformed", 3),
        ],
    );
}

#[test]
fn a_quantity_is_not_the_disk() {
    let text = "1. Move 1 disk from A to B\n2. Move 1 disk from A to C\n3. Move 1 disk from B to C";
    pin(
        "-n 2",
        &[
            ("correct", text, "optimal", 3),
            ("incorrect", &text.replace("A to C", "A to B"), "illegal", 1),
        ],
    );
}

#[test]
fn a_time_stamp_may_have_words_and_colours() {
    for stamp in
        ["Wed Mar 10 08:15:00 2027", "[WARN] 2027-03-10 08:15:00", "\x1b[32m08:15:00\x1b[m"]
    {
        let stamped = |lines: [&str; 3]| lines.map(|line| format!("{stamp} {line}\n")).concat();
        let wrong_disk = ["Move 1 from A to B", "Move 32767 from A to C", "Move 1 from B to C"];
        pin(
            "-n 2",
            &[
                (stamp, &stamped(["A -> B", "A -> C", "B -> C"]), "optimal", 3),
                (stamp, &stamped(wrong_disk), "illegal", 1),
            ],
        );
    }
}

#[test]
fn a_second_run_after_the_head_is_refused_at_any_line_spacing() {
    let once = stdout("solve -n 16 --total none", &[]).replace('\n', "\n\n");
    assert_eq!(report("-n 16", &[], &once)["verdict"], "optimal");
    assert_eq!(report("-n 16", &[], format!("{once}Once more:\n{once}"))["verdict"], "unreadable");
}
