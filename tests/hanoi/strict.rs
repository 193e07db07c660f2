//! `verify --strict`. These verdicts hold in every release.

use proptest::{prelude::*, sample::select};
use serde_json::{Value, json};

use crate::{
    MODES, batch, judge,
    plain::{Step, replayed, textbook, written},
    report, run, seeded, stdout,
};

/// The verdict, and the fault's reason and line if there is one.
fn outcome(options: &str, more: &[&str], text: impl AsRef<[u8]>) -> String {
    let got = report(&format!("--strict {options}"), more, text);
    let told = [&got["verdict"], &got["error"]["reason"], &got["error"]["line"]];
    let told = Vec::from_iter(told.into_iter().filter(|it| !it.is_null()).map(Value::to_string));
    told.join(" ").replace('"', "")
}

#[test]
fn only_line_ends_and_the_space_around_lines_are_free() {
    let (first, rest) = ("Move 1 from A to B", "Move 2 from A to C\nMove 1 from B to C\n");
    for (line, expected) in [
        (first.to_owned(), "optimal"),
        (format!("\u{feff}\n\t{first}\u{a0}\r\r"), "optimal"),
        (first.to_lowercase(), "malformed wrong_format 1"),
        (format!("{first}."), "malformed wrong_format 1"),
        (format!("Here:\n{first}"), "malformed wrong_format 1"),
        (first.replace(" to", "  to"), "malformed wrong_format 1"),
        (first.replace('1', "01"), "malformed wrong_format 1"),
        (first.replace('1', "１"), "malformed wrong_format 1"),
        (first.replace('B', "mid"), "malformed wrong_format 1"),
        (first.replace('1', "7"), "illegal not_on_top 1"),
        (first.replace('B', "A"), "illegal same_peg 1"),
    ] {
        assert_eq!(
            outcome("-n 2 --pegs A,B,C", &[], format!("{line}\n{rest}")),
            expected,
            "{line}"
        );
    }
    let utf16 = format!("\u{feff}{first}\r\n{rest}");
    let utf16 = Vec::from_iter(utf16.encode_utf16().flat_map(u16::to_le_bytes));
    assert_eq!(outcome("-n 2 --pegs A,B,C", &[], utf16), "optimal");
}

#[test]
fn a_total_is_in_its_place_and_its_value_is_checked_last() {
    let (first, bare) = ("--total first --total-template {total}", "--total-template {total}");
    for (options, text, expected) in [
        ("", "1-3", "optimal"),
        ("", "1-3\nTotal moves: 1", "optimal"),
        ("", "1-3\nTotal moves: 2", "malformed wrong_total 2"),
        ("", "1-3\nTotal moves: 1\n3-1", "malformed wrong_format 3"),
        ("", "1-2\nTotal moves: 1", "unfinished"),
        ("--total none", "1-3\nTotal moves: 1", "malformed wrong_format 2"),
        ("--total last", "1-3\n", "malformed wrong_format 2"),
        (bare, "1-3\n", "malformed wrong_format 2"),
        (bare, "1-2\n2-3\n2", "solved"),
        (first, "1\n1-3", "optimal"),
        (first, "1-3\n1", "malformed wrong_format 1"),
        (first, "01\n1-3", "malformed wrong_total 1"),
        (first, "9\n1-3\n1-3", "illegal empty_peg 3"),
        (first, " \n", "no_moves"),
    ] {
        let options = format!("-n 1 --pegs 3 --template {{from}}-{{to}} {options}");
        assert_eq!(outcome(&options, &[], text), expected, "{options} {text}");
    }
    let options = "-n 1 --pegs 3 --template {from}{to} --total-template {total}";
    assert_eq!(outcome(options, &[], "12\n21\n".repeat(5) + "12\n23\n12"), "solved");
    assert_eq!(outcome("-n 1 --total last", &[], "[[1,left,right]]"), "malformed wrong_format 1");
}

#[test]
fn steps_and_positions_must_be_true() {
    for (template, text, expected) in [
        ("{step}) {disk}{to}", "1) 1B\n2) 2C\n3) 1C", "optimal"),
        ("{step}) {disk}{to}", "1) 1B\n1) 2C", "malformed wrong_step 2"),
        ("{step}) {disk}{to}", "0) 1B", "malformed wrong_step 1"),
        ("{step}) {disk}{to}", "1) 2C", "illegal not_on_top 1"),
        ("{position}", "[[2], [1], []]\n[[],[1],[2]]\n[ [],[],[2,1] ]", "optimal"),
        ("{position}", "[[2,1],[],[]]", "illegal not_one_move 1"),
        ("{position}", "[[2],[1],[]]\n[[],[1,2],[]]", "illegal larger_on_smaller 2"),
        ("{position} {disk}", "[[2],[1],[]] 2", "malformed wrong_position 1"),
        (r"{from}{to}\n= {position}", "AB\n\n= [[2],[1],[]]", "unfinished"),
        (r"{from}{to}\n= {position}", "AB\n= [[2],[],[1]]", "malformed wrong_position 2"),
        (r"{from}{to}\n= {position}", "BA\noops", "illegal empty_peg 1"),
        (r"{from}{to}\n= {position}", "AB\n", "malformed wrong_format 2"),
    ] {
        let got = outcome("-n 2 --pegs A,B,C --template", &[template], text);
        assert_eq!(got, expected, "{template} {text}");
    }
}

#[test]
fn a_list_is_closed_and_holds_only_whole_moves() {
    judge(
        "--strict -n 1 --pegs 0,1,2",
        &[
            ("[[1, 0, 2]]", "optimal", 1),
            ("((1, '0', \"2\"), # moves = [\n)", "optimal", 1),
            ("Try moves=[[1,0,1]], or {\"moves\" :\n[[1,0,2]]}.", "optimal", 1),
            ("moves = [[1,0,2]] is wrong: moves = []", "no_moves", 0),
            ("moves = [[1,0,2]], as in moves = [[disk, from, to]]", "malformed", 0),
            ("moves = [[1,0,1]], and not bad_moves = [[1,0,2]]", "unfinished", 1),
            ("moves = [[1,0,2]], of the top2moves = [[1,0,1], [1,0,2]]", "optimal", 1),
            ("So: [[1,0,2]]", "malformed", 0),
            ("[[1,0,2]] is it", "malformed", 1),
            ("Moves = [[1,0,2]]", "malformed", 0),
            ("moves = [[1,0,2]", "malformed", 1),
            ("moves = [[1,0,2])", "malformed", 1),
            ("moves = [[1,0,2], ...]", "malformed", 1),
            ("moves = [[1,0,1] [1,1,2]]", "malformed", 1),
            ("moves = [[1,0,1],, [1,1,2]]", "malformed", 1),
            ("moves = [[0,2]]", "malformed", 0),
            ("moves = [[1,0,3]]", "malformed", 0),
            ("moves = [[0,0,2]]", "illegal", 0),
        ],
    );
}

#[test]
fn a_list_may_have_any_white_space_in_both_modes() {
    let text = "moves = [\n\u{a0}\u{a0}[1,0,1],\u{c}\n\u{3000}[1,\u{a0}1,2]\u{2003}\n]";
    for mode in MODES {
        judge(&format!("-n 1 --pegs 0,1,2 {mode}"), &[(text, "solved", 2)]);
    }
}

#[test]
fn only_the_last_answer_after_the_reasoning_counts() {
    judge(
        "--strict -n 1 --pegs A,B,C --template {from}{to}",
        &[
            ("<think>AB</think>AC", "optimal", 1),
            ("AB</think>AB<think></think>\nAC", "optimal", 1),
            ("AC<think>", "no_moves", 0),
            ("<answer>AC</answer><think>", "no_moves", 0),
            ("<answer>AC</answer></think>", "no_moves", 0),
            ("So <answer>AB</answer> or <answer>\nAC\n</answer>, in <answer> tags", "optimal", 1),
            ("<answer>AC</answer><answer></answer>", "no_moves", 0),
            ("<answer>AC", "malformed", 0),
            ("<draft>AB</draft>AC", "malformed", 0),
            ("moves = [[1,A,C]]", "malformed", 0),
        ],
    );
    let text = "moves = [[1,A,C]] <answer>moves = [[1,A,B]]</answer> moves = [[1,A,C]]";
    judge("--strict -n 1 --pegs A,B,C", &[(text, "unfinished", 1)]);
}

#[test]
fn a_line_is_read_only_as_far_as_its_next_tag() {
    let long = "x".repeat(2 << 20);
    let texts = [
        format!("{}<answer>[[1,A,C]]</answer>{long}", "</think>".repeat(20_000)),
        format!("<answer>[#<answer>Move 1 from A to C</answer>{long}"),
    ];
    judge("--strict -n 1 --pegs A,B,C", &texts.each_ref().map(|text| (&**text, "optimal", 1)));
}

#[test]
fn a_long_text_is_held_to_its_format_up_to_its_last_line() {
    let steps = textbook(16, 0, 2);
    for (template, form) in [
        ("Move disk {disk} from {from} to {to}", "Move disk $d from $f to $t\r\n"),
        ("Step {step}: disk {disk}, {from} to {to}", "Step $s: disk $d, $f to $t\n"),
    ] {
        let text = written(&steps, form, "A,B,C");
        let with = |line: &str| {
            let mut lines = Vec::from_iter(text.lines());
            lines.insert(65_000, line);
            lines.join("\n")
        };
        let again = text.lines().nth(64_999).unwrap();
        let twice = if form.contains("$s") { "malformed wrong_step" } else { "illegal not_on_top" };
        for (text, expected) in [
            (with(" "), "optimal"),
            (with("etc."), "malformed wrong_format 65001"),
            (with(again), &format!("{twice} 65001")),
            (format!("{text}</think>"), "no_moves"),
            (format!("<think>{text}</think><answer>{text}</answer>{again}"), "optimal"),
        ] {
            assert_eq!(outcome("-n 16 --pegs A,B,C --template", &[template], text), expected);
        }
    }
}

#[test]
fn a_late_step_is_spelled_as_solve_spells_it() {
    let text = stdout("solve -n 17 --format csv", &[]).replace("\n130000,", "\n0130000,");
    assert_eq!(outcome("-n 17", &[], text), "malformed wrong_step 130001");
}

#[test]
fn a_total_that_looks_like_a_move_is_the_total_after_a_long_list_too() {
    let options = "-n 19 --pegs 3 --template {from}{to} --total-template {total}";
    let moves = stdout(&format!("solve {options} --limit 393216 --total none"), &[]);
    let got = report(&format!("--strict {options}"), &[], moves);
    assert_eq!(
        json!([got["error"]["reason"], got["legal_moves"]]),
        json!(["wrong_total", 393_215])
    );
}

#[test]
fn what_follows_the_answer_is_free_however_long_the_solution() {
    for disks in [3, 16] {
        let solution = stdout(&format!("solve -n {disks}"), &[]);
        let text = format!("<answer>{solution}</answer>{}", "x".repeat(2 << 20));
        assert_eq!(outcome(&format!("-n {disks}"), &[], text), "optimal");
    }
}

#[test]
fn a_pass_needs_the_end_of_the_text_and_a_fault_does_not() {
    let (right, wrong) = ("moves = [[1,left,right]]", "moves = [[1,mid,right]]");
    let filler = "z".repeat(65 << 20);
    assert_eq!(outcome("-n 1", &[], [right, &filler, "\n", wrong].concat()), "unreadable bad_text");
    assert_eq!(outcome("-n 1", &[], [wrong, &filler].concat()), "illegal empty_peg 1");
}

#[test]
fn a_format_fault_ends_the_replay_even_with_keep_going() {
    let options = "--strict --keep-going -n 1 --pegs 3 --template {from}{to}";
    let got = report(options, &[], "21\n12\n33\noops\n23");
    let counts = json!([got["verdict"], got["legal_moves"], got["illegal_moves"]]);
    assert_eq!(counts, json!(["illegal", 1, 2]));
    let shown = run(&format!("verify {options}"), &[], "21\noops\n13").stdout;
    assert!(String::from_utf8_lossy(&shown).contains("the replay ended on line 2"));
}

#[test]
fn a_format_fault_names_its_cause() {
    for (options, text, cause) in [
        (
            "",
            "```\n[[1,left,right]]\n```",
            "be the whole answer, or come after the lowercase label 'moves ='",
        ),
        ("", "Step,Disk,From,To\n1,1,left,right", "the header 'step,disk,from,to'"),
        ("", "moves = [[1,0,2]]", "pegs named left,mid,right"),
        ("", "Move 1 from left to mid\nMove\u{a0}1 from mid to right", r"'Move\u{a0}1 from"),
        ("--total first", "Move 1 from left to right", "expected the total"),
    ] {
        let got = report(&format!("--strict -n 1 {options}"), &[], text);
        assert!(got["error"]["message"].as_str().unwrap().contains(cause), "{got}");
    }
}

#[test]
fn a_template_that_cannot_tell_the_move_is_refused() {
    for (options, fix) in [
        ("--strict --template {disk}{from}", "does not identify a move"),
        ("--strict --batch --template {step}", "does not identify a move"),
        ("--strict --pegs 12 --template {from}{to}", "'111' could be misread"),
        ("--strict --template <answer>{from}{to}", "remove the tag"),
        ("--total first", "--strict"),
    ] {
        let output = run(&format!("verify -n 2 {options}"), &[], "");
        let message = String::from_utf8(output.stderr).unwrap();
        assert!(output.status.code() == Some(2) && message.contains(fix), "{options}: {message}");
    }
}

#[test]
fn a_disk_and_its_target_tell_the_move_in_both_modes() {
    let text = stdout("solve -n 4 --variant adjacent --template {disk}>{to}", &[]);
    for mode in MODES {
        let options = format!("-n 4 --variant adjacent --template {{disk}}>{{to}} {mode}");
        judge(&options, &[(&text, "optimal", 80), ("1>mid\n3>mid", "illegal", 1)]);
    }
}

/// The moves whose reprint is this text, if there are any: each line is compared with all lines
/// that could stand there.
fn reprinted(text: &str, header: &str, form: &str, pegs: &str) -> Option<Vec<Step>> {
    let mut lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
    if !header.is_empty() && lines.next()? != header {
        return None;
    }
    let step = |(line, number): (&str, usize)| {
        // The disk is some of the line's digits.
        let cuts =
            (0..line.len()).flat_map(|start| (start..=line.len()).map(move |end| start..end));
        let disks = cuts.filter_map(|cut| line.get(cut)?.parse().ok()).chain([0]);
        let mut all = disks.flat_map(|disk| (0..9).map(move |pair| (disk, pair / 3, pair % 3)));
        let form = form.replace("$s", &number.to_string());
        all.find(|&step| written(&[step], &form, pegs).trim() == line)
    };
    lines.zip(1..).map(step).collect()
}

/// The options, the header and the form of a move, in a template or in a format of `solve`.
fn formats() -> impl Strategy<Value = (Vec<String>, &'static str, String)> {
    let fields = (any::<bool>(), any::<bool>()).prop_flat_map(|(has_step, has_disk)| {
        let optional = [has_step.then_some("$s"), has_disk.then_some("$d")];
        Just(Vec::from_iter(optional.into_iter().flatten().chain(["$f", "$t"]))).prop_shuffle()
    });
    let gaps = prop::collection::vec(select(&[" ", ". ", "→", " to peg ", ",", "\t", "] ["]), 5);
    let template = (fields, gaps).prop_map(|(fields, gaps)| {
        let pieces = fields.iter().zip(&gaps[1..]).flat_map(|(field, gap)| [*field, gap]);
        let form = String::from_iter([gaps[0]].into_iter().chain(pieces));
        let template = form.replace("$s", "{step}").replace("$d", "{disk}");
        let template = template.replace("$f", "{from}").replace("$t", "{to}");
        (vec![format!("--template={template}")], "", form)
    });
    let built_in = select(vec![
        ("", "Move $d from $f to $t"),
        ("step,disk,from,to", "$s,$d,$f,$t"),
        ("", r#"{"step":$s,"disk":$d,"from":"$f","to":"$t"}"#),
    ]);
    prop_oneof![3 => template, 1 => built_in.prop_map(|(header, form)| (vec![], header, form.into()))]
}

/// The text with one character or one line lost, doubled, or replaced.
fn damaged(text: &str, (kind, place, new): (usize, prop::sample::Index, &str)) -> String {
    let mut pieces = Vec::from_iter(text.split_inclusive(|it| kind < 4 || it == '\n'));
    let at = place.index(pieces.len());
    let (piece, other) = (pieces[at], if kind < 4 { new } else { pieces[pieces.len() - 1 - at] });
    pieces.splice(
        at..=at,
        [vec![], vec![piece, piece], vec![other], vec![other, piece]][kind % 4].clone(),
    );
    pieces.concat()
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn a_damaged_text_passes_only_if_it_is_the_reprint_of_a_solution(
        (options, header, form) in formats(),
        pegs in select(&["A,B,C", "p,pp,q", "源,中,目"]),
        disks in 1..=4usize,
        damages in prop::collection::vec(
            (0..8usize, any::<prop::sample::Index>(), select(&["0", "1", "2", "A", "p", "中", " ", "\n", "."])),
            20,
        ),
    ) {
        let whole = format!("{header}\n{}", written(&textbook(disks, 0, 2), &format!("{form}\n"), pegs));
        let texts = Vec::from_iter(damages.into_iter().map(|it| damaged(&whole, it)).chain([whole.clone()]));
        let requests = Vec::from_iter(texts.iter().map(|text| json!({"text": text})));
        let options = Vec::from_iter(options.iter().map(String::as_str));
        let reports = batch(&format!("--strict -n {disks} --pegs {pegs}"), &options, &requests);
        for (text, got) in texts.iter().zip(reports) {
            match reprinted(text, header, &form, pegs).filter(|steps| !steps.is_empty()) {
                Some(steps) => {
                    let expected = json!(replayed(&steps, disks, form.contains("$d")));
                    prop_assert_eq!(json!([got["verdict"], got["legal_moves"]]), expected, "{}", text);
                }
                None => {
                    let verdict = got["verdict"].as_str().unwrap();
                    prop_assert!(["malformed", "illegal", "no_moves"].contains(&verdict), "{text}");
                }
            }
        }
    }
}
