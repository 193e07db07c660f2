//! `explain`, against the textbook recursion and the moves of `solve`.

use serde_json::{Value, json};

use crate::{
    objects,
    plain::{PEG_PAIRS, Step, textbook, written},
    run, stdout,
};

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

#[test]
fn each_reason_in_the_stack_solvers_table_is_the_first_that_applies() {
    let puzzles = ["classic", "adjacent"].map(|variant| PEG_PAIRS.map(|ends| (variant, ends)));
    for (disks, (variant, (start, goal))) in
        (1..=4).flat_map(|disks| puzzles.concat().into_iter().map(move |puzzle| (disks, puzzle)))
    {
        let puzzle =
            format!("-n {disks} --pegs 0,1,2 --variant {variant} --from {start} --to {goal}");
        let solution = &objects(&run(&format!("solve --json {puzzle}"), &[], ""))[0];
        let moves: Vec<Step> = serde_json::from_value(solution["moves"].clone()).unwrap();
        let mut pegs: Vec<Vec<usize>> = serde_json::from_value(solution["start"].clone()).unwrap();
        let mut expected = Vec::new();
        for (at, &(disk, from, to)) in moves.iter().enumerate() {
            let reason =
                |(source, target): (usize, usize)| match (pegs[source].last(), pegs[target].last())
                {
                    (None, _) => "empty_peg",
                    (Some(top), Some(below)) if top > below => "larger_on_smaller",
                    _ if at > 0 && (moves[at - 1].2, moves[at - 1].1) == (source, target) => "undo",
                    _ => "parity",
                };
            let is_other = |&(source, target): &(usize, usize)| {
                (source, target) != (from, to)
                    && (variant == "classic" || source == 1 || target == 1)
            };
            let others = PEG_PAIRS.into_iter().filter(is_other);
            let ruled_out =
                Vec::from_iter(others.map(|pair| json!([pair.0, pair.1, reason(pair)])));
            expected.push(json!({"step": at + 1, "position": pegs, "move": [disk, from, to], "ruled_out": ruled_out}));
            pegs[from].pop();
            pegs[to].push(disk);
        }
        assert_eq!(outline(&format!("--algorithm stack {puzzle}")), expected, "{puzzle}");
    }
}

#[test]
fn the_table_for_three_disks_fits_a_page() {
    for puzzle in ["", "--variant adjacent", "--variant adjacent --from mid"] {
        let table = stdout(&format!("explain -n 3 --algorithm stack {puzzle}"), &[]);
        assert!(table.lines().all(|line| line.chars().count() <= 80), "{table}");
    }
}

fn text_report(options: &str, moves: &[Step], pegs: &str) -> String {
    let output = run(&format!("verify {options}"), &[], written(moves, "ring $d: $f > $t\n", pegs));
    String::from_utf8(output.stdout).unwrap()
}

/// The line of the report that names the next stack, if there is one.
fn advice(report: &str) -> Option<&str> {
    report.lines().find(|line| line.contains("the recursion"))
}

#[test]
fn a_report_names_the_largest_stack_of_the_outline_that_begins_where_the_list_stops() {
    for (puzzle, pegs) in [
        ("-n 4", "A,B,C"),
        ("-n 2 --variant cyclic", "A,B,C"),
        ("-n 5", "A,B,C,D"),
        ("--from [[4,1],[3],[2]]", "A,B,C"),
    ] {
        let options = format!("{puzzle} --pegs {pegs}");
        let parts = outline(&format!("{options} --depth 64"));
        let peg = |name: &Value| pegs.split(',').position(|known| name == known).unwrap();
        let as_step = |part: &Value| {
            (part["largest"].as_u64().unwrap() as usize, peg(&part["from"]), peg(&part["to"]))
        };
        let moves = Vec::from_iter(parts.iter().filter(|part| part["moves"] == 1).map(as_step));
        for played in 1..moves.len() {
            let part = parts.iter().find(|part| part["after"] == played).unwrap();
            let [from, to] = ["from", "to"].map(|key| part[key].as_str().unwrap());
            let [smallest, largest, length] =
                ["smallest", "largest", "moves"].map(|key| part[key].as_u64().unwrap() as usize);
            let expected = format!(
                "next, the recursion moves disks {smallest}-{largest} from {from} to {to} (moves {} to {})",
                played + 1,
                played + length
            );
            let report = text_report(&options, &moves[..played], pegs);
            let offers_other_puzzle = report.contains("; if that is the ");
            let expected = (smallest < largest && !offers_other_puzzle).then_some(expected);
            assert_eq!(advice(&report), expected.as_deref(), "{report}");
        }
    }
}

#[test]
fn the_next_stack_is_the_one_after_the_last_right_move() {
    let right = textbook(3, 0, 2);
    let last_stack = Some("next, the recursion moves disks 1-2 from B to C (moves 5 to 7)");
    let with = |extra: &[Step]| [&right[..4], extra, &right[5..]].concat();
    for (bug, options, moves, expected) in [
        ("an illegal move", "", with(&[(2, 1, 2)]), last_stack),
        ("one that is passed over", "--keep-going", with(&[(2, 1, 2), right[4]]), last_stack),
        ("a detour that still solves", "", with(&[(1, 1, 2), (1, 2, 0)]), last_stack),
        ("only one disk comes next", "", [&right[..3], &right[4..]].concat(), None),
        ("printing before the first call", "", vec![(3, 0, 2)], None),
        ("a move after the goal", "", [&right[..], &[(1, 2, 0)]].concat(), None),
    ] {
        let report = text_report(&format!("-n 3 {options}"), &moves, "A,B,C");
        assert_eq!(advice(&report), expected, "{bug}");
    }
}

#[test]
fn no_stack_is_named_where_the_list_solves_another_puzzle() {
    let opening = &textbook(3, 0, 2)[..4];
    let to_spare = [opening, &textbook(2, 1, 0), &[(3, 2, 1)], &textbook(2, 0, 1)].concat();
    assert!(advice(&text_report("-n 3", &to_spare[..9], "A,B,C")).is_some());
    let report = text_report("-n 3", &to_spare, "A,B,C");
    assert!(report.contains("use --to B") && !report.contains("recursion"), "{report}");
}

#[test]
fn no_stack_is_named_on_another_shortest_way_or_in_a_search() {
    let pegs = "A,B,C,D";
    assert!(advice(&text_report("-n 3 --pegs 4", &[(1, 0, 1)], pegs)).is_some());
    assert_eq!(advice(&text_report("-n 3 --pegs 4", &[(1, 0, 2)], pegs)), None);
    assert_eq!(advice(&text_report("-n 3 --pegs 4 --variant adjacent", &[(1, 0, 1)], pegs)), None);
}
