//! Reading the whole input in the way that was chosen, in constant memory. Each line has a
//! `meaning`, and those that are skipped may be `suspects`.

mod meaning;
mod suspects;

use std::{mem, ops::RangeInclusive};

use anyhow::{Result, ensure};

use super::{
    lists,
    positions::stack::{Stack, position_of},
    reading::{Form, Reading},
    tables::{rows::RowFormat, separator::MOST_ROW_BYTES},
    tags::Answer,
};
use crate::{
    memo::Memo,
    notation::Template,
    print::Layout,
    read::{
        claim::{Claim, Listener},
        excerpt::Excerpt,
        follow::{Follower, follow},
        input::{Input, MEBIBYTE},
        summary::{ReadAs, ReadSummary, Scope, Suspect},
    },
};
use meaning::{Meaning, Says};
use suspects::Suspects;

/// There is no `answer` where all of the head is a draft.
pub fn read(
    answer: Option<Answer>,
    reading: &Reading,
    input: &mut Input,
    listener: &mut impl Listener,
) -> Result<ReadSummary> {
    let Reading { form, naming, first_offset, last_offset } = reading;
    let is_in_block = answer.as_ref().is_some_and(|answer| answer.is_block);
    input.pass(answer.as_ref().map_or(0, |answer| answer.span.start));
    let start = input.offset();
    // In a longer text, the moves go on after the last that the head has.
    let last = if input.is_short() { start.saturating_add(*last_offset) } else { usize::MAX };

    let is_list = matches!(form, Form::List);
    if is_list {
        input.pass(*first_offset);
    }
    let scope = answer.map_or(Scope::AllDraft, |answer| Scope::Inferred(answer.span));
    let summary = ReadSummary::new(read_as(form), &naming.pegs, scope, input.line_number());
    let cut = if is_list { lists::read(naming, input, listener)? } else { None };

    let mut reader = LineReader {
        reading,
        listener,
        is_in_block,
        move_offsets: start + first_offset..=last,
        is_over: is_list,
        stacks: Vec::new(),
        has_seen_position: false,
        cut,
        suspects: Suspects::default(),
        skipped_lines: 0,
    };
    reader.read_all(input)?;
    Ok(ReadSummary {
        disks_from_zero: naming.disks_from_zero,
        skipped_lines: reader.skipped_lines,
        suspect: reader.cut.map(Suspect::Cut).or(reader.suspects.likeliest().map(Suspect::Skipped)),
        ..summary
    })
}

fn read_as(form: &Form) -> ReadAs {
    match form {
        Form::List => ReadAs::List,
        Form::Positions(style) => {
            ReadAs::Positions { disks: style.disks, is_top_first: style.is_top_first }
        }
        _ => ReadAs::Lines(form.templates()),
    }
}

struct LineReader<'r, L> {
    reading: &'r Reading,
    listener: &'r mut L,
    is_in_block: bool,
    /// Where a line with a move may begin.
    move_offsets: RangeInclusive<usize>,
    /// Whether the list or the answer block has ended. The rest of a long text is still read, since
    /// it may hold a later answer.
    is_over: bool,
    /// The pegs so far of a position that takes a line for each.
    stacks: Vec<Stack>,
    has_seen_position: bool,
    /// Where the list or the table breaks off.
    cut: Option<Excerpt>,
    suspects: Suspects,
    skipped_lines: u64,
}

impl<L: Listener> LineReader<'_, L> {
    fn read_all(&mut self, input: &mut Input) -> Result<()> {
        let mut meanings: Memo<String, Meaning> = Memo::new(MEBIBYTE);
        let mut follower = Follower::new(input);
        while !self.is_done(input) {
            let line = input.line()?;
            if line.is_empty() {
                break;
            }
            let bytes = line.len();
            let meaning = meanings.get(line, || self.meaning_of(line), Meaning::bytes);
            ensure!(
                !(meaning.starts_over && input.is_past_head()),
                "line {} ends a draft or begins an answer after the first 1 MiB; \
                 give only the answer",
                input.line_number()
            );
            let has_moved = self.take(meaning, bytes, input)?;
            if has_moved && !self.is_over && follower.is_due(input) {
                self.follow(input)?;
            }
            input.check_idle()?;
        }
        Ok(())
    }

    fn is_done(&self, input: &Input) -> bool {
        self.listener.is_done() || (self.is_over && input.is_short())
    }

    fn meaning_of(&self, line: &str) -> Meaning {
        Meaning::of(line, self.reading, self.is_in_block)
    }

    /// Passes the line of so many bytes at the cursor, and tells whether it was taken for moves.
    #[inline]
    fn take(&mut self, meaning: &Meaning, bytes: usize, input: &mut Input) -> Result<bool> {
        if self.is_over {
            input.pass(bytes);
            return Ok(false);
        }
        self.is_over = meaning.ends_answer;
        let number = input.line_number();
        let is_among_moves = self.move_offsets.contains(&input.offset());
        let has_begun = input.offset() >= *self.move_offsets.start();
        match (&meaning.says, &self.reading.form) {
            (Says::Moves(claims), _) if is_among_moves => {
                self.take_moves(claims, bytes, input);
                return Ok(true);
            }
            (Says::Stacks(stacks), _) => {
                self.take_stacks(stacks, number);
                input.pass_move(bytes);
            }
            (Says::OpenQuote, Form::Rows(format, _)) if has_begun && !self.is_over => {
                self.take_long_row(format, input)?;
            }
            (Says::Nothing, _) => input.pass(bytes),
            _ => {
                self.suspects.note_skipped(number, input.line()?, &self.reading.naming);
                self.skipped_lines += 1;
                input.pass(bytes);
            }
        }
        Ok(false)
    }

    #[inline]
    fn take_moves(&mut self, claims: &[Claim], bytes: usize, input: &mut Input) {
        for claim in claims {
            self.listener.hear_claim(claim, input.line_number());
        }
        self.suspects.note_move();
        input.pass_move(bytes);
    }

    fn take_stacks(&mut self, stacks: &[Stack], line: u64) {
        self.stacks.extend_from_slice(stacks);
        if self.stacks.len() < self.reading.naming.pegs.len() {
            return;
        }
        let position = position_of(mem::take(&mut self.stacks));
        let board = self.listener.board();
        let is_the_start = !self.has_seen_position && position.is(board);
        if !is_the_start {
            self.listener.hear(position.after(board), line);
        }
        self.has_seen_position = true;
        self.suspects.note_move();
    }

    /// Reads a row with a line end in a cell. One whose quote is never closed cuts the table short.
    fn take_long_row(&mut self, format: &RowFormat, input: &mut Input) -> Result<()> {
        let Some(row) = format.row_starting(input.ahead(2 * MOST_ROW_BYTES)?, &self.reading.naming)
        else {
            self.cut = Some(Excerpt::ahead(input)?);
            self.is_over = true;
            return Ok(());
        };
        match row.claim(&self.reading.naming) {
            Some(claim) => self.take_moves(&[claim], row.bytes, input),
            None => input.pass(row.bytes),
        }
        Ok(())
    }

    /// Follows the solution in the text's commonest wording.
    fn follow(&mut self, input: &mut Input) -> Result<()> {
        let Reading { form, naming, .. } = self.reading;
        let Some(Ok(template)) = form.templates().first().map(|source| Template::for_move(source))
        else {
            return Ok(());
        };
        let is_json = matches!(form, Form::Rows(RowFormat::Objects, _));
        let pegs = if is_json { naming.pegs.json_texts() } else { naming.pegs.to_vec() };
        let layout = Layout::lines(&template, &pegs, &naming.sizes);
        follow(input, &layout, self.listener, |text| {
            let is_one_line = text.matches('\n').count() == 1;
            Meaning::of(text, self.reading, self.is_in_block).sure_move().filter(|_| is_one_line)
        })
    }
}
