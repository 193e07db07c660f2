//! `explain`, against the textbook recursion and the moves of `solve`.

use serde_json::{Value, json};

use crate::{objects, run, stdout};

fn outline(options: &str) -> Vec<Value> {
    objects(&run(&format!("explain --json {options}"), &[], ""))
}

/// Adds the textbook's calls in the order in which it makes them, and returns the moves so far.
fn calls(
    disks: u64,
    [from, spare, to]: [u64; 3],
    depth: u64,
    after: u64,
    all: &mut Vec<Value>,
) -> u64 {
    let part = |depth, smallest, after, moves| {
        json!({"depth": depth, "smallest": smallest, "largest": disks, "from": from, "to": to,
               "after": after, "moves": moves})
    };
    all.push(part(depth, 1, after, (1 << disks) - 1));
    if disks == 1 {
        return after + 1;
    }
    let after = calls(disks - 1, [from, to, spare], depth + 1, after, all);
    all.push(part(depth + 1, disks, after, 1));
    calls(disks - 1, [spare, from, to], depth + 1, after + 1, all)
}

#[test]
fn the_outline_is_the_textbook_recursion_cut_at_its_depth() {
    let mut expected = Vec::new();
    calls(6, [0, 1, 2], 0, 0, &mut expected);
    for depth in (0..=6).rev() {
        expected.retain(|part| part["depth"].as_u64() <= Some(depth));
        assert_eq!(outline(&format!("-n 6 --pegs 0,1,2 --depth {depth}")), expected);
    }
}

#[test]
fn its_single_moves_are_those_of_solve() {
    for puzzle in [
        "-n 4 --variant adjacent",
        "-n 4 --variant cyclic --from mid",
        "-n 11 --pegs 6",
        "-n 3 --pegs 4 --variant cyclic",
        "--from [[70,9],[30],[45,2]] --to [[2],[70,45],[30,9]] --allow A,B,C,B,A --allow C,A",
    ] {
        let mut parts = outline(&format!("{puzzle} --depth 64"));
        parts.retain(|part| part["moves"] == 1);
        let as_move = |part: &Value| {
            let step = part["after"].as_u64().unwrap() + 1;
            json!({"step": step, "disk": part["largest"], "from": part["from"], "to": part["to"]})
        };
        let solved = objects(&run(&format!("solve --format jsonl {puzzle}"), &[], ""));
        assert_eq!(Vec::from_iter(parts.iter().map(as_move)), solved, "{puzzle}");
    }
}

#[test]
fn only_disks_of_neighbouring_sizes_that_move_together_are_a_stack() {
    for (from, to, largest) in [
        ("[[5,3,1],[],[]]", "[[5],[],[3,1]]", json!(3)),
        ("[[5,1],[3],[]]", "[[],[3],[5,1]]", json!(null)),
        ("[[5,3,1],[],[]]", "[[5],[3],[1]]", json!(null)),
        ("[[5],[],[3,1]]", "[[],[],[5,3,1]]", json!(null)),
        ("[[5,3,1],[],[]]", "[[5,3,1],[],[]]", json!(null)),
    ] {
        assert_eq!(outline(&format!("--from {from} --to {to}"))[0]["largest"], largest, "{to}");
    }
}

#[test]
fn json_has_every_digit_of_a_count() {
    let total = stdout("count -n 400", &[]);
    assert_eq!(outline("-n 400")[0]["moves"].to_string(), total.trim());
}
