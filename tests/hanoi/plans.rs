//! The library against search, the textbook and published sequences.

use hanoi::{Algorithm, Board, Count, IllegalMove, InvalidPuzzle, Move, Plan, Transfer, Variant};
use proptest::{collection::vec, prelude::*};

use crate::{
    plain::{PEG_PAIRS, distances, textbook},
    seeded,
};

const VARIANTS: [Variant; 2] = [Variant::Classic, Variant::Adjacent];

fn board(places: &[usize]) -> Board {
    let on = |peg| (1..=places.len()).rev().filter(|disk| places[disk - 1] == peg).collect();
    Board::new((0..3).map(on).collect()).unwrap()
}

fn towers(variant: Variant, pegs: usize, disks: usize, (from, to): (usize, usize)) -> Plan {
    let tower = |on| Board::tower(pegs, disks, on).unwrap();
    Plan::new(variant, &tower(from), &tower(to)).unwrap()
}

/// The plan's moves, once both solvers agree on them and the board has accepted them.
fn checked_moves(variant: Variant, plan: &Plan) -> Vec<Move> {
    let moves: Vec<Move> = plan.moves(Algorithm::Recursive).collect();
    assert_eq!(moves, plan.moves(Algorithm::Stack).take(moves.len() + 1).collect::<Vec<_>>());
    assert_eq!(plan.total(), Count::from(moves.len() as u64));
    let mut board = plan.start().clone();
    moves.iter().for_each(|&step| board.play(variant, step).unwrap());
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
fn every_pair_of_small_positions_is_as_short_as_search_finds() {
    for (variant, disks) in (0..=4).flat_map(|disks| VARIANTS.map(|variant| (variant, disks))) {
        for start in distances(&vec![0; disks], 3, false).keys() {
            for (goal, distance) in distances(start, 3, variant == Variant::Adjacent) {
                let plan = Plan::new(variant, &board(start), &board(&goal)).unwrap();
                assert_eq!(checked_moves(variant, &plan).len() as u64, distance, "{plan:?}");
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn larger_positions_are_as_short_as_search_finds(
        places in vec((0..3usize, 0..3usize), 5..=8),
        adjacent: bool,
    ) {
        let (start, goal): (Vec<_>, Vec<_>) = places.into_iter().unzip();
        let variant = VARIANTS[usize::from(adjacent)];
        let plan = Plan::new(variant, &board(&start), &board(&goal)).unwrap();
        let distance = distances(&start, 3, adjacent)[&goal];
        prop_assert_eq!(checked_moves(variant, &plan).len() as u64, distance);
    }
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
    let searched = distances(&[0; 6], 4, false)[&vec![3; 6]];
    assert_eq!(towers(Variant::Classic, 4, 6, (0, 3)).total(), searched.into());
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
}

#[test]
fn impossible_boards_and_plans_are_refused() {
    assert_eq!(Board::tower(2, 1, 0), Err(InvalidPuzzle::PegCount(2)));
    assert_eq!(Board::tower(3, usize::MAX, 0), Err(InvalidPuzzle::DiskCount(usize::MAX)));
    assert_eq!(Board::tower(3, 1, 3), Err(InvalidPuzzle::UnknownPeg(3)));
    assert_eq!(Board::new(vec![vec![1], vec![1], vec![]]), Err(InvalidPuzzle::MissingDisk(2)));
    let plan = Plan::new(Variant::Classic, &board(&[0]), &board(&[0, 0]));
    assert_eq!(plan.unwrap_err(), InvalidPuzzle::Mismatch);
}
