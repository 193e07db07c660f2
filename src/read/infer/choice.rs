//! Gathering the plausible readings of a text's head.

use std::{mem, ops::Range};

use anyhow::{Result, bail, ensure};
use indexmap::IndexSet;

use super::{
    joining::Joiner,
    lists::lists,
    reading::{Form, Line, Reading},
    tables::tables,
    trial::{LUCKY_MOVES, OPENING_MOVES, Trial},
    wording::Wording,
};
use crate::{
    notation::{Field, Naming, Part, Puzzle, Template, plain, quote, words},
    read::{
        answer::{self, Answer},
        exact::{
            pattern::Pattern,
            position::{Brackets, are_labelled, brackets, is_position},
        },
        input::{MEBIBYTE, line_length},
    },
};

pub struct Inference {
    puzzle: Puzzle,
    namings: Vec<Naming>,
    is_given: bool,
    /// The user's wording under each naming, unless their template leaves the move to a position.
    given: Vec<Wording>,
}

/// A line that is not blank, and which of the distinct lines it is: most lines of a long solution
/// are repeats, and need no second look.
struct Repeat {
    offset: usize,
    follows_blank: bool,
    of: usize,
}

impl Inference {
    pub fn new(puzzle: &Puzzle, template: Option<&Template>) -> Result<Self> {
        let (namings, mut given) = (Naming::all(puzzle), Vec::new());
        if let Some(template) = template {
            let has_positions = template.has(Field::Position);
            let tells = |line: &Vec<Part>| {
                Part::name_the_move(line)
                    && (!has_positions || line.contains(&Part::Field(Field::From)))
            };
            let line = template.lines().into_iter().find(tells);
            ensure!(
                line.is_some() || has_positions,
                "--template {}: keep {{to}} on one line with {{from}} or {{disk}}, or add --strict",
                quote(&template.source)
            );
            for (line, naming) in line.iter().cycle().zip(&namings) {
                let pattern = Pattern::new(line.clone(), &naming.pegs, &puzzle.sizes);
                if let Some(line) = pattern.ambiguity(None).filter(|_| given.is_empty()) {
                    bail!(
                        "the line {} could be misread; put a space or punctuation between the placeholders",
                        quote(&line)
                    );
                }
                given.push(Wording::given(pattern, &template.source, puzzle.sizes.len()));
            }
        }
        Ok(Self { puzzle: puzzle.clone(), namings, is_given: template.is_some(), given })
    }

    /// The part of the head that counts, unless all is a draft, and how to read it.
    pub fn choose(&self, head: &str) -> (Option<Answer>, Reading) {
        let mut places = answer::places(head);
        for answer in &places {
            if let Some(reading) = self.best_reading(&head[answer.span.clone()]) {
                return (Some(answer.clone()), reading);
            }
        }
        (places.pop(), Reading::new(Form::Lines(Vec::new()), self.namings[0].clone()))
    }

    fn best_reading(&self, text: &str) -> Option<Reading> {
        let Self { puzzle, namings, is_given, .. } = self;
        let lists = lists(text, namings);
        let list = lists.iter().max_by_key(|list| (list.is_labelled, !list.items.is_empty()));
        let mut trials = Vec::from_iter(list.map(|list| list.trial(puzzle, namings)));
        if !is_given && list.is_some_and(|list| list.is_labelled) {
            return trials.pop().map(|trial| trial.reading);
        }
        let (distinct, mut order) = distinct_lines(text);
        if !is_given {
            leave_out(&mut order, lists.into_iter().map(|list| list.span), &distinct);
            let mut is_new = vec![true; distinct.len()];
            let firsts = order.iter().filter(|line| mem::take(&mut is_new[line.of]));
            for table in tables(text, firsts.map(|line| (line.offset, distinct[line.of])), namings)
            {
                trials.extend(self.under_each_naming(table.rows.len(), |naming, _| {
                    vec![table.trial(puzzle, naming)]
                }));
                leave_out(
                    &mut order,
                    table.header.into_iter().chain(table.rows.into_iter().map(|(span, ..)| span)),
                    &distinct,
                );
            }
        }
        let mut texts = vec![Default::default(); distinct.len()];
        order.iter().for_each(|line| texts[line.of] = distinct[line.of]);
        self.best_with_lines(trials, &texts, &order)
    }

    /// Positions count where there are no moves but a stray title.
    fn best_with_lines(
        &self,
        mut trials: Vec<Trial>,
        texts: &[&str],
        order: &[Repeat],
    ) -> Option<Reading> {
        let texts = Vec::from_iter(texts.iter().map(|text| plain(text)));
        let split = Vec::from_iter(texts.iter().map(|text| words(text)));
        let pairs = Vec::from_iter(texts.iter().map(|text| brackets(text)));
        let (has_position, positions) = self.positions(order, &pairs);
        trials.extend(self.under_each_naming(order.len(), |naming, given| {
            // Most namings have no name in the text, and need no tokens made.
            if given.is_none() && (self.is_given || !split.iter().any(|words| naming.is_in(words)))
            {
                return Vec::new();
            }
            let tokens = Vec::from_iter(
                texts.iter().zip(&split).map(|(text, words)| naming.tokens(text, words)),
            );
            let line =
                |(&Repeat { offset, follows_blank, of }, &has_position): (&Repeat, &bool)| Line {
                    offset,
                    follows_blank,
                    text: &texts[of],
                    tokens: &tokens[of],
                    has_position,
                };
            let lines = Vec::from_iter(order.iter().zip(&has_position).map(line));
            Joiner::new(&lines, &self.puzzle, naming).trials(given)
        }));
        let best = Trial::best(trials);
        let has_moves =
            |best: &Trial| best.played >= OPENING_MOVES || 2 * best.moves >= positions.len();
        if !self.given.is_empty() || positions.is_empty() || best.as_ref().is_some_and(has_moves) {
            return best.map(|best| best.reading);
        }
        let mut naming = self.labelling(&positions[0]).unwrap_or(&self.namings[0]).clone();
        naming.disks_from_zero = positions[0].iter().any(|pair| pair.numbers.contains(&Some(0)));
        Some(Reading::new(Form::Positions, naming))
    }

    /// Once a naming reads nearly all of so many lines, and plays, no further one is tried.
    fn under_each_naming(
        &self,
        lines: usize,
        mut run: impl FnMut(&Naming, Option<&Wording>) -> Vec<Trial>,
    ) -> Vec<Trial> {
        let mut trials = Vec::new();
        let is_sure = |it: &Trial| it.played > LUCKY_MOVES && it.sound + 1 >= lines;
        for (at, naming) in self.namings.iter().enumerate() {
            if !trials.iter().any(is_sure) {
                trials.extend(run(naming, self.given.get(at)));
            }
        }
        trials
    }

    /// Whether each line has a position or a part of one, and the positions. One may take a line for
    /// each peg, if they are labelled.
    fn positions<'t>(
        &self,
        order: &[Repeat],
        pairs: &[Vec<Brackets<'t>>],
    ) -> (Vec<bool>, Vec<Vec<Brackets<'t>>>) {
        let (pegs, mut has_position, mut positions) =
            (self.puzzle.pegs.len(), Vec::new(), Vec::new());
        while let ahead @ [first, ..] = &order[has_position.len()..] {
            let alone = |line: &Repeat| {
                pairs[line.of].first().filter(|_| pairs[line.of].len() == 1).cloned()
            };
            let block = Vec::from_iter(ahead.iter().take(pegs).map_while(alone));
            let (position, lines) = match is_position(&block, pegs)
                && self.labelling(&block).is_some()
            {
                true => (Some(block), pegs),
                false => (is_position(&pairs[first.of], pegs).then(|| pairs[first.of].clone()), 1),
            };
            has_position.resize(has_position.len() + lines, position.is_some());
            positions.extend(position);
        }
        (has_position, positions)
    }

    /// The naming under which the labels name each peg once.
    fn labelling(&self, pairs: &[Brackets]) -> Option<&Naming> {
        self.namings
            .iter()
            .find(|naming| are_labelled(&Vec::from_iter(pairs.iter().map(|it| it.stack(naming)))))
    }
}

fn distinct_lines(text: &str) -> (IndexSet<&str>, Vec<Repeat>) {
    let (mut distinct, mut order, mut offset, mut follows_blank) =
        (IndexSet::new(), Vec::new(), 0, false);
    while let length @ 1.. = line_length(&text.as_bytes()[offset..]) {
        let line = text[offset..][..length].trim_end();
        if (1..=MEBIBYTE).contains(&line.len()) {
            order.push(Repeat { offset, follows_blank, of: distinct.insert_full(line).0 });
        }
        (offset, follows_blank) = (offset + length, line.is_empty());
    }
    (distinct, order)
}

/// Drops the lines that the spans touch. They come in order.
fn leave_out(
    order: &mut Vec<Repeat>,
    spans: impl Iterator<Item = Range<usize>>,
    distinct: &IndexSet<&str>,
) {
    let mut spans = spans.peekable();
    order.retain(|line| {
        while spans.next_if(|span| span.end <= line.offset).is_some() {}
        spans.peek().is_none_or(|span| span.start > line.offset + distinct[line.of].len())
    });
}
