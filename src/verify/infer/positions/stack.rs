//! Parses the disks on one peg, such as `[3, 2]` or `A: [3, 2]`. A bare stack has no brackets, as
//! in `Rod A: 3 2`.

use crate::{
    notation::fold,
    verify::{
        infer::{
            kind::sets_the_task,
            naming::{Naming, token::stands_for_number},
            words::{Word, each_word, folded_words, is_any_word},
        },
        read::position::Position,
    },
};

const LABEL_ENDS: [char; 5] = [':', '=', '>', '→', '|'];
const MAX_LABEL_WORDS: usize = 3;
const NO_DISKS: [&str; 2] = ["empty", "none"];

/// The disks on one peg as the input writes them, before a naming is applied.
#[derive(Clone)]
pub struct WrittenStack<'t> {
    /// The text before it.
    pub label: &'t str,
    /// For each word in it, its value if it is a number.
    pub numbers: Vec<Option<u64>>,
    pub is_bare: bool,
}

/// A written stack after a naming has converted its label to a peg and its numbers to disks.
#[derive(Clone)]
pub struct ResolvedStack {
    /// The peg that its label names.
    pub peg: Option<usize>,
    /// Bottom disk first.
    disks: Vec<Option<usize>>,
}

/// The way that one answer writes its positions.
#[derive(Clone)]
pub struct Style {
    pub is_top_first: bool,
    /// The words of each label in the first position. A bare stack must have one of these labels,
    /// because many other lines look like bare stacks.
    pub labels: Vec<Vec<String>>,
    /// How many disks the first position has.
    pub disks: usize,
}

impl WrittenStack<'_> {
    pub fn is_labelled(&self) -> bool {
        self.label.contains(char::is_alphanumeric)
    }

    /// Returns the peg that the label names. The label must end with the name, or with the name and
    /// one more word, as in `Left peg`.
    pub fn peg(&self, naming: &Naming) -> Option<usize> {
        naming.split(self.label).iter().rev().take(2).find_map(|token| token.peg)
    }

    /// The words in the label other than the peg name.
    pub fn noun(&self, naming: &Naming) -> Vec<String> {
        let tokens = naming.split(self.label);
        tokens.iter().filter(|token| token.peg.is_none()).map(|token| fold(token.text)).collect()
    }
}

impl ResolvedStack {
    /// The approximate memory that it uses.
    pub fn bytes(&self) -> usize {
        size_of::<Self>() + size_of_val(&self.disks[..])
    }
}

impl Style {
    /// Reads a line that has a whole position or one peg of a position.
    pub fn read(&self, line: &str, naming: &Naming) -> Option<Vec<ResolvedStack>> {
        let written = written_stacks(line);
        let counts = match &written[..] {
            [only] if only.is_bare || !only.is_labelled() => {
                self.labels.contains(&folded_words(only.label))
            }
            [only] => only.peg(naming).is_some(),
            several => is_position(several, naming.pegs.len()),
        };
        counts.then(|| self.stacks(&written, naming))
    }

    pub fn stacks(&self, written: &[WrittenStack], naming: &Naming) -> Vec<ResolvedStack> {
        let disk = |number: &Option<u64>| naming.numbered_disk((*number)?);
        let mut stacks = Vec::new();
        for stack in written {
            let mut disks: Vec<Option<usize>> = stack.numbers.iter().map(disk).collect();
            if self.is_top_first {
                disks.reverse();
            }
            stacks.push(ResolvedStack { peg: stack.peg(naming), disks });
        }
        stacks
    }
}

/// Combines the stacks into a position. They are taken in peg order, unless every stack has a
/// label. If two labels name the same peg, the result has no pegs, so no move can lead to it.
pub fn position_of(mut stacks: Vec<ResolvedStack>) -> Position {
    if stacks.iter().all(|stack| stack.peg.is_some()) {
        stacks.sort_by_key(|stack| stack.peg);
        if stacks.windows(2).any(|pair| pair[0].peg == pair[1].peg) {
            stacks.clear();
        }
    }
    Position { pegs: stacks.into_iter().map(|stack| stack.disks).collect() }
}

pub fn written_stacks(line: &str) -> Vec<WrittenStack<'_>> {
    if !line.contains('[') {
        return bare_stack(line).into_iter().collect();
    }
    let stacks = bracketed_stacks(line);
    let is_something_else = match &stacks[..] {
        // In `[1] A -> C`, the brackets have a step number.
        [only] => !only.is_labelled() && !line.trim_end_matches([',', ' ', '\n']).ends_with(']'),
        _ => sets_the_task(line),
    };
    if is_something_else { Vec::new() } else { stacks }
}

/// Returns a stack for each innermost pair of square brackets.
pub fn bracketed_stacks(text: &str) -> Vec<WrittenStack<'_>> {
    let mut stacks = Vec::new();
    for piece in text.split_inclusive(']') {
        if let Some((label, inside)) = piece.rsplit_once('[').filter(|_| piece.ends_with(']')) {
            let numbers = each_word(inside).map(number).collect();
            stacks.push(WrittenStack { label, numbers, is_bare: false });
        }
    }
    stacks
}

fn bare_stack(line: &str) -> Option<WrittenStack<'_>> {
    let (label, rest) = line.split_once(LABEL_ENDS)?;
    let mut numbers = Vec::new();
    for (at, word) in each_word(rest).enumerate() {
        // `2: 1 -> 3` is a move.
        if at > 0 && !word.gap.chars().all(|mark| mark.is_whitespace() || mark == ',') {
            return None;
        }
        if !is_any_word(word.text, &NO_DISKS) {
            numbers.push(Some(number(word)?));
        }
    }
    let is_label = (1..=MAX_LABEL_WORDS).contains(&each_word(label).count());
    is_label.then_some(WrittenStack { label, numbers, is_bare: true })
}

/// `None` and numbers that are too large are read as disks that do not exist.
fn number(word: Word) -> Option<u64> {
    stands_for_number(word.text).then(|| word.text.parse().unwrap_or(u64::MAX))
}

/// Whether there is a stack for each peg, with only numbers in it.
pub fn is_position(stacks: &[WrittenStack], pegs: usize) -> bool {
    stacks.len() == pegs && stacks.iter().all(has_only_numbers) && !are_moves(stacks)
}

/// Whether a list item is a position, with at most one word of label for each peg.
pub fn is_only_a_position(item: &str, pegs: usize) -> bool {
    let stacks = bracketed_stacks(item);
    is_position(&stacks, pegs) && stacks.iter().all(|stack| each_word(stack.label).count() <= 1)
}

/// Whether the line is an incomplete position, such as `[3, 2] [`.
pub fn is_part_of_position(line: &str) -> bool {
    let stacks = bracketed_stacks(line);
    line.matches('[').count() > 1 && !stacks.is_empty() && stacks.iter().all(has_only_numbers)
}

/// If the line has only numbers in decreasing order, such as `3 2`, returns how many it has.
pub fn loose_stack_height(line: &str) -> Option<usize> {
    let words = line.split_whitespace().filter(|word| !is_any_word(word, &NO_DISKS));
    let numbers: Vec<u64> = words.map(|word| word.parse().ok()).collect::<Option<_>>()?;
    numbers.is_sorted_by(|below, above| below > above).then_some(numbers.len())
}

fn has_only_numbers(stack: &WrittenStack) -> bool {
    stack.numbers.iter().all(Option::is_some)
}

/// Whether the stacks are really moves. Three moves on three pegs look like a position, but they
/// repeat a number.
fn are_moves(stacks: &[WrittenStack]) -> bool {
    if stacks.iter().any(|stack| stack.numbers.len() < 2) {
        return false;
    }
    let mut numbers: Vec<_> = stacks.iter().flat_map(|stack| &stack.numbers).collect();
    numbers.sort_unstable();
    numbers.windows(2).any(|pair| pair[0] == pair[1])
}
