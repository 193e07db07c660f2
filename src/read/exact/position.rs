//! Positions such as `[[3,2],[],[1]]` or `A: [3, 2] B: [] C: [1]`, and the moves between them.

use hanoi::{Board, Move};

use crate::{
    notation::{Naming, Sizes, Word, each_word, is_number},
    read::claim::Unplayable,
};

/// Each peg's disks, bottom disk first. Unlike a board, it may break the rules, and hold sizes that
/// no disk has.
#[derive(Clone, Debug, PartialEq)]
pub struct Position(Vec<Vec<Option<usize>>>);

/// What a pair of square brackets holds, and the text before it.
#[derive(Clone)]
pub struct Brackets<'a> {
    label: &'a str,
    /// The value of each word that is a number.
    pub numbers: Vec<Option<u64>>,
}

/// One peg's part of a position.
#[derive(Clone)]
pub struct Stack {
    /// The peg that its label names.
    pub peg: Option<usize>,
    disks: Vec<Option<usize>>,
}

impl Position {
    /// The JSON position that the text starts with, and the rest of the text.
    pub fn starting<'t>(text: &'t str, sizes: &Sizes) -> Option<(Self, &'t str)> {
        let mut values = serde_json::Deserializer::from_str(text).into_iter::<Vec<Vec<u64>>>();
        let pegs = values.next().filter(|_| text.starts_with('['))?.ok()?;
        let disks = |peg: Vec<u64>| peg.into_iter().map(|size| sizes.disk(size)).collect();
        Some((Self(pegs.into_iter().map(disks).collect()), &text[values.byte_offset()..]))
    }

    /// The stacks are in peg order, unless their labels name each peg once.
    pub fn of(mut stacks: Vec<Stack>) -> Self {
        if are_labelled(&stacks) {
            stacks.sort_by_key(|stack| stack.peg);
        }
        Self(stacks.into_iter().map(|stack| stack.disks).collect())
    }

    pub fn is(&self, board: &Board) -> bool {
        self.has_stacks(board, |peg| (&board.pegs()[peg], None))
    }

    /// The move that leads here, whether the rules allow it or not.
    pub fn after(&self, board: &Board) -> Result<Move, Unplayable<'static>> {
        let heights = || board.pegs().iter().zip(&self.0).map(|(was, is)| is.len().cmp(&was.len()));
        let (from, to) = (heights().position(|it| it.is_lt()), heights().position(|it| it.is_gt()));
        let next =
            from.zip(to).and_then(|(from, to)| Some(Move { disk: board.top(from)?, from, to }));
        let leads_here = |&Move { disk, from, to }: &Move| {
            self.has_stacks(board, |peg| {
                let stack = &board.pegs()[peg];
                (&stack[..stack.len() - usize::from(peg == from)], (peg == to).then_some(disk))
            })
        };
        next.filter(leads_here).ok_or(Unplayable::NotOneMove)
    }

    /// Whether each of the board's pegs has the disks that `stack` gives, and perhaps one on top.
    fn has_stacks<'b>(
        &self,
        board: &Board,
        stack: impl Fn(usize) -> (&'b [usize], Option<usize>),
    ) -> bool {
        let is_stack = |(peg, own): (usize, &Vec<Option<usize>>)| {
            let (below, top) = stack(peg);
            below.iter().copied().chain(top).map(Some).eq(own.iter().copied())
        };
        self.0.len() == board.pegs().len() && self.0.iter().enumerate().all(is_stack)
    }
}

impl Brackets<'_> {
    pub fn stack(&self, naming: &Naming) -> Stack {
        let peg = naming.split(self.label).last().and_then(|token| token.peg);
        Stack {
            peg,
            disks: self.numbers.iter().map(|&number| naming.numbered_disk(number?)).collect(),
        }
    }
}

pub fn are_labelled(stacks: &[Stack]) -> bool {
    (0..stacks.len()).all(|peg| stacks.iter().any(|stack| stack.peg == Some(peg)))
}

/// The innermost square brackets of a line.
pub fn brackets(line: &str) -> Vec<Brackets<'_>> {
    let closed = line[..line.rfind(']').map_or(0, |last| last + 1)].split_terminator(']');
    let pairs = closed.filter_map(|piece| piece.rsplit_once('['));
    let number = |word: Word| is_number(word.text).then(|| word.text.parse().unwrap_or(u64::MAX));
    pairs
        .map(|(label, inside)| Brackets { label, numbers: each_word(inside).map(number).collect() })
        .collect()
}

/// Whether there is a pair for each peg, with numbers in it.
pub fn is_position(pairs: &[Brackets], pegs: usize) -> bool {
    let numbers = || pairs.iter().flat_map(|pair| &pair.numbers);
    // Three moves on three pegs look the same, but repeat their numbers.
    let has_repeats = || {
        let mut sorted = Vec::from_iter(numbers());
        sorted.sort_unstable();
        sorted.windows(2).any(|two| two[0] == two[1])
    };
    let is_list = || pairs.iter().all(|pair| pair.numbers.len() > 1) && has_repeats();
    pairs.len() == pegs && numbers().all(Option::is_some) && !is_list()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::notation::Puzzle;

    #[test]
    fn a_position_tells_the_move_that_leads_to_it() {
        let puzzle = Puzzle::sample("A,B,C", 2);
        for (line, expected) in [
            ("C=[1] A=[2] B=[]", Some((1, 0, 2))),
            ("[2, 1] [] []", None),
            ("[1] [2] []", None),
            ("[2] [7] []", None),
            ("[2] [1]", None),
        ] {
            let stacks = brackets(line).iter().map(|pair| pair.stack(&puzzle.naming())).collect();
            let next = Position::of(stacks).after(&puzzle.start).ok();
            assert_eq!(next.map(|it| (it.disk, it.from, it.to)), expected, "{line}");
        }
    }
}
