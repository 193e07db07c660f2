//! The fast path for long input, which both readers use.
//!
//! A long answer is nearly always the solution that `solve` prints, in some format. So after a
//! reader has read the first moves, this renders the rest of that solution in the answer's format.
//! It then compares the rendered text with the input, one block at a time. At the first block that
//! differs, the reader continues normally.
//!
//! The fast path never changes a report. The reader parses each distinct move in a block once, to
//! confirm that it would have read the same move. The listener checks the matching transfers
//! against its board.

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

/// The reader first reads an eighth of the head normally, to get past titles and opening remarks.
const PLAIN_SHARE: usize = 8;

/// Tells a reader when to call [`follow`], which happens at most once.
pub struct Follower {
    /// The offset at which to start the fast path. It is `None` for short input, and after the fast
    /// path has started.
    due: Option<u64>,
}

impl Follower {
    /// Creates a follower for a reader that begins at the cursor. Short input does not need the
    /// fast path.
    pub fn new(input: &Input) -> Self {
        let due = input.offset() + (input.scale().head_bytes / PLAIN_SHARE) as u64;
        Self { due: (!input.is_short()).then_some(due) }
    }

    /// Whether to call [`follow`] now. A reader asks after each move, and this returns `true` only
    /// once.
    #[inline]
    pub fn is_due(&mut self, input: &Input) -> bool {
        self.due.take_if(|due| *due <= input.offset()).is_some()
    }
}

/// Advances over the input for as long as it matches the solution in this layout, and returns the
/// last matching move. `read` parses the text of one move as the reader would. It must return
/// `None` if the text has anything but one move.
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

    /// Counts the moves that it receives individually.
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

    /// The fast path changes no report, so only a unit test can tell that it ran.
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
