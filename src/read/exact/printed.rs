//! A text that is, line by line, what `solve` prints in one format.

use anyhow::Result;
use hanoi::Move;
use serde_json::json;

use super::{
    lines::Lines,
    pattern::{Pattern, Stated},
};
use crate::{
    notation::{Field, Format, Part, Puzzle, Template, quote},
    read::{
        account::{Excerpt, Flaw, FlawKind},
        cache::{Line, LineCache, LineReader, Repeats, Taken, around_digits},
        claim::{Claim, Listener},
    },
};

pub struct Grammar {
    pub format: Format,
    header: Vec<Pattern>,
    /// The lines of one move.
    record: Vec<Pattern>,
    footer: Vec<Pattern>,
    needs_footer: bool,
}

impl Grammar {
    pub fn new(format: Format, needs_footer: bool, puzzle: &Puzzle) -> Self {
        let patterns = |template: Option<&Template>| {
            let lines = template.map(Template::lines).unwrap_or_default();
            Vec::from_iter(
                lines.into_iter().map(|it| Pattern::new(it, &format.pegs, &puzzle.sizes)),
            )
        };
        let (header, footer) = (patterns(format.header.as_ref()), patterns(format.footer.as_ref()));
        Self { header, record: patterns(Some(&format.line)), footer, needs_footer, format }
    }

    /// A line of the format that could be misread.
    pub fn ambiguity(&self) -> Option<String> {
        let mut totals = self.header.iter().chain(&self.footer);
        let of_moves = self.record.iter().find_map(|pattern| pattern.ambiguity(Some("1")));
        of_moves.or_else(|| totals.find_map(|pattern| pattern.ambiguity(None)))
    }

    /// Whether a text in this format can begin with the line.
    pub fn opens_with(&self, line: &str) -> bool {
        self.header.iter().chain(&self.record).take(1).any(|first| fits(first, line, None))
    }

    /// Reads up to the first flaw. Returns it, and how many lines there were beside the moves.
    pub fn read(
        &self,
        lines: Lines,
        puzzle: &Puzzle,
        listener: &mut impl Listener,
    ) -> Result<(Option<Flaw>, u64)> {
        let mut reader =
            Reader { grammar: self, puzzle, lines, listener, moves: 0, totals: Vec::new() };
        let flaw = match reader.text() {
            Ok(()) => None,
            Err(Stop::Flaw(flaw)) => Some(flaw),
            Err(Stop::Unreadable(error)) => return Err(error),
        };
        Ok((flaw, reader.totals.len() as u64))
    }

    /// Where a move is one line, the cache can stand in for its pattern. A step must be the line's
    /// first digits, and no other digits may touch it.
    fn repeats(&self) -> Repeats {
        let [line] = &self.record[..] else { return Repeats::Nothing };
        let has_digits = |part: &Part| !matches!(part, Part::Text(text) if !text.contains(|it: char| it.is_ascii_digit()));
        match &line.parts[line.parts.iter().position(has_digits).unwrap_or(0)..] {
            _ if line.has(Field::Position) => Repeats::Nothing,
            _ if !line.has(Field::Step) => Repeats::All,
            [Part::Field(Field::Step), Part::Text(next), rest @ ..]
                if !next.starts_with(|it: char| it.is_ascii_digit())
                    && !rest.contains(&Part::Field(Field::Step)) =>
            {
                Repeats::AllButTheStep
            }
            _ => Repeats::Nothing,
        }
    }
}

fn fits(pattern: &Pattern, line: &str, count: Option<&str>) -> bool {
    pattern.fits(line, count, &mut Stated::default())
}

enum Stop {
    Flaw(Flaw),
    Unreadable(anyhow::Error),
}

impl From<anyhow::Error> for Stop {
    fn from(error: anyhow::Error) -> Self {
        Self::Unreadable(error)
    }
}

struct Reader<'r, 'a, L> {
    grammar: &'r Grammar,
    puzzle: &'r Puzzle,
    lines: Lines<'r, 'a>,
    listener: &'r mut L,
    moves: u64,
    /// The lines of the header and the footer with their numbers, for when the total is known.
    totals: Vec<(&'r Pattern, String, u64)>,
}

impl<'r, L: Listener> Reader<'r, '_, L> {
    fn text(&mut self) -> Result<(), Stop> {
        let Grammar { header, footer, needs_footer, .. } = self.grammar;
        if !self.lines.peek()? {
            return Ok(());
        }
        self.frame(header)?;
        self.records()?;
        if self.listener.is_done() {
            return Ok(());
        }
        if *needs_footer || self.lines.peek()? {
            self.frame(footer)?;
        }
        if self.lines.peek()? {
            return Err(self.flaw(FlawKind::Format, "nothing after the total"));
        }
        let total = self.moves.to_string();
        match self.totals.iter().find(|(pattern, text, _)| !fits(pattern, text, Some(&total))) {
            Some((pattern, text, line)) => {
                let found = Excerpt::new(*line, text.as_bytes());
                let expected = quote(&Part::fill(&pattern.parts, |_| &total));
                Err(Stop::Flaw(Flaw::new(FlawKind::Total, self.moves + 1, found, &expected)))
            }
            None => Ok(()),
        }
    }

    /// Reads a header or a footer.
    fn frame(&mut self, patterns: &'r [Pattern]) -> Result<(), Stop> {
        for pattern in patterns {
            if !self.lines.peek()? || !fits(pattern, &self.lines.text, None) {
                return Err(self.misfit(FlawKind::Format, pattern, self.moves));
            }
            self.totals.push((pattern, self.lines.text.clone(), self.lines.input.line));
            self.lines.take();
        }
        Ok(())
    }

    fn records(&mut self) -> Result<(), Stop> {
        let repeats = self.grammar.repeats();
        let mut cache = LineCache::new(repeats);
        while !self.listener.is_done() {
            if repeats != Repeats::Nothing && self.lines.input.is_past_head() {
                let is_numbered = repeats == Repeats::AllButTheStep;
                cache.read(
                    self.lines.input,
                    &mut Shortcut { grammar: self.grammar, is_numbered, listener: self.listener },
                )?;
                self.moves = self.listener.steps();
            }
            if self.listener.is_done() || !self.lines.peek()? || self.is_at_footer()? {
                break;
            }
            self.record()?;
        }
        Ok(())
    }

    /// Where a total looks like a move, as `12` does under `{from}{to}`, it is the one at the end.
    fn is_at_footer(&mut self) -> Result<bool> {
        let Grammar { record, footer, .. } = self.grammar;
        let line = &self.lines.text;
        Ok(footer.first().is_some_and(|first| fits(first, line, None))
            && (!fits(&record[0], line, Some(&(self.moves + 1).to_string()))
                || self.lines.are_left(footer.len())?))
    }

    /// The move is played as soon as it has been told, so that the first fault is met first.
    fn record(&mut self) -> Result<(), Stop> {
        let Grammar { record, format, .. } = self.grammar;
        let is_named = format.line.names_the_move();
        let tells = |pattern: &Pattern| {
            [Field::Disk, Field::From, Field::To].iter().any(|&field| pattern.has(field))
                || (!is_named && pattern.has(Field::Position))
        };
        let telling = record.iter().rposition(tells).unwrap_or(0);
        let (mut stated, step) = (Stated::default(), (self.moves + 1).to_string());
        for (at, pattern) in record.iter().enumerate() {
            if (at > 0 && !self.lines.peek()?)
                || !pattern.fits(&self.lines.text, Some(&step), &mut stated)
            {
                let miscounts =
                    pattern.has(Field::Step) && pattern.fits(&self.lines.text, None, &mut stated);
                let kind = if miscounts { FlawKind::Step } else { FlawKind::Format };
                return Err(self.misfit(kind, pattern, self.moves + 1));
            }
            if at == telling {
                self.play(&stated, is_named)?;
            }
            if self.listener.is_done() {
                return Ok(());
            }
            if let Some(position) = stated.position.take_if(|_| at >= telling)
                && (is_named || at > telling)
                && !position.is(self.listener.board())
            {
                let truth = json!(self.puzzle.sizes.position(self.listener.board())).to_string();
                return Err(
                    self.flaw(FlawKind::Position, &format!("the position {}", quote(&truth)))
                );
            }
            self.lines.take();
        }
        (self.moves, self.lines.input.last_move) = (self.moves + 1, self.lines.input.offset);
        Ok(())
    }

    fn play(&mut self, Stated { claim, position }: &Stated, is_named: bool) -> Result<(), Stop> {
        let (board, line) = (self.listener.board(), self.lines.input.line);
        let next = position
            .as_ref()
            .filter(|_| !is_named)
            .map_or_else(|| claim.on(board), |it| it.after(board));
        if next.is_ok_and(|next| !claim.agrees_with(next)) {
            return Err(self.flaw(FlawKind::Position, "the position that the stated move leads to"));
        }
        self.listener.hear(next, line);
        Ok(())
    }

    /// The flaw of a line that does not fit, with a legal move to show what would.
    fn misfit(&self, kind: FlawKind, pattern: &Pattern, count: u64) -> Stop {
        let (Puzzle { rules, sizes, .. }, mut board) = (self.puzzle, self.listener.board().clone());
        let legal = board.legal_moves(*rules).first().copied();
        let Move { disk, from, to } = legal
            .filter(|&it| board.play(*rules, it).is_ok())
            .unwrap_or(Move { disk: 0, from: 0, to: 1 });
        let size = if legal.is_some() { sizes.of(disk) } else { 1 }.to_string();
        let (count, position) = (count.to_string(), json!(sizes.position(&board)).to_string());
        let example = Part::fill(&pattern.parts, |field| match field {
            Field::Disk => &size,
            Field::From => &self.grammar.format.pegs[from],
            Field::To => &self.grammar.format.pegs[to],
            Field::Position => &position,
            Field::Step | Field::Total => &count,
        });
        let what = match kind {
            FlawKind::Step => &format!("step {count} in a line"),
            _ if pattern.has(Field::Total) => "the total in a line",
            _ => "a line",
        };
        self.flaw(kind, &format!("{what} such as {}", quote(&example)))
    }

    fn flaw(&self, kind: FlawKind, expected: &str) -> Stop {
        Stop::Flaw(Flaw::new(kind, self.moves + 1, self.lines.excerpt(), expected))
    }
}

/// Takes the lines that are plainly the next move, and leaves all else to the [`Reader`].
struct Shortcut<'s, L> {
    grammar: &'s Grammar,
    is_numbered: bool,
    listener: &'s mut L,
}

impl<L: Listener> LineReader for Shortcut<'_, L> {
    type Meaning = Option<Claim>;

    fn parse(&self, line: &str) -> (Option<Claim>, Option<u64>) {
        let (Grammar { record, footer, .. }, mut stated) = (self.grammar, Stated::default());
        let is_move = record[0].fits(line.trim(), None, &mut stated)
            && !footer.first().is_some_and(|first| fits(first, line.trim(), None));
        let step = stated.claim.step;
        (is_move.then_some(stated.claim), step)
    }

    #[inline(always)]
    fn take(&mut self, claim: &Option<Claim>, line: Line) -> Taken {
        match claim {
            Some(claim)
                if !self.listener.is_done()
                    && (!self.is_numbered
                        || spells(around_digits(line.text).1, self.listener.steps() + 1)) =>
            {
                self.listener.hear_claim(claim, line.number);
                Taken::AsMove
            }
            _ => Taken::Not,
        }
    }

    fn plain_move(claim: &Option<Claim>) -> Option<&Claim> {
        claim.as_ref()
    }

    fn take_all(&mut self, claims: &[Claim], line: u64) -> bool {
        !self.listener.is_done() && {
            self.listener.hear_all(claims, line);
            true
        }
    }
}

#[inline]
fn spells(digits: &[u8], step: u64) -> bool {
    let value = |value: u64, digit: &u8| value.wrapping_mul(10).wrapping_add((digit - b'0').into());
    digits.len() as u32 == step.ilog10() + 1 && digits.iter().fold(0, value) == step
}
