//! `verify`: each rule of reading, on texts as people and programs write them.

use serde_json::json;

use crate::{
    plain::{textbook, written},
    report,
};

/// The solution for three disks, in this form.
fn solution(form: &str, pegs: &str) -> String {
    written(&textbook(3, 0, 2), form, pegs)
}

/// Checks each text's verdict and number of legal moves.
#[track_caller]
fn judge(options: &str, cases: &[(&str, &str, u64)]) {
    for (text, verdict, legal_moves) in cases {
        let got = report(options, &[], text);
        assert_eq!(
            json!([got["verdict"], got["legal_moves"]]),
            json!([verdict, legal_moves]),
            "{text}"
        );
    }
}

#[test]
fn the_wording_is_inferred_and_can_be_given_back() {
    for (form, template) in [
        ("Lift ring $d off $f onto $t.\n", "Lift ring {disk} off {from} onto {to}."),
        ("$s) $f => $t\n", "{step}) {from} => {to}"),
        ("| $s | $d | $f | $t |\n", "| {step} | {disk} | {from} | {to} |"),
        ("$s of 7: disk $d, $f-$t\n", "{step} of {step}: disk {disk}, {from}-{to}"),
        ("{ring$d}\t$f\\$t\n", r"{{ring{disk}}}\t{from}\\{to}"),
        ("Mueve a mano el $d de $f a $t\n", "Mueve a mano el {disk} de {from} a {to}"),
        ("第$s步：将$d号盘从$f移到$t\n", "第{step}步:将{disk}号盘从{from}移到{to}"),
        ("Кольцо $d: $f → $t\n", "Кольцо {disk}: {from} → {to}"),
        ("$f>$t; ", "{from}>{to}"),
    ] {
        for pegs in ["A,B,C", "X,Y,Z", "0,1,2", "1,2,3"] {
            let text = solution(form, pegs);
            for options in [&[][..], &["--template", template]] {
                let got = report("-n 3", options, &text);
                assert_eq!(json!([got["verdict"], got["read_as"]]), json!(["optimal", template]));
                assert_eq!(got["pegs"].to_string().replace(['"', '[', ']'], ""), pegs);
            }
        }
    }
}

#[test]
fn the_way_a_file_was_saved_does_not_matter() {
    let text = solution("Move disk $d from $f to $t\n", "A,B,C");
    let utf16 = |bytes: fn(u16) -> [u8; 2]| {
        format!("\u{feff}{text}").encode_utf16().flat_map(bytes).collect()
    };
    let saved: [Vec<u8>; 10] = [
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
        [b"Tours de Hano\xef\n", text.as_bytes()].concat(),
        format!("\u{feff}{}", text.trim_end()).into(),
        text.replace('\n', "\r").into(),
        text.replace('\n', " \r\n\r\n").into(),
        text.replacen("Move disk", "MOVE  DISK:", 2).into(),
        text.replacen("to B", "to b.", 1).into(),
        text.replace('A', "Ａ").replace('1', "１").into(),
        text.replace('C', "\x1b[1;32mC\x1b[0m").into(),
    ];
    for bytes in saved {
        assert_eq!(report("-n 3", &[], &bytes)["verdict"], "optimal", "{}", bytes.escape_ascii());
    }
}

#[test]
fn titles_prompts_traces_and_boards_are_not_moves() {
    let bare = solution("$f to $t\n", "A,B,C");
    let boards = "[3,2] [] [1]\nA C\n[3] [2] [1]\nA B\n[3] [2,1] []\nC B\n[] [2,1] [3]\n";
    judge(
        "-n 3",
        &[
            (&format!("Solution from A to C\n{bare}Took 3 ms\n"), "optimal", 7),
            (&format!("How many disks? {bare}"), "optimal", 7),
            (&format!("Disks {}", solution("Move $d from $f to $t\n", "A,B,C")), "optimal", 7),
            (&format!("Moves: {}", solution("$f-$t, ", "1,2,3")), "optimal", 7),
            (&format!("{bare}Summary: A to C\n"), "optimal", 7),
            (&solution("solve(A, B, C)\nsolve(B, C, A)\ngo $f $t\n", "A,B,C"), "optimal", 7),
            (&solution("1   2   3\n1   2   3\ngo $f $t\n", "1,2,3"), "optimal", 7),
            (&solution("$f $t\nA: 3\n", "A,B,C"), "optimal", 7),
            (boards, "unfinished", 3),
            ("A [3 2] B [] C [1]\nA [3] B [2] C [1]\n", "no_moves", 0),
        ],
    );
}

#[test]
fn numbers_with_a_decimal_point_fit_a_template() {
    let text = solution("$f.0,$t.0\n", "0,1,2");
    assert_eq!(report("-n 3 --template {from}.0,{to}.0", &[], text)["verdict"], "optimal");
}

#[test]
fn a_header_gives_the_order_of_the_columns() {
    let text = format!("To;From;Disk\n{}", solution("$t;$f;$d\n", "1,2,3"));
    judge("-n 3", &[(&text, "optimal", 7)]);
}

#[test]
fn pegs_and_disks_may_have_other_names() {
    judge(
        "-n 3",
        &[
            (&solution("$f $t\n", "Left,Middle,Right"), "optimal", 7),
            (&solution("$f $t\n", "left,center,right"), "optimal", 7),
            (&solution("Move $d from $f to $t\n", "src,tmp,dst"), "no_moves", 0),
            (&solution("Move 1 from $f to $t\n", "A,B,C"), "illegal", 1),
            (&solution("Move $s from $f to $t\n", "A,B,C"), "optimal", 7),
        ],
    );
    judge(
        "-n 2",
        &[
            ("ring 0: A B\nring 1: A C\nring 0: B C", "optimal", 3),
            ("ring 1 off A onto B\nring 2 off A onto C\nring 3 off B onto C", "illegal", 2),
            ("Step 1: A B\nStep 2: A C\nStep 3: B C", "optimal", 3),
            ("ring 1: A B\nring 2: A C\nring 0: B C", "illegal", 2),
        ],
    );
    judge("-n 1", &[("1 2", "unfinished", 1), ("0 2", "optimal", 1), ("1 3", "optimal", 1)]);
    judge("-n 3 --pegs A,B,C", &[(&solution("$f $t\n", "a,b,c"), "optimal", 7)]);
    judge("-n 3 --pegs 甲,乙,丙", &[(&solution("从$f移到$t\n", "甲,乙,丙"), "optimal", 7)]);
}

#[test]
fn a_peg_that_does_not_exist_fails_even_after_the_goal() {
    judge(
        "-n 1",
        &[
            ("A C\nC D", "illegal", 1),
            ("1 3\n7 8", "illegal", 1),
            ("Move 1 from left to top", "illegal", 0),
            ("[[1, 0, 2], [1, 2, -1]]", "illegal", 1),
            ("[[1, 0, 2], [-1, 2, 0]]", "illegal", 1),
            ("A C\nall done", "optimal", 1),
            ("1 3\nTotal 1", "optimal", 1),
        ],
    );
    judge("-n 1 --pegs rod1,rod2,rod3", &[("rod 1 to rod 3\nrod 3 to rod 4", "illegal", 1)]);
    judge("-n 1 --pegs 甲,乙,丙", &[("从甲到丙\n从丙到别处", "illegal", 1)]);
}

#[test]
fn a_skipped_line_between_moves_is_a_suspect() {
    let got = report("-n 2", &[], "From A to C\ngo A B\n\nnow A C please\nor B A\ngo B C\nA, C\n");
    assert_eq!(json!([got["suspect_line"], got["skipped_lines"]]), json!([4, 4]));
}

#[test]
fn lists_may_be_dressed_in_many_ways() {
    judge(
        "-n 2",
        &[
            ("So: ```moves = [[1, 0, 1], [2, 0, 2], [1, 1, 2]]``` is it.", "optimal", 3),
            ("[('A', 'B'), (\"A\", \"C\"), (B, C),]", "optimal", 3),
            ("moves = [ # [9, 9, 9]\n[1,0,1], // one\n[2,\n0,\n2\n]\n[1,1,2]]", "optimal", 3),
            ("moves = [[1,0,1], ..., [1,1,2]]", "unfinished", 1),
            ("moves = [[1,0,1], /* then */ [2,0,2],\n[1,1,2]]", "unfinished", 1),
            ("moves = [[1,0,1], [2,0,2], [1,1", "unfinished", 2),
        ],
    );
}

#[test]
fn of_several_lists_the_last_counts_and_a_label_comes_first() {
    judge(
        "-n 1",
        &[
            ("moves = [[1,0,1]] or moves = [[1,0,2]]", "optimal", 1),
            ("moves = [[1,0,2]] or \"Moves\": [[1,0,1]]", "unfinished", 1),
            ("moves = [[1,0,2]] like [[1,0,1]], from moves = []", "optimal", 1),
            (
                "moves = [[1,0,2]], as moves = [[disk, from, to]] or moves = [(a1, b1)]",
                "optimal",
                1,
            ),
            ("moves = []\n[[1,0,2]]", "no_moves", 0),
            ("moves = [[1,0,2]]\nmoves = [[1,'P','Q']]", "illegal", 0),
            ("moves = [[1,0,2]]\nAnswer (#2): moves = [[1,0,1]]", "unfinished", 1),
            ("moves = [[1,0,2]], which removes: [[2,0]]", "optimal", 1),
            ("[[1,0,2]], from moves.append([1, source, target])", "optimal", 1),
            ("[[1,0,1],[1,1,2]]\n[[1,0,1]]", "unfinished", 1),
            ("like [[1,0,2]] this:\nA B\nB C", "solved", 2),
            ("<think>moves = [[1,0,2]]</think>\nA B", "unfinished", 1),
        ],
    );
}

#[test]
fn with_a_given_template_even_a_labelled_list_must_match_the_lines() {
    let text = "moves = []\nC <- A\n";
    assert_eq!(report("-n 1 --template", &["{to} <- {from}"], text)["verdict"], "optimal");
    assert_eq!(report("-n 1 --template", &["go {to} {from}"], "[[1,0,2]]")["verdict"], "optimal");
}
