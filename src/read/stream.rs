//! Reading the whole input in the way that inference chose, in constant memory.

use std::{mem, ops::Range};

use anyhow::{Result, ensure};
use memchr::memchr_iter;

use super::{
    account::{Account, Excerpt, ReadAs},
    answer::{ends_in_label, tags},
    cache::{Line, LineCache, LineReader, Repeats, Taken},
    claim::{Claim, Listener},
    exact::{
        item,
        list::{self, End, Manner},
        position::{Position, Stack, brackets, is_position},
        rows::MOST_ROW_BYTES,
    },
    infer::{Form, Inference, Reading, read_line},
    input::{Input, MEBIBYTE},
};
use crate::notation::{Token, plain};

/// Hands the listener each move until it is done. An error means that the text is unreadable.
pub fn stream(
    mut input: Input,
    inference: &Inference,
    listener: &mut impl Listener,
) -> Result<Account> {
    let head = input.head();
    let ((answer, reading), is_whole) = (inference.choose(head), head.len() < MEBIBYTE);
    let Reading { form, naming, span, .. } = &reading;
    let start = answer.as_ref().map_or(0, |answer| answer.span.start);
    let last = if is_whole { start.saturating_add(span.end) } else { usize::MAX };
    let is_list = matches!(form, Form::List);
    input.skip(if is_list { start + span.start } else { start });

    let mut account = Account::new(read_as(form), &naming.pegs, input.line);
    account.disks_from_zero = naming.disks_from_zero;
    let claim = |item: &str| item::fields(item)?.claim(naming);
    if is_list && let End::Cut(found) = list::read(&mut input, Manner::Lenient, claim, listener)? {
        account.suspect = Some(found);
    }
    let mut lines = Lines {
        reading: &reading,
        moves: start + span.start..last,
        is_block: answer.as_ref().is_some_and(|answer| answer.is_block),
        is_over: is_list,
        listener,
        stacks: Vec::new(),
        suspects: Suspects::default(),
        skipped: 0,
        head_bytes: input.head_bytes,
        is_whole,
    };
    lines.read(&mut input)?;
    account.suspect = account.suspect.or(lines.suspects.likeliest());
    Ok(Account { skipped_lines: lines.skipped, answer: answer.map(|it| it.span), ..account })
}

fn read_as(form: &Form) -> ReadAs {
    match form {
        Form::List => ReadAs::List,
        Form::Positions => ReadAs::Positions,
        Form::Rows(_, template) => ReadAs::Lines(vec![template.clone()]),
        Form::Lines(all) => ReadAs::Lines(all.iter().map(|it| it.template.clone()).collect()),
    }
}

/// What a line says, wherever it stands.
struct Entry {
    says: Says,
    names_two_pegs: bool,
    ends_answer: bool,
    /// Whether it puts all that came before it in doubt.
    starts_over: bool,
}

enum Says {
    Moves(Vec<Claim>),
    /// A position, or one peg of it.
    Stacks(Vec<Stack>),
    /// A row that goes on in the next line.
    OpenQuote,
    Other,
    Nothing,
}

struct Lines<'a, L> {
    reading: &'a Reading,
    /// From the offset of the first line that may be a move to that of the last.
    moves: Range<usize>,
    head_bytes: usize,
    is_whole: bool,
    is_block: bool,
    is_over: bool,
    listener: &'a mut L,
    /// The pegs so far of a position that takes a line for each.
    stacks: Vec<Stack>,
    suspects: Suspects,
    skipped: u64,
}

impl<L: Listener> Lines<'_, L> {
    fn read(&mut self, input: &mut Input) -> Result<()> {
        let mut cache = LineCache::new(match self.reading.form {
            Form::Positions => Repeats::Nothing,
            _ if self.reading.is_numbered => Repeats::AllButTheStep,
            _ => Repeats::All,
        });
        while !self.is_done() {
            cache.read(input, self)?;
            if self.is_done() || input.ahead(1)?.is_empty() {
                break;
            }
            let (line, entry) =
                (input.line, self.parse(&String::from_utf8_lossy(input.lines(0)?)).0);
            ensure!(
                !(entry.starts_over && input.is_past_head()),
                "line {line} ends a draft or begins an answer after the first 1 MiB; give only the answer"
            );
            self.long_row(input)?;
        }
        Ok(())
    }

    /// Once the list or the answer block is over, no line is a move, but the limits still hold.
    fn is_done(&self) -> bool {
        self.listener.is_done() || (self.is_over && self.is_whole)
    }

    /// Reads a row with a line break in a cell. One whose quote is never closed cuts the table short.
    fn long_row(&mut self, input: &mut Input) -> Result<()> {
        let (line, ahead) = (input.line, input.ahead(2 * MOST_ROW_BYTES)?);
        let Form::Rows(rows, _) = &self.reading.form else { return Ok(()) };
        match rows.first(ahead) {
            Some((fields, length)) => {
                if let Some(claim) = fields.and_then(|it| it.row_claim(&self.reading.naming)) {
                    self.listener.hear_claim(&claim, line);
                    input.last_move = input.offset;
                }
                input.skip(length);
            }
            None => (self.suspects.between, self.is_over) = (Some(Excerpt::new(line, ahead)), true),
        }
        Ok(())
    }

    /// The first position may be the start itself.
    fn follow(&mut self, stacks: &[Stack], line: u64) {
        self.stacks.extend_from_slice(stacks);
        if self.stacks.len() >= self.reading.naming.pegs.len() {
            let (position, board) =
                (Position::of(mem::take(&mut self.stacks)), self.listener.board());
            if self.suspects.has_moved || !position.is(board) {
                self.listener.hear(position.after(board), line);
            }
            self.suspects.moved();
        }
    }
}

impl<L: Listener> LineReader for Lines<'_, L> {
    type Meaning = Entry;

    fn parse(&self, line: &str) -> (Entry, Option<u64>) {
        let Reading { form, naming, .. } = self.reading;
        let end = tags(if self.is_block { line } else { "" })
            .find(|tag| !tag.is_draft)
            .map(|tag| tag.span.start);
        let raw = &line[..end.unwrap_or(line.len())];
        let text = plain(raw);
        let pairs = if matches!(form, Form::Positions) { brackets(&text) } else { Vec::new() };
        let stacks = Vec::from_iter(pairs.iter().map(|pair| pair.stack(naming)));
        let has_stacks = is_position(&pairs, naming.pegs.len())
            || matches!(&stacks[..], [only] if only.peg.is_some());
        let tokens = if has_stacks { Vec::new() } else { naming.split(&text) };
        let says = match form {
            _ if text.trim().is_empty() => Says::Nothing,
            Form::Positions if has_stacks => Says::Stacks(stacks),
            Form::Lines(all) => {
                read_line(all, &text, &tokens, naming).map_or(Says::Other, Says::Moves)
            }
            Form::Rows(rows, _) => match rows.first(raw.as_bytes()) {
                Some((fields, _)) => fields
                    .and_then(|it| it.row_claim(naming))
                    .map_or(Says::Other, |it| Says::Moves(vec![it])),
                None => Says::OpenQuote,
            },
            _ => Says::Other,
        };
        let step = if let Says::Moves(claims) = &says { claims[0].step } else { None };
        let has_label = memchr_iter(b'[', line.as_bytes()).any(|at| ends_in_label(&line[..at]));
        let starts_over = has_label || tags(line).any(|tag| tag.is_draft || !tag.closes);
        (
            Entry {
                says,
                names_two_pegs: names_two_pegs(&tokens),
                ends_answer: end.is_some(),
                starts_over,
            },
            step,
        )
    }

    #[inline(always)]
    fn take(&mut self, entry: &Entry, Line { text, offset, number }: Line) -> Taken {
        if self.is_done() || (entry.starts_over && offset >= self.head_bytes) {
            return Taken::Not;
        } else if self.is_over {
            return Taken::AsOther;
        }
        let is_among_moves = self.moves.start <= offset && offset <= self.moves.end;
        self.is_over = entry.ends_answer;
        match &entry.says {
            Says::Moves(claims) if is_among_moves => {
                self.suspects.moved();
                for claim in claims {
                    self.listener.hear_claim(claim, number);
                }
                return Taken::AsMove;
            }
            Says::Stacks(stacks) => {
                self.follow(stacks, number);
                return Taken::AsMove;
            }
            Says::OpenQuote if offset >= self.moves.start && !self.is_over => return Taken::Not,
            Says::Nothing => {}
            _ => {
                self.suspects.skipped(|| entry.names_two_pegs.then(|| Excerpt::new(number, text)));
                self.skipped += 1;
            }
        }
        Taken::AsOther
    }

    fn plain_move(entry: &Entry) -> Option<&Claim> {
        let Says::Moves(claims) = &entry.says else { return None };
        claims.first().filter(|_| claims.len() == 1 && !entry.ends_answer && !entry.starts_over)
    }

    fn take_all(&mut self, claims: &[Claim], line: u64) -> bool {
        let is_listening = !self.is_over && !self.is_done();
        if is_listening {
            self.suspects.moved();
            self.listener.hear_all(claims, line);
        }
        is_listening
    }
}

/// In any letter case, but the article "a" twice is no pair.
fn names_two_pegs(tokens: &[Token]) -> bool {
    let mut pegs = tokens.iter().filter(|token| token.peg.is_some());
    pegs.next().is_some_and(|first| pegs.any(|next| next.is_peg() || next.peg != first.peg))
}

/// Skipped lines that name two pegs: just before the moves, between them, and since the last.
#[derive(Default)]
struct Suspects {
    before: Option<Excerpt>,
    between: Option<Excerpt>,
    latest: Option<Excerpt>,
    has_moved: bool,
}

impl Suspects {
    #[inline]
    fn moved(&mut self) {
        if self.latest.is_some() && self.between.is_none() {
            *if self.has_moved { &mut self.between } else { &mut self.before } = self.latest.take();
        }
        self.has_moved = true;
    }

    fn skipped(&mut self, suspect: impl FnOnce() -> Option<Excerpt>) {
        if !self.has_moved || self.latest.is_none() {
            self.latest = suspect();
        }
    }

    fn likeliest(self) -> Option<Excerpt> {
        self.between.or(self.before).or(self.latest.filter(|_| self.has_moved))
    }
}
