//! The one judge.

use std::{fmt, sync::OnceLock};

use super::{Board, Count, IllegalMove, InvalidPuzzle, Move, Plan, Rules, planner::Planner};

/// What a list of moves comes to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Verdict {
    /// The goal is reached, in no more moves than a [`Plan`] takes.
    Optimal,
    /// The goal is reached in more moves, or the fewest are not known.
    Solved,
    /// All moves are legal, but they end somewhere else.
    Unfinished,
    /// A move broke a rule, even if the goal had been reached.
    Illegal,
    /// No move was played, and the start is not the goal.
    NoMoves,
}

impl fmt::Display for Verdict {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(match self {
            Self::Optimal => "optimal",
            Self::Solved => "solved",
            Self::Unfinished => "unfinished",
            Self::Illegal => "illegal",
            Self::NoMoves => "no_moves",
        })
    }
}

/// Plays moves up to the first illegal one, and judges them.
///
/// What it works out about the puzzle, it works out when first asked and then keeps. To judge many
/// lists, [`restart`](Self::restart) one replay.
pub struct Replay {
    rules: Rules,
    planner: Planner,
    start: Board,
    shortest: OnceLock<Option<Count>>,
    board: Board,
    legal_moves: u64,
    broken: Option<IllegalMove>,
}

impl Replay {
    /// A replay that stands at `start`.
    ///
    /// # Errors
    ///
    /// If the boards differ in their disks or pegs, or the rules do not connect the pegs.
    pub fn new(
        rules: impl Into<Rules>,
        start: &Board,
        goal: &Board,
    ) -> Result<Self, InvalidPuzzle> {
        let rules = rules.into();
        Ok(Self {
            rules,
            planner: Planner::new(rules, start, goal)?,
            start: start.clone(),
            shortest: OnceLock::new(),
            board: start.clone(),
            legal_moves: 0,
            broken: None,
        })
    }

    /// Has each search call `report` now and then, with the positions that it has explored and all
    /// that there are. The two are equal when it ends, which may be early.
    #[must_use]
    pub fn on_search(mut self, report: impl Fn(usize, usize) + Send + Sync + 'static) -> Self {
        self.planner.report = Box::new(report);
        self
    }

    /// Goes back to the start, and forgets all moves.
    pub fn restart(&mut self) {
        (self.board, self.legal_moves, self.broken) = (self.start.clone(), 0, None);
    }

    /// Plays a move.
    ///
    /// # Errors
    ///
    /// If this move or an earlier one broke a rule. Nothing is played after that.
    #[inline]
    pub fn play(&mut self, next: Move) -> Result<(), IllegalMove> {
        if let Some(rule) = self.broken {
            return Err(rule);
        }
        self.board.play(self.rules, next).inspect_err(|&rule| self.broken = Some(rule))?;
        self.legal_moves += 1;
        Ok(())
    }

    /// The position after the legal moves.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// How many moves were played.
    pub fn legal_moves(&self) -> u64 {
        self.legal_moves
    }

    /// Whether all moves were legal, and led to the goal. This never needs a search.
    pub fn is_solved(&self) -> bool {
        self.broken.is_none() && self.board == self.planner.goal
    }

    /// The verdict on the moves so far.
    pub fn verdict(&self) -> Verdict {
        match self.is_solved() {
            true if self.shortest() >= Some(&self.legal_moves.into()) => Verdict::Optimal,
            true => Verdict::Solved,
            false if self.broken.is_some() => Verdict::Illegal,
            false if self.legal_moves == 0 => Verdict::NoMoves,
            false => Verdict::Unfinished,
        }
    }

    /// The length of the plan from the start, unless that is past the search limit.
    pub fn shortest(&self) -> Option<&Count> {
        self.shortest.get_or_init(|| Some(self.planner.plan(&self.start).ok()?.total())).as_ref()
    }

    /// The plan from here on: its total is the moves left, and its first move the next one.
    ///
    /// # Errors
    ///
    /// [`InvalidPuzzle::SearchLimit`], as for [`Plan::new`].
    pub fn rest(&self) -> Result<Plan, InvalidPuzzle> {
        self.planner.plan(&self.board)
    }
}

impl fmt::Debug for Replay {
    /// Leaves out the tables, which can run to megabytes.
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut replay = formatter.debug_struct("Replay");
        replay.field("board", &self.board).field("legal_moves", &self.legal_moves);
        replay.field("broken", &self.broken).finish_non_exhaustive()
    }
}
