//! Reads an answer that must match the output of `solve` line by line, in one format.

use anyhow::Result;
use hanoi::Move;
use serde_json::json;

use super::{
    grammar::Grammar,
    lines::{TrimmedLine, Until},
};
use crate::{
    notation::{Field, MAX_QUOTED, Part, Puzzle, quote},
    verify::read::{
        claim::Listener,
        error::{AnswerError, Reason},
        excerpt::Excerpt,
        follow::{Follower, follow},
        input::Input,
        pattern::{Number, Pattern, Stated},
        summary::{ReadAs, ReadSummary, Scope},
    },
};

/// Reads from the cursor up to the first error.
pub fn read(
    grammar: &Grammar,
    puzzle: &Puzzle,
    input: &mut Input,
    until: Until,
    listener: &mut impl Listener,
) -> Result<ReadSummary> {
    let read_as = ReadAs::Lines(vec![grammar.template.clone()]);
    let summary = ReadSummary::new(read_as, &puzzle.pegs, Scope::Strict, input.line_number());
    let mut reader =
        PrintedReader { grammar, puzzle, input, until, listener, moves: 0, frame: Vec::new() };
    let malformed = match reader.read_all() {
        Ok(()) => None,
        Err(Stop::Malformed(error)) => Some(error),
        Err(Stop::Unreadable(error)) => return Err(error),
    };
    Ok(ReadSummary { malformed, skipped_lines: reader.frame.len() as u64, ..summary })
}

enum Stop {
    Malformed(AnswerError),
    Unreadable(anyhow::Error),
}

impl From<anyhow::Error> for Stop {
    fn from(error: anyhow::Error) -> Self {
        Self::Unreadable(error)
    }
}

struct PrintedReader<'r, 'a, L> {
    grammar: &'r Grammar,
    puzzle: &'r Puzzle,
    input: &'r mut Input<'a>,
    until: Until,
    listener: &'r mut L,
    /// The number of moves whose lines have all been read.
    moves: u64,
    /// The lines of the header and the footer, kept until the total is known.
    frame: Vec<(&'r Pattern, TrimmedLine)>,
}

impl<'r, L: Listener> PrintedReader<'r, '_, L> {
    fn read_all(&mut self) -> Result<(), Stop> {
        let grammar = self.grammar;
        if self.next_line()?.is_none() {
            return Ok(());
        }
        self.read_frame(&grammar.header)?;
        self.read_moves()?;
        if self.listener.is_done() {
            return Ok(());
        }
        if grammar.needs_footer || self.next_line()?.is_some() {
            self.read_frame(&grammar.footer)?;
        }
        if let Some(line) = self.next_line()? {
            return Err(self.error(Reason::WrongFormat, line.excerpt(), "nothing after the total"));
        }
        self.check_total()
    }

    /// Reads a header or a footer. The value of its total is checked later.
    fn read_frame(&mut self, patterns: &'r [Pattern]) -> Result<(), Stop> {
        for pattern in patterns {
            match self.next_line()? {
                Some(line) if pattern.fits(&line.text, Number::Any) => {
                    self.input.advance(line.bytes);
                    self.frame.push((pattern, line));
                }
                found => return Err(self.mismatch(pattern, found, self.moves)),
            }
        }
        Ok(())
    }

    fn check_total(&self) -> Result<(), Stop> {
        let total = self.moves.to_string();
        for (pattern, line) in &self.frame {
            if !pattern.fits(&line.text, Number::Exactly(self.moves)) {
                let expected = quote(&Part::fill(&pattern.parts, |_| &total));
                return Err(self.error(Reason::WrongTotal, line.excerpt(), &expected));
            }
        }
        Ok(())
    }

    fn read_moves(&mut self) -> Result<(), Stop> {
        let grammar = self.grammar;
        let mut follower = Follower::new(self.input);
        while !self.listener.is_done()
            && let Some(line) = self.next_line()?
        {
            let step = Number::Exactly(self.moves + 1);
            if self.is_footer(&line, step)? {
                break;
            }
            self.read_move(line, step)?;
            if follower.is_due(self.input) {
                follow(self.input, &grammar.layout, self.listener, |text| grammar.sure_move(text))?;
            }
            self.moves = self.listener.steps();
        }
        Ok(())
    }

    /// Whether the line begins the footer. A total can look like a move, as `12` does with
    /// `{from}{to}`. Such a line is the footer only at the end of the answer.
    fn is_footer(&mut self, line: &TrimmedLine, step: Number) -> Result<bool> {
        if !self.grammar.may_be_footer(&line.text) {
            return Ok(false);
        }
        let may_be_move = self.grammar.record[0].fits(&line.text, step);
        Ok(!may_be_move || self.until.leaves(self.grammar.footer.len(), self.input)?)
    }

    /// Reads the lines of one move. The move is played as soon as it is identified, so that errors
    /// are found in the order in which they appear.
    fn read_move(&mut self, first_line: TrimmedLine, step: Number) -> Result<(), Stop> {
        let Grammar { record, deciding_line, .. } = self.grammar;
        let mut stated = Stated::default();
        let mut first_line = Some(first_line);
        for (at, pattern) in record.iter().enumerate() {
            let found = if at == 0 { first_line.take() } else { self.next_line()? };
            let line = match found {
                Some(line) if pattern.read(&line.text, step, &mut stated) => line,
                Some(line) if pattern.read(&line.text, Number::Any, &mut stated) => {
                    return Err(self.wrong_step(pattern, &line));
                }
                found => return Err(self.mismatch(pattern, found, self.moves + 1)),
            };
            if at == *deciding_line {
                self.play(&mut stated, &line)?;
            }
            if self.listener.is_done() {
                break;
            }
            if at >= *deciding_line {
                self.check_position(&mut stated, &line)?;
            }
            self.input.advance_over_move(line.bytes);
        }
        Ok(())
    }

    fn play(&mut self, stated: &mut Stated, line: &TrimmedLine) -> Result<(), Stop> {
        let board = self.listener.board();
        let next = match stated.position.take_if(|_| !self.grammar.names_moves) {
            Some(position) => position.after(board),
            None => stated.claim.on(board),
        };
        if next.as_ref().is_ok_and(|&next| !stated.claim.agrees_with(next)) {
            let expected = "the position that the stated move leads to";
            return Err(self.error(Reason::WrongPosition, line.excerpt(), expected));
        }
        self.listener.receive(next, line.number);
        Ok(())
    }

    /// Checks that a position printed with a move matches the board after that move.
    fn check_position(&self, stated: &mut Stated, line: &TrimmedLine) -> Result<(), Stop> {
        let board = self.listener.board();
        if stated.position.take().is_none_or(|position| position.is(board)) {
            return Ok(());
        }
        let expected = format!("the position {}", quote(&json!(self.shown_position()).to_string()));
        Err(self.error(Reason::WrongPosition, line.excerpt(), &expected))
    }

    fn next_line(&mut self) -> Result<Option<TrimmedLine>> {
        self.until.next_line(self.input)
    }

    /// Returns the error for a line that does not match or is missing.
    fn mismatch(&self, pattern: &Pattern, found: Option<TrimmedLine>, number: u64) -> Stop {
        let found = match found {
            Some(line) => line.excerpt(),
            None => Excerpt::new(self.input.line_number(), ""),
        };
        let what = if pattern.has(Field::Total) { "the total in a line" } else { "a line" };
        let expected = format!("{what} such as {}", self.example(pattern, number));
        self.error(Reason::WrongFormat, found, &expected)
    }

    fn wrong_step(&self, pattern: &Pattern, line: &TrimmedLine) -> Stop {
        let step = self.moves + 1;
        let expected = format!("step {step} in a line such as {}", self.example(pattern, step));
        self.error(Reason::WrongStep, line.excerpt(), &expected)
    }

    /// Returns a quoted example of a valid line here, with a legal move if there is one.
    fn example(&self, pattern: &Pattern, number: u64) -> String {
        let legal = self.listener.board().legal_moves(self.puzzle.rules).first().copied();
        let next = legal.unwrap_or(Move { disk: 1, from: 0, to: 1 });
        let position = pattern.has(Field::Position).then(|| self.position_after(legal));
        quote(&pattern.example(next, &number.to_string(), &position.unwrap_or_default()))
    }

    fn position_after(&self, legal: Option<Move>) -> String {
        let mut position = self.shown_position();
        if let Some(Move { disk, from, to }) = legal {
            position[from].pop();
            position[to].push(self.puzzle.sizes.of(disk));
        }
        json!(position).to_string()
    }

    /// Returns the disk sizes on each peg, limited to about as many as a quotation shows. The limit
    /// saves time, because one input can have thousands of possible answers with errors.
    fn shown_position(&self) -> Vec<Vec<u64>> {
        let sizes = |peg: &Vec<usize>| {
            peg.iter().take(MAX_QUOTED).map(|&disk| self.puzzle.sizes.of(disk)).collect()
        };
        self.listener.board().pegs().iter().map(sizes).collect()
    }

    fn error(&self, reason: Reason, found: Excerpt, expected: &str) -> Stop {
        Stop::Malformed(AnswerError::unexpected(reason, self.moves + 1, found, expected))
    }
}
