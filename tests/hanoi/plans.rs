//! The library against search, the textbook and published sequences.

use hanoi::{
    Algorithm, Board, Count, IllegalMove, InvalidPuzzle, Move, Plan, Replay, Rules, Transfer,
    Variant, Verdict,
};
use proptest::{collection::vec, prelude::*, sample::select};

use crate::{
    plain::{PEG_PAIRS, Pair, after, distances, pairs, textbook},
    seeded,
};

const VARIANTS: [Variant; 3] = [Variant::Classic, Variant::Adjacent, Variant::Cyclic];

fn board_of(pegs: usize, places: &[usize]) -> Board {
    let on = |peg| (1..=places.len()).rev().filter(|disk| places[disk - 1] == peg).collect();
    Board::new((0..pegs).map(on).collect()).unwrap()
}

fn board(places: &[usize]) -> Board {
    board_of(3, places)
}

fn towers(rules: impl Into<Rules>, pegs: usize, disks: usize, (from, to): Pair) -> Plan {
    let tower = |on| Board::tower(pegs, disks, on).unwrap();
    Plan::new(rules, &tower(from), &tower(to)).unwrap()
}

/// The sets of moves that connect three pegs. `Rules::new` must refuse exactly the others.
fn rule_sets() -> Vec<(Vec<Pair>, Rules)> {
    let mut sets = Vec::new();
    for bits in 0..64 {
        let allowed: Vec<_> =
            (0..6).filter(|at| bits >> at & 1 == 1).map(|at| PEG_PAIRS[at]).collect();
        let connects = (0..3).all(|peg| distances(&[peg], &allowed).len() == 3);
        let rules = Rules::new(3, &allowed);
        assert_eq!(rules.is_ok(), connects, "{allowed:?}");
        sets.extend(rules.map(|rules| (allowed, rules)));
    }
    assert_eq!(sets.len(), 18);
    sets
}

/// The plan's moves, once both solvers agree on them and the board has accepted them.
fn checked_moves(rules: impl Into<Rules> + Copy, plan: &Plan) -> Vec<Move> {
    let moves: Vec<Move> = plan.moves(Algorithm::Recursive).collect();
    assert_eq!(moves, plan.moves(Algorithm::Stack).take(moves.len() + 1).collect::<Vec<_>>());
    assert_eq!(plan.total(), Count::from(moves.len() as u64));
    let mut board = plan.start().clone();
    moves.iter().for_each(|&step| board.play(rules, step).unwrap());
    assert_eq!(&board, plan.goal());
    moves
}

#[test]
fn towers_move_between_all_pegs() {
    for (disks, pegs) in (0..=9).flat_map(|disks| PEG_PAIRS.map(|pegs| (disks, pegs))) {
        checked_moves(Variant::Adjacent, &towers(Variant::Adjacent, 3, disks, pegs));
        let moves = checked_moves(Variant::Classic, &towers(Variant::Classic, 3, disks, pegs));
        let steps: Vec<_> = moves.iter().map(|step| (step.disk, step.from, step.to)).collect();
        assert_eq!(steps, textbook(disks, pegs.0, pegs.1));
    }
}

#[test]
fn lengths_are_the_published_ones() {
    let (classic, adjacent) = (Variant::Classic, Variant::Adjacent);
    for (sequence, variant, pegs, to, terms) in [
        ("A000225", classic, 3, 2, [1, 3, 7, 15, 31, 63, 127, 255, 511, 1023]),
        ("A024023", adjacent, 3, 2, [2, 8, 26, 80, 242, 728, 2186, 6560, 19682, 59048]),
        ("A003462", adjacent, 3, 1, [1, 4, 13, 40, 121, 364, 1093, 3280, 9841, 29524]),
        ("A007664", classic, 4, 3, [1, 3, 5, 9, 13, 17, 25, 33, 41, 49]),
        ("A007665", classic, 5, 4, [1, 3, 5, 7, 11, 15, 19, 23, 27, 31]),
    ] {
        for (term, disks) in terms.into_iter().zip(1..) {
            assert_eq!(towers(variant, pegs, disks, (0, to)).total(), term.into(), "{sequence}");
        }
    }
    assert_eq!(
        towers(adjacent, 3, 80, (2, 0)).total().to_string(),
        (3u128.pow(80) - 1).to_string()
    );
}

#[test]
fn other_rules_have_the_published_lengths_too() {
    let star = Rules::new(4, &pairs(4, |from, to| from == 1 || to == 1)).unwrap();
    let (adjacent, cyclic) = (Variant::Adjacent.into(), Variant::Cyclic.into());
    for (source, rules, pegs, to, terms) in [
        ("Concrete Mathematics", cyclic, 3, 1, &[1, 5, 15, 43][..]),
        ("Concrete Mathematics", cyclic, 3, 2, &[2, 7, 21, 59]),
        ("A160002", adjacent, 4, 3, &[3, 10, 19, 34, 57, 88]),
        ("A291876", star, 4, 3, &[2, 6, 12, 20, 32, 48]),
        ("A292764", cyclic, 4, 2, &[2, 8, 18, 36, 66, 120]),
    ] {
        for (&term, disks) in terms.iter().zip(1..) {
            let moves = checked_moves(rules, &towers(rules, pegs, disks, (0, to)));
            assert_eq!(moves.len(), term, "{source}");
        }
    }
}

#[test]
fn under_all_rules_every_pair_of_small_positions_is_as_short_as_search_finds() {
    for (allowed, rules) in rule_sets() {
        for start in (0..=4).flat_map(|disks| distances(&vec![0; disks], &allowed).into_keys()) {
            for (goal, distance) in distances(&start, &allowed) {
                let plan = Plan::new(rules, &board(&start), &board(&goal)).unwrap();
                assert_eq!(plan.total(), distance.into(), "{plan:?}");
                // Playing all 118,098 plans for four disks would take too long.
                if start.len() < 4 || goal[0] == 0 && goal[1] == 1 {
                    checked_moves(rules, &plan);
                }
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn larger_positions_are_as_short_as_search_finds(
        places in vec((0..3usize, 0..3usize), 5..=8),
        (allowed, rules) in select(rule_sets()),
    ) {
        let (start, goal): (Vec<_>, Vec<_>) = places.into_iter().unzip();
        let plan = Plan::new(rules, &board(&start), &board(&goal)).unwrap();
        let distance = distances(&start, &allowed)[&goal];
        prop_assert_eq!(checked_moves(rules, &plan).len() as u64, distance);
    }

    #[test]
    fn more_pegs_take_the_smallest_disk_and_first_peg_that_keep_the_way_shortest(
        pegs in 4..=6usize,
        places in vec((0..60usize, 0..60usize), 2..=4),
        shortcuts: u64,
    ) {
        let (mut here, goal): (Vec<_>, Vec<_>) =
            places.into_iter().map(|(from, to)| (from % pegs, to % pegs)).unzip();
        let allows = |from, to| to == (from + 1) % pegs || shortcuts >> (from * pegs + to) & 3 == 0;
        let rules = Rules::new(pegs, &pairs(pegs, allows)).unwrap();
        let to_goal = distances(&goal, &pairs(pegs, |from, to| allows(to, from)));
        let plan = Plan::new(rules, &board_of(pegs, &here), &board_of(pegs, &goal)).unwrap();
        for played in checked_moves(rules, &plan) {
            let nearer = pairs(pegs, allows).into_iter().filter_map(|pair| {
                let (next, disk) = after(&here, pair)?;
                (to_goal[&next] < to_goal[&here]).then_some((disk, pair.1))
            });
            prop_assert_eq!(nearer.min(), Some((played.disk, played.to)));
            here[played.disk - 1] = played.to;
        }
    }
}

#[test]
fn search_agrees_with_frame_stewart() {
    for (pegs, disks) in [(4, 8), (5, 6), (7, 5), (16, 3)] {
        // One more disk, in place on another peg, makes the position scattered.
        let end = |peg| board_of(pegs, &[vec![peg; disks], vec![1]].concat());
        let searched = Plan::new(Variant::Classic, &end(0), &end(2)).unwrap();
        assert_eq!(searched.total(), towers(Variant::Classic, pegs, disks, (0, 2)).total());
    }
}

#[test]
fn a_search_counts_only_misplaced_disks_against_its_limit() {
    for (pegs, most) in [(4, 12), (5, 10), (16, 6)] {
        let plan = |disks| {
            let end = |peg| board_of(pegs, &[vec![3; disks - 1], vec![peg], vec![3; 50]].concat());
            Plan::new(Variant::Cyclic, &end(0), &end(1)).map(|plan| plan.total())
        };
        assert_eq!(plan(most), Ok(1.into()));
        assert_eq!(plan(most + 1), Err(InvalidPuzzle::SearchLimit { pegs, disks: most + 1, most }));
    }
}

#[test]
fn a_replay_stops_at_an_illegal_move_until_it_is_restarted() {
    let mut replay = Replay::new(Variant::Classic, &board(&[0]), &board(&[2])).unwrap();
    let mut play = |from, to| (replay.play(Move { disk: 1, from, to }), replay.verdict());
    assert_eq!(play(0, 2), (Ok(()), Verdict::Optimal));
    assert_eq!(play(2, 1), (Ok(()), Verdict::Unfinished));
    assert_eq!(play(1, 2), (Ok(()), Verdict::Solved));
    assert_eq!(play(0, 1), (Err(IllegalMove::EmptyPeg), Verdict::Illegal));
    assert_eq!(play(2, 1), (Err(IllegalMove::EmptyPeg), Verdict::Illegal));
    assert_eq!((replay.legal_moves(), replay.board().to_string()), (3, "[[], [], [1]]".into()));
    replay.restart();
    assert_eq!((replay.verdict(), replay.board()), (Verdict::NoMoves, &board(&[0])));
}

#[test]
fn a_replay_searches_only_when_it_must_and_only_once() {
    let (reports, reported) = std::sync::mpsc::channel();
    let plan = towers(Variant::Classic, 4, 9, (0, 3));
    let replay = Replay::new(Variant::Classic, plan.start(), plan.goal()).unwrap();
    let mut replay = replay.on_search(move |done, all| reports.send((done, all)).unwrap());
    plan.moves(Algorithm::Recursive).for_each(|next| replay.play(next).unwrap());
    assert_eq!((replay.verdict(), replay.rest().unwrap().total()), (Verdict::Optimal, 0.into()));
    assert_eq!(reported.try_iter().count(), 0);
    let all = 1 << 18;
    let search = vec![(1 << 16, all), (2 << 16, all), (3 << 16, all), (all, all)];
    for (played, expected) in [(1, search), (1, vec![]), (2, vec![])] {
        let mut replay = replay.starting_at(plan.start()).unwrap();
        plan.moves(Algorithm::Recursive).take(played).for_each(|next| replay.play(next).unwrap());
        assert_eq!(replay.rest().unwrap().total(), (41 - played as u64).into());
        assert_eq!(reported.try_iter().collect::<Vec<_>>(), expected);
    }
}

#[test]
fn the_first_detour_is_found_on_either_side_of_a_checkpoint() {
    let plan = towers(Variant::Classic, 3, 20, (0, 2));
    let moves = Vec::from_iter(plan.moves(Algorithm::Recursive));
    let mut replay = Replay::new(Variant::Classic, plan.start(), plan.goal()).unwrap();
    for at in [1, (1 << 18) - 1, 1 << 18, (1 << 18) + 1, 600_000] {
        let Move { disk, from, to } = moves[at - 1];
        let back = [Move { disk, from: to, to: from }];
        replay.restart();
        for &next in moves[..at].iter().chain(&back).chain(&moves[at - 1..]) {
            replay.play(next).unwrap();
        }
        assert_eq!(
            (replay.optimal_moves(), replay.better_move()),
            (Some(at as u64), Some(moves[at]))
        );
    }
}

#[test]
fn rules_for_fewer_pegs_leave_the_further_ones_free() {
    let rules = Rules::new(3, &[(0, 1), (1, 2), (2, 0)]).unwrap();
    for (from, targets) in [(0, vec![1, 3, 4]), (2, vec![0, 3, 4]), (3, vec![0, 1, 2, 4])] {
        let moves = board_of(5, &[from]).legal_moves(rules);
        assert_eq!(Vec::from_iter(moves.iter().map(|it| it.to)), targets);
    }
    let star = Rules::new(4, &pairs(4, |from, to| from == 3 || to == 3)).unwrap();
    let plan = Plan::new(star, &board(&[0]), &board(&[1]));
    assert_eq!(plan.unwrap_err(), InvalidPuzzle::NoWay { from: 0, to: 1 });
}

#[test]
fn on_a_tie_the_largest_disk_moves_once() {
    let plan = Plan::new(Variant::Classic, &board(&[0, 1]), &board(&[1, 0])).unwrap();
    let disks: Vec<_> = plan.moves(Algorithm::Recursive).map(|step| step.disk).collect();
    assert_eq!(disks, [1, 2, 1]);
}

#[test]
fn more_pegs_park_the_fewest_disks_that_a_search_over_all_splits_allows() {
    let mut fewer_pegs: Vec<u64> = (0..=60).map(|disks| (1 << disks) - 1).collect();
    for pegs in 4..=Board::MAX_PEGS {
        let mut lengths = vec![0];
        for disks in 1..=60 {
            let split = |parked: usize| (2 * lengths[parked] + fewer_pegs[disks - parked], parked);
            let (length, parked) = (0..disks).map(split).min().unwrap();
            let plan = towers(Variant::Classic, pegs, disks, (0, pegs - 1));
            assert_eq!(checked_moves(Variant::Classic, &plan).len() as u64, length);
            let (parking, _) = plan.split_at(&lengths[parked].into());
            assert_eq!(parking.goal().pegs()[1], (1..=parked).rev().collect::<Vec<_>>());
            lengths.push(length);
        }
        fewer_pegs = lengths;
    }
}

#[test]
fn every_cut_and_every_bound_keeps_the_moves() {
    let (start, goal) = (board(&[0, 2, 1, 1, 0]), board(&[1, 1, 0, 2, 2]));
    let mut plans = vec![(Variant::Classic, towers(Variant::Classic, 5, 12, (3, 1)))];
    for variant in VARIANTS {
        plans.push((variant, Plan::new(variant, &start, &goal).unwrap()));
        plans.extend(PEG_PAIRS.map(|pegs| (variant, towers(variant, 3, 4, pegs))));
    }
    for (variant, plan) in plans {
        let whole = checked_moves(variant, &plan);
        for cut in 0..whole.len() + 2 {
            let (head, tail) = plan.split_at(&(cut as u64).into());
            let (first, rest) = whole.split_at(cut.min(whole.len()));
            assert_eq!(checked_moves(variant, &head), first);
            assert_eq!(checked_moves(variant, &tail), rest);
            assert!(plan.transfers(cut).all(|transfer| transfer.moves().count() <= cut.max(1)));
            assert_eq!(plan.transfers(cut).flat_map(Transfer::moves).collect::<Vec<_>>(), whole);
        }
    }
}

#[test]
fn an_illegal_move_names_its_first_broken_rule_and_changes_nothing() {
    let before = board(&[2, 0, 0]);
    for (disk, from, to, rule) in [
        (9, 1, 3, IllegalMove::UnknownPeg),
        (9, 1, 1, IllegalMove::EmptyPeg),
        (3, 0, 0, IllegalMove::NotOnTop(2)),
        (2, 0, 0, IllegalMove::SamePeg),
        (2, 0, 2, IllegalMove::NotAdjacent),
    ] {
        let mut board = before.clone();
        assert_eq!(board.play(Variant::Adjacent, Move { disk, from, to }), Err(rule));
        assert_eq!(board, before);
    }
    let played = before.clone().play(Variant::Classic, Move { disk: 2, from: 0, to: 2 });
    assert_eq!(played, Err(IllegalMove::LargerOnSmaller(1)));
    let played = before.clone().play(Variant::Cyclic, Move { disk: 1, from: 2, to: 1 });
    assert_eq!(played, Err(IllegalMove::NotAllowed));
}

#[test]
fn impossible_boards_and_plans_are_refused() {
    assert_eq!(Board::tower(2, 1, 0), Err(InvalidPuzzle::PegCount(2)));
    assert_eq!(Board::tower(3, usize::MAX, 0), Err(InvalidPuzzle::DiskCount(usize::MAX)));
    assert_eq!(Board::tower(3, 1, 3), Err(InvalidPuzzle::UnknownPeg(3)));
    assert_eq!(Board::new(vec![vec![1], vec![1], vec![]]), Err(InvalidPuzzle::MissingDisk(2)));
    assert_eq!(Rules::new(17, &[]), Err(InvalidPuzzle::PegCount(17)));
    assert_eq!(Rules::new(3, &[(0, 3)]), Err(InvalidPuzzle::UnknownPeg(3)));
    assert_eq!(Rules::new(3, &[(1, 1)]), Err(InvalidPuzzle::SamePeg(1)));
    assert_eq!(Rules::new(3, &[(0, 1), (1, 2)]), Err(InvalidPuzzle::NoWay { from: 1, to: 0 }));
    let plan = Plan::new(Variant::Classic, &board(&[0]), &board(&[0, 0]));
    assert_eq!(plan.unwrap_err(), InvalidPuzzle::Mismatch);
}

#[test]
fn a_plan_that_keeps_to_the_shortest_way_is_played_at_once() {
    let plan = towers(Variant::Classic, 3, 60, (0, 2));
    let (first, rest) = plan.split_at(&Count::from(10u64.pow(17)));
    let mut replay = Replay::new(Variant::Classic, plan.start(), plan.goal()).unwrap();
    replay.play_plan(&first).unwrap();
    assert_eq!(replay.optimal_moves(), Some(10u64.pow(17)));
    replay.play_plan(&rest).unwrap();
    assert_eq!(replay.verdict(), Verdict::Optimal);
}

proptest! {
    #![proptest_config(seeded(3000))]

    /// The plan may be for another board, other rules or another goal.
    #[test]
    fn playing_a_plan_is_playing_its_moves(
        pegs in 3..=4usize,
        places in vec(vec(0..12usize, 4), 3),
        towers_up_to in 0..=4usize,
        stray in prop::option::of((0..4usize, 0..12usize)),
        variants in vec(select(&VARIANTS), 2),
        [has_own_rules, has_own_goal]: [bool; 2],
        moves in 0..40u64,
    ) {
        let on_pegs = |places: &Vec<usize>| {
            let peg = |disk: usize| places[if disk < towers_up_to { 0 } else { disk }] % pegs;
            Vec::from_iter((0..4).map(peg))
        };
        let [start, goal, other_goal] = [0, 1, 2].map(|at| on_pegs(&places[at]));
        let plan = Plan::new(variants[0], &board_of(pegs, &start), &board_of(pegs, &goal)).unwrap();
        let (plan, _) = plan.split_at(&moves.into());

        let mut own_start = start;
        if let Some((disk, peg)) = stray {
            own_start[disk] = peg % pegs;
        }
        let own_goal = board_of(pegs, if has_own_goal { &other_goal } else { &goal });
        let rules = variants[usize::from(has_own_rules)];
        let mut whole = Replay::new(rules, &board_of(pegs, &own_start), &own_goal).unwrap();
        let mut single = whole.starting_at(whole.board()).unwrap();
        let one_by_one = plan.moves(Algorithm::Stack).try_for_each(|next| single.play(next));
        prop_assert_eq!(whole.play_plan(&plan), one_by_one);
        let state = |replay: &Replay| {
            (replay.board().clone(), replay.legal_moves(), replay.optimal_moves(), replay.verdict())
        };
        prop_assert_eq!(state(&whole), state(&single));
    }
}
