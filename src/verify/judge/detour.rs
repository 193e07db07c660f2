//! Where in the text a list leaves the shortest way.
//!
//! The replay knows how many moves are on course, but nothing of steps and lines. So those are kept
//! for the latest moves, and dropped from time to time while the list is still on course.

use hanoi::{Move, Replay};

const MAX_RECENT_MOVES: usize = 1 << 16;

/// The first legal move that lies on no shortest solution.
#[derive(Clone, Copy)]
pub struct Detour {
    pub step: u64,
    pub line: u64,
    /// A move that would have kept to a shortest solution. There is none where the goal had been
    /// reached.
    pub better: Option<Move>,
}

pub enum DetourSearch {
    Open(Vec<PlayedMove>),
    Over(Option<Detour>),
}

/// Where a legal move stands in the text.
pub struct PlayedMove {
    earlier_legal_moves: u64,
    step: u64,
    line: u64,
}

impl DetourSearch {
    /// Notes the move that the replay has just played.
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
