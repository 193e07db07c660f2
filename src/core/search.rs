//! Breadth-first search, for four or more pegs. These are the numbers of moves in some shortest
//! solutions:
//!
//! | Four pegs                | 1, 2, 3, … disks        | OEIS    |
//! |--------------------------|-------------------------|---------|
//! | in a row, end to end     | 3, 10, 19, 34, 57, …    | A160002 |
//! | in a star, leaf to leaf  | 2, 6, 12, 20, 32, …     | A291876 |
//! | cyclic, peg 0 to peg 2   | 2, 8, 18, 36, 66, …     | A292764 |
//!
//! A position is encoded as a number in base `pegs`, with one digit for the peg of each disk. The
//! search starts at the goal and follows moves backwards. It stops when it reaches the requested
//! position, and can be resumed later for a more distant one.

use std::collections::VecDeque;

use super::{Board, Move, Rules};

pub const MAX_POSITIONS: usize = 1 << 24;
const POSITIONS_PER_REPORT: usize = 1 << 16;

/// A callback that receives the number of positions explored and the total number of positions.
pub type Progress<'a> = &'a dyn Fn(usize, usize);

pub fn max_disks(pegs: usize) -> usize {
    MAX_POSITIONS.ilog(pegs) as usize
}

pub struct Search {
    rules: Rules,
    pegs: usize,
    /// All arrangements of the smaller half of the disks, and all arrangements of the larger half.
    /// A position combines one of each, so its moves can be looked up instead of computed.
    halves: [Vec<Arrangement>; 2],
    /// Each position's distance from the goal plus one, or 0 if the search has not reached it. The
    /// longest solutions, on a cycle of four pegs, have only a few thousand moves.
    distances: Vec<u16>,
    queue: VecDeque<u32>,
    explored: usize,
}

/// Where some of the disks are.
struct Arrangement {
    /// A bit mask of the pegs that these disks are on.
    occupied: u16,
    /// Each move that can lead to this arrangement. The first value is a bit mask of its two pegs.
    /// The second is added to a position's number to undo the move.
    arrivals: Vec<(u16, i32)>,
}

impl Search {
    /// `goal` is the peg of each disk, smallest disk first.
    pub fn new(rules: Rules, pegs: usize, goal: &[usize]) -> Self {
        let (smaller, reversed) = (goal.len() / 2, rules.reversed(pegs));
        let halves = [
            arrangements(reversed, pegs, 0, smaller),
            arrangements(reversed, pegs, smaller, goal.len() - smaller),
        ];
        let mut distances = vec![0; halves[0].len() * halves[1].len()];
        let goal = position(pegs, goal);
        distances[goal] = 1;
        Self { rules, pegs, halves, distances, queue: [goal as u32].into(), explored: 0 }
    }

    pub fn distance(&mut self, start: &[usize], report: Progress) -> u16 {
        let start = position(self.pegs, start);
        self.reach(start, report);
        self.distances[start] - 1
    }

    /// Returns a shortest solution. If several moves are equally good, it takes the first one in
    /// [`Board::legal_moves`].
    pub fn moves_from(&mut self, start: &[usize], report: Progress) -> Vec<Move> {
        let mut here = position(self.pegs, start);
        self.reach(here, report);
        let (mut board, mut moves) = (Board::with_places(self.pegs, start), Vec::new());
        while let Some(next) = self.downhill(&board, here) {
            board.carry(1, next.from, next.to);
            here = here.wrapping_add_signed(shift(self.pegs, next) as isize);
            moves.push(next);
        }
        moves
    }

    /// Returns a move to a position that is one step nearer the goal, or `None` at the goal.
    fn downhill(&self, board: &Board, here: usize) -> Option<Move> {
        let nearer = Some(self.distances[here] - 1).filter(|&nearer| nearer > 0)?;
        board.legal_moves(self.rules).into_iter().find(|&next| {
            self.distances[here.wrapping_add_signed(shift(self.pegs, next) as isize)] == nearer
        })
    }

    /// Continues the search until the distance of `target` is known.
    fn reach(&mut self, target: usize, report: Progress) {
        let ([smaller, larger], distances) = (&self.halves, &mut self.distances[..]);
        if distances[target] > 0 {
            return;
        }
        while distances[target] == 0
            && let Some(here) = self.queue.pop_front()
        {
            let (base, further) = (smaller.len() as u32, distances[here as usize] + 1);
            let (small, large) =
                (&smaller[(here % base) as usize], &larger[(here / base) as usize]);
            // A large disk cannot leave or land on a peg that has a small disk.
            for (arrivals, blocked) in [(&small.arrivals, 0), (&large.arrivals, small.occupied)] {
                for &(pegs, shift) in arrivals {
                    let before = here.wrapping_add_signed(shift);
                    if pegs & blocked == 0 && distances[before as usize] == 0 {
                        distances[before as usize] = further;
                        self.queue.push_back(before);
                    }
                }
            }
            self.explored += 1;
            if self.explored.is_multiple_of(POSITIONS_PER_REPORT) {
                report(self.explored, distances.len());
            }
        }
        report(distances.len(), distances.len());
    }
}

fn position(pegs: usize, places: &[usize]) -> usize {
    places.iter().rev().fold(0, |position, peg| position * pegs + peg)
}

/// The amount that a move adds to a position's number.
fn shift(pegs: usize, Move { disk, from, to }: Move) -> i32 {
    (to as i32 - from as i32) * (pegs as i32).pow(disk as u32 - 1)
}

/// Lists all arrangements of disks `smaller + 1` to `smaller + disks`, in the order of their
/// position numbers.
fn arrangements(reversed: Rules, pegs: usize, smaller: usize, disks: usize) -> Vec<Arrangement> {
    let mut arrangements = Vec::new();
    for number in 0..pegs.pow(disks as u32) {
        let places: Vec<_> = (0..disks as u32).map(|disk| number / pegs.pow(disk) % pegs).collect();
        let mut arrivals = Vec::new();
        for back in Board::with_places(pegs, &places).legal_moves(reversed) {
            let shift = shift(pegs, Move { disk: smaller + back.disk, ..back });
            arrivals.push((1 << back.from | 1 << back.to, shift));
        }
        let occupied = places.iter().fold(0, |occupied, peg| occupied | 1 << peg);
        arrangements.push(Arrangement { occupied, arrivals });
    }
    arrangements
}
