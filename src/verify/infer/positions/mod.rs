//! Finds the positions in an answer. A position has a `stack` for each peg, either all on one line
//! or one on each line. `sequence` derives the moves from consecutive positions.

pub mod sequence;
pub mod stack;

use std::borrow::Cow;

use super::{
    lists::List,
    naming::Naming,
    reading::{Form, Reading},
    trial::{OPENING_MOVES, Trial},
    unclaimed::UnclaimedLines,
};
use crate::{notation::Puzzle, verify::infer::words::folded_words};
use stack::{
    Style, WrittenStack, bracketed_stacks, is_position, loose_stack_height, position_of,
    written_stacks,
};

/// This many positions are enough to decide whether the top or the bottom disk comes first.
const SAMPLE_POSITIONS: usize = 16;
/// A list of moves may have two lines with a single number: the number of disks and the total.
const MAX_LONE_NUMBERS: usize = 2;

/// The positions in the unclaimed lines, or in a list.
pub struct Positions<'t> {
    /// For each line, whether it has a position or a part of one.
    pub is_on_line: Vec<bool>,
    all: Vec<Vec<WrittenStack<'t>>>,
    first_offset: usize,
    is_list: bool,
}

impl<'t> Positions<'t> {
    pub fn find(
        unclaimed: &UnclaimedLines,
        texts: &'t [Cow<str>],
        lists: &[List<'t>],
        namings: &[Naming],
    ) -> Self {
        let mut found = Self::in_lines(unclaimed, texts, namings);
        if are_loose_stacks(unclaimed, texts) {
            found.is_on_line.fill(true);
        }
        if let Some(list) = lists.iter().rfind(|list| list.is_of_positions)
            && list.items.len() >= found.all.len()
        {
            found.all = list.items.iter().map(|item| bracketed_stacks(item)).collect();
            found.first_offset = list.span.start;
            found.is_list = true;
        }
        found
    }

    fn in_lines(unclaimed: &UnclaimedLines, texts: &'t [Cow<str>], namings: &[Naming]) -> Self {
        let by_text: Vec<Vec<WrittenStack>> =
            texts.iter().map(|text| written_stacks(text)).collect();
        let lines: Vec<&[WrittenStack]> =
            unclaimed.lines.iter().map(|line| &by_text[line.text_index][..]).collect();
        let pegs = namings[0].pegs.len();
        let mut found =
            Self { is_on_line: Vec::new(), all: Vec::new(), first_offset: 0, is_list: false };
        while let ahead @ [line, ..] = &lines[found.is_on_line.len()..] {
            if let Some(position) = found.peg_by_peg(ahead, namings) {
                found.all.push(position);
                found.is_on_line.extend(vec![true; pegs]);
            } else if is_position(line, pegs) {
                found.all.push(line.to_vec());
                found.is_on_line.push(true);
            } else {
                found.is_on_line.push(false);
            }
        }
        if let Some(first) = found.is_on_line.iter().position(|&is_on_line| is_on_line) {
            found.first_offset = unclaimed.lines[first].offset;
        }
        found
    }

    /// Whether to read the answer as positions. That is the case if the best reading as moves found
    /// only a stray title or two.
    pub fn outweigh(&self, moves: Option<&Trial>) -> bool {
        let is_stray =
            |trial: &Trial| trial.played < OPENING_MOVES && 2 * trial.moves < self.all.len();
        !self.all.is_empty() && moves.is_none_or(is_stray)
    }

    /// Returns the reading for these positions. The first position decides the names of the pegs
    /// and the disks. The bottom disk comes first, unless reading the top disk first gives more
    /// legal moves.
    pub fn reading(&self, puzzle: &Puzzle, namings: &[Naming]) -> Reading {
        let first = &self.all[0];
        let mut naming = labelling(first, namings).unwrap_or(&namings[0]).clone();
        naming.disks_from_zero = first.iter().any(|stack| stack.numbers.contains(&Some(0)));
        let mut style = Style {
            is_top_first: false,
            labels: first.iter().map(|stack| folded_words(stack.label)).collect(),
            disks: first.iter().map(|stack| stack.numbers.len()).sum(),
        };
        let reversed = Style { is_top_first: true, ..style.clone() };
        if self.played(&reversed, &naming, puzzle) > self.played(&style, &naming, puzzle) {
            style = reversed;
        }
        let form = if self.is_list { Form::PositionList(style) } else { Form::Positions(style) };
        Reading { first_offset: self.first_offset, ..Reading::throughout(form, naming) }
    }

    /// Reads a position from the first lines, with one peg on each line.
    fn peg_by_peg(
        &self,
        lines: &[&[WrittenStack<'t>]],
        namings: &[Naming],
    ) -> Option<Vec<WrittenStack<'t>>> {
        let pegs = namings[0].pegs.len();
        let lines = lines.get(..pegs).filter(|lines| lines.iter().all(|line| line.len() == 1))?;
        let position = lines.concat();
        // `Step 1:`, `Step 2:` and `Step 3:` are headings. `1 > 2`, `2 > 3` and `3 > 1` are moves,
        // unless a position appeared before them.
        let are_all = |disks: usize| {
            position.iter().all(|stack| stack.is_bare && stack.numbers.len() == disks)
        };
        if are_all(0) || (are_all(1) && self.all.is_empty()) {
            return None;
        }
        let are_in_order = !position.iter().any(WrittenStack::is_labelled);
        let are_told_apart = || are_in_order || labelling(&position, namings).is_some();
        (is_position(&position, pegs) && are_told_apart()).then_some(position)
    }

    /// Counts the initial positions that are unchanged or are one legal move after the previous
    /// position.
    fn played(&self, style: &Style, naming: &Naming, puzzle: &Puzzle) -> usize {
        let mut board = puzzle.start.clone();
        let mut played = 0;
        for written in self.all.iter().take(SAMPLE_POSITIONS) {
            let position = position_of(style.stacks(written, naming));
            let is_legal = position.is(&board)
                || position.after(&board).is_ok_and(|next| board.play(puzzle.rules, next).is_ok());
            if !is_legal {
                break;
            }
            played += 1;
        }
        played
    }
}

/// Whether every line with words is a stack with no label and no brackets. Such positions cannot be
/// read, because an empty peg is a blank line. But a line such as `3 2` must then not be read as a
/// move.
fn are_loose_stacks(unclaimed: &UnclaimedLines, texts: &[Cow<str>]) -> bool {
    let lines = unclaimed.lines.iter().map(|line| &texts[line.text_index]);
    let with_words = lines.filter(|text| text.contains(char::is_alphanumeric));
    let heights: Option<Vec<usize>> = with_words.map(|text| loose_stack_height(text)).collect();
    heights.is_some_and(|all| all.iter().filter(|&&height| height == 1).count() > MAX_LONE_NUMBERS)
}

/// Finds the naming in which the labels name each peg exactly once. `Step 0:` is not a peg if
/// another label is `Peg 1:`.
fn labelling<'n>(position: &[WrittenStack], namings: &'n [Naming]) -> Option<&'n Naming> {
    namings.iter().find(|naming| {
        let named: Vec<usize> = position.iter().map_while(|stack| stack.peg(naming)).collect();
        let has_same_noun =
            |stack: &WrittenStack| !stack.is_bare || stack.noun(naming) == position[0].noun(naming);
        (0..position.len()).all(|peg| named.contains(&peg)) && position.iter().all(has_same_noun)
    })
}
