//! Each rule of reading, tested on answers as people and programs write them.

use serde_json::json;

use crate::{
    pin,
    plain::{textbook, written},
    report, run,
};

/// The solution for three disks, in this form.
pub fn solution(form: &str, pegs: &str) -> String {
    written(&textbook(3, 0, 2), form, pegs)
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
fn a_hint_is_the_same_with_any_line_end() {
    for end in ["\n", "\r", "\r\n"] {
        let output = run("verify -n 1", &[], ["Title", "Intro", "disk,from", "1,P", ""].join(end));
        let shown = String::from_utf8(output.stdout).unwrap();
        assert!(shown.contains("the header on line 3 has no 'to' column"), "{end:?}: {shown}");
    }
}

#[test]
fn titles_prompts_traces_and_boards_are_not_moves() {
    let bare = solution("$f to $t\n", "A,B,C");
    let boards = "[3,2] [] [1]\nA C\n[3] [2] [1]\nA B\n[3] [2,1] []\nC B\n[] [2,1] [3]\n";
    pin(
        "-n 3",
        &[
            (
                "a title and a time",
                &format!("Solution from A to C\n{bare}Took 3 ms\n"),
                "optimal",
                7,
            ),
            ("a prompt", &format!("How many disks? {bare}"), "optimal", 7),
            (
                "a prompt with no mark",
                &format!("Disks {}", solution("Move $d from $f to $t\n", "A,B,C")),
                "optimal",
                7,
            ),
            (
                "a move after a prompt is audited",
                &format!("N? go 1 A B\n{}", solution("go $d $f $t\n", "A,B,C")),
                "malformed",
                7,
            ),
            (
                "a label that sets the task",
                &format!("Aim: go 3 A C\n{}", solution("go $d $f $t\n", "A,B,C")),
                "optimal",
                7,
            ),
            (
                "a lead before one line",
                &format!("Moves: {}", solution("$f-$t, ", "1,2,3")),
                "optimal",
                7,
            ),
            ("a closing remark", &format!("{bare}Summary: A to C\n"), "optimal", 7),
            (
                "calls",
                &solution("solve(A, B, C)\nsolve(B, C, A)\ngo $f $t\n", "A,B,C"),
                "optimal",
                7,
            ),
            (
                "a drawing's labels",
                &solution("1   2   3\n1   2   3\ngo $f $t\n", "1,2,3"),
                "optimal",
                7,
            ),
            ("labels are no moves", "1 2 3\nA B\n1 2 3\nC B\n1 2 3", "illegal", 1),
            ("a bare stack", &solution("$f $t\nA: 3\n", "A,B,C"), "optimal", 7),
            ("moves come before positions", boards, "unfinished", 3),
            (
                "labels below the list",
                &format!("{}A B C\n", solution("$f $t\n", "A,B,C")),
                "optimal",
                7,
            ),
            ("a sum", &format!("{}2^3 - 1 = 7\n", solution("$f $t\n", "1,2,3")), "optimal", 7),
            ("numbered stacks", &solution("$f -> $t\n1: 3 2\n2: 1\n", "1,2,3"), "optimal", 7),
            (
                "a prompt before one line",
                &format!("For 3 disks: {}", solution("$f→$t, ", "A,B,C")),
                "optimal",
                7,
            ),
            (
                "a prompt with numbers",
                &format!("Disks (1-9): {}", solution("$f→$t\n", "A,B,C")),
                "optimal",
                7,
            ),
        ],
    );
}

#[test]
fn numbers_that_a_spreadsheet_saved_with_a_point_are_whole() {
    let text = solution("$d.0,$f.0,$t.0\n", "0,1,2");
    for options in ["", "--template {disk},{from},{to}", "--template {disk}.0,{from}.0,{to}.0"] {
        assert_eq!(report(&format!("-n 3 {options}"), &[], &text)["verdict"], "optimal");
    }
}

#[test]
fn names_and_digits_may_be_spelled_in_any_way() {
    for (rule, names, form, spelled) in [
        (
            "escapes in JSON",
            "甲,乙,丙",
            "{\"from\": \"$f\", \"to\": \"$t\"}\n",
            r"\u7532,\u4e59,\u4e19",
        ),
        (
            "combining marks",
            "départ,côté,arrivée",
            "$f > $t\n",
            "de\u{301}part,co\u{302}te\u{301},arrive\u{301}e",
        ),
        ("no spaces between words", "ซ้าย,กลาง,ขวา", "ย้ายจาน$dจาก$fไป$t\n", "ซ้าย,กลาง,ขวา"),
        ("a name inside other words", "ก,ข,ค", "ย้ายจาน $d จากหลัก $f ไปหลัก $t\n", "ก,ข,ค"),
        ("Arabic digits", "1,2,3", "من $f إلى $t\n", "١,٢,٣"),
        ("Devanagari digits", "1,2,3", "$f से $t\n", "१,२,३"),
    ] {
        pin(&format!("-n 3 --pegs {names}"), &[(rule, &solution(form, spelled), "optimal", 7)]);
    }
}

#[test]
fn a_header_or_keys_give_the_order_of_the_columns() {
    let rows = solution("$t;$f;$d\n", "1,2,3");
    pin(
        "-n 3",
        &[
            ("the header's order", &format!("To;From;Disk\n{rows}"), "optimal", 7),
            ("a header is never turned round", &format!("From;To;Disk\n{rows}"), "illegal", 0),
            (
                "the last table",
                &format!("to;from;disk\n2;1;1\n3;1;2\nNo:\nto;from;disk\n{rows}"),
                "optimal",
                7,
            ),
            (
                "the disk's column is checked",
                &format!("ring,from,to\n{}", solution("1,$f,$t\n", "A,B,C")),
                "illegal",
                1,
            ),
            (
                "a header that comes again",
                &solution("| # | To peg | From peg |\n| $s | $t | $f |\n", "A,B,C"),
                "optimal",
                7,
            ),
            (
                "keys in any order",
                &solution("{\"to\": $t, \"disk\": $d, \"from\": $f}\n", "0,1,2"),
                "optimal",
                7,
            ),
            ("the target first", &solution("Put $d to $t from $f\n", "A,B,C"), "optimal", 7),
        ],
    );
}

#[test]
fn remarks_and_further_wordings_lose_no_move() {
    let plain = solution("Move disk $d from $f to $t\n", "A,B,C");
    let in_words = solution("Move the $d disk from $f to $t\n", "A,B,C");
    let in_words = in_words.replace('1', "small").replace('2', "medium").replace('3', "large");
    let korean = solution("원반 $d을 $f에서 $t로 옮긴다\n", "A,B,C").replace("2을", "2를");
    pin(
        "-n 3",
        &[
            (
                "a remark that plans the next move",
                &plain.replacen('\n', " (so we can move disk 2 from A to B)\n", 1),
                "optimal",
                7,
            ),
            ("a second wording", &plain.replace("Move disk 1", "Lift the top one"), "optimal", 7),
            ("a particle that changes", &korean, "optimal", 7),
            (
                "a lone line with a disk",
                &plain.replace("Move disk 3 from A to", "Now 3 goes A >"),
                "optimal",
                7,
            ),
            (
                "a lone line with no words",
                &solution("$f to $t\n", "A,B,C").replace("B to A", "B > A"),
                "optimal",
                7,
            ),
            (
                "words after the step",
                &solution("$s. $f to $t\n", "A,B,C").replace("4.", "4. At last"),
                "optimal",
                7,
            ),
            ("a move in a comment", &solution("$f>$t # not $t>$f\n", "A,B,C"), "optimal", 7),
            ("a disk after the pegs", &solution("$f-$t (disk 1)\n", "A,B,C"), "illegal", 1),
            ("disks in words", &in_words, "optimal", 7),
            (
                "a wording with no disk is no variant",
                &in_words.replacen("small disk", "whole tower", 1),
                "illegal",
                1,
            ),
            ("the word peg is no peg", &plain.replace("to B", "to peg B"), "optimal", 7),
            ("all on one line", &plain.replace('\n', ", then "), "optimal", 7),
            (
                "a closing move is audited",
                &format!("{plain}So we went from C to A, backwards."),
                "malformed",
                7,
            ),
            (
                "a boast is no move",
                &plain.replacen("Move disk 1 from A to C", "All go from A to C", 1),
                "illegal",
                0,
            ),
            (
                "a disk in brackets",
                &solution("$f-$t (disk $d)\n", "A,B,C").replace('3', "2"),
                "illegal",
                3,
            ),
            (
                "a bare disk after the pegs",
                &solution("$f $t $d\n", "A,B,C").replace('3', "2"),
                "illegal",
                3,
            ),
            ("a step after the pegs", &solution("$f $t ($s)\n", "A,B,C"), "optimal", 7),
        ],
    );
}

#[test]
fn the_answer_is_judged_and_not_the_reasoning() {
    pin(
        "-n 1",
        &[
            ("an open answer block", "<answer>Move disk 1 from A to C<|im_end|>", "optimal", 1),
            ("only the block", "A to B?<answer>A to C</answer> C to B", "optimal", 1),
            (
                "the last block with moves",
                "<answer>A C</answer><answer>A B</answer><answer>done</answer>",
                "unfinished",
                1,
            ),
            ("an empty block", "A C\n<answer>none</answer>", "no_moves", 0),
            ("nothing after the block", "<answer>\nA C\n</answer>\nC B\nB A", "optimal", 1),
            ("a later move with as much detail", "Draft:\nA C\nAnswer:\ngo A B", "unfinished", 1),
            ("an open draft", "<think>\nA C", "no_moves", 0),
            ("a draft in square brackets", "[THINK]\nA B\n[/THINK]\nA C", "optimal", 1),
            ("the steps start again", "1. A B\n2. B A\n3. A B\n4. B C\nOr:\n1. A C", "optimal", 1),
            (
                "a later list in another wording",
                "1. A B\n2. B C\nOr:\n1) go A B\n2) go B A",
                "unfinished",
                2,
            ),
            ("the goal is no move", "Goal: A to C\nMove 1 from B to C", "illegal", 0),
        ],
    );
}

#[test]
fn positions_are_moves_where_there_are_no_others() {
    pin(
        "-n 2",
        &[
            (
                "a title is stray",
                "From A to C\n[2, 1] [] []\n[2] [1] []\n[] [1] [2]\n[] [] [2 1]",
                "optimal",
                3,
            ),
            ("disks from 0", "[[1],[0],[]]\n[[],[0],[1]]\n[[],[],[1,0]]", "optimal", 3),
            (
                "labels give the order",
                "{'A': [2], 'C': [], 'B': [1]}\n{'A': [], 'C': [2], 'B': [1]}",
                "unfinished",
                2,
            ),
            ("moves come first", "A B [2] [1] []\nA B [] [1] [2]\nB C [] [] [2, 1]", "illegal", 1),
        ],
    );
    for (text, reason) in [
        ("[] [] [2, 1]", "not_one_move"),
        ("[2, 1] [1] []", "not_one_move"),
        ("[2] [1] []\n[] [1, 2] []", "larger_on_smaller"),
    ] {
        assert_eq!(report("-n 2", &[], text)["error"]["reason"], reason);
    }
}

#[test]
fn pegs_and_disks_may_have_other_names() {
    pin(
        "-n 3",
        &[
            ("any letter case", &solution("$f $t\n", "Left,Middle,Right"), "optimal", 7),
            ("synonyms", &solution("$f $t\n", "left,center,right"), "optimal", 7),
            (
                "unknown names have no order",
                &solution("Move $d from $f to $t\n", "red,green,blue"),
                "no_moves",
                0,
            ),
            ("a number is the disk", &solution("Move 1 from $f to $t\n", "A,B,C"), "illegal", 1),
            (
                "a keyed disk is no step",
                &solution("Move disk $s from $f to $t\n", "A,B,C"),
                "illegal",
                2,
            ),
            (
                "one disk is a count",
                &solution("Move 1 disk from $f to $t\n", "L,M,R"),
                "optimal",
                7,
            ),
            (
                "a step of so many",
                &solution("Step $s/7: $f $t\n", "left,centre,right"),
                "optimal",
                7,
            ),
            ("glued pegs", &solution("$f$t\n", "a,b,c"), "optimal", 7),
            (
                "a capital that never changes",
                &solution("A ring goes $f-$t\n", "1,2,3"),
                "optimal",
                7,
            ),
            ("a key names the disk", &solution("ring $d of set 1: $f $t\n", "A,B,C"), "optimal", 7),
            ("three bare numbers", "0 0 2\n1 0 1\n0 2 1\n2 0 2\n0 1 0\n1 1 2\n0 0 2", "optimal", 7),
        ],
    );
    pin(
        "-n 2",
        &[
            ("disks from 0", "ring 0: A B\nring 1: A C\nring 0: B C", "optimal", 3),
            (
                "a disk too many",
                "ring 1 off A onto B\nring 2 off A onto C\nring 3 off B onto C",
                "illegal",
                2,
            ),
            ("and in Chinese", "把盘1从A移到B\n把盘2从A移到C\n把盘3从B移到C", "illegal", 2),
            (
                "lettered disks",
                "disk A: left-mid\ndisk B: left-right\ndisk A: mid-right",
                "optimal",
                3,
            ),
            ("letters for disks and pegs", "disk A: A-B\ndisk B: A-C\ndisk B: B-C", "illegal", 2),
            ("steps are no disks", "Step 1: A B\nStep 2: A C\nStep 3: B C", "optimal", 3),
            (
                "the first move tells the count",
                "ring 1: A B\nring 2: A C\nring 0: B C",
                "illegal",
                2,
            ),
        ],
    );
    pin(
        "-n 3",
        &[(
            "a keyed disk that counts up",
            "Ring 1: 0 > 2\nRing 2: 0 > 2\nRing 3: 0 > 2",
            "illegal",
            1,
        )],
    );
    pin(
        "-n 1",
        &[
            ("the pegs that are likelier", "1 2", "unfinished", 1),
            ("pegs from 0", "0 2", "optimal", 1),
            ("pegs from 1", "1 3", "optimal", 1),
        ],
    );
    pin(
        "-n 1",
        &[
            ("from makes a move", "Move disk 1 from 3 to 1", "illegal", 0),
            ("so does a sound move", "Ring 1 off 3 onto 1", "illegal", 0),
        ],
    );
    pin(
        "-n 2 --pegs 4",
        &[
            ("four letters", "A B\nA D\nB D", "optimal", 3),
            ("a count allows peg 0", "0 1\n0 3\n1 3", "optimal", 3),
        ],
    );
    pin("-n 1 --pegs 3 --from 2", &[("but only where there is one", "1 2", "illegal", 0)]);
    pin(
        "-n 3 --pegs A,B,C",
        &[("given names in any case", &solution("$f $t\n", "a,b,c"), "optimal", 7)],
    );
    pin(
        "-n 3 --pegs 甲,乙,丙",
        &[("names inside words", &solution("从$f移到$t\n", "甲,乙,丙"), "optimal", 7)],
    );
}

#[test]
fn a_peg_or_disk_that_does_not_exist_fails_even_after_the_goal() {
    pin(
        "-n 1",
        &[
            ("a letter like the names", "A C\nC D", "illegal", 1),
            ("numbers like the names", "1 3\n7 8", "illegal", 1),
            ("a keyed disk", "Step 1: Move disk 3 from A to C", "illegal", 0),
            ("a disk after a step", "1. ring 3: A -> C", "illegal", 0),
            ("a word like the names", "Move 1 from left to top", "illegal", 0),
            ("a negative peg", "[[1, 0, 2], [1, 2, -1]]", "illegal", 1),
            ("a negative disk", "[[1, 0, 2], [-1, 2, 0]]", "illegal", 1),
            ("two letters after from", "Move it from A to C\nMove it from P to Q", "illegal", 1),
            ("one peg after from", "Move it from A to C\nMove it from C to there", "illegal", 1),
            ("a terse line needs two pegs", "go A C\ngo C there", "optimal", 1),
            ("no peg at all", "From here to there", "no_moves", 0),
            ("cells like the names", "n,ring,from,to\n1,3,P,Q", "illegal", 0),
            ("cells unlike any name", "n,ring,from,to\n1,3,red,blue", "no_moves", 0),
            ("two words", "A C\nall done", "optimal", 1),
            ("a word and a number", "1 3\nTotal 1", "optimal", 1),
        ],
    );
    pin(
        "-n 1 --pegs rod1,rod2,rod3",
        &[("another index", "rod 1 to rod 3\nrod 3 to rod 4", "illegal", 1)],
    );
    pin(
        "-n 1 --pegs 甲,乙,丙",
        &[("any word after the link", "从甲到丙\n从丙到别处", "illegal", 1)],
    );
}

#[test]
fn where_a_move_may_be_lost_is_a_suspect() {
    for (rule, text, line) in [
        (
            "between the moves first",
            "From A to C\ngo A B\n\nnow A C please\nor B A\ngo B C\nA, C\n",
            json!(4),
        ),
        ("else just above", "Title\nFrom A to C\ngo A B\ngo B C\nDone", json!(2)),
        ("not further up", "From A to C\nTitle\ngo A B\ngo B C\nDone", json!(null)),
        ("else just below", "go A B\ngo B C\nand back: C, A\nC, B", json!(3)),
        ("in any letter case", "go A B\nin a way, a pause\nb -> a\ngo B C", json!(3)),
        ("a gap in a list", "moves = [[1,0,2],\n...]", json!(2)),
        ("a word after an item", "moves = [[1,0,2],\n[1,2]x]", json!(2)),
        ("a whole list", "moves = [[1,0,2]\n]", json!(null)),
    ] {
        assert_eq!(report("-n 1", &[], text)["suspect_line"], line, "{rule}");
    }
}

#[test]
fn lines_are_counted_through_drafts_items_and_titles() {
    for (text, line, skipped) in [
        ("<think>\n\n</think>\nTitle\n\nMore\nA B, A B\nEnd", 7, json!(2)),
        ("Title\n[[1,\n0, 1],\n[2, 0, 1]]", 4, json!(null)),
    ] {
        let got = report("-n 2", &[], text);
        assert_eq!(json!([got["error"]["line"], got["skipped_lines"]]), json!([line, skipped]));
    }
}

#[test]
fn a_given_template_fits_only_lines_whose_fields_suit_it() {
    let options = ["--template", "{step} go {disk} {from} {to} {from}"];
    for (rule, line, verdict) in [
        ("unknown pegs", "2 go 1 P Q P", "illegal"),
        ("a field says the same twice", "2 go 1 C A B", "optimal"),
        ("a step is a number", "so go 1 C A C", "optimal"),
        ("so is a disk", "2 go it C A C", "optimal"),
    ] {
        let text = format!("1 go 1 A C A\n{line}");
        assert_eq!(report("-n 1", &options, text)["verdict"], verdict, "{rule}");
    }
}

#[test]
fn lists_may_be_dressed_in_many_ways() {
    pin(
        "-n 2",
        &[
            ("a fence", "So: ```moves = [[1, 0, 1], [2, 0, 2], [1, 1, 2]]``` is it.", "optimal", 3),
            (
                "round brackets and any quotes",
                "[('A', 'B'), (\"A\", \"C\"), (B, C),]",
                "optimal",
                3,
            ),
            (
                "comments and line ends",
                "moves = [ # [9, 9, 9]\n[1,0,1], // one\n[2,\n0,\n2\n]\n[1,1,2]]",
                "optimal",
                3,
            ),
            ("a comment in an item", "moves = [[1, # disk\n0,1], [2,0,2], [1,1,2]]", "optimal", 3),
            (
                "objects",
                "[{'to': 1,\n'from': 0}, {'from': 0, 'to': 2}, {'src': 1, 'dst': 2}]",
                "optimal",
                3,
            ),
            (
                "a key after a position",
                "[{'from': 'A', 'to': 'B', 'then': [[2], [1], []], 'disk': 2}]",
                "illegal",
                0,
            ),
            (
                "disks is no disk",
                "[{'step': 7, 'from': 0, 'to': 1, 'disks': [[2], [1], []]}]",
                "unfinished",
                1,
            ),
            ("a key with an ending", "[{'disk_id': 2, 'from': 0, 'to': 1}]", "illegal", 0),
            ("a key with a hump", "[{'from': 0, 'to': 1, 'discNo': 2}]", "illegal", 0),
            (
                "a position is no list",
                "[[1,0,1], [2,0,2], [1,1,2]] from [[2,1], [], []]",
                "optimal",
                3,
            ),
            ("an ellipsis ends it", "moves = [[1,0,1], ..., [1,1,2]]", "unfinished", 1),
            (
                "so does another comment",
                "moves = [[1,0,1], /* then */ [2,0,2],\n[1,1,2]]",
                "unfinished",
                1,
            ),
            ("a list that is cut short", "moves = [[1,0,1], [2,0,2], [1,1", "unfinished", 2),
        ],
    );
}

#[test]
fn of_several_lists_the_last_counts_and_a_label_comes_first() {
    pin(
        "-n 1",
        &[
            ("the last", "moves = [[1,0,1]] or moves = [[1,0,2]]", "optimal", 1),
            ("a key is a label", "moves = [[1,0,2]] or \"Moves\": [[1,0,1]]", "unfinished", 1),
            (
                "one with moves before an empty one",
                "Unlike [[1,0,1]], moves = [[1,0,2]], from moves = []",
                "optimal",
                1,
            ),
            (
                "code is no list",
                "moves = [[1,0,2]], as moves = [[disk, from, to]] or moves = [(src, dst)]",
                "optimal",
                1,
            ),
            ("an empty one yields to lines", "moves = []\nrun()\nOutput:\nA -> C", "optimal", 1),
            ("and to wrong ones", "moves = []\nA -> B", "unfinished", 1),
            ("but not to those above it", "A -> C\nNo, I give up: moves = []", "no_moves", 0),
            ("nor to positions", "moves = []\n[1] [] []\n[] [] [1]", "no_moves", 0),
            ("a label first, even on an empty list", "moves = []\n[[1,0,2]]", "no_moves", 0),
            (
                "a label makes any item a move",
                "moves = [[1,0,2]]\nmoves = [[1,'P','Q']]",
                "illegal",
                0,
            ),
            (
                "no comment in prose",
                "moves = [[1,0,2]]\nAnswer (#2): moves = [[1,0,1]]",
                "unfinished",
                1,
            ),
            ("removes is no label", "It removes: [[1,0,1]], so [[1,0,2]]", "optimal", 1),
            (
                "a call is no list",
                "[[1,0,2]], from moves.append([1, source, target])",
                "optimal",
                1,
            ),
            ("three moves are no position", "[[1,0,2],[1,2,0],[1,0,2]]", "solved", 3),
            ("the last with no label", "[[1,0,1],[1,1,2]]\n[[1,0,1]]", "unfinished", 1),
            ("later lines replace a list", "like [[1,0,2]] this:\nA B\nB C", "solved", 2),
            ("a label in a draft", "<think>moves = [[1,0,2]]</think>\nA B", "unfinished", 1),
        ],
    );
}

#[test]
fn with_a_given_template_even_a_labelled_list_must_match_the_lines() {
    let text = "moves = []\nC <- A\n";
    assert_eq!(report("-n 1 --template", &["{to} <- {from}"], text)["verdict"], "optimal");
    assert_eq!(report("-n 1 --template", &["go {to} {from}"], "[[1,0,2]]")["verdict"], "optimal");
}
