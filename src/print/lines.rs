//! Printing move by move.

use std::{
    io::{self, Write},
    mem,
    ops::ControlFlow,
};

use hanoi::{Algorithm, Board, Count, Move, Plan, Variant};

use super::{
    MEMO_BYTES,
    layout::{Layout, Rendered},
};
use crate::{memo::Memo, notation::Field};

/// Each move has one slot for its line. On three pegs the 13 smallest disks, which make nearly all
/// moves, have a slot each.
const SLOTS: usize = 128;
const RUN_BYTES: usize = 128 << 10;
/// Room for a [`Short`] line and its padding, whatever lengths a `u8` can hold.
const ROOM_BYTES: usize = 1024;

/// Prints the plan's moves, which come after `skipped` others, a run at a time. `admit` tells how
/// many of a run to print.
pub fn print_lines(
    plan: &Plan,
    skipped: &Count,
    algorithm: Algorithm,
    layout: &Layout,
    out: &mut impl Write,
    mut admit: impl FnMut(&[Move]) -> usize,
) -> io::Result<()> {
    let mut printer = LinePrinter::new(layout, plan.start(), skipped);
    let mut unwanted = layout.separator.len();
    let ended = for_each_run(plan, algorithm, layout.moves_in(RUN_BYTES), |run| {
        let admitted = admit(run);
        let lines = printer.print(&run[..admitted]);
        match out.write_all(lines.get(mem::take(&mut unwanted)..).unwrap_or_default()) {
            Ok(()) if admitted == run.len() => ControlFlow::Continue(()),
            written => ControlFlow::Break(written),
        }
    });
    ended.break_value().unwrap_or(Ok(()))
}

/// The recursion repeats itself, so each of its runs is worked out once. The stack solver is a check
/// on it, and plays every move.
fn for_each_run<End>(
    plan: &Plan,
    algorithm: Algorithm,
    most_moves: usize,
    mut take: impl FnMut(&[Move]) -> ControlFlow<End>,
) -> ControlFlow<End> {
    if algorithm == Algorithm::Recursive {
        let (mut runs, bytes) = (Memo::new(MEMO_BYTES), most_moves * size_of::<Move>());
        return plan.transfers(most_moves).try_for_each(|transfer| {
            take(runs.get(&transfer, || (Vec::from_iter(transfer.moves()), bytes)))
        });
    }
    let mut run = Vec::new();
    // Unlike a `for` loop, this lets the solver's own loop be compiled into ours.
    plan.moves(algorithm).try_for_each(|next| {
        if run.len() == most_moves {
            take(&run)?;
            run.clear();
        }
        run.push(next);
        ControlFlow::Continue(())
    })?;
    take(&run)
}

pub struct LinePrinter<'a> {
    layout: &'a Layout<'a>,
    rendered: Memo<Move, Rendered>,
    short: Box<[ShortLine; SLOTS]>,
    /// The last step in ASCII: counting there is quick, and knows no largest number. The last digit
    /// is apart, because copying bytes that have just been changed stalls the processor.
    tens: Vec<u8>,
    ones: u8,
    is_numbered: bool,
    board: Option<Board>,
    /// Longer than the text in it.
    buffer: Vec<u8>,
}

/// What comes before and after the one step of a move's line, if it has one.
#[derive(Clone, Copy)]
struct ShortLine {
    after: Short<48>,
    before: Short<16>,
    key: usize,
}

/// Text that is copied with its padding: a fixed number of bytes takes an instruction or two, where
/// any other number takes a call.
#[derive(Clone, Copy)]
struct Short<const BYTES: usize>([u8; BYTES], u8);

impl<const BYTES: usize> Short<BYTES> {
    fn new(text: &[u8]) -> Option<Self> {
        let mut padded = [0; BYTES];
        padded.get_mut(..text.len())?.copy_from_slice(text);
        Some(Self(padded, text.len() as u8))
    }

    /// Returns where the text ends.
    #[inline(always)]
    fn put(&self, room: &mut [u8; ROOM_BYTES], at: usize) -> usize {
        room[at..at + BYTES].copy_from_slice(&self.0);
        at + usize::from(self.1)
    }
}

impl<'a> LinePrinter<'a> {
    /// A printer whose first move is played on `start`, after `skipped` others.
    pub fn new(layout: &'a Layout<'a>, start: &Board, skipped: &Count) -> Self {
        let mut tens = skipped.to_string().into_bytes();
        let ones = tens.pop().unwrap_or(b'0');
        let board = layout.has_positions().then(|| start.clone());
        let unused = ShortLine { before: Short([0; 16], 0), after: Short([0; 48], 0), key: 0 };
        let (rendered, short) = (Memo::new(RUN_BYTES), Box::new([unused; SLOTS]));
        Self {
            layout,
            rendered,
            short,
            tens,
            ones,
            is_numbered: !layout.repeats(),
            board,
            buffer: Vec::new(),
        }
    }

    /// The lines of the next moves, each after the layout's separator.
    pub fn print(&mut self, mut moves: &[Move]) -> &[u8] {
        let mut end = 0;
        while let Some(&next) = moves.first() {
            let mut put = match self.is_numbered {
                false => self.put_short::<false>(moves, &mut end),
                true => self.put_short::<true>(moves, &mut end),
            };
            if put == 0 {
                (end, put) = (self.put_any(next, end), 1);
            }
            moves = &moves[put..];
        }
        &self.buffer[..end]
    }

    /// Puts lines at `end` for as long as they are short and known, and tells how many.
    fn put_short<const IS_NUMBERED: bool>(&mut self, moves: &[Move], end: &mut usize) -> usize {
        // The step may gain a digit on the way.
        let tens = Short::<16>::new(if IS_NUMBERED { &self.tens } else { &[] });
        let Some(mut tens) = tens.filter(|tens| tens.1 < 16) else { return 0 };
        let (mut free, mut ones, mut put) = (&mut self.buffer[*end..], self.ones, 0);
        for &next in moves {
            let line = &self.short[slot(next)];
            let Some(room) = free.first_chunk_mut().filter(|_| line.key == key(next)) else {
                break;
            };
            let mut length = 0;
            if IS_NUMBERED {
                ones += 1;
                if ones > b'9' {
                    increment(&mut self.tens);
                    (ones, tens) = (b'0', Short::new(&self.tens).unwrap_or(tens));
                }
                length = line.before.put(room, length);
                length = tens.put(room, length);
                room[length] = ones;
                length += 1;
            }
            length = line.after.put(room, length);
            (free, put) = (&mut free[length..], put + 1);
        }
        let left = free.len();
        (self.ones, *end) = (ones, self.buffer.len() - left);
        put
    }

    /// Puts a line of any shape at `end`, and returns where it ends.
    fn put_any(&mut self, next: Move, end: usize) -> usize {
        self.ones += 1;
        if self.ones > b'9' {
            increment(&mut self.tens);
            self.ones = b'0';
        }
        let line = self.rendered.get(&next, || {
            let line = self.layout.line(next);
            let bytes = line.start.len() + line.rest.iter().map(|it| it.1.len()).sum::<usize>();
            (line, bytes)
        });
        if let Some(short) = ShortLine::new(next, line) {
            self.short[slot(next)] = short;
        }
        let (mut text, mut position) = (line.start.clone().into_bytes(), String::new());
        if let Some(board) = &mut self.board {
            board.play(Variant::Classic, next).expect("a plan's moves are legal");
            position = self.layout.position(board);
        }
        for (field, piece) in &line.rest {
            match field {
                Field::Position => text.extend(position.bytes()),
                _ => text.extend(self.tens.iter().chain([&self.ones])),
            }
            text.extend(piece.bytes());
        }
        self.buffer.resize(self.buffer.len().max(end + text.len() + 2 * ROOM_BYTES), 0);
        self.buffer[end..][..text.len()].copy_from_slice(&text);
        end + text.len()
    }
}

/// Each move has its own, and none has 0.
#[inline]
fn key(Move { disk, from, to }: Move) -> usize {
    (disk * Board::MAX_PEGS + from) * Board::MAX_PEGS + to
}

#[inline]
fn slot(Move { disk, from, to }: Move) -> usize {
    ((disk * 3 + from) * 3 + to) % SLOTS
}

impl ShortLine {
    fn new(of: Move, Rendered { start, rest }: &Rendered) -> Option<Self> {
        let (before, after) = match &rest[..] {
            [] => ("", start),
            [(Field::Step, after)] => (start.as_str(), after),
            _ => return None,
        };
        let (before, after) = (Short::new(before.as_bytes())?, Short::new(after.as_bytes())?);
        Some(Self { before, after, key: key(of) })
    }
}

fn increment(digits: &mut Vec<u8>) {
    for digit in digits.iter_mut().rev() {
        if *digit < b'9' {
            *digit += 1;
            return;
        }
        *digit = b'0';
    }
    digits.insert(0, b'1');
}
