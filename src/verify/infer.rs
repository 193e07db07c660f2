//! Deciding how to read a text, from its head alone.

use std::{cmp::Reverse, hash::Hash, ops::Range};

use anyhow::Result;
use hanoi::Board;
use indexmap::IndexMap;

use super::{
    evidence::Evidence,
    forms::{self, FEW_MOVES, Line},
    list::{self, Items},
    naming::Naming,
    pattern::Pattern,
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
    start: &'a Board,
    namings: Vec<Naming<'a>>,
    given: Option<Pattern>,
    /// The formats of `solve`. Peg names such as `from,via,to` would defeat guessing them.
    own: [Pattern; 3],
}

/// A list in the head.
struct List {
    span: Range<usize>,
    items: usize,
    is_labelled: bool,
}

impl<'a> Inference<'a> {
    pub fn new(puzzle: &'a Puzzle, template: Option<&Template>) -> Result<Self> {
        let namings = Naming::candidates(puzzle);
        let given = template.map(|it| Pattern::checked(it, &namings[0])).transpose()?;
        let own = [TEXT_LINE, CSV_LINE, JSONL_LINE].map(|it| Pattern::new(&Template::known(it)));
        Ok(Self { start: &puzzle.start, namings, given, own })
    }

    /// `is_whole` tells whether the head is all of the text.
    pub fn infer(&self, head: &str, is_whole: bool) -> Reading<'a> {
        let start = head.rfind(END_OF_DRAFT).map_or(0, |at| at + END_OF_DRAFT.len());
        let lists = self.lists(head, start);
        let has_label = lists.iter().any(|list| list.is_labelled);
        let eligible = lists.iter().filter(|list| list.is_labelled == has_label);
        let answer = eligible.max_by_key(|list| (list.items > 0, list.span.start));

        let mut reading = match answer {
            Some(list) if has_label && self.given.is_none() => self.as_list(head, list),
            _ => {
                // Drafts must not add up as lines and outvote the last list.
                let drafts = lists.iter().filter(|list| list.items > 1);
                let end = if is_whole { head.len() } else { head.rfind(['\n', '\r']).unwrap_or(0) };
                let lines = self.as_lines(&without(head, start..end, drafts), start);

                match answer {
                    Some(list) if lines.evidence.moves <= list.items => self.as_list(head, list),
                    _ => lines,
                }
            }
        };
        reading.naming.disks_from_zero = reading.evidence.counts_from_zero(self.start);
        reading
    }

    /// The lists from `offset` on. An empty one counts only if it is labelled.
    fn lists(&self, head: &str, mut offset: usize) -> Vec<List> {
        let mut lists = Vec::new();
        while let Some(found) = memchr::memchr2(b'[', b'(', &head.as_bytes()[offset..]) {
            let start = offset + found;
            let is_labelled = ends_in_label(&head[..start]);
            // In prose, "(#2)" opens no comment that could hide the rest of its line.
            if !is_labelled && head[start + 1..].starts_with('#') {
                offset = start + 1;
                continue;
            }
            let (mut reader, mut items) = (Items::new(&head.as_bytes()[start..], 1), 0);
            while let Ok(Some((item, _))) = reader.next_item()
                && (items > 0 || self.opens_a_list(item, is_labelled))
            {
                items += 1;
            }
            offset = start + reader.offset;
            if items > 0 || (is_labelled && reader.is_closed) {
                lists.push(List { span: start..offset, items, is_labelled });
            }
        }
        lists
    }

    /// Whether a first item is a move, and not code such as `[(source, target)]`.
    fn opens_a_list(&self, item: &[u8], is_labelled: bool) -> bool {
        self.namings.iter().any(|naming| {
            let claim = list::claim(item, naming);
            naming.is_plausible(&claim) || (is_labelled && claim.disk.is_some())
        })
    }

    fn as_list(&self, head: &str, list: &List) -> Reading<'a> {
        let mut reader = Items::new(&head.as_bytes()[list.span.start..], 1);
        let items = tally(std::iter::from_fn(|| Some(reader.next_item().ok()??.0.to_vec())));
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
            let opens_well = evidence.first.as_ref().is_some_and(|first| first.fits(self.start));
            Reverse((evidence.strength(), opens_well, evidence.names_a_peg))
        });
        best.expect("there is always a naming")
    }
}

/// Whether the text ends in `moves =`, `"moves":` or the like.
fn ends_in_label(text: &str) -> bool {
    let is_dressing = |character: char| character.is_whitespace() || "\"'`*".contains(character);
    let label = text.trim_end_matches(is_dressing).strip_suffix(['=', ':']).unwrap_or_default();
    let word = label.trim_end_matches(is_dressing).rsplit(|it: char| !it.is_alphabetic()).next();
    word.is_some_and(|word| word.eq_ignore_ascii_case("moves"))
}

/// The part of the head in `range`, less the lists.
fn without<'l>(head: &str, range: Range<usize>, lists: impl Iterator<Item = &'l List>) -> String {
    let (head, mut text, mut start) = (head.as_bytes(), Vec::new(), range.start);
    for list in lists.take_while(|list| list.span.start < range.end) {
        text.extend(&head[start..list.span.start]);
        start = list.span.end;
    }
    text.extend(head.get(start..range.end).unwrap_or_default());
    String::from_utf8_lossy(&text).into_owned()
}

/// How often each item comes, in the order in which they first do. Most lines of a long solution
/// are repeats, and need no second look.
fn tally<T: Hash + Eq>(items: impl Iterator<Item = T>) -> IndexMap<T, usize> {
    let mut counts = IndexMap::new();
    items.for_each(|item| *counts.entry(item).or_default() += 1);
    counts
}
