//! A line that is not a move can neither complete an incorrect answer nor make a correct one fail.

use proptest::{prelude::*, sample::select};
use serde_json::json;

use crate::{
    pin,
    plain::{replayed, textbook, written},
    report, run, seeded,
};

const OPENING: &str = "Move disk 1 from A to B\nMove disk 2 from A to C";
const CLOSING: &str = "Move disk 1 from B to C";

#[test]
fn a_heading_or_a_call_is_not_the_move_that_a_list_lacks() {
    let numbered = "1. Move disk 1 from A to B\n2. Move disk 2 from A to C";
    for list in [numbered, OPENING] {
        for (rule, last) in [
            ("a heading", "### Then move disk 1 from B to C"),
            ("a first-level heading", "# Then move disk 1 from B to C"),
            ("a colon at the end", "Then move disk 1 from B to C:"),
            ("a call", "hanoi(1, B, C, A)"),
            ("a spare peg", "Move disk 1 from B to C using A"),
        ] {
            let got =
                report("-n 2", &[], format!("{list}\n{}", last.replace("Move", "Next, move")));
            assert_eq!(
                json!([got["verdict"], got["suspect_line"]]),
                json!(["unfinished", 3]),
                "{rule}"
            );
        }
    }
    for text in [format!("{numbered}\n{CLOSING}"), format!("{numbered}\nFinally: {CLOSING}")] {
        pin("-n 2", &[("only numbered lines are moves", &text, "unfinished", 2)]);
    }
}

#[test]
fn a_call_with_numbered_pegs_is_not_blamed_for_a_wrong_list() {
    let text = written(
        &[(1, 0, 1), (2, 0, 1)],
        "enter(2, $f, $t, 3)\nenter(1, $f, 3, $t)\ngo $f $t\n",
        "1,2,3",
    );
    assert_eq!(report("-n 2", &[], text)["error"]["line"], 6);
}

#[test]
fn an_outline_or_a_boast_changes_no_verdict() {
    let list = |steps: &[_]| written(steps, "$s. Move disk $d from $f to $t\n", "A,B,C");
    let steps = textbook(3, 0, 2);
    for middle in ["disk 3", "the big disk"] {
        let outline = format!(
            "Idea:\n1. Move 2 disks from A to B\n2. Move {middle} from A to C\n3. Move 2 disks from B to C\n"
        );
        pin(
            "-n 3",
            &[
                ("an outline alone", &outline, "no_moves", 0),
                ("an outline above", &(outline.clone() + &list(&steps)), "optimal", 7),
                ("an outline below", &(list(&steps) + &outline), "optimal", 7),
                ("it gives no first move", &(outline.clone() + &list(&steps[1..])), "illegal", 0),
                ("nor a last one", &(list(&steps[..6]) + &outline), "unfinished", 6),
            ],
        );
    }
    let sections = list(&steps).replace("4. ", "That took 2 disks from A to B\n4. ");
    let sections = sections.replace("5. ", "Now for 2 disks from B to C\n5. ");
    let boast = list(&steps[..6]) + "7. So all the disks have gone from A to C";
    pin(
        "-n 3",
        &[
            ("headings round a step", &sections, "optimal", 7),
            ("a boast with a step", &boast, "unfinished", 6),
        ],
    );
}

#[test]
fn a_line_that_holds_the_wording_is_a_move_whether_it_plays_or_not() {
    pin(
        "-n 2",
        &[
            (
                "a word more",
                &format!("{OPENING}\nNow Move disk 1 from C to B\n{CLOSING}"),
                "illegal",
                2,
            ),
            ("a word before an arrow", "A -> B\nA -> C\nnow C -> B\nB -> C", "illegal", 2),
            (
                "a word after the step",
                "1. A -> B\n2. A -> C\n3. now C -> B\n4. B -> C",
                "illegal",
                2,
            ),
            (
                "another wording is audited",
                "1. ring 1: A-B\n2. Drop the big one from B onto A\n3. ring 2: A-C\n4. ring 1: B-C",
                "malformed",
                3,
            ),
            ("a step below", "1. A -> B\n2. A -> C\n3. B -> C\n4. and C -> B", "unfinished", 4),
        ],
    );
}

#[test]
fn the_last_attempt_counts_right_or_wrong() {
    let run = |disks, to, form| written(&textbook(disks, 0, to), form, "A,B,C");
    let (words, arrows) = ("Move disk $d from $f to $t\n", "$f -> $t\n");
    let runs = String::from_iter((1..=3).map(|n| format!("Disks: {n}\n{}", run(n, 2, words))));
    let two_moves = "Move disk 1 from A to C\nMove disk 2 from A to B";
    pin(
        "-n 3",
        &[
            (
                "two moves in another wording",
                &format!("{}My answer:\n{two_moves}", run(3, 2, arrows)),
                "unfinished",
                2,
            ),
            (
                "a right run after a wrong one",
                &format!("{}No, once more.\n{}", run(3, 1, words), run(3, 2, words)),
                "optimal",
                7,
            ),
            (
                "a wrong run after a right one",
                &format!("{}No, once more.\n{}", run(3, 2, words), run(3, 1, words)),
                "unfinished",
                7,
            ),
            ("runs for several sizes", &runs, "optimal", 7),
            (
                "nothing parts the runs",
                &format!("{}{}", run(3, 1, words), run(3, 2, words)),
                "illegal",
                7,
            ),
        ],
    );
}

#[test]
fn a_last_block_that_solves_the_puzzle_is_the_answer() {
    let right = "A B\nA C\nB C\n";
    pin(
        "-n 2",
        &[
            ("after a blank line", &format!("{right}\n{right}"), "optimal", 3),
            (
                "after a run that it could go on from",
                &format!("A B\nB A\nSo:\n{right}"),
                "optimal",
                3,
            ),
            (
                "after numbered working",
                &format!(
                    "1. go A B\n2. go A C\n\n{}",
                    right.replace("A ", "go A ").replace("B C", "go B C")
                ),
                "optimal",
                3,
            ),
            ("not after one move", &format!("A B\n\n{right}"), "illegal", 1),
            ("not where it solves nothing", &format!("{right}\nA B\nA C"), "illegal", 3),
            ("not where the steps go on", "1. A B\n2. B A\n\n3. A B\n4. A C\n5. B C", "solved", 5),
        ],
    );
    let shown = run("verify -n 2", &[], format!("A B\nA B\n-----\n{right}")).stdout;
    assert!(
        String::from_utf8_lossy(&shown).contains("an earlier attempt with 2 moves was ignored")
    );
}

#[test]
fn an_outline_between_the_moves_is_skipped() {
    let outline = "Move 1 disks from A to B\nMove disk 2 from A to C\nMove 1 disks from B to C";
    let outline = outline.replace("1 disks", "n-1 disks");
    let text = format!("{OPENING}\n{outline}\n{CLOSING}");
    pin("-n 2", &[("an outline is no move", &text, "optimal", 3)]);
}

#[test]
fn columns_and_keys_mean_what_they_are_called() {
    pin(
        "-n 2",
        &[
            (
                "disc is the disk",
                "| From | To | Disc |\n|--|--|--|\n| A | B | 2 |\n| A | C | 2 |\n| B | C | 2 |",
                "illegal",
                0,
            ),
            ("a line end in a cell", "from,to,note\nA,B,\nA,C,\"not\nB,C,yet\"", "unfinished", 2),
            ("a quote that stays open", "from,to,note\nA,B,\nA,C,\"not\nB,C,yet", "unfinished", 1),
            ("a first column that is no step", "trial,from,to\n4,A,B\n4,A,C\n4,B,C", "optimal", 3),
            (
                "pegs in another column",
                "note;from;to\nA first;A;B\n;A;C\n\"B; at last\";B;C",
                "optimal",
                3,
            ),
        ],
    );
    pin(
        "-n 1",
        &[
            ("long keys", r#"[{"destination":"C","disk":1,"source":"A"}]"#, "optimal", 1),
            ("from marks the second peg", "Disk 1 lands on C from A", "optimal", 1),
            (
                "an object in a string",
                r#"[{"from":"A","to":"C","note":"\"}, {\"from\":\"C\",\"to\":\"B\"}"}]"#,
                "optimal",
                1,
            ),
        ],
    );
    pin(
        "--from [[3,2],[],[1]] --to [[3],[2],[1]]",
        &[("an item's first number", "move = [1, 0, 1]", "illegal", 0)],
    );
}

#[test]
fn reasoning_is_told_from_a_heading() {
    pin(
        "-n 1",
        &[
            ("a longer tag", "<extended_thinking>\nMove disk 1 from A to C", "no_moves", 0),
            ("a channel", "<|channel|>analysis<|message|>Move disk 1 from A to C", "no_moves", 0),
            (
                "a heading in brackets",
                "[Reasoning]\nOne move will do.\nMove disk 1 from A to C",
                "optimal",
                1,
            ),
        ],
    );
}

#[test]
fn pegs_may_be_called_by_their_roles_and_spaced_in_any_way() {
    let roles = "source -> aux\nsource -> target\naux -> target";
    pin("-n 2", &[("roles", roles, "optimal", 3)]);
    pin("-n 2 --from right --to mid", &[("roles follow the puzzle", roles, "optimal", 3)]);
    pin("-n 2 --pegs A,B,C", &[("given names have no roles", roles, "no_moves", 0)]);
    pin(
        "-n 1 --pegs WestPost,MidPost,EastPost",
        &[("spaces in a name", "West Post to East Post", "optimal", 1)],
    );
    let got = report("-n 1 --pegs", &["West Post,Mid Post,East Post"], "WestPost to EastPost");
    assert_eq!(got["verdict"], "optimal");
}

#[test]
fn a_position_may_take_a_line_for_each_peg() {
    let lines = |[a, b, c]: [&str; 3]| format!("A: [{a}]\nB: [{b}]\nC: [{c}]\n");
    let all = [["2, 1", "", ""], ["2", "1", ""], ["", "1", "2"], ["", "", "2, 1"]].map(lines);
    pin(
        "-n 2",
        &[
            ("labelled lines", &all.concat(), "optimal", 3),
            ("a position is missing", &(all[1].clone() + &all[3]), "illegal", 1),
        ],
    );
}

const WORDINGS: [&str; 4] = [
    "Take disk $d from $f to $t",
    "ring $d: $f => $t",
    "Carry disc $d off $f and drop it on $t.",
    "Scheibe $d von $f nach $t",
];
/// No list takes these for moves.
const DECOYS: [&str; 4] = [
    "## Get disk $d from $f to $t",
    "solve($d, $f, $t, $o)",
    "Goal, disk $d from $f to $t:",
    "Now the tower of $d goes from $f to $t",
];
/// Nor does a numbered list take these between its moves.
const REMARKS: [&str; 2] = ["We need disk $d to go from $f to $t.", "(disk $d, $f => $t)"];

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_decoy_changes_no_verdict(
        wording in select(&WORDINGS),
        numbering in select(&["", "$s) ", "Move $s - "]),
        pegs in select(&["A,B,C", "left,mid,right"]),
        disks in 2..=4usize,
        place: prop::sample::Index,
        decoy: prop::sample::Index,
        is_lost: bool,
        turn in 1..=2usize,
    ) {
        let mut steps = textbook(disks, 0, 2);
        let at = place.index(steps.len());
        // It is the move that was lost, or else one that repeats neither of its neighbours.
        let step @ (_, from, to) = if is_lost {
            steps.remove(at)
        } else {
            let (disk, _, to) = steps[at];
            (disk % disks + 1, to, (to + turn) % 3)
        };
        let remarks = if numbering.is_empty() || at == 0 { &[][..] } else { &REMARKS };
        let other = pegs.split(',').nth(3 - from - to).unwrap();
        let decoy = written(&[step], &decoy.get(&[&DECOYS, remarks].concat()).replace("$o", other), pegs);
        let list = written(&steps, &format!("{numbering}{wording}\n"), pegs);
        let mut lines = Vec::from_iter(list.lines());
        lines.insert(at, &decoy);
        let (text, expected) = (lines.join("\n"), replayed(&steps, disks, true));
        let got = report(&format!("-n {disks}"), &[], &text);
        prop_assert_eq!(json!([got["verdict"], got["legal_moves"]]), json!(expected), "{}", text);
    }
}
