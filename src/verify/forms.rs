//! Guessing the template from the lines that name two pegs. No rule knows any human language.

use std::ops::Range;

use indexmap::IndexMap;

use super::naming::Naming;
use crate::notation::{Field, Part, Template, Word, fold, is_number, words};

/// Longer forms are prose.
const MOST_WORDS: usize = 64;
/// The commonest form may be a row of labels or a board, so the next few get their chance too.
const MOST_FORMS: usize = 4;

/// A distinct line of the text.
pub struct Line<'a> {
    pub words: Vec<Word<'a>>,
    /// The punctuation after the last word.
    end: &'a str,
    pub count: usize,
    /// Whether it names three pegs by letter or word, under any naming.
    names_three: bool,
}

impl<'a> Line<'a> {
    pub fn new(text: &'a str, count: usize, namings: &[Naming]) -> Self {
        let (words, end) = (words(text), text.rsplit(char::is_alphanumeric).next().unwrap_or(""));
        let names_three = namings.iter().any(|naming| names_three(&tokens(&words, naming)));
        Self { words, end, count, names_three }
    }
}

/// A word, or all the words of a peg's name.
#[derive(Clone, Copy)]
struct Token<'a> {
    word: Word<'a>,
    peg: Option<usize>,
}

/// The lines of one form.
struct Ballot<'a> {
    example: Vec<Token<'a>>,
    end: &'a str,
    votes: usize,
    /// For each move, the numbers that it has beside its pegs.
    numbers: Vec<Vec<u64>>,
}

/// The templates of the commonest forms, in the order in which the text first uses them, and last
/// the one that a header gives.
pub fn templates(lines: &[Line], naming: &Naming) -> Vec<Template> {
    let mut ballots: IndexMap<Vec<Part>, Ballot> = IndexMap::new();
    for line in lines.iter().filter(|line| !(line.names_three && naming.is_numbered())) {
        let tokens = tokens(&line.words, naming);
        let length = period(&tokens).unwrap_or(tokens.len()).clamp(1, MOST_WORDS + 1);
        let end = if length == tokens.len() { line.end } else { "" };
        for stated in tokens[tokens.len() % length..].chunks(length) {
            let Some(form) = form(stated) else { continue };
            let is_spare = |(part, _): &(&Part, _)| **part == Part::Field(Field::Step);
            let spare = form.iter().zip(stated).filter(is_spare);
            let numbers = spare.map(|(_, token)| token.word.text.parse().unwrap_or(0)).collect();
            let new = || Ballot { example: stated.to_vec(), end, votes: 0, numbers: Vec::new() };
            let ballot = ballots.entry(form).or_insert_with(new);
            ballot.votes += line.count;
            ballot.numbers.push(numbers);
        }
    }
    let mut order: Vec<usize> = (0..ballots.len()).collect();
    order.sort_by_key(|&index| ballots[index].votes);
    let mut commonest = order.split_off(order.len().saturating_sub(MOST_FORMS));
    commonest.sort_unstable();
    let forms = commonest.into_iter().filter_map(|index| ballots.get_index(index));
    forms
        .filter_map(|(form, ballot)| ballot.template(form))
        .chain(lines.iter().find_map(header))
        .collect()
}

/// The columns that a header such as `from,to,disk` names: the CSV of `solve`, rearranged.
fn header(line: &Line) -> Option<Template> {
    line.words.iter().find(|word| word.is("from"))?;
    let columns: Vec<_> =
        line.words.iter().map(|word| format!("{{{}}}", fold(word.text))).collect();
    Template::for_move(&columns.join(",")).ok()
}

fn tokens<'a>(words: &[Word<'a>], naming: &Naming) -> Vec<Token<'a>> {
    let plain = |range: Range<usize>| words[range].iter().map(|&word| Token { word, peg: None });
    let (mut tokens, mut done) = (Vec::new(), 0);
    for mention in naming.mentions(words) {
        tokens.extend(plain(done..mention.start));
        tokens.push(Token { word: words[mention.start], peg: Some(mention.peg) });
        done = mention.start + mention.length;
    }
    tokens.extend(plain(done..words.len()));
    tokens
}

/// The length of the move that the line ends by repeating, as in `A→C, A→B`.
fn period(tokens: &[Token]) -> Option<usize> {
    (2..=MOST_WORDS.min(tokens.len() / 2)).find(|&length| {
        let (before, last) = tokens[tokens.len() - 2 * length..].split_at(length);
        let alike = |(one, other): (&Token, &Token)| {
            let (text, other_text) = (one.word.text, other.word.text);
            (one.peg.is_some() && other.peg.is_some())
                || (is_number(text) && is_number(other_text))
                || text.eq_ignore_ascii_case(other_text)
        };
        // Among bare numbers only punctuation tells `1→3, 1→2` from the one move `2,1,1,2`.
        let is_set_apart = || {
            last.iter().any(|token| !is_number(token.word.text))
                || (1..length).all(|at| {
                    let gap = last[at].word.gap;
                    gap != last[0].word.gap && gap.trim() == before[at].word.gap.trim()
                })
        };
        before.iter().zip(last).all(alike) && form(last).is_some() && is_set_apart()
    })
}

/// What is left of a move without its particulars: the last two pegs are `{from}` and `{to}`, and
/// for now every other number is `{step}`.
fn form(tokens: &[Token]) -> Option<Vec<Part>> {
    let mut pegs = (0..tokens.len()).rev().filter(|&at| tokens[at].peg.is_some());
    let (to, from) = (pegs.next()?, pegs.next()?);

    let part = |(at, token): (usize, &Token)| match token.word.text {
        _ if at == from => Part::Field(Field::From),
        _ if at == to => Part::Field(Field::To),
        text if is_number(text) => Part::Field(Field::Step),
        text => Part::Text(fold(text)),
    };
    let has_vote = tokens.len() <= MOST_WORDS && !names_three(tokens);
    has_vote.then(|| tokens.iter().enumerate().map(part).collect())
}

/// Three pegs by letter or word make a call trace or a board, not a move.
fn names_three(tokens: &[Token]) -> bool {
    let by_name = tokens.iter().filter(|token| !is_number(token.word.text));
    by_name.filter_map(|token| token.peg).fold(0u32, |set, peg| set | 1 << peg).count_ones() >= 3
}

impl Ballot<'_> {
    /// The form in the example's own spelling.
    fn template(&self, form: &[Part]) -> Option<Template> {
        let disk = self.disk_column();
        let (mut source, mut columns) = (String::new(), 0..);
        for (part, Token { word, .. }) in form.iter().zip(&self.example) {
            // Of a move among several on a line, the first gap is only their separator.
            if !(source.is_empty() && self.end.is_empty()) {
                source += &Template::literal(word.gap);
            }
            source += match part {
                Part::Text(_) => word.text,
                Part::Field(Field::Step) if columns.next() == disk => Field::Disk.placeholder(),
                Part::Field(field) => field.placeholder(),
            };
        }
        Template::for_move((source + &Template::literal(self.end)).trim()).ok()
    }

    /// Which number is the disk: the last that is not the step, and of those, one that varies.
    fn disk_column(&self) -> Option<usize> {
        let changes = |column: usize, by: fn(u64, u64) -> bool| {
            self.numbers.windows(2).filter(|pair| by(pair[0][column], pair[1][column])).count()
        };
        let rises = |column| changes(column, |old, new| new.checked_sub(old) == Some(1));
        let columns = 0..self.numbers[0].len();
        // With many pegs the disks themselves rise half of the time, so that is not enough.
        let mostly = (2 * (self.numbers.len() - 1)).div_ceil(3).max(1);
        let step = columns.clone().find(|&column| rises(column) >= mostly);
        let others = columns.filter(|&column| Some(column) != step);
        others.max_by_key(|&column| changes(column, |old, new| old != new) > 0)
    }
}
