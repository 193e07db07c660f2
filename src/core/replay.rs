//! The one judge.

use std::{
    fmt,
    sync::{Arc, OnceLock},
};

use super::{
    Board, Count, IllegalMove, InvalidPuzzle, Move, Plan, Rules, course::Course, planner::Planner,
};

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
    planner: Arc<Planner>,
    report: Arc<dyn Fn(usize, usize) + Send + Sync>,
    start: Board,
    shortest: OnceLock<Option<Count>>,
    board: Board,
    legal_moves: u64,
    broken: Option<IllegalMove>,
    course: Course,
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
            planner: Arc::new(Planner::new(rules, start, goal)?),
            report: Arc::new(|_, _| {}),
            start: start.clone(),
            shortest: OnceLock::new(),
            board: start.clone(),
            legal_moves: 0,
            broken: None,
            course: Course::new(start),
        })
    }

    /// A new replay that stands at `start`, with this one's rules and goal. The two share all that
    /// they work out about the way there, so neither repeats the other's search.
    ///
    /// # Errors
    ///
    /// If `start` has other disks or pegs than the goal.
    pub fn starting_at(&self, start: &Board) -> Result<Self, InvalidPuzzle> {
        Planner::fits(start, &self.planner.goal)?;
        Ok(Self {
            rules: self.rules,
            planner: Arc::clone(&self.planner),
            report: Arc::clone(&self.report),
            start: start.clone(),
            shortest: OnceLock::new(),
            board: start.clone(),
            legal_moves: 0,
            broken: None,
            course: Course::new(start),
        })
    }

    /// Has each search call `report` now and then, with the positions that it has explored and all
    /// that there are. The two are equal when it ends, which may be early.
    #[must_use]
    pub fn on_search(mut self, report: impl Fn(usize, usize) + Send + Sync + 'static) -> Self {
        self.report = Arc::new(report);
        self
    }

    /// Goes back to the start, and forgets all moves.
    pub fn restart(&mut self) {
        (self.board, self.legal_moves, self.broken) = (self.start.clone(), 0, None);
        self.course = Course::new(&self.start);
    }

    /// Forgets the illegal move, so that play goes on from the position before it.
    pub fn resume(&mut self) {
        self.broken = None;
    }

    /// Plays a move.
    ///
    /// # Errors
    ///
    /// If this move or an earlier one broke a rule. Nothing is played after that, until
    /// [`resume`](Self::resume).
    #[inline(always)]
    pub fn play(&mut self, next: Move) -> Result<(), IllegalMove> {
        if let Some(rule) = self.broken {
            return Err(rule);
        }
        self.board.play_by(&self.rules, next).inspect_err(|&rule| self.broken = Some(rule))?;
        self.legal_moves += 1;
        if self.course.note(next) {
            self.test_course();
        }
        Ok(())
    }

    #[cold]
    fn test_course(&mut self) {
        if self.is_on_course(self.legal_moves, &self.board) == Some(true) {
            self.course.confirm(&self.board);
        }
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
        self.shortest
            .get_or_init(|| self.planner.distance(&self.start, &*self.report).map(Count))
            .as_ref()
    }

    /// How many of the moves, from the first on, lie on a shortest solution, whichever one. It is
    /// unknown where a position on the way is past the search limit.
    pub fn optimal_moves(&self) -> Option<u64> {
        Some(self.on_course()?.0)
    }

    /// A move that would have kept to a shortest solution, in place of the first one that did not.
    /// There is none where all moves keep to one, or where they go on past the goal.
    pub fn better_move(&self) -> Option<Move> {
        let (_, board) = self.on_course().filter(|&(moves, _)| moves < self.legal_moves)?;
        self.planner.plan(&board, &*self.report).ok()?.first_move()
    }

    fn on_course(&self) -> Option<(u64, Board)> {
        self.shortest()?;
        self.course.extent(|moves, board| self.is_on_course(moves, board))
    }

    fn is_on_course(&self, moves: u64, board: &Board) -> Option<bool> {
        let shortest = &self.shortest()?.0;
        Some(self.planner.distance(board, &*self.report)? + moves <= *shortest)
    }

    /// The plan from here on: its total is the moves left, and its first move the next one.
    ///
    /// # Errors
    ///
    /// [`InvalidPuzzle::SearchLimit`], as for [`Plan::new`].
    pub fn rest(&self) -> Result<Plan, InvalidPuzzle> {
        self.planner.plan(&self.board, &*self.report)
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
