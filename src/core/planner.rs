//! Chooses the method for solving a puzzle, and keeps its tables for other plans with the same
//! goal.

use std::{
    collections::BTreeMap,
    sync::{Arc, Mutex, OnceLock},
};

use num_bigint::BigUint;

use super::{
    Board, InvalidPuzzle, Move, Plan, Rules, Transfer, any_position,
    lengths::Lengths,
    search::{self, Progress, Search},
};

/// Plans solutions from any start to one goal.
pub struct Planner {
    pub goal: Board,
    pub rules: Rules,
    lengths: OnceLock<Arc<Lengths>>,
    /// The searches so far, keyed by the number of disks that they move.
    searches: Mutex<BTreeMap<usize, Search>>,
}

/// The method for solving the puzzle from one position.
enum Method {
    Stay,
    Transfers(Vec<Transfer>),
    /// A search from these places: the peg of each disk that may move, smallest disk first.
    Search(Vec<usize>),
}

impl Planner {
    /// Creates a planner for `start`. It also works for any other start that [`fits`](Self::fits).
    pub fn new(rules: Rules, start: &Board, goal: &Board) -> Result<Self, InvalidPuzzle> {
        Self::fits(start, goal)?;
        let (goal, rules) = (goal.clone(), rules.on(goal.pegs().len())?);
        Ok(Self { goal, rules, lengths: OnceLock::new(), searches: Mutex::default() })
    }

    /// Checks that the two boards have the same disks and pegs.
    pub fn fits(start: &Board, goal: &Board) -> Result<(), InvalidPuzzle> {
        let is_alike = (start.pegs().len(), start.disks()) == (goal.pegs().len(), goal.disks());
        if is_alike { Ok(()) } else { Err(InvalidPuzzle::Mismatch) }
    }

    pub fn plan(&self, start: &Board, report: Progress) -> Result<Plan, InvalidPuzzle> {
        let as_transfer = |Move { disk, from, to }| {
            Transfer::new(self.rules, start.pegs().len(), disk, from, to).largest_disk_only()
        };
        let (transfers, lengths) = match self.method(start)? {
            Method::Stay => Default::default(),
            Method::Transfers(transfers) => (transfers, Arc::clone(self.lengths())),
            Method::Search(places) => {
                let moves = self.search(places.len(), |search| search.moves_from(&places, report));
                (moves.into_iter().map(as_transfer).collect(), Arc::default())
            }
        };
        Ok(Plan { start: start.clone(), goal: self.goal.clone(), transfers, lengths })
    }

    /// Returns the length of the plan, or `None` if the puzzle exceeds the search limit.
    pub fn distance(&self, start: &Board, report: Progress) -> Option<BigUint> {
        Some(match self.method(start).ok()? {
            Method::Stay => BigUint::ZERO,
            Method::Transfers(transfers) => self.lengths().sum(&transfers),
            Method::Search(places) => {
                self.search(places.len(), |search| search.distance(&places, report)).into()
            }
        })
    }

    fn method(&self, start: &Board) -> Result<Method, InvalidPuzzle> {
        let (rules, pegs) = (self.rules, start.pegs().len());
        let (mut places, mut goal) = (start.places(), self.goal.places());
        // Disks that are larger than the largest misplaced disk never need to move.
        while !places.is_empty() && places.last() == goal.last() {
            places.pop();
            goal.pop();
        }
        let (disks, most) = (places.len(), search::max_disks(pegs));
        let mut transfers = match start.tower_peg().zip(self.goal.tower_peg()) {
            _ if disks == 0 => return Ok(Method::Stay),
            Some((from, to)) if pegs == 3 || rules.is_classic() => {
                vec![Transfer::new(rules, pegs, disks, from, to)]
            }
            _ if pegs == 3 => any_position::shortest(rules, self.lengths(), &places, &goal),
            _ if disks <= most => return Ok(Method::Search(places)),
            _ => return Err(InvalidPuzzle::SearchLimit { pegs, disks, most }),
        };
        transfers.retain(|transfer| transfer.disks > 0);
        Ok(Method::Transfers(transfers))
    }

    fn lengths(&self) -> &Arc<Lengths> {
        let (pegs, disks) = (self.goal.pegs().len(), self.goal.disks());
        self.lengths.get_or_init(|| Arc::new(Lengths::new(self.rules, pegs, disks)))
    }

    /// Calls `ask` with the search for the smallest `disks` disks. The search is created on first
    /// use.
    fn search<Answer>(&self, disks: usize, ask: impl FnOnce(&mut Search) -> Answer) -> Answer {
        let new = || Search::new(self.rules, self.goal.pegs().len(), &self.goal.places()[..disks]);
        let mut searches = self.searches.lock().expect("only a panic in a report poisons it");
        ask(searches.entry(disks).or_insert_with(new))
    }
}
