//! `verify --batch`: what programs really write, and files that fail.

use std::{
    fs,
    io::{BufRead, BufReader, Write},
    process::{Command, Output, Stdio},
};

use serde_json::{Value, json};

use crate::{BINARY, MODES, batch, objects, report, run, stdout};

fn answers(output: &Output) -> Vec<Value> {
    objects(output).iter().map(|report| json!([report["id"], report["verdict"]])).collect()
}

#[test]
fn a_batch_gives_each_line_its_own_puzzle() {
    let asked = [
        (r#"{"id":[7],"text":"A C","to":null,"other":1}"#, json!([[7], "optimal"])),
        (r#"{"text":"1 2","pegs":4,"to":2,"disks":1.0}"#, json!([2, "optimal"])),
        (r#"{"text":"p r","pegs":["p","q","r"],"variant":"Cyclic"}"#, json!([3, "illegal"])),
        (r#"{"text":"A C","allow":[["A","B"],["B","C"],["C","A"]]}"#, json!([4, "illegal"])),
        (r#"{"text":"A C","allow":["A","C","B","A"]}"#, json!([5, "optimal"])),
        (r#"{"text":"A B","allow":"A,B,C,A","from":[[9],[],[]]}"#, json!([6, "unfinished"])),
        ("\n[]", json!([8, "unreadable"])),
        (r#"{"id":"no text"}"#, json!(["no text", "unreadable"])),
        (r#"{"text":"","variant":"cyclic","allow":"A,B,C,A"}"#, json!([10, "unreadable"])),
        (&format!(r#"{{"text":"A C{}"}}"#, " ".repeat(64 << 20)), json!([11, "unreadable"])),
        (r#"{"text":"A C"}"#, json!([12, "optimal"])),
    ];
    let lines = asked.each_ref().map(|(line, _)| *line).join("\r\n");
    let output = run("verify --batch -n 1 --variant classic", &[], format!("\u{feff}{lines}"));
    assert_eq!(answers(&output), asked.map(|(_, answer)| answer));
    assert_eq!(output.status.code(), Some(2));
}

#[test]
fn start_and_goal_stand_in_for_from_and_to() {
    let puzzle = "--from [[5],[],[3]] --to [[],[5,3],[]]";
    let mut solved: Value =
        serde_json::from_str(&stdout(&format!("solve --json {puzzle}"), &[])).unwrap();
    solved["text"] = solved["moves"].to_string().into();
    let with = |key: &str, value: Value| {
        let mut request = solved.clone();
        request[key] = value;
        request
    };
    let text = "[[1,left,right]]";
    let requests = [
        solved.clone(),
        with("to", json!("right")),
        with("from", json!([[], [5], [3]])),
        json!({"disks": 1, "start": "mid", "text": text}),
        json!({"disks": 1, "goal": "B", "text": text}),
        json!({"disks": 1, "from": "left", "start": "Monday", "text": text}),
    ];
    let reports = batch("--strict", &[], &requests);
    let verdicts: Vec<&Value> = reports.iter().map(|report| &report["verdict"]).collect();
    assert_eq!(verdicts, ["optimal", "unfinished", "illegal", "illegal", "unfinished", "optimal"]);
}

#[test]
fn all_that_solve_writes_about_its_rules_is_taken_back() {
    let mut solved: Value =
        serde_json::from_str(&stdout("solve --json -n 3 --allow A,C,B,A", &[])).unwrap();
    solved["text"] = solved["moves"].to_string().into();
    assert_eq!(batch("--strict", &[], &[solved])[0]["verdict"], "optimal");
}

#[test]
fn a_reason_tells_whose_fault_it_is() {
    let asked = [
        (json!({"text": "A C", "goal": "the far one"}), json!("bad_request")),
        (json!({"text": "A C", "variant": "custom"}), json!("bad_request")),
        (json!({"text": [{"content": "A C"}]}), json!("bad_request")),
        (json!({"text": "", "from": "right"}), json!("bad_request")),
        (json!({"text": "", "to": "left"}), json!("bad_request")),
        (json!({"text": "", "from": "right", "to": "right"}), json!(null)),
        (json!({"text": "A\0C"}), json!("bad_text")),
        (json!({"text": " ".repeat(64 << 20)}), json!("bad_text")),
        (json!({"text": "<think>A C"}), json!("no_answer")),
        (json!({"text": "<think>A C</think>"}), json!(null)),
    ];
    let (requests, reasons): (Vec<Value>, Vec<Value>) = asked.into_iter().unzip();
    let reports = batch("-n 1", &[], &requests);
    assert_eq!(
        Vec::from_iter(reports.iter().map(|report| report["error"]["reason"].clone())),
        reasons
    );
    let unmarked = batch("-n 1 --answer-after END", &[], &[json!({"text": "A C"})]);
    assert_eq!(unmarked[0]["error"]["reason"], "no_answer");
}

#[test]
fn what_python_writes_is_judged_with_its_id() {
    let huge = "9".repeat(400);
    for (rest, verdict) in [
        (r#""text": "A C\n\ud83d""#, "optimal"),
        (r#""text": "A C", "\udc00": ["\ud83d"]"#, "optimal"),
        (&format!(r#""text": "A C", "n": {huge}, "x": 1e999"#), "optimal"),
        (r#""text": "A C", "score": NaN, "range": [-Infinity, Infinity]"#, "optimal"),
        (r#""text": "say \"NaN\"\nA B", "to": NaN"#, "unfinished"),
        (r#""text": NaN"#, "unreadable"),
    ] {
        let output = run("verify --batch -n 1", &[], format!(r#"{{"id": "NaN", {rest}}}"#));
        assert_eq!(answers(&output), [json!(["NaN", verdict])], "{rest}");
    }
}

#[test]
fn a_file_that_cannot_be_read_does_not_stop_the_rest() {
    let folder = tempfile::tempdir().unwrap();
    let paths = ["missing", "", "good"].map(|name| folder.path().join(name));
    fs::write(&paths[2], r#"{"text":"A C"}"#).unwrap();
    let mut names = Vec::from_iter(paths.iter().map(|path| path.to_str().unwrap()));
    // This one opens, and then fails to be read.
    names.splice(..0, cfg!(target_os = "linux").then_some("/proc/self/mem"));
    let output = run("verify --batch -n 1", &names, "");
    let mut expected = vec![json!([null, "unreadable"]); names.len() - 1];
    expected.push(json!([1, "optimal"]));
    assert_eq!((answers(&output), output.status.code()), (expected, Some(2)));
}

#[test]
fn a_batch_answers_at_once_stays_small_and_ends_with_its_reader() {
    let mut command = Command::new(BINARY);
    command.args(["verify", "--batch", "-n", "1"]).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let (mut requests, mut answer) = (child.stdin.take().unwrap(), String::new());
    writeln!(requests, r#"{{"text":"A C","tokens":[{}0]}}"#, "0,".repeat(4 << 20)).unwrap();
    BufReader::new(child.stdout.take().unwrap()).read_line(&mut answer).unwrap();
    assert!(answer.contains(r#""verdict":"optimal""#), "{answer}");
    #[cfg(target_os = "linux")]
    assert!(crate::outputs::peak_mebibytes(&child) < 64);

    // Its input stays open. Another test's child may hold the other pipe open for a moment.
    while writeln!(requests, r#"{{"text":"A C"}}"#).is_ok() {}
    assert_eq!(child.wait().unwrap().code(), Some(0));
}

#[test]
fn a_batch_without_the_option_is_not_graded_as_one_answer() {
    let (wrong, correct) = ("moves = [[2,0,1]]", "moves = [[1,0,1],[2,0,2],[1,1,2]]");
    let long = format!("{} {wrong}", "Hm. ".repeat(600_000));
    let last = json!({"text": correct});
    for mode in MODES {
        let options = format!("-n 2 --pegs 0,1,2 {mode}");
        for first in [
            json!({"id": 1, "text": wrong}).to_string(),
            json!({"from": [[2, 1], [], []], "to": [[], [], [2, 1]], "text": "no idea"})
                .to_string(),
            json!({"from": 0, "to": 2, "text": wrong}).to_string(),
            json!({"text": long}).to_string(),
            format!("{:#}", json!({"text": wrong})),
            r#"{"score": NaN, "text": ""}"#.to_owned(),
        ] {
            let got = report(&options, &[], format!("{first}\r\n\n{last}\n"));
            assert_eq!(got["verdict"], "unreadable", "{mode} {first:.60}");
            assert!(got["error"]["message"].as_str().unwrap().ends_with("add --batch"));
        }
        let with_pegs = ["no idea", "none", correct]
            .map(|text| format!("{}\n", json!({"from": 0, "to": 2, "text": text})));
        assert_eq!(report(&options, &[], with_pegs.concat())["verdict"], "unreadable");
        assert_eq!(report(&options, &[], last.to_string())["verdict"], "optimal");
        let nested = json!({"text": format!("{last}\n{last}")});
        assert_eq!(batch(&options, &[], &[nested])[0]["verdict"], "optimal");
    }
    let described = [["A", "B"], ["A", "C"], ["B", "C"]]
        .map(|[from, to]| format!("{}\n", json!({"src": from, "dst": to, "text": "one step"})));
    assert_eq!(report("-n 2", &[], described.concat())["verdict"], "optimal");
}
