//! Where in the text a list leaves the shortest way.
//!
//! The replay knows how many moves are on course, but nothing of steps and lines. So those are kept
//! for the latest moves, and dropped from time to time while the list is still on course.

use hanoi::{Move, Replay};

const MOST_PLACES: usize = 1 << 16;

/// The first legal move that lies on no shortest solution.
#[derive(Clone, Copy)]
pub struct Detour {
    pub step: u64,
    pub line: u64,
    /// There is none where the goal had been reached.
    pub better: Option<Move>,
}

pub enum DetourSearch {
    Open(Vec<Place>),
    Over(Option<Detour>),
}

/// Where a legal move stands in the text.
pub struct Place {
    earlier_legal_moves: u64,
    step: u64,
    line: u64,
}

impl DetourSearch {
    /// Notes the move that the replay has just played.
    #[inline]
    pub fn note(&mut self, step: u64, line: u64, replay: &Replay) {
        let Self::Open(places) = self else { return };
        places.push(Place { earlier_legal_moves: replay.legal_moves() - 1, step, line });
        if places.len() < MOST_PLACES {
            return;
        }
        if replay.optimal_moves() == Some(replay.legal_moves()) {
            places.clear();
        } else {
            *self = Self::Over(self.result(replay));
        }
    }

    pub fn result(&self, replay: &Replay) -> Option<Detour> {
        match self {
            Self::Over(detour) => *detour,
            Self::Open(places) => {
                let optimal_moves = replay.optimal_moves()?;
                let place =
                    places.iter().find(|place| place.earlier_legal_moves == optimal_moves)?;
                Some(Detour { step: place.step, line: place.line, better: replay.better_move() })
            }
        }
    }
}
