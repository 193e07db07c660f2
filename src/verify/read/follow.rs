//! The one fast path: following the solution.
//!
//! A long text is nearly always the solution that `solve` prints, in some format. So once a reader
//! has taken the first moves, the rest of that solution is rendered in the text's format and
//! compared with the text, block by block. At the first block that differs, the reader goes on alone.
//!
//! This changes no report. The reader itself vouches for each distinct move of a block, and the
//! listener checks the transfers that were equal against its board.

use std::collections::HashSet;

use anyhow::Result;
use hanoi::Move;

use super::{
    claim::{Claim, Listener},
    input::{Input, MEBIBYTE},
};
use crate::{
    cache::Cache,
    print::{BlockCache, Layout},
};

/// The reader first takes this share (an eighth) of the head by itself, so that titles and opening
/// remarks are behind it.
const PLAIN_SHARE: usize = 8;

/// Tells a reader when to [`follow`], which it does at most once.
pub struct Follower {
    /// The offset from which to follow. It is `None` in a short text, and once the reader has been
    /// told.
    due: Option<u64>,
}

impl Follower {
    /// For a reader that begins at the cursor. A short text is not worth following.
    pub fn new(input: &Input) -> Self {
        let due = input.offset() + (input.scale().head_bytes / PLAIN_SHARE) as u64;
        Self { due: (!input.is_short()).then_some(due) }
    }

    /// Whether to [`follow`] now. A reader asks after each move, and is told so once.
    #[inline]
    pub fn is_due(&mut self, input: &Input) -> bool {
        self.due.take_if(|due| *due <= input.offset()).is_some()
    }
}

/// Advances over as much of the text as equals the solution in this layout, and returns the last
/// move of that stretch. `read` is the reader's own view of one move's text: the move in it,
/// provided that it holds nothing else.
#[cold]
pub fn follow(
    input: &mut Input,
    layout: &Layout,
    listener: &mut impl Listener,
    read: impl Fn(&str) -> Option<Claim>,
) -> Result<Option<Move>> {
    let Some(block_bytes) = input.scale().block_bytes else { return Ok(None) };
    let Some(mut blocks) = BlockCache::new(layout, &listener.steps().into()) else {
        return Ok(None);
    };
    let Some(solution) = listener.solution_ahead() else { return Ok(None) };
    let sample_step = (listener.steps() + 1).to_string();
    let reads_back = |&next: &Move| {
        let text = layout.text(next).filled(&sample_step);
        read(&text[layout.separator.len()..]).is_some_and(|claim| claim.agrees_with(next))
    };
    let mut verified = Cache::new(MEBIBYTE);
    let mut last_move = None;
    let mut followed = 0;
    for transfer in solution.transfers(layout.moves_in(block_bytes)) {
        let block = blocks.next(transfer);
        let verify = || HashSet::<&Move>::from_iter(&block.moves).into_iter().all(reads_back);
        let is_next = input.ahead(block.text.len())?.as_bytes().starts_with(&block.text);
        if !is_next || !*verified.get(&transfer, verify, |_| 0) {
            break;
        }
        followed += block.moves.len() as u64;
        input.advance_over_move(block.text.len());
        last_move = block.moves.last().copied();
    }
    listener.receive_solution(&solution.split_at(&followed.into()).0);
    Ok(last_move)
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use hanoi::{Algorithm, Board, Count, Plan, Replay};

    use super::*;
    use crate::{
        notation::{Format, Puzzle, TextOptions},
        print::print_lines,
        verify::{
            infer::Inference,
            read::{claim::Unplayable, input::Scale},
            strict::{Portion, Strict},
        },
    };

    /// Counts the moves that it has to hear one by one.
    struct Counter<'a> {
        replay: Replay,
        single_moves: &'a Cell<u64>,
    }

    impl Listener for Counter<'_> {
        fn board(&self) -> &Board {
            self.replay.board()
        }

        fn steps(&self) -> u64 {
            self.replay.legal_moves()
        }

        fn shortest(&self) -> Option<&Count> {
            self.replay.shortest()
        }

        fn is_done(&self) -> bool {
            false
        }

        fn receive(&mut self, next: Result<Move, Unplayable>, _: u64) {
            self.replay.play(next.unwrap()).unwrap();
            self.single_moves.set(self.single_moves.get() + 1);
        }

        fn solution_ahead(&self) -> Option<Plan> {
            self.replay.rest().ok()
        }

        fn receive_solution(&mut self, moves: &Plan) {
            self.replay.play_plan(moves).unwrap();
        }
    }

    /// Reports are the same either way, so nothing outside can tell that it ran.
    #[test]
    fn each_mode_follows_each_format_of_solve() {
        let puzzle = Puzzle::sample("A,B,C", 10);
        let plan = Plan::new(puzzle.rules, &puzzle.start, &puzzle.goal).unwrap();
        let text_options = TextOptions::default();
        let in_lines = |format| Layout::new(format, &puzzle.sizes, &plan.total());
        let strict = Strict::new(&puzzle, &text_options, Portion::Marked).unwrap();
        let inference = Inference::new(&puzzle, None).unwrap();
        for layout in [
            in_lines(Format::text(&puzzle.pegs, &text_options)),
            in_lines(Format::csv(&puzzle.pegs)),
            in_lines(Format::jsonl(&puzzle.pegs)),
            Layout::json(&puzzle, &plan.total()),
        ] {
            let mut moves = Vec::new();
            print_lines(&plan, &0.into(), Algorithm::Stack, &layout, &mut moves, |_| true).unwrap();
            let text = [&layout.header, str::from_utf8(&moves).unwrap(), &layout.footer].concat();
            let input =
                || Input::of(&text, Scale { head_bytes: 400, block_bytes: Some(400) }).unwrap();
            let single_moves = Cell::new(0);
            let counter = || Counter {
                replay: Replay::new(puzzle.rules, &puzzle.start, &puzzle.goal).unwrap(),
                single_moves: &single_moves,
            };

            let part = strict.read(&mut input(), counter).unwrap();
            assert!(
                part.listener.replay.is_solved() && single_moves.take() < 100,
                "strict: {text}"
            );
            let mut listener = counter();
            inference.read(&mut input(), &mut listener, false).unwrap();
            assert!(listener.replay.is_solved() && single_moves.take() < 100, "inferred: {text}");
        }
    }
}
