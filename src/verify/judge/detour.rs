//! Finds the line of the first detour, which is the first move that is not part of a shortest
//! solution.
//!
//! The replay knows how many moves come before the detour, but it does not know their line numbers.
//! So this file keeps the step and the line of recent moves, and discards them regularly while
//! there is no detour.

use hanoi::{Move, Replay};

const MAX_RECENT_MOVES: usize = 1 << 16;

/// The first legal move that is not part of any shortest solution.
#[derive(Clone, Copy)]
pub struct Detour {
    pub step: u64,
    pub line: u64,
    /// A move from a shortest solution to play instead. It is `None` if the goal was already
    /// reached.
    pub better: Option<Move>,
}

pub enum DetourSearch {
    Open(Vec<PlayedMove>),
    Over(Option<Detour>),
}

/// The location of a legal move in the input.
pub struct PlayedMove {
    earlier_legal_moves: u64,
    step: u64,
    line: u64,
}

impl DetourSearch {
    /// Records the move that the replay has just played.
    #[inline]
    pub fn note(&mut self, step: u64, line: u64, replay: &Replay) {
        let Self::Open(recent) = self else { return };
        recent.push(PlayedMove { earlier_legal_moves: replay.legal_moves() - 1, step, line });
        if recent.len() < MAX_RECENT_MOVES {
            return;
        }
        if replay.optimal_moves() == Some(replay.legal_moves()) {
            recent.clear();
        } else {
            *self = Self::Over(self.result(replay));
        }
    }

    pub fn result(&self, replay: &Replay) -> Option<Detour> {
        match self {
            Self::Over(detour) => *detour,
            Self::Open(recent) => {
                let optimal_moves = replay.optimal_moves()?;
                let played =
                    recent.iter().find(|played| played.earlier_legal_moves == optimal_moves)?;
                Some(Detour { step: played.step, line: played.line, better: replay.better_move() })
            }
        }
    }
}
