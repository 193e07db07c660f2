//! Inference on tables, labels, positions and prose: incorrect answers fail, and correct ones pass.

use proptest::{collection::vec, prelude::*, sample::select};
use serde_json::json;

use super::reading::solution;
use crate::{
    pin,
    plain::{textbook, written},
    report, run, seeded,
};

const ARROWS: &str = "$d: $f > $t\n";

#[test]
fn an_empty_first_cell_is_a_cell() {
    pin(
        "-n 1",
        &[
            ("outer bars", "|why|from|to|via|\n|-|-|-|-|\n||B|A|C|", "illegal", 0),
            ("outer bars, and no rule", "|why|from|to|via|\n||A|C|B|", "optimal", 1),
            ("no outer bars", "why|from|to|via\n|B|A|C", "illegal", 0),
            ("outer bars in the row only", "from|to\n|A|C|", "optimal", 1),
        ],
    );
}

#[test]
fn columns_may_be_separated_by_spaces() {
    let table =
        |row: &str| format!("Step  To  From\n{}", written(&textbook(2, 0, 2), row, "A,B,C"));
    pin(
        "-n 2",
        &[
            ("as they are called", &table("$s     $t   $f\n"), "optimal", 3),
            ("never turned round", &table("$s     $f   $t\n"), "illegal", 0),
            ("a sentence is no row", &(table("$s $t $f\n") + "They are all on C"), "optimal", 3),
            ("roles are no header", "source aux\nsource target\naux target", "optimal", 3),
        ],
    );
}

#[test]
fn a_whole_cell_is_the_name_of_a_peg() {
    for name in ["a post by the window", "临时的柱子", "the attic", "B or C"] {
        for text in [
            format!("from,to\nA,C\nC,{name}"),
            format!("| from | to |\n| A | C |\n| {name} | A |"),
            format!("step,disk,from,to\n1,1,A,C\n2,1,{name},another old post here"),
            format!("{{'from': 'A', 'to': 'C'}}\n{{'from': '{name}', 'to': 'elsewhere'}}"),
            format!("[['A', 'C'], ['C', '{name}']]"),
        ] {
            let message = report("-n 1", &[], &text)["error"]["message"].take();
            assert_eq!(
                message,
                format!("move 2 names peg '{name}', which does not exist"),
                "{text}"
            );
        }
    }
    let apology = "and there I have to stop because the rest of it would be far too long to print";
    pin(
        "-n 1",
        &[
            (
                "a row that runs into prose",
                &format!("from,to\nA,B\nB, {apology}, sorry"),
                "unfinished",
                1,
            ),
            ("no known peg in any row", "step,disk,from,to\n1,1,red,blue", "no_moves", 0),
            ("prose with commas", "disk,from,to\n1,A,C\n1, as you see, is enough", "optimal", 1),
        ],
    );
}

#[test]
fn a_line_with_an_object_need_not_be_json() {
    for second in [
        r#"{"from": "B", "to": "A", "score": NaN}"#,
        r#"{"from": "B", "to": "A", "score": -Infinity},"#,
        "{'from': 'B', 'to': 'A', 'sure': True}  # last",
    ] {
        pin(
            "-n 1",
            &[(
                "not quite JSON",
                &format!("{{\"from\": \"A\", \"to\": \"C\"}}\n{second}"),
                "illegal",
                1,
            )],
        );
    }
    pin(
        "-n 1",
        &[
            (
                "two objects on a line",
                "{'from': 'A', 'to': 'C'} {'from': 'A', 'to': 'C'}",
                "illegal",
                1,
            ),
            (
                "stacks under role names",
                "{'source': [1], 'aux': [], 'target': []}\n{'source': [], 'aux': [], 'target': [1]}",
                "optimal",
                1,
            ),
        ],
    );
    pin(
        "--from [[2],[1],[]] --to [[],[1],[2]]",
        &[(
            "stacks under letters",
            "{'A': [2], 'B': [1], 'C': []}\n{'A': [], 'B': [1], 'C': [2]}",
            "optimal",
            1,
        )],
    );
    pin(
        "-n 2",
        &[(
            "stacks under keys for pegs",
            "{'src': [2], 'aux': [1], 'dst': []}\n{'src': [], 'aux': [1], 'dst': [2]}",
            "unfinished",
            2,
        )],
    );
}

#[test]
fn a_name_with_a_sign_is_no_key_and_a_stack_is_no_name() {
    pin(
        "-n 1 --pegs x=0,x=1,x=2",
        &[("a name with a sign", "moves = [(1, x=0, x=2)]", "optimal", 1)],
    );
    let stuck =
        "{'source': [3], 'aux': [2], 'target': [1]}\n{'source': [1], 'aux': [2], 'target': [3]}";
    assert_eq!(report("-n 3", &[], stuck)["read_as"], "positions");
}

#[test]
fn only_the_whole_word_moves_is_a_label() {
    for other in ["legal_moves", "legal-moves", "top2moves", "legalMoves"] {
        pin(
            "-n 1",
            &[(
                "a longer word",
                &format!("moves = [[1,0,1]]\n{other} = [[1,0,2]]"),
                "unfinished",
                1,
            )],
        );
    }
    pin("-n 1", &[("marks round the word", "-_moves_: [[1,0,1]]\nnot [[1,0,2]]", "unfinished", 1)]);
}

#[test]
fn arithmetic_is_not_a_move() {
    for sum in [
        "2^2 - 1",
        "2<sup>2</sup> - 1",
        r"$2^{n} - 1$",
        "2ⁿ − 1",
        "1 + 2",
        "3 - 1 = 2",
        r"2 \times 1",
        "2*3",
    ] {
        let list = "1 - 2\n1 - 3\n2 - 3";
        pin(
            "-n 2",
            &[
                ("a sum alone", sum, "no_moves", 0),
                ("sums outnumber the moves", &format!("A B\n{sum}\n{sum}"), "unfinished", 1),
                ("a sum below the list", &format!("{list}\n{sum}"), "optimal", 3),
            ],
        );
    }
    pin(
        "-n 2",
        &[(
            "signs that make no sum",
            "Step 1 = 1-2\nStep 2 = 1-3\nStep 3 = **2** **3**",
            "optimal",
            3,
        )],
    );
}

#[test]
fn a_sentence_that_mentions_two_pegs_is_no_wrong_move() {
    let sentence = "At some point the largest one has to go all the way from peg A to peg C.";
    pin(
        "-n 3",
        &[
            ("two counts", "With 2 disks: 3 moves", "no_moves", 0),
            ("a wordy sentence", &sentence.replace("A to", "B to"), "no_moves", 0),
            (
                "a named disk is no prose",
                "I think that we would do best to move disk 2 from peg A to peg C.",
                "illegal",
                0,
            ),
            ("two sentences are a list", &format!("{sentence}\n{sentence}"), "illegal", 1),
            ("a terse line is no prose", "go 3 1", "illegal", 0),
        ],
    );
    pin("-n 1", &[("a sentence that solves it", sentence, "optimal", 1)]);
    pin("-n 1 --from left --to left", &[("where no move was needed", sentence, "unfinished", 1)]);
}

#[test]
fn a_disk_that_is_named_by_its_size_must_be_the_right_one() {
    for form in ["Move the % disk from $ to $\n", "{'disk': '%', 'from': '$', 'to': '$'}\n"] {
        let verdict = |sizes: [&str; 3]| {
            let line = |(size, [from, to]): (&str, [&str; 2])| {
                form.replace('%', size).replacen('$', from, 1).replace('$', to)
            };
            let moves = sizes.into_iter().zip([["A", "B"], ["A", "C"], ["B", "C"]]);
            report("-n 2", &[], String::from_iter(moves.map(line)))["verdict"].take()
        };
        assert_eq!(verdict(["small", "largest", "smallest"]), "optimal");
        assert_eq!(verdict(["top", "other", "top"]), "optimal");
        assert_eq!(verdict(["small", "small", "small"]), "illegal");
    }
}

#[test]
fn what_cannot_be_read_is_not_blamed() {
    let traceback = "Traceback (most recent call last):\n  File \"h.py\", line 9\n    move(\"A\", \"C\")\nTypeError";
    let title = "Turm mit 2 Scheiben (A -> C)\nklein nach mitte\ngross nach rechts";
    let stacks = "3 2\nnone\n1\n====\n3\n2\n1\n====\n3\n2 1\nnone\n====";
    pin("-n 2", &[("a call", traceback, "no_moves", 0), ("a title", title, "no_moves", 0)]);
    pin("-n 3", &[("bare stacks", stacks, "no_moves", 0)]);
}

#[test]
fn the_goal_may_be_printed_once_more() {
    let [first, second, goal] = ["[2] [1] []\n", "[] [1] [2]\n", "[] [] [2, 1]\n"];
    pin(
        "-n 2",
        &[
            ("once", &[first, second, goal, goal].concat(), "optimal", 3),
            ("not twice", &[first, second, goal, goal, goal].concat(), "illegal", 3),
            ("no other position", &[first, second, second, goal].concat(), "illegal", 2),
        ],
    );
}

#[test]
fn a_second_run_after_the_head_is_refused() {
    let run = |template| crate::stdout("solve -n 16 --total none --template", &[template]);
    let [plain, numbered] = ["Move {disk} from {from} to {to}", "{step}. {from} -> {to}"].map(run);
    let (start, _) = plain.rsplit_once("Move 5").unwrap();
    for (rule, text, verdict) in [
        ("after a sentence", format!("{plain}Once more, to be sure.\n{plain}"), "unreadable"),
        ("after a blank line", format!("{plain}\n{plain}"), "unreadable"),
        ("the steps start again", numbered.repeat(2), "unreadable"),
        ("with no pause, it is one list", plain.repeat(2), "illegal"),
        ("a move that opens none", format!("{plain}\nMove 2 from left to mid"), "illegal"),
        ("a pause alone", format!("{start}Nearly there.\n{}", &plain[start.len()..]), "optimal"),
    ] {
        assert_eq!(report("-n 16", &[], text)["verdict"], verdict, "{rule}");
    }
}

#[test]
fn a_numbered_line_may_hold_several_moves() {
    pin(
        "-n 2",
        &[
            ("all on one line", "1: A->B A->C B->C", "optimal", 3),
            ("after the moves so far", "   0: 1->2 1->3\n   2: 2->3", "optimal", 3),
            ("with words", "Step 1: move A to B, then A to C\nStep 2: move B to C", "optimal", 3),
            ("each with its step", "1) A>B 2) A>C 3) B>C", "optimal", 3),
            ("a wrong one", "1: A->B C->A\n2: A->C\n3: B->C", "illegal", 1),
            ("a remark", "1) A to B (A to C is next)\n2) A to C\n3) B to C", "optimal", 3),
        ],
    );
}

#[test]
fn a_time_stamp_changes_no_report() {
    let stamps: [fn(usize) -> String; 3] = [
        |line| format!("2027-03-09 08:15:{:02},{line:03}", line / 3),
        |line| format!("[{:6.2}]", line as f64 / 7.0),
        |_| "[08:15:00]".to_owned(),
    ];
    for template in ["{from} -> {to}", "{step}. {disk}: {from} {to}", "{position}"] {
        let right = crate::stdout("solve -n 4 --pegs 3 --template", &[template]);
        let lines = Vec::from_iter(right.lines());
        for lines in [lines.clone(), [&lines[..6], &lines[7..]].concat()] {
            let expected = report("-n 4", &[], lines.join("\n"));
            for stamp in stamps {
                let stamped =
                    lines.iter().enumerate().map(|(at, line)| format!("{} {line}\n", stamp(at)));
                assert_eq!(
                    report("-n 4", &[], String::from_iter(stamped)),
                    expected,
                    "{}",
                    stamp(1)
                );
            }
        }
    }
    let template = ["[{step}.{disk}] {from} {to}"];
    assert_eq!(report("-n 1 --template", &template, "[1.1] A C")["verdict"], "optimal");
    pin("-n 1", &[("a column", "time,from,to\n08:15:00,1,3", "optimal", 1)]);
}

#[test]
fn pegs_may_be_outermost_or_initials() {
    for pegs in [
        "leftmost,middle,rightmost",
        "left-most,center,right-most",
        "L,C,R",
        "S,A,D",
        "s,a,d",
        "source,intermediate,target",
    ] {
        pin("-n 3", &[("other names", &solution(ARROWS, pegs), "optimal", 7)]);
    }
    pin(
        "-n 1",
        &[
            ("an apostrophe", "It's a pity", "no_moves", 0),
            ("a word of two initials", "as told", "no_moves", 0),
        ],
    );
}

/// The positions of the solution for two disks, with a line in this form for each peg.
fn positions(form: &str, pegs: [&str; 3], empty: &str) -> Vec<String> {
    let line = |(peg, stack): (&str, &str)| {
        form.replace("$p", peg).replace("$s", if stack.is_empty() { empty } else { stack }) + "\n"
    };
    let all = [["2 1", "", ""], ["2", "1", ""], ["", "1", "2"], ["", "", "2 1"]];
    all.map(|stacks| pegs.into_iter().zip(stacks).map(line).collect()).into()
}

#[test]
fn a_stack_needs_no_brackets_and_may_have_its_top_disk_first() {
    for (form, pegs, empty) in [
        ("$p => $s", ["A", "B", "C"], ""),
        ("Tower $p: $s", ["A", "B", "C"], "(empty)"),
        ("$p post | $s", ["left", "mid", "right"], "-"),
        ("Peg $p: $s", ["1", "2", "3"], ""),
        ("$p: [$s]", ["A", "B", "C"], ""),
    ] {
        let all = positions(form, pegs, empty);
        let headed: String =
            all.iter().zip(0..).map(|(text, step)| format!("Step {step}:\n{text}")).collect();
        pin(
            "-n 2",
            &[
                ("headings between positions", &headed, "optimal", 3),
                ("the top disk first", &all[1..].concat().replace("2 1", "1 2"), "optimal", 3),
                ("one order throughout", &all.concat().replacen("2 1", "1 2", 1), "illegal", 2),
                ("a position is missing", &[&*all[0], &all[1], &all[3]].concat(), "illegal", 1),
            ],
        );
    }
}

#[test]
fn labels_that_name_a_peg_twice_are_no_position() {
    pin(
        "-n 1",
        &[
            ("line by line", "A: [1]\nB: []\nC: []\nA: []\nA: []\nB: [1]", "illegal", 0),
            ("on one line", "A: []\nA: [1] B: [] C: [1]", "illegal", 0),
        ],
    );
}

#[test]
fn moves_are_not_taken_for_bare_stacks() {
    pin(
        "-n 1",
        &[
            ("moves with a sign", "1 > 2\n2 > 3\n3 > 1", "unfinished", 3),
            ("empty labels", "1:\n2:\n3:", "no_moves", 0),
        ],
    );
    pin("-n 2", &[("moves after labels", "1: 1 > 2\n2: 1 > 3\n3:", "unfinished", 2)]);
}

#[test]
fn positions_for_another_tower_get_the_hint() {
    let text = positions("$p: [$s]", ["A", "B", "C"], "").concat();
    for disks in [1, 3] {
        let shown = run(&format!("verify -n {disks}"), &[], &text).stdout;
        assert!(String::from_utf8_lossy(&shown).contains("use -n 2"));
    }
}

/// Letters, numbers and punctuation in any mix. Words of `solve`'s own wording are left out.
fn names() -> impl Strategy<Value = String> {
    let pieces = [
        "a", "B", "peg", "ı", "柱", "0", "1", "12", " ", ":", "=", "-", ".", "(", ")", "[", "]",
        "{", "}", "|", ";", "+", ">",
    ];
    let name = (select(pieces[..8].to_vec()), vec(select(pieces.to_vec()), 0..4));
    vec(name.prop_map(|(first, rest)| first.to_owned() + &rest.concat()), 3)
        .prop_map(|names| names.join(","))
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn what_solve_prints_is_inferred_under_any_names(names in names(), disks in 1..=3usize) {
        let puzzle = format!("-n {disks} --pegs");
        prop_assume!(run(&format!("count {puzzle}"), &[&names], "").status.success());
        for format in ["text", "csv", "jsonl", "json"] {
            let solution = run(&format!("solve --format {format} {puzzle}"), &[&names], "").stdout;
            prop_assert_eq!(&report(&puzzle, &[&names], solution)["verdict"], &json!("optimal"), "{}", format);
        }
    }
}

#[test]
fn positions_need_no_labels_and_may_fill_a_list() {
    let all = json!([[[2, 1], [], []], [[2], [1], []], [[], [1], [2]], [[], [], [2, 1]]]);
    let indented = serde_json::to_string_pretty(&all).unwrap();
    let stacks = "[2]\n[1]\n[]\n--\n[]\n[1]\n[2]\n--\n[]\n[]\n[2, 1]\n";
    pin(
        "-n 2",
        &[
            ("a list on one line", &format!("states = {all}"), "optimal", 3),
            ("an indented list", &indented, "optimal", 3),
            ("a list with a gap", &all.to_string().replace("[[2],[1],[]],", ""), "illegal", 0),
            ("moves come first", &format!("A -> B\nA -> C\n{all}"), "unfinished", 2),
            ("a stack to a line", stacks, "optimal", 3),
            ("stacks with no brackets", &stacks.replace(['[', ']', ','], ""), "no_moves", 0),
        ],
    );
}

#[test]
fn a_second_list_after_the_head_is_refused() {
    let first = crate::stdout("solve -n 17 --json", &[]);
    for (after, verdict) in [
        ("moves =\n[\n[1, \"left\", \"mid\"]]", "unreadable"),
        ("or [(0, 1), (0, 2)]", "unreadable"),
        ("It ends at [[], [], [3, 2, 1]] (see [1]).", "optimal"),
    ] {
        assert_eq!(report("-n 17", &[], first.clone() + after)["verdict"], verdict, "{after}");
    }
}
