//! Positions such as `[3, 2] [] [1]` or `A: [3, 2] B: [] C: [1]`, on one line or on one for each peg.

use std::borrow::Cow;

use super::{
    free::FreeLines,
    naming::Naming,
    reading::{Form, Reading},
    trial::{OPENING_MOVES, Trial},
};
use crate::{
    notation::{Word, each_word, is_number},
    read::position::Position,
};

/// The positions among the free lines.
pub struct Positions<'t> {
    /// For each line, whether it has a position or a part of one.
    pub is_on_line: Vec<bool>,
    all: Vec<Vec<Brackets<'t>>>,
}

/// What a pair of square brackets holds, and the text before it.
#[derive(Clone)]
pub struct Brackets<'t> {
    label: &'t str,
    /// For each word in them, its value if it is a number.
    numbers: Vec<Option<u64>>,
}

/// One peg's part of a position.
#[derive(Clone)]
pub struct Stack {
    /// The peg that its label names.
    pub peg: Option<usize>,
    disks: Vec<Option<usize>>,
}

impl<'t> Positions<'t> {
    pub fn find(free: &FreeLines, texts: &'t [Cow<str>], namings: &[Naming]) -> Self {
        let by_text: Vec<Vec<Brackets>> = texts.iter().map(|text| brackets(text)).collect();
        let lines: Vec<&[Brackets]> =
            free.lines.iter().map(|line| &by_text[line.text][..]).collect();
        let pegs = namings[0].pegs.len();
        let mut found = Self { is_on_line: Vec::new(), all: Vec::new() };
        while let ahead @ [line, ..] = &lines[found.is_on_line.len()..] {
            if let Some(position) = peg_by_peg(ahead, namings) {
                found.all.push(position);
                found.is_on_line.extend(vec![true; pegs]);
            } else if is_position(line, pegs) {
                found.all.push(line.to_vec());
                found.is_on_line.push(true);
            } else {
                found.is_on_line.push(false);
            }
        }
        found
    }

    /// Positions count where there are no moves but a stray title.
    pub fn outweigh(&self, moves: Option<&Trial>) -> bool {
        let is_stray =
            |trial: &Trial| trial.played < OPENING_MOVES && 2 * trial.moves < self.all.len();
        !self.all.is_empty() && moves.is_none_or(is_stray)
    }

    /// The first position tells what the pegs and the disks are called.
    pub fn reading(&self, namings: &[Naming]) -> Reading {
        let first = &self.all[0];
        let mut naming = labelling(first, namings).unwrap_or(&namings[0]).clone();
        naming.disks_from_zero = first.iter().any(|pair| pair.numbers.contains(&Some(0)));
        Reading::throughout(Form::Positions, naming)
    }
}

impl Stack {
    /// Roughly how much memory it holds.
    pub fn bytes(&self) -> usize {
        size_of::<Self>() + size_of_val(&self.disks[..])
    }
}

impl Brackets<'_> {
    pub fn stack(&self, naming: &Naming) -> Stack {
        Stack {
            peg: naming.split(self.label).last().and_then(|token| token.peg),
            disks: self.numbers.iter().map(|&number| naming.numbered_disk(number?)).collect(),
        }
    }
}

/// The position that the first lines hold, with a labelled peg on each.
fn peg_by_peg<'t>(lines: &[&[Brackets<'t>]], namings: &[Naming]) -> Option<Vec<Brackets<'t>>> {
    let pegs = namings[0].pegs.len();
    let lines = lines.get(..pegs).filter(|lines| lines.iter().all(|line| line.len() == 1))?;
    let position = lines.concat();
    (is_position(&position, pegs) && labelling(&position, namings).is_some()).then_some(position)
}

/// The naming under which the labels name each peg once.
fn labelling<'n>(position: &[Brackets], namings: &'n [Naming]) -> Option<&'n Naming> {
    namings.iter().find(|naming| {
        let stacks: Vec<Stack> = position.iter().map(|pair| pair.stack(naming)).collect();
        are_labelled(&stacks)
    })
}

fn are_labelled(stacks: &[Stack]) -> bool {
    (0..stacks.len()).all(|peg| stacks.iter().any(|stack| stack.peg == Some(peg)))
}

/// The stacks are in peg order, unless their labels name each peg once.
pub fn position_of(mut stacks: Vec<Stack>) -> Position {
    if are_labelled(&stacks) {
        stacks.sort_by_key(|stack| stack.peg);
    }
    Position { pegs: stacks.into_iter().map(|stack| stack.disks).collect() }
}

/// The innermost square brackets of a line.
pub fn brackets(line: &str) -> Vec<Brackets<'_>> {
    let value = |word: Word| is_number(word.text).then(|| word.text.parse().unwrap_or(u64::MAX));
    let mut pairs = Vec::new();
    for piece in line.split_inclusive(']') {
        if let Some((label, inside)) = piece.rsplit_once('[').filter(|_| piece.ends_with(']')) {
            pairs.push(Brackets { label, numbers: each_word(inside).map(value).collect() });
        }
    }
    pairs
}

/// Whether there is a pair for each peg, with only numbers in it.
pub fn is_position(pairs: &[Brackets], pegs: usize) -> bool {
    let has_only_numbers = |pair: &Brackets| pair.numbers.iter().all(Option::is_some);
    pairs.len() == pegs && pairs.iter().all(has_only_numbers) && !are_moves(pairs)
}

/// Three moves on three pegs look like a position, but repeat their numbers.
fn are_moves(pairs: &[Brackets]) -> bool {
    let mut numbers: Vec<_> = pairs.iter().flat_map(|pair| &pair.numbers).collect();
    numbers.sort_unstable();
    pairs.iter().all(|pair| pair.numbers.len() > 1)
        && numbers.windows(2).any(|two| two[0] == two[1])
}
