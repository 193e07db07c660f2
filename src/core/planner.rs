//! Choosing how to plan a puzzle, and keeping the tables for the next plan to the same goal.

use std::{
    collections::BTreeMap,
    sync::{Arc, Mutex, OnceLock},
};

use super::{
    Board, InvalidPuzzle, Move, Plan, Rules, Transfer,
    lengths::Lengths,
    route,
    search::{self, Search},
};

const POISON: &str = "only a panic in `report` poisons the locks";

pub struct Planner {
    pub goal: Board,
    pub report: Box<dyn Fn(usize, usize) + Send + Sync>,
    rules: Rules,
    lengths: OnceLock<Arc<Lengths>>,
    /// By the number of disks that they move.
    searches: Mutex<BTreeMap<usize, Search>>,
    /// Many lists end in the same position.
    latest: Mutex<Option<Plan>>,
}

impl Planner {
    /// A planner for `start`, and for any other board with the same pegs and disks.
    pub fn new(rules: Rules, start: &Board, goal: &Board) -> Result<Self, InvalidPuzzle> {
        if (start.pegs().len(), start.disks()) != (goal.pegs().len(), goal.disks()) {
            return Err(InvalidPuzzle::Mismatch);
        }
        Ok(Self {
            goal: goal.clone(),
            report: Box::new(|_, _| {}),
            rules: rules.on(goal.pegs().len())?,
            lengths: OnceLock::new(),
            searches: Mutex::default(),
            latest: Mutex::default(),
        })
    }

    pub fn plan(&self, start: &Board) -> Result<Plan, InvalidPuzzle> {
        let mut latest = self.latest.lock().expect(POISON);
        match &*latest {
            Some(plan) if plan.start == *start => Ok(plan.clone()),
            _ => Ok(latest.insert(self.new_plan(start)?).clone()),
        }
    }

    fn new_plan(&self, start: &Board) -> Result<Plan, InvalidPuzzle> {
        let (rules, pegs) = (self.rules, start.pegs().len());
        let (mut places, mut goal) = (start.places(), self.goal.places());
        // Larger disks than the largest misplaced one never need to move.
        while !places.is_empty() && places.last() == goal.last() {
            places.pop();
            goal.pop();
        }
        let (mut transfers, lengths) = match start.tower_peg().zip(self.goal.tower_peg()) {
            _ if places.is_empty() => (Vec::new(), Arc::default()),
            Some((from, to)) if pegs == 3 || rules.is_classic() => {
                (vec![Transfer::new(rules, pegs, places.len(), from, to)], self.lengths())
            }
            _ if pegs == 3 => {
                (route::shortest(rules, &self.lengths(), &places, &goal), self.lengths())
            }
            _ => (self.search(&places, &goal)?, Arc::default()),
        };
        transfers.retain(|transfer| transfer.disks > 0);
        Ok(Plan { start: start.clone(), goal: self.goal.clone(), transfers, lengths })
    }

    fn lengths(&self) -> Arc<Lengths> {
        let (pegs, disks) = (self.goal.pegs().len(), self.goal.disks());
        Arc::clone(self.lengths.get_or_init(|| Arc::new(Lengths::new(self.rules, pegs, disks))))
    }

    fn search(&self, start: &[usize], goal: &[usize]) -> Result<Vec<Transfer>, InvalidPuzzle> {
        let (pegs, disks) = (self.goal.pegs().len(), start.len());
        let most = search::most_disks(pegs);
        if disks > most {
            return Err(InvalidPuzzle::SearchLimit { pegs, disks, most });
        }
        let mut searches = self.searches.lock().expect(POISON);
        let search = searches.entry(disks).or_insert_with(|| Search::new(self.rules, pegs, goal));
        let alone =
            |Move { disk, from, to }| Transfer::new(self.rules, pegs, disk, from, to).largest();
        Ok(search.moves_from(start, &self.report).into_iter().map(alone).collect())
    }
}
