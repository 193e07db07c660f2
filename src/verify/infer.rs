//! Deciding how to read a text, from its head alone.

use std::{cmp::Reverse, hash::Hash, iter};

use anyhow::Result;

use indexmap::IndexMap;

use super::{
    evidence::Evidence,
    forms::{self, FEW_MOVES, Line},
    list::{self, Items},
    naming::Naming,
    pattern::Pattern,
    search::{self, List},
};
use crate::notation::{CSV_LINE, JSONL_LINE, Puzzle, TEXT_LINE, Template, plain};

const END_OF_DRAFT: &str = "</think>";
/// This many distinct lines tell enough, and bound the memory.
const MOST_LINES: usize = 1 << 16;

/// One way to read a text.
pub struct Reading<'a> {
    /// The offset in the head where the moves begin.
    pub start: usize,
    pub shape: Shape,
    pub naming: Naming<'a>,
    evidence: Evidence,
}

pub enum Shape {
    List,
    /// Without a pattern, no line is a move.
    Lines(Option<Pattern>),
}

/// The ways in which texts about one puzzle may be read.
pub struct Inference<'a> {
    puzzle: &'a Puzzle,
    namings: Vec<Naming<'a>>,
    given: Option<Pattern>,
    /// The formats of `solve`. Peg names such as `from,via,to` would defeat guessing them.
    own: [Pattern; 3],
}

impl<'a> Inference<'a> {
    pub fn new(puzzle: &'a Puzzle, template: Option<&Template>) -> Result<Self> {
        let namings = Naming::candidates(puzzle);
        let given = template.map(|it| Pattern::checked(it, &namings[0])).transpose()?;
        let own = [TEXT_LINE, CSV_LINE, JSONL_LINE].map(|it| Pattern::new(&Template::known(it)));
        Ok(Self { puzzle, namings, given, own })
    }

    /// `is_whole` tells whether the head is all of the text.
    pub fn infer(&self, head: &str, is_whole: bool) -> Reading<'a> {
        let start = head.rfind(END_OF_DRAFT).map_or(0, |at| at + END_OF_DRAFT.len());
        let lists = search::lists(head, start, &self.namings);
        let mut reading = match search::answer(&lists) {
            Some(list) if list.is_labelled && self.given.is_none() => self.as_list(head, list),
            answer => {
                // Half a line could pass for a whole one.
                let end = if is_whole { head.len() } else { head.rfind(['\n', '\r']).unwrap_or(0) };
                let lines = self.as_lines(&search::without(&lists, head, start..end), start);
                let list = answer.filter(|list| list.items >= lines.evidence.moves);
                list.map_or(lines, |list| self.as_list(head, list))
            }
        };
        reading.naming.disks_from_zero = reading.evidence.counts_from_zero(&self.puzzle.start);
        reading
    }

    fn as_list(&self, head: &str, list: &List) -> Reading<'a> {
        let mut reader = Items::new(&head.as_bytes()[list.span.start..], 1);
        let items = tally(iter::from_fn(|| Some(reader.next_item().ok()??.0.to_vec())));
        self.best(self.namings.iter().map(|naming| {
            let mut evidence = Evidence::default();
            items.iter().for_each(|(item, &count)| evidence.add(list::claim(item, naming), count));
            Reading { start: list.span.start, shape: Shape::List, naming: naming.clone(), evidence }
        }))
    }

    fn as_lines(&self, text: &str, start: usize) -> Reading<'a> {
        let texts = tally(text.split(['\n', '\r']).map(plain));
        let lines = texts.iter().map(|(text, &count)| Line::new(text, count, &self.namings));
        let lines: Vec<Line> = lines.take(MOST_LINES).collect();
        self.best(self.namings.iter().map(|naming| {
            let (pattern, evidence) = self.best_pattern(&lines, naming).unzip();
            let evidence = evidence.unwrap_or_default();
            Reading { start, shape: Shape::Lines(pattern), naming: naming.clone(), evidence }
        }))
    }

    /// Of two forms that fit equally often the later wins, as an answer follows its explanation.
    /// In a short list, a format of `solve` wins over a guess.
    fn best_pattern(&self, lines: &[Line], naming: &Naming) -> Option<(Pattern, Evidence)> {
        let weigh = |pattern: Pattern| {
            let evidence = Evidence::of_lines(lines, &pattern, naming);
            (pattern, evidence)
        };
        if self.given.is_some() {
            return self.given.clone().map(weigh);
        }
        let guesses = forms::templates(lines, naming);
        let guesses = guesses.iter().map(|template| (weigh(Pattern::new(template)), false));
        let own = self.own.iter().map(|pattern| (weigh(pattern.clone()), true));
        let fitting = own.chain(guesses).filter(|((_, evidence), _)| evidence.names_a_peg);
        let best = fitting.max_by_key(|((_, evidence), is_own)| {
            (evidence.strength(), *is_own && evidence.moves <= FEW_MOVES)
        });
        best.map(|(best, _)| best)
    }

    /// Of readings with different peg names, the one that fits the most moves, and on a tie one
    /// that makes the first move legal, and then the earliest.
    fn best(&self, readings: impl Iterator<Item = Reading<'a>>) -> Reading<'a> {
        let best = readings.min_by_key(|Reading { evidence, .. }| {
            Reverse((
                evidence.strength(),
                evidence.opens_legally(self.puzzle),
                evidence.names_a_peg,
            ))
        });
        best.expect("there is always a naming")
    }
}

/// How often each item comes, in the order in which they first do. Most lines of a long solution
/// are repeats, and need no second look.
fn tally<T: Hash + Eq>(items: impl Iterator<Item = T>) -> IndexMap<T, usize> {
    let mut counts = IndexMap::new();
    items.for_each(|item| *counts.entry(item).or_default() += 1);
    counts
}
