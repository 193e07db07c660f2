//! The referee plays the moves that a reader finds, and decides the verdict.

use hanoi::{Board, Count, Move, Plan, Replay};

use super::{
    detour::{Detour, DetourSearch},
    illegal::Illegal,
    next_part::NextPart,
    options::Options,
    report::{Findings, Verdict},
};
use crate::{
    notation::Puzzle,
    verify::read::{
        claim::{Listener, Unplayable},
        summary::ReadSummary,
    },
};

pub struct Referee<'a> {
    puzzle: &'a Puzzle,
    replay: Replay,
    options: &'a Options,
    illegal_moves: u64,
    first_illegal: Option<Illegal>,
    /// This is kept only for the text report.
    board_at_first_illegal: Option<Board>,
    detour: DetourSearch,
}

impl Listener for Referee<'_> {
    fn board(&self) -> &Board {
        self.replay.board()
    }

    fn steps(&self) -> u64 {
        self.replay.legal_moves() + self.illegal_moves
    }

    fn shortest(&self) -> Option<&Count> {
        self.replay.shortest()
    }

    fn is_done(&self) -> bool {
        self.illegal_moves > 0 && !self.options.keeps_going
    }

    #[inline]
    fn receive(&mut self, next: Result<Move, Unplayable>, line: u64) {
        if self.is_done() {
            return;
        }
        match next.and_then(|next| self.play(next)) {
            Ok(()) => self.detour.note(self.steps(), line, &self.replay),
            Err(cause) => self.refuse(cause, line),
        }
    }

    fn solution_ahead(&self) -> Option<Plan> {
        let (_, ahead) = self.solution()?.split_at(&self.replay.legal_moves().into());
        (!self.is_done() && ahead.start() == self.board()).then_some(ahead)
    }

    fn receive_solution(&mut self, moves: &Plan) {
        self.replay.play_plan(moves).expect("a plan's moves are legal");
    }
}

impl<'a> Referee<'a> {
    /// `replay` is any replay of the puzzle. The referee shares its searches.
    pub fn new(puzzle: &'a Puzzle, replay: &Replay, options: &'a Options) -> Self {
        let detour = if options.explains {
            DetourSearch::Open(Vec::new())
        } else {
            DetourSearch::Over(None)
        };
        Self {
            puzzle,
            replay: replay.starting_at(&puzzle.start).expect("the replay is the puzzle's"),
            options,
            illegal_moves: 0,
            first_illegal: None,
            board_at_first_illegal: None,
            detour,
        }
    }

    /// Returns the solution that `solve` prints, or `None` if the puzzle exceeds the search limit.
    /// It reuses the replay's search.
    fn solution(&self) -> Option<Plan> {
        self.replay.starting_at(&self.puzzle.start).ok()?.rest().ok()
    }

    #[inline]
    fn play(&mut self, next: Move) -> Result<(), Unplayable> {
        self.replay.play(next).map_err(|rule| Unplayable::Illegal(next, rule))
    }

    #[cold]
    fn refuse(&mut self, cause: Unplayable, line: u64) {
        self.replay.resume();
        self.illegal_moves += 1;
        let step = self.steps();
        if self.first_illegal.is_none() {
            self.first_illegal = Some(Illegal { step, line, cause });
            self.board_at_first_illegal = self.options.explains.then(|| self.board().clone());
        }
    }

    pub fn findings(&self, summary: ReadSummary) -> Findings {
        let Puzzle { rules, sizes, .. } = self.puzzle;
        let replay = &self.replay;
        let illegal = self.first_illegal.as_ref().map(|first| first.error(&summary.pegs, sizes));
        let objection = summary.objection.as_ref().filter(|_| replay.is_solved());
        let malformed = summary.malformed.as_ref().or(objection);
        let rest = replay.rest().ok();
        let verdict = self.verdict(malformed.is_some());
        let detour = self.detour.result(replay);
        Findings {
            verdict,
            error: illegal.or_else(|| malformed.cloned()),
            legal_moves: replay.legal_moves(),
            illegal_moves: self.options.keeps_going.then_some(self.illegal_moves),
            optimal_moves: replay.optimal_moves(),
            board: replay.board().clone(),
            remaining: rest.as_ref().map(Plan::total),
            next: rest.as_ref().and_then(Plan::first_move),
            legal_next: replay.board().legal_moves(*rules),
            sizes: sizes.clone(),
            mode: self.options.mode,
            summary,
            detour,
            next_part: self.next_part(verdict, detour),
            hints: Vec::new(),
        }
    }

    /// Returns the part of the recursion that follows the last correct move. That is the move
    /// before the first detour or illegal move, or else the final move.
    fn next_part(&self, verdict: Verdict, detour: Option<Detour>) -> Option<NextPart> {
        if !self.options.explains || matches!(verdict, Verdict::Optimal | Verdict::Malformed) {
            return None;
        }
        let illegal_step = self.first_illegal.as_ref().map(|first| first.step);
        let (moves, board) = match (detour, illegal_step) {
            (Some(Detour { step, .. }), _) if illegal_step.is_none_or(|illegal| step < illegal) => {
                (step - 1, self.replay.optimal_board()?)
            }
            (_, Some(step)) => (step - 1, self.board_at_first_illegal.clone()?),
            _ => (self.steps(), self.board().clone()),
        };
        NextPart::after(moves, &board, &self.solution()?)
    }

    /// An illegal move takes priority over a malformed line. Readers stop at a malformed line, so
    /// the illegal move came first.
    #[deny(
        clippy::wildcard_enum_match_arm,
        reason = "a new variant in the library needs its own arm"
    )]
    fn verdict(&self, is_malformed: bool) -> Verdict {
        if self.first_illegal.is_some() {
            return Verdict::Illegal;
        }
        if is_malformed {
            return Verdict::Malformed;
        }
        match self.replay.verdict() {
            hanoi::Verdict::Optimal => Verdict::Optimal,
            hanoi::Verdict::Solved => Verdict::Solved,
            hanoi::Verdict::NoMoves => Verdict::NoMoves,
            hanoi::Verdict::Unfinished => Verdict::Unfinished,
            hanoi::Verdict::Illegal => Verdict::Illegal,
            other => unreachable!("no verdict matches {other:?}"),
        }
    }
}
