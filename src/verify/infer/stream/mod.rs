//! Reads the whole input with the chosen reading, in constant memory.
//!
//! It skips the `preamble` above the moves, and reads a `list` item by item. For every other line
//! it computes a `meaning`, and plays the line's moves if the line is inside the `boundary` of the
//! answer. Skipped lines go to the audit, and to `suspects`, which remembers lines that may have
//! been moves.

mod boundary;
mod list;
mod meaning;
mod preamble;
mod suspects;

use std::mem;

use anyhow::{Result, bail};
use hanoi::Move;

use super::{
    audit::{Audit, Statement},
    choice::Chooser,
    naming::Naming,
    outline,
    positions::sequence::Sequence,
    reading::{Form, Reading},
    tables::{rows::RowFormat, separator::MAX_ROW_BYTES},
    tags::Answer,
};
use crate::{
    cache::Cache,
    notation::{Puzzle, Template},
    print::Layout,
    verify::read::{
        claim::{Claim, Listener, Unplayable},
        excerpt::Excerpt,
        follow::{Follower, follow},
        input::{Input, MEBIBYTE, line_ends, lines},
        summary::{ReadAs, ReadSummary, Scope, Suspect},
    },
};
use boundary::Boundary;
use meaning::{Content, Meaning};
use suspects::Suspects;

/// Sends each move of the `answer` to the listener, and returns how the input was read. `answer` is
/// `None` if the whole head is reasoning.
pub fn read(
    answer: Option<Answer>,
    reading: &Reading,
    chooser: &Chooser,
    input: &mut Input,
    listener: &mut impl Listener,
) -> Result<ReadSummary> {
    let Reading { form, naming, .. } = reading;
    input.advance(answer.as_ref().map_or(0, |answer| answer.span.start));
    let first_line = input.line_number();
    let last_offset = input.offset().saturating_add(reading.last_offset as u64);
    let mut reader = LineReader {
        reading,
        namings: &chooser.namings,
        puzzle: &chooser.puzzle,
        listener,
        is_in_block: answer.as_ref().is_some_and(|answer| answer.is_block),
        boundary: Boundary { known_move_offset: last_offset, ..Boundary::default() },
        list_search_end: 0,
        is_over: false,
        may_be_in_outline: false,
        positions: Sequence::new(&chooser.puzzle.goal),
        cut: None,
        audit: Audit::new(&chooser.puzzle),
        suspects: Suspects::default(),
        skipped_lines: 0,
    };

    if let Some(offset) = reading.conflicting_list {
        let (above, list) = input.ahead(offset + 1)?.split_at(offset);
        let line = first_line + line_ends(above.as_bytes());
        reader.audit.note_conflicting_list(Excerpt::new(line, list));
    }
    reader.skip_preamble(input)?;
    let scope = match (answer, form) {
        (None, _) => Scope::UnclosedReasoning,
        (Some(answer), Form::Nothing) if !input.is_short() => Scope::HeadOnly(answer.span),
        (Some(answer), _) => Scope::Inferred(answer.span),
    };
    let first_line = if form.is_list() { input.line_number() } else { first_line };
    let summary = ReadSummary::new(read_as(form), &naming.pegs, scope, first_line);
    if form.is_list() {
        reader.read_list(input)?;
    }
    reader.read_lines(input)?;
    Ok(reader.completed(summary))
}

fn read_as(form: &Form) -> ReadAs {
    match form {
        Form::List => ReadAs::List,
        Form::Positions(style) | Form::PositionList(style) => {
            ReadAs::Positions { disks: style.disks, is_top_first: style.is_top_first }
        }
        _ => ReadAs::Lines(form.templates()),
    }
}

struct LineReader<'r, L> {
    reading: &'r Reading,
    /// The namings that a later list may use.
    namings: &'r [Naming],
    puzzle: &'r Puzzle,
    listener: &'r mut L,
    is_in_block: bool,
    boundary: Boundary,
    /// No later list begins before this offset.
    list_search_end: u64,
    /// Whether the answer has ended. The rest of a long input is still read, because it may contain
    /// a later answer.
    is_over: bool,
    /// Whether the last line with words could start an outline of the recursion.
    may_be_in_outline: bool,
    positions: Sequence<'r>,
    /// Where the list or the table is truncated.
    cut: Option<Excerpt>,
    audit: Audit,
    suspects: Suspects,
    skipped_lines: u64,
}

impl<L: Listener> LineReader<'_, L> {
    fn read_lines(&mut self, input: &mut Input) -> Result<()> {
        let mut meanings: Cache<String, Meaning> = Cache::new(MEBIBYTE);
        let mut follower = Follower::new(input);
        while !self.is_done(input) {
            let line = input.line()?;
            if line.is_empty() {
                break;
            }
            let bytes = line.len();
            let meaning = meanings.get(line, || self.meaning_of(line), Meaning::bytes);
            if input.is_past_head() && self.starts_over(meaning, input)? {
                bail!(
                    "a new answer may begin on line {}, which is after the first 1 MiB; \
                     remove everything except the final answer",
                    input.line_number()
                );
            }
            let has_moved = self.take(meaning, bytes, input)?;
            if has_moved && self.may_follow() && follower.is_due(input) {
                self.follow(input)?;
            }
            input.check_idle()?;
        }
        Ok(())
    }

    fn completed(mut self, summary: ReadSummary) -> ReadSummary {
        if let Some(excerpt) = self.cut.as_ref().or(self.positions.unfinished()) {
            self.audit.note_cut(excerpt, self.listener);
        }
        ReadSummary {
            disks_from_zero: self.reading.naming.disks_from_zero,
            skipped_lines: self.skipped_lines,
            earlier_moves: self.reading.earlier_moves,
            suspect: self.cut.map(Suspect::Cut).or(self.suspects.likeliest().map(Suspect::Skipped)),
            objection: self.audit.objection(self.listener),
            ..summary
        }
    }

    fn is_done(&self, input: &Input) -> bool {
        self.listener.is_done() || (self.is_over && input.is_short())
    }

    /// Whether the line at the cursor would replace the moves so far.
    #[inline]
    fn starts_over(&mut self, meaning: &Meaning, input: &mut Input) -> Result<bool> {
        match &meaning.content {
            _ if meaning.starts_over => Ok(true),
            _ if self.is_over => Ok(false),
            Content::Moves(claims) if !meaning.follows_words => {
                Ok(self.begins_run(&claims[0], input))
            }
            Content::Other => self.begins_list(input),
            _ => Ok(false),
        }
    }

    fn meaning_of(&self, line: &str) -> Meaning {
        Meaning::of(line, self.reading, self.is_in_block)
    }

    /// Processes the line at the cursor, which is `bytes` long, and advances over it. Returns
    /// whether it was read as moves.
    #[inline]
    fn take(&mut self, meaning: &Meaning, bytes: usize, input: &mut Input) -> Result<bool> {
        let Meaning { content, statement, answer_end, .. } = meaning;
        if self.is_over || matches!(content, Content::Nothing) {
            self.is_over |= answer_end.is_some();
            input.advance(bytes);
            return Ok(false);
        }
        let is_in_outline = self.may_be_in_outline && self.closes_outline(input)?;
        self.is_over = answer_end.is_some();
        self.may_be_in_outline = meaning.may_outline;
        match (content, &self.reading.form) {
            _ if is_in_outline => self.skip(meaning, &Statement::default(), bytes, input)?,
            (Content::Moves(claims), _) if self.is_among_moves(meaning, &claims[0], input)? => {
                self.take_moves(claims, statement, bytes, input)?;
                return Ok(true);
            }
            (Content::Moves(_), _) => {
                let text = self.reading.plain_line(&input.line()?[..answer_end.unwrap_or(bytes)]);
                let tokens = self.reading.naming.split(&text);
                let statement = Statement::of_skipped(&text, &tokens, self.reading);
                self.skip(meaning, &statement, bytes, input)?;
            }
            (Content::Stacks(stacks), _) => {
                if let Some(next) = self.positions.take(stacks, input, self.listener.board())? {
                    self.receive(next, false, input.line_number());
                }
                self.suspects.note_move();
                input.advance_over_move(bytes);
            }
            (Content::OpenQuote, Form::Rows(format, _)) if !self.is_over => {
                self.take_long_row(format, input)?;
            }
            _ => self.skip(meaning, statement, bytes, input)?,
        }
        Ok(false)
    }

    /// Whether the line at the cursor and the next line complete an outline.
    #[cold]
    fn closes_outline(&self, input: &mut Input) -> Result<bool> {
        let ahead = lines(input.ahead(MEBIBYTE)?).take_while(|&(offset, _)| offset < MEBIBYTE);
        let mut texts = ahead
            .filter(|(_, line)| !line.trim().is_empty())
            .map(|(_, line)| self.reading.plain_line(line));
        let Some((middle, below)) = texts.next().zip(texts.next()) else { return Ok(false) };
        let naming = &self.reading.naming;
        Ok(outline::close_outline(&naming.split(&middle), &naming.split(&below)))
    }

    /// Plays the moves in the line at the cursor. `rest` is what the remaining text on the line
    /// states.
    #[inline]
    fn take_moves(
        &mut self,
        claims: &[Claim],
        rest: &Statement,
        bytes: usize,
        input: &mut Input,
    ) -> Result<()> {
        let line = input.line_number();
        for claim in claims {
            self.receive(claim.on(self.listener.board()), claim.step.is_some(), line);
            self.boundary.last_step = claim.step;
        }
        let has_skipped = mem::take(&mut self.boundary.has_skipped);
        self.boundary.spacing = (!has_skipped).then(|| line - self.boundary.last_line);
        self.boundary.last_line = line;
        if !rest.is_empty() {
            self.audit.note_text(rest, line, input.line()?, self.listener);
        }
        self.suspects.note_move();
        input.advance_over_move(bytes);
        Ok(())
    }

    #[inline]
    fn receive(&mut self, next: Result<Move, Unplayable>, is_numbered: bool, line: u64) {
        self.audit.note_move(next.as_ref().ok().copied(), is_numbered, self.listener);
        self.listener.receive(next, line);
    }

    /// Skips the line at the cursor, and gives its `statement` to the audit.
    fn skip(
        &mut self,
        meaning: &Meaning,
        statement: &Statement,
        bytes: usize,
        input: &mut Input,
    ) -> Result<()> {
        let line = input.line_number();
        let text = input.line()?;
        self.audit.note_text(statement, line, text, self.listener);
        self.boundary.has_skipped = true;
        if !self.reading.form.is_list() {
            self.skipped_lines += 1;
            if meaning.names_two_pegs && self.listener.steps() > 0 {
                self.suspects.note(line, text);
            }
        }
        input.advance(bytes);
        Ok(())
    }

    /// Reads a row that has a line ending inside a quoted cell. If the quote is never closed, the
    /// table is truncated here.
    fn take_long_row(&mut self, format: &RowFormat, input: &mut Input) -> Result<()> {
        let ahead = input.ahead(2 * MAX_ROW_BYTES)?;
        let Some(row) = format.row_starting(ahead, &self.reading.naming) else {
            self.cut = Some(Excerpt::ahead(input)?);
            self.is_over = true;
            return Ok(());
        };
        let meaning = self.meaning_of(&ahead[..row.bytes]);
        match &meaning.content {
            Content::Moves(claims) => self.take_moves(claims, &meaning.statement, row.bytes, input),
            _ => self.skip(&meaning, &meaning.statement, row.bytes, input),
        }
    }

    /// Whether the next line can be read without knowing the earlier lines.
    fn may_follow(&self) -> bool {
        !self.is_over && !self.may_be_in_outline && self.audit.is_settled()
    }

    /// Starts the fast path, using the most common wording.
    fn follow(&mut self, input: &mut Input) -> Result<()> {
        let Reading { form, naming, .. } = self.reading;
        let Some(Ok(template)) = form.templates().first().map(|source| Template::for_move(source))
        else {
            return Ok(());
        };
        let is_json = matches!(form, Form::Rows(RowFormat::Objects, _));
        let pegs = if is_json { naming.pegs.json_texts() } else { naming.pegs.to_vec() };
        let layout = Layout::lines(&template, &pegs, &naming.sizes);
        let last_move = follow(input, &layout, self.listener, |text| {
            let is_one_line = text.matches('\n').count() == 1;
            Meaning::of(text, self.reading, self.is_in_block).sure_move().filter(|_| is_one_line)
        })?;
        if last_move.is_some() {
            self.audit.note_move(last_move, self.boundary.last_step.is_some(), self.listener);
            self.boundary.last_step = self.boundary.last_step.and(Some(self.listener.steps()));
            self.boundary.last_line = input.line_number() - 1;
            self.boundary.spacing = Some(1);
        }
        Ok(())
    }
}
