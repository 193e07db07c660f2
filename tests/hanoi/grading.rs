//! The keys for grading, and `random`, against breadth-first search. Seeds are pinned in `tests/golden`.

use std::collections::HashMap;

use proptest::{collection::vec, prelude::*};
use serde_json::{Value, json};

use crate::{
    batch, objects,
    plain::{Pair, Step, after, distances, pairs, textbook, written},
    run, seeded,
};

/// The peg of each disk, smallest disk first.
fn places(position: &Value) -> Vec<usize> {
    let pegs: Vec<Vec<usize>> = serde_json::from_value(position.clone()).unwrap();
    let peg = |disk| pegs.iter().position(|peg| peg.contains(&disk)).unwrap();
    (1..=pegs.concat().len()).map(peg).collect()
}

/// By disk, and then by target.
fn legal(here: &[usize], allowed: &[Pair]) -> Vec<Step> {
    let step = |&(from, to): &Pair| Some((after(here, (from, to))?.1, from, to));
    let mut steps = Vec::from_iter(allowed.iter().filter_map(step));
    steps.sort();
    steps
}

/// An answer that mostly takes a shortest way, with the keys that its report must have.
fn answer(
    start: &[usize],
    allowed: &[Pair],
    to_goal: &HashMap<Vec<usize>, u64>,
    whims: &[(u8, usize)],
) -> (Vec<Step>, Value) {
    let (mut here, mut steps, mut played, mut optimal) = (start.to_vec(), Vec::new(), 0, 0);
    for &(whim, pick) in whims {
        let distance = |&(_, from, to): &Step| to_goal[&after(&here, (from, to)).unwrap().0];
        let mut choices = legal(&here, allowed);
        let nearest = choices.iter().map(distance).min();
        choices.retain(|step| whim < 2 || Some(distance(step)) == nearest);
        let (disk, from, to) = choices[pick % choices.len()];
        steps.push(if whim == 0 { (disk, to, from) } else { (disk, from, to) });
        if whim > 0 {
            (here[disk - 1], played) = (to, played + 1);
            optimal += u64::from(played + to_goal[&here] == to_goal[start]);
        }
    }
    let keys = json!({
        "legal_moves": played,
        "illegal_moves": steps.len() as u64 - played,
        "optimal_moves": optimal,
        "shortest": to_goal[start],
        "remaining": to_goal[&here],
        "legal_next": legal(&here, allowed),
    });
    (steps, keys)
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn drawn_puzzles_and_their_grades_agree_with_search(
        pegs in 3..=4usize,
        disks in 2..=4usize,
        shortcuts in prop_oneof![Just(0), Just(u16::MAX), any::<u16>()],
        distance in prop::option::of(1..=3u64),
        seed: u64,
        answers in vec(vec((0..12u8, 0..99usize), 1..25), 6),
    ) {
        let allows = |from, to| to == (from + 1) % pegs || shortcuts >> (from * pegs + to) & 1 == 1;
        let (allowed, reversed) = (pairs(pegs, allows), pairs(pegs, |from, to| allows(to, from)));
        let names = &"0,1,2,3"[..2 * pegs - 1];
        let mut random = format!("random -n {disks} --pegs {names} --count 6 --seed {seed}");
        random.extend(allowed.iter().map(|(from, to)| format!(" --allow {from},{to}")));
        random.extend(distance.map(|distance| format!(" --distance {distance}")));
        let (mut requests, mut expected) = (objects(&run(&random, &[], "")), Vec::new());
        prop_assert_eq!(requests.len(), answers.len());
        for (puzzle, whims) in requests.iter_mut().zip(&answers) {
            let (start, to_goal) = (places(&puzzle["from"]), distances(&places(&puzzle["to"]), &reversed));
            let shortest = to_goal[&start];
            prop_assert!(puzzle["shortest"] == shortest && shortest > 0, "{puzzle}");
            prop_assert_eq!(distance.unwrap_or(shortest), shortest);
            let (steps, keys) = answer(&start, &allowed, &to_goal, whims);
            puzzle["text"] = format!("moves = {}", json!(steps)).into();
            expected.push(keys);
        }
        for mode in ["--keep-going", "--keep-going --strict"] {
            for (got, keys) in batch(mode, &[], &requests).iter().zip(&expected) {
                for (key, value) in keys.as_object().unwrap() {
                    prop_assert_eq!(&got[key], value, "{} in {}", key, got);
                }
            }
        }
    }
}

#[test]
fn each_start_is_about_as_likely_as_any_other() {
    let mut counts = HashMap::<_, usize>::new();
    for puzzle in objects(&run("random -n 2 --to left --count 4000 --seed 5", &[], "")) {
        *counts.entry(places(&puzzle["from"])).or_default() += 1;
    }
    assert!(counts.len() == 8 && counts.values().all(|it| (420..580).contains(it)), "{counts:?}");
}

#[test]
fn a_fresh_seed_is_told_and_draws_the_same_again() {
    let [first, second] = [(); 2].map(|()| objects(&run("random -n 30", &[], "")).remove(0));
    let seed = first["seed"].as_u64().unwrap();
    assert!(seed < 1 << 53 && second["seed"] != seed);
    assert_eq!(objects(&run(&format!("random -n 30 --count 3 --seed {seed}"), &[], ""))[0], first);
}

#[test]
fn a_rare_distance_that_was_reached_once_is_drawn_until_it_comes_again() {
    let draw =
        |options| run(&format!("random -n 9 --distance 511 --count 3 --seed 1 {options}"), &[], "");
    let puzzles = objects(&draw(""));
    assert!(puzzles.len() == 3 && puzzles.iter().all(|puzzle| puzzle["shortest"] == 511));
    assert_eq!(puzzles, objects(&draw("--unique")));
}

#[test]
fn unique_puzzles_are_those_of_the_seed_less_the_repeats() {
    let draw = |options| run(&format!("random -n 2 --seed 8 {options}"), &[], "");
    let mut expected: Vec<Value> = Vec::new();
    for mut puzzle in objects(&draw("--count 2000")) {
        let is_same =
            |other: &Value| other["from"] == puzzle["from"] && other["to"] == puzzle["to"];
        if !expected.iter().any(is_same) {
            puzzle["id"] = (expected.len() + 1).into();
            expected.push(puzzle);
        }
    }
    // Each of nine positions to each of the eight others.
    let [all, too_many] = ["--unique --count 72", "--unique --count 73"].map(draw);
    assert_eq!([all.status.code(), too_many.status.code()], [Some(0), Some(2)]);
    assert_eq!([objects(&all), objects(&too_many)], [expected.clone(), expected]);
    assert!(String::from_utf8_lossy(&too_many.stderr).contains("found 72 distinct puzzles"));
}

#[test]
fn a_late_detour_is_told_with_its_own_step_and_line() {
    let mut steps = textbook(17, 0, 2);
    let (disk, from, to) = steps[99_998];
    // An illegal move, and then a legal one that takes the last one back.
    steps.splice(99_999..99_999, [(disk, from, from), (disk, to, from)]);
    for (form, line) in [("$d $f $t\n", 100_001), ("$d $f $t\n\n", 200_001)] {
        let output = run("verify -n 17 --keep-going", &[], written(&steps, form, "A,B,C"));
        let report = String::from_utf8(output.stdout).unwrap();
        assert!(report.contains(&format!("detour is move 100001, on line {line};")), "{report}");
    }
}
