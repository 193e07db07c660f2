//! The detailed rules of inference, each tested on an answer that is misread without it.

use crate::{
    pin,
    plain::{textbook, written},
    report, run,
};

/// The solution for two disks, in this form.
pub fn two(form: &str, pegs: &str) -> String {
    written(&textbook(2, 0, 2), form, pegs)
}

/// Each row has a rule, and a text that must be a shortest solution.
#[track_caller]
fn right(disks: usize, rows: &[(&str, &str)]) {
    let cases =
        Vec::from_iter(rows.iter().map(|&(rule, text)| (rule, text, "optimal", (1 << disks) - 1)));
    pin(&format!("-n {disks}"), &cases);
}

#[test]
fn steps_are_told_from_disks() {
    right(
        2,
        &[
            ("a step comes first", &two("$s $f -> $t\n", "left,mid,right")),
            ("a step before words and a colon", &two("Move $s is: $f -> $t [$d]\n", "0,1,2")),
            ("a keyed disk among numbers", &two("ring $d, peg set 2, $f > $t\n", "A,B,C")),
            (
                "a step and a lettered disk",
                "Step 1 - A: 1 -> 2\nStep 2 - B: 1 -> 3\nStep 3 - A: 2 -> 3",
            ),
            (
                "a lettered disk after a prompt",
                "Disks 2: A: left -> mid\nB: left -> right\nA: mid -> right\nDone: left -> right",
            ),
            ("a countdown is no disk", "A --> B (2 left)\nA --> C (1 left)\nB --> C (0 left)"),
            ("one remark is no disk", "A -> B\nA -> C (disk 2 is home)\nB -> C"),
            ("nor on the first line", "A -> B (disk 2 is free now)\nA -> C\nB -> C"),
        ],
    );
    right(1, &[("a lone first step", "Pegs: 1 2 3\n1 A disk goes from 1 to 3\nTotal moves: 1")]);
    pin(
        "-n 2",
        &[("steps on one line that are disks", "1: A -> B, 2: A -> C, 2: B -> C", "illegal", 2)],
    );
    pin("-n 1", &[("a lone 2 is no step", "2: A -> C", "illegal", 0)]);
}

#[test]
fn keys_and_words_tell_the_pegs() {
    right(
        2,
        &[
            ("keys with signs", &two("src=$f dst=$t\n", "A,B,C")),
            ("keys in any order", &two("dst=$t src=$f\n", "1,2,3")),
            ("a disk after a sign", &two("Step $s of 3: to=$t from=$f disk=$d\n", "A,B,C")),
            ("one disks is one disk", &two("Move 1 disks from $f to $t\n", "A,B,C")),
            (
                "words between key and peg",
                &two("Take it from the top of $f to the top of $t\n", "left,mid,right"),
            ),
            ("a from with no peg", &two("Pick it up from there and go $f to $t\n", "A,B,C")),
            ("a prompt before bare pegs", "Enter number of disks: left mid\nleft right\nmid right"),
            (
                "a start position above",
                "0: [2, 1]\n1: []\n2: []\n\n0 => 1 (move 1)\n0 -> 2 (move 2)\n1 -> 2 (move 3)",
            ),
        ],
    );
    right(1, &[("a time is no move", "move(1, 1, 3)\n\nTime: 0.012 s")]);
    pin(
        "-n 2",
        &[
            (
                "a doubled line with keys",
                "0: src=A dst=B\n1: src=A dst=C\n2: src=A dst=C\n3: src=B dst=C",
                "illegal",
                2,
            ),
            ("a doubled move on one line", "A -> B, A -> B, A -> C, B -> C", "illegal", 1),
            (
                "a count in a remark",
                "0: [2, 1]\n1: []\n2: []\n\n1. 0 -> 1 (1 of 2)\n2. 1 -> 2 (2 of 2)",
                "unfinished",
                2,
            ),
        ],
    );
    let doubled = "move A C, move A C, move A B, move C B, move A C, move B A, move B C, move A C";
    pin("-n 3", &[("a doubled move is no lead", doubled, "illegal", 1)]);
}

#[test]
fn code_and_explanations_are_not_moves() {
    let code = "def hanoi(n, source, target, aux):\n    hanoi(n-1, source, aux, target)\n";
    let plan = "1. Move the top disks from 0 to 1.\n2. Move the largest from 0 to 2.\n\
                3. Move the rest from 1 to 2.\n\nIn full:\n";
    let footnotes = "This follows the usual recursion [1][2], which is the shortest of all ways [2][3].\n\
                     Lucas described it in the nineteenth century, and many have studied it [1][3].";
    let check = "\nCheck:\n1. disk 1 is on 2, not 0\n2. disk 2 is on 2, not 1";
    right(
        1,
        &[
            (
                "code",
                &format!("{code}    moves.append([n, source, target])\n1 -> 3\nTotal moves: 1"),
            ),
            ("variables in a list", "A -> C\nThe program returns [(source, target)] for one disk."),
            (
                "strings are no variables",
                "moves = [[1,0,1]]\nOr rather: moves = [(1, 'source', 'target')]",
            ),
            (
                "several disks",
                "First move n-1 disks from left to mid, then the largest.\n\n1. [] [] [1] left -> right",
            ),
            ("a plan above one move", &format!("{plan}Move 1 is: 0 2")),
            ("and above one in Chinese", &format!("{plan}1 将盘1从0移到2")),
            ("a sum in a sentence", "Move disk 1 from 1 to 3\n\nThat takes 2^1 - 1 = 1 moves."),
            ("a sum below named pegs", "1. Disk 1: left -> right\n\nThat takes 2^1 - 1 = 1 moves."),
            (
                "a title with a spare peg",
                "Solving from 0 to 2 using 1\n\n1 hanoi(1, 0, 2)\n\nTime: 0.012 s",
            ),
            (
                "a quoted example",
                "Write each move like \"Move disk 1 from A to B\".\n\nSolution:\nMove disk 1 from A to C",
            ),
        ],
    );
    right(2, &[("a plan and a check", &format!("{plan}{}{check}", two("$f -> $t\n", "0,1,2")))]);
    let three = |form, pegs| written(&textbook(3, 0, 2), form, pegs);
    right(
        3,
        &[
            ("footnotes", &(three("$s $d $f $t\n", "1,2,3") + footnotes)),
            ("a check below pairs", &(three("($f, $t)\n", "0,1,2") + check)),
        ],
    );
    pin(
        "-n 1",
        &[(
            "all disks",
            "Step 1: ring 1 goes A > B\n\nAll disks went from A to C.",
            "unfinished",
            1,
        )],
    );
    pin(
        "-n 1",
        &[("a closing label", "Move 1: A -> B (leaving C and A)\nDone: A -> C", "unfinished", 1)],
    );
    pin(
        "-n 1",
        &[(
            "a labelled list of variables",
            "moves = [[1,0,1]]\nIn general, moves = [(source, target)]",
            "unfinished",
            1,
        )],
    );
    pin(
        "-n 1",
        &[(
            "one move replaces one",
            "Move disk 1 from A to C\nNo, wait.\nring 1: A > B",
            "unfinished",
            1,
        )],
    );
    let sizes = "disks moves\n1 1\n2 3\n3 7\n4 15";
    pin(
        "-n 3",
        &[
            ("a table of sizes", sizes, "no_moves", 0),
            ("bare numbers that play", "1 3\n1 2\n4 2\n4 5\n5 6", "illegal", 2),
        ],
    );
    pin(
        "-n 1",
        &[(
            "the goal above the answer",
            "Goal: A -> C\nAnswer:\nMove disk 1 from A to B",
            "unfinished",
            1,
        )],
    );
}

#[test]
fn a_remark_among_bare_moves_is_not_a_move() {
    for (rule, remark) in [
        ("a number before the pegs", "Phase 2: B -> C"),
        ("several disks", "Next, the 2 disks from B -> C"),
        ("one peg", "(the way -> C is open)"),
        ("other marks between the pegs", "Both B, C hold a disk"),
    ] {
        right(2, &[(rule, &format!("A -> B\nA -> C\n{remark}\nB -> C"))]);
    }
    right(
        2,
        &[
            ("words before bare pegs", "A B\nA C\nnow B C hold one each\nB C"),
            (
                "several disks between moves",
                "A to B\nA to C\nLast, the small disks from B to C\nB to C",
            ),
        ],
    );
    let list = two("Move disk $d from $f to $t\n", "A,B,C");
    for remark in ["Disk 1 is free to go B -> C", "Move 1 from B to C is all that is left"] {
        let (first, last) = list.trim().rsplit_once('\n').unwrap();
        right(2, &[("a remark between sentences", &format!("{first}\n{remark}\n{last}"))]);
    }
}

#[test]
fn a_list_ends_where_its_shape_does() {
    let (plain, numbered) = ("Move disk $d from $f to $t\n", "$s. Move disk $d from $f to $t\n");
    right(
        2,
        &[
            (
                "notes with numbers of their own",
                &(two(numbered, "A,B,C") + "Notes:\n1. Only once do we move disk 2 from A to C"),
            ),
            (
                "the goal further up",
                &("Goal: A -> C\n\nSolution:\n".to_owned() + &two("$f -> $t [$d]\n", "A,B,C")),
            ),
            ("the goal just above", &("Aim: A -> C\n".to_owned() + &two("$f -> $t\n", "A,B,C"))),
        ],
    );
    pin(
        "-n 2",
        &[
            (
                "words before the next move",
                &(two(plain, "A,B,C") + "Then move disk 1 from C to B"),
                "unfinished",
                4,
            ),
            (
                "prose ends the list",
                "A -> B\nA -> C\nSo far so good.\nThe tower is to go B => C",
                "unfinished",
                2,
            ),
            (
                "a wish after prose",
                "ring 1: A > B\nring 2: A > C\nThat is my answer.\nWish: disk 1, B to C",
                "unfinished",
                2,
            ),
            ("a lone line unlike the list", "A -> B\nA -> C\nremember B to C", "unfinished", 2),
            ("a title is no prompt", "Solution from A to B\nA to C\nB to C", "illegal", 1),
            (
                "a wordy line does not join",
                "ring 1: A > B\nring 2: A > C\nWe have yet to get ring 1 over from B to C",
                "unfinished",
                2,
            ),
            ("another numbering", "1. A -> B\n2. A -> C\nHint 3. B to C", "unfinished", 2),
        ],
    );
}

#[test]
fn a_move_outside_the_list_is_not_played_but_audited() {
    let list = two("Move disk $d from $f to $t\n", "A,B,C");
    let undo = "To undo: Move disk 1 from C to B";
    pin(
        "-n 2",
        &[
            ("after a blank line", &format!("{list}\n{undo}"), "malformed", 3),
            ("after prose", &format!("{list}Done.\n{undo}"), "malformed", 3),
        ],
    );
}

#[test]
fn other_wordings_join_a_list_of_their_own_shape() {
    right(
        2,
        &[
            ("the same numbering", "Move 1: A -> B\nMove 2: A -> C\nMove 3: B to C"),
            ("even after prose", "1. A -> B\n2. A -> C\nAt last.\n3. B to C"),
            (
                "spare pegs on every line",
                "1. Move disk 1 from A to B using C\n2. Shift disk 2 from A to C using B\n3. Move disk 1 from B to C using A",
            ),
            (
                "a peg in brackets is no spare",
                "1. Move the smallest from A to B\n2. A -> C (B is spare)\n3. Move the smallest from B to C",
            ),
            (
                "nor is the source again",
                "1. Move the smallest from A to B\n2. A -> C, A is empty\n3. Move the smallest from B to C",
            ),
            (
                "a check is no second list",
                "1. Take disk 1 off 1 and put it on 2\n2. Disk 2: 1 -> 3\n3. Take disk 1 off 2 and put it on 3\n\n\
             Check:\n1. disk 1 is on 3, not 1\n2. disk 2 is on 3, not 2",
            ),
        ],
    );
    let again = "1. A C\n2. C B\n3. B A\n\n1. A B\n2. A C\n3. B C";
    pin("-n 2", &[("the steps start again", again, "optimal", 3)]);
}

#[test]
fn lists_tables_and_positions_keep_to_their_places() {
    let positions = "[2, 1] [] []\n[2] [1] []\n[] [1] [2]\n[] [] [2, 1]\n";
    pin(
        "-n 1",
        &[(
            "a label comes before lines",
            "moves = [[1,0,2]]\nNot this:\nA -> B\nB -> A",
            "optimal",
            1,
        )],
    );
    pin(
        "-n 2 --template go:{from}>{to}",
        &[("a template leaves out positions", positions, "no_moves", 0)],
    );
    pin(
        "-n 2",
        &[(
            "two moves outweigh positions",
            &format!("A > B\nA > C\n{positions}{positions}"),
            "unfinished",
            2,
        )],
    );
    right(
        2,
        &[
            ("a step in brackets is no stack", &two("[$s] $f -> $t\n", "left,mid,right")),
            (
                "columns that hold disks",
                &format!(
                    "| Move | Source | Target |\n|-|-|-|\n| start | 2, 1 | |\n{}",
                    "| A to B | 2 | |\n| A to C | | 2 |\n| B to C | | 2, 1 |"
                ),
            ),
            (
                "a note under the header",
                &format!("from,to\n(pegs are letters)\n{}", two("$f,$t\n", "A,B,C")),
            ),
            (
                "a note, with the target first",
                &format!("to,from\n(pegs are letters)\n{}", two("$t,$f\n", "A,B,C")),
            ),
            (
                "an open quote after the table",
                &format!("to,from\nB,A\nC,A\nNo.\n\"Once more\n{}", two("go $f $t\n", "A,B,C")),
            ),
            (
                "a sentence is no header",
                &format!(
                    "Give the source, then the target\nThe pegs are letters.\nThere are two disks.\nHere goes.\n{}",
                    two("$d,$f,$t\n", "A,B,C")
                ),
            ),
        ],
    );
}

#[test]
fn remarks_and_calls_do_not_hide_a_move() {
    for (rule, form) in [
        ("a step before a comma", "Step $s, $f to $t\n"),
        ("steps on one line", "$s: $f -> $t, "),
        ("nouns after the pegs", "$f is the source and $t the target\n"),
        ("a call with two pegs", "move($d, $f, $t)\n"),
        ("the target again", "move($f, $t)  # $t gets a disk\n"),
        ("the source again", "move($f, $t)  # $f loses a disk\n"),
        ("a count of disks", "$f -> $t (2 disks in all)\n"),
        ("a peg in brackets", "$f -> $t  ($t)\n"),
        ("a word after bare pegs", "$f $t ok\n"),
    ] {
        right(2, &[(rule, &two(form, "A,B,C"))]);
    }
    let log = "{\"n\":2}\n{\"pegs\":3}\n{\"seed\":1}\n{\"try\":1}\n".to_owned();
    right(
        2,
        &[
            ("a prompt with two marks", "Hello! Enter n: A B\nA C\nB C"),
            ("a peg after the move", "1. A -> B\n2. A -> C\n3. B to C and A is empty"),
            (
                "other objects come first",
                &(log + &two("{\"dst\":\"$t\",\"aim\":\"from A to C\",\"src\":\"$f\"}\n", "A,B,C")),
            ),
        ],
    );
    right(1, &[("numbers that are no pegs", "[[1,0,2]]\nsizes [[1,7,8]]")]);
    right(
        3,
        &[(
            "one wrong step",
            &written(&textbook(3, 0, 2), "$s. $f -> $t\n", "A,B,C").replace("6.", "3."),
        )],
    );
    let remarked = report("-n 2", &[], "A -> B at first\nA -> C\nB -> C");
    assert_eq!(remarked["read_as"], "{from} -> {to}");
}

#[test]
fn an_extra_move_counts_in_any_script() {
    for pegs in ["A,B,C", "α,β,γ", "甲,乙,丙"] {
        let doubled = [&[(1, 0, 1)], &textbook(2, 0, 2)[..]].concat();
        for form in ["$f → $t, ", "$f→$t，", "$f到$t，"] {
            pin(
                &format!("-n 2 --pegs {pegs}"),
                &[("a doubled first move", &written(&doubled, form, pegs), "illegal", 1)],
            );
        }
    }
    pin(
        "-n 2",
        &[("a doubled move in Chinese", "把A移到B，把A移到B，把A移到C，把B移到C", "illegal", 1)],
    );
    pin("-n 1 --pegs α,β,γ", &[("a peg after one move", "α → β γ", "unfinished", 1)]);
}

#[test]
fn an_extra_move_counts_however_it_plays() {
    let list = two("Move disk $d from $f to $t\n", "A,B,C");
    let (first, rest) = list.split_once('\n').unwrap();
    for (rule, extra) in [
        ("a remark after an unknown peg", "Move disk 2 from A to D, C is full"),
        ("words and a number before it", "After 1 move, move disk 1 from C to B"),
    ] {
        pin("-n 2", &[(rule, &format!("{first}\n{extra}\n{rest}"), "illegal", 1)]);
    }
    pin(
        "-n 2",
        &[
            ("another letter case", "A -> B\na -> b\nA -> C\nB -> C", "illegal", 1),
            ("a word more", "A to B\nA to C\nNow C to B\nB to C", "illegal", 2),
            (
                "every line is a heading",
                "## A -> B\n## A -> C\n## Now C -> B\n## B -> C",
                "illegal",
                2,
            ),
            (
                "below, with telling words",
                &(two("Move from $f to $t\n", "A,B,C") + "Then move from C to B"),
                "unfinished",
                4,
            ),
            (
                "below, with a disk",
                &(two("$d: $f -> $t\n", "A,B,C") + "Then 1: C -> B"),
                "unfinished",
                4,
            ),
            (
                "an idea above is no move",
                &format!("ring 1: A > B\nis one idea.\nMy list:\n{rest}"),
                "illegal",
                0,
            ),
        ],
    );
    let numbered = written(&textbook(3, 0, 2), "$s. $f -> $t\n", "A,B,C");
    pin("-n 3", &[("a stray step above", &format!("5. B -> A\n{numbered}"), "malformed", 7)]);
}

#[test]
fn a_wrong_disk_or_peg_is_seen() {
    pin(
        "-n 2",
        &[
            (
                "a disk after a numbered move",
                &two("$s. $f -> $t (disk 1)\n", "A,B,C"),
                "illegal",
                1,
            ),
            ("lettered disks and numbered pegs", "A: 1 -> 2\nB: 1 -> 3", "unfinished", 2),
            ("numbers that fit by chance", "4 1\n5 2\n6 3\n1 2", "no_moves", 0),
        ],
    );
    pin(
        "-n 1",
        &[
            ("an unknown source", "Move disk 1 from D to C", "illegal", 0),
            (
                "a long remark",
                "Disk 2: A -> C (A and B are empty, C is full, C is the goal)",
                "illegal",
                0,
            ),
        ],
    );
    pin(
        "--from [[2],[1],[]] --to [[],[1],[2]]",
        &[("the 1 after a step", "1. Move 1 from A to C", "illegal", 0)],
    );
}

#[test]
fn a_short_second_attempt_replaces_a_right_one() {
    let three = |pegs| written(&textbook(3, 0, 2), "$f -> $t\n", pegs) + "No, wait.\n";
    let wordy = "Now we take the top disk and carefully move it over from $f to $t\n";
    pin(
        "-n 3",
        &[
            (
                "two moves that play",
                &(three("0,1,2") + "1 from 0 to 2\n2 from 0 to 1"),
                "unfinished",
                2,
            ),
            (
                "two wordy moves",
                &(three("A,B,C") + &written(&textbook(3, 0, 2)[..2], wordy, "A,B,C")),
                "unfinished",
                2,
            ),
        ],
    );
    for again in ["# again\n[1,0,1],[2,0,2]", "['source','aux'],['source','target']"] {
        let text = format!("moves = [[1,0,1],[2,0,2],[1,1,2]]\nNo.\nmoves = [{again}]");
        pin("-n 2", &[("a labelled list", &text, "unfinished", 2)]);
    }
}

#[test]
fn a_list_begins_where_its_steps_start_again() {
    let list = |form: &str, steps: &[_]| {
        written(steps, &format!("{form} Move disk $d from $f to $t\n"), "A,B,C")
    };
    let steps = textbook(3, 0, 2);
    let working = format!(
        "1. Move 2 disks from A to B\n{}2. Move disk 3 from A to C\n3. Move 2 disks from B to C\n{}In full:\n",
        list("  -", &steps[..3]),
        list("  -", &steps[4..])
    );
    pin(
        "-n 3",
        &[
            ("after a nested outline", &(working.clone() + &list("$s.", &steps)), "optimal", 7),
            ("even if it is wrong", &(working + &list("$s.", &steps[..6])), "unfinished", 6),
        ],
    );
}

#[test]
fn a_second_attempt_may_count_its_steps_from_zero() {
    let steps = |moves: &[_]| {
        let lines = written(moves, "$f -> $t\n", "A,B,C");
        String::from_iter(lines.lines().enumerate().map(|(step, it)| format!("{step}. {it}\n")))
    };
    right(
        3,
        &[(
            "steps from 0",
            &format!("{}No, again.\n{}", steps(&textbook(2, 0, 2)), steps(&textbook(3, 0, 2))),
        )],
    );
}

#[test]
fn a_template_alone_says_what_a_move_is() {
    let positions = "A>B [[2],[1],[]]\nA>C [[],[1],[2]]\nC>B [[],[],[2,1]]";
    for (rule, template, text, verdict, legal_moves) in [
        ("its pegs before its position", "{from}>{to} {position}", positions, "illegal", 2),
        ("positions only", "{position}", "A -> B\nA -> C\nB -> C", "no_moves", 0),
        ("no remark", "{from} {to}", "A B\nA C\nB C is next", "unfinished", 2),
        ("unknown pegs after its word", "go {from} {to}", "go p q\ngo u v\ngo A B", "illegal", 0),
        ("disks from 0", "{disk} {from} {to}", "0 0 1\n1 0 2\n0 1 2", "optimal", 3),
        (
            "steps that do not count up",
            "{step}. {from} {to}",
            "1. A C\n2. A B\n1. A B\n1. A C\n1. B C",
            "illegal",
            2,
        ),
    ] {
        let got = report("-n 2 --template", &[template], text);
        assert_eq!(
            (&got["verdict"], &got["legal_moves"]),
            (&verdict.into(), &legal_moves.into()),
            "{rule}"
        );
    }
    let split = run("verify -n 1 --template", &[r"{from}\n{to}"], "A\nC");
    assert!(String::from_utf8_lossy(&split.stderr).contains("keep {to} on one line"));
}
