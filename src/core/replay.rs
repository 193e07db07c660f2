//! Plays and judges a list of moves. `verify`, `solve --check` and library users all use this code.

use std::{
    fmt,
    sync::{Arc, OnceLock},
};

use super::{
    Algorithm, Board, Count, IllegalMove, InvalidPuzzle, Move, Plan, Rules, detour::DetourTracker,
    planner::Planner,
};

/// The result of judging a list of moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Verdict {
    /// The moves reach the goal, and there are no more of them than in a [`Plan`].
    Optimal,
    /// The moves reach the goal, but a shorter solution exists or the shortest length is unknown.
    Solved,
    /// All moves are legal, but they do not end at the goal.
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
/// A replay computes facts about the puzzle, such as its shortest length, on first use and then
/// caches them. To judge many lists, [`restart`](Self::restart) one replay instead of creating new
/// ones.
pub struct Replay {
    rules: Rules,
    planner: Arc<Planner>,
    report: Arc<dyn Fn(usize, usize) + Send + Sync>,
    start: Arc<Board>,
    shortest: OnceLock<Option<Count>>,
    board: Board,
    legal_moves: u64,
    /// The rule that the last move broke, if it broke one.
    broken: Option<IllegalMove>,
    detour: DetourTracker,
}

impl Replay {
    /// Creates a replay at `start`.
    ///
    /// # Errors
    ///
    /// Fails if the boards have different disks or pegs, or if the rules do not connect all the
    /// pegs.
    pub fn new(
        rules: impl Into<Rules>,
        start: &Board,
        goal: &Board,
    ) -> Result<Self, InvalidPuzzle> {
        let rules = rules.into();
        let shared = Arc::new(start.clone());
        Ok(Self {
            rules,
            planner: Arc::new(Planner::new(rules, start, goal)?),
            report: Arc::new(|_, _| {}),
            start: Arc::clone(&shared),
            shortest: OnceLock::new(),
            board: start.clone(),
            legal_moves: 0,
            broken: None,
            detour: DetourTracker::new(shared),
        })
    }

    /// Creates a replay at `start`, with the same rules and goal as this one. The two replays share
    /// their cached results, so neither repeats a search that the other has done.
    ///
    /// # Errors
    ///
    /// Fails if `start` and the goal have different disks or pegs.
    pub fn starting_at(&self, start: &Board) -> Result<Self, InvalidPuzzle> {
        Planner::fits(start, &self.planner.goal)?;
        // Copying a tall tower is slow, and most replays with the same goal also have the same
        // start.
        let (shared, shortest) = if *start == *self.start {
            (Arc::clone(&self.start), self.shortest.clone())
        } else {
            (Arc::new(start.clone()), OnceLock::new())
        };
        Ok(Self {
            rules: self.rules,
            planner: Arc::clone(&self.planner),
            report: Arc::clone(&self.report),
            start: Arc::clone(&shared),
            shortest,
            board: start.clone(),
            legal_moves: 0,
            broken: None,
            detour: DetourTracker::new(shared),
        })
    }

    /// Sets a progress callback. Each search regularly calls `report` with the number of positions
    /// explored and the total number of positions. In the last call the two numbers are equal, even
    /// if the search ended early.
    #[must_use]
    pub fn on_search(mut self, report: impl Fn(usize, usize) + Send + Sync + 'static) -> Self {
        self.report = Arc::new(report);
        self
    }

    /// Goes back to the start, and forgets all moves.
    pub fn restart(&mut self) {
        self.board.clone_from(&self.start);
        self.legal_moves = 0;
        self.broken = None;
        self.detour = DetourTracker::new(Arc::clone(&self.start));
    }

    /// Forgets the illegal move, so that play can continue from the position before it.
    pub fn resume(&mut self) {
        self.broken = None;
    }

    /// Plays a move.
    ///
    /// # Errors
    ///
    /// Fails if this move or an earlier one broke a rule. After that, no move is played until you
    /// call [`resume`](Self::resume).
    #[inline(always)]
    pub fn play(&mut self, next: Move) -> Result<(), IllegalMove> {
        if let Some(rule) = self.broken {
            return Err(rule);
        }
        self.board.play_by(&self.rules, next).inspect_err(|&rule| self.broken = Some(rule))?;
        self.legal_moves += 1;
        if self.detour.note(next) {
            self.test_for_detour();
        }
        Ok(())
    }

    /// Plays all the moves of a plan. If they follow a shortest solution, this is fast, because it
    /// checks each [`Transfer`](super::Transfer) instead of each move.
    ///
    /// # Errors
    ///
    /// Fails in the same cases as [`play`](Self::play). The moves before the illegal one have then
    /// been played.
    pub fn play_plan(&mut self, plan: &Plan) -> Result<(), IllegalMove> {
        if let Some(board) = self.board_after(plan)
            && let Some(moves) = (&plan.total() + &self.legal_moves.into()).to_u64()
            && self.is_optimal_so_far(moves, &board) == Some(true)
        {
            self.detour.confirm(moves, &board);
            self.board = board;
            self.legal_moves = moves;
            return Ok(());
        }
        plan.moves(Algorithm::Recursive).try_for_each(|next| self.play(next))
    }

    /// The position after the plan, if each of its transfers is legal as a whole.
    fn board_after(&self, plan: &Plan) -> Option<Board> {
        let mut board = self.board.clone();
        for &transfer in &plan.transfers {
            if transfer.rules != self.planner.rules || !board.admits(transfer) {
                return None;
            }
            board.carry(transfer.disks, transfer.from, transfer.to);
        }
        self.broken.is_none().then_some(board)
    }

    #[cold]
    fn test_for_detour(&mut self) {
        if self.is_optimal_so_far(self.legal_moves, &self.board) == Some(true) {
            self.detour.confirm(self.legal_moves, &self.board);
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
        if self.broken.is_some() {
            return Verdict::Illegal;
        }
        if self.is_solved() {
            let is_shortest = self.shortest() >= Some(&self.legal_moves.into());
            return if is_shortest { Verdict::Optimal } else { Verdict::Solved };
        }
        if self.legal_moves == 0 { Verdict::NoMoves } else { Verdict::Unfinished }
    }

    /// The length of a shortest solution from the start, or `None` if the puzzle exceeds the search
    /// limit.
    pub fn shortest(&self) -> Option<&Count> {
        self.shortest
            .get_or_init(|| self.planner.distance(&self.start, &*self.report).map(Count))
            .as_ref()
    }

    /// The number of moves before the first one that is not part of any shortest solution. Returns
    /// `None` if a position on the way exceeds the search limit.
    pub fn optimal_moves(&self) -> Option<u64> {
        if self.verdict() == Verdict::Optimal {
            return Some(self.legal_moves);
        }
        Some(self.optimal_prefix()?.0)
    }

    /// The position after the [`optimal_moves`](Self::optimal_moves).
    pub fn optimal_board(&self) -> Option<Board> {
        if self.verdict() == Verdict::Optimal {
            return Some(self.board.clone());
        }
        Some(self.optimal_prefix()?.1)
    }

    /// Suggests a replacement for the first move that is not part of a shortest solution. Returns
    /// `None` if there is no such move, or if that move was played after reaching the goal.
    pub fn better_move(&self) -> Option<Move> {
        let (_, board) = self.optimal_prefix().filter(|&(moves, _)| moves < self.legal_moves)?;
        self.planner.plan(&board, &*self.report).ok()?.first_move()
    }

    /// Returns the number of moves before the first detour, and the position after them.
    fn optimal_prefix(&self) -> Option<(u64, Board)> {
        self.shortest()?;
        self.detour.optimal_prefix(|moves, board| self.is_optimal_so_far(moves, board))
    }

    /// Whether a list that reaches `board` after `moves` moves can still become a shortest
    /// solution. Returns `None` if the position exceeds the search limit.
    fn is_optimal_so_far(&self, moves: u64, board: &Board) -> Option<bool> {
        let shortest = &self.shortest()?.0;
        Some(self.planner.distance(board, &*self.report)? + moves <= *shortest)
    }

    /// Returns a plan from the current position to the goal. Use it to get the number of remaining
    /// moves and the next move.
    ///
    /// # Errors
    ///
    /// Fails with [`InvalidPuzzle::SearchLimit`] if the position exceeds the search limit.
    pub fn rest(&self) -> Result<Plan, InvalidPuzzle> {
        self.planner.plan(&self.board, &*self.report)
    }
}

impl fmt::Debug for Replay {
    /// Omits the tables, which can be megabytes long.
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut replay = formatter.debug_struct("Replay");
        replay.field("board", &self.board).field("legal_moves", &self.legal_moves);
        replay.field("broken", &self.broken).finish_non_exhaustive()
    }
}
