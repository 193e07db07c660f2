//! Guessing the template from the lines that name two pegs. No rule knows any human language.

use std::cmp::Reverse;

use indexmap::IndexMap;

use super::naming::{Naming, Token};
use crate::notation::{CSV_HEADER, Field, Template, Word, fold, is_number, words};

/// Longer forms are prose.
const MOST_WORDS: usize = 64;
/// Of a longer line, only the end votes.
const MOST_VOTING_WORDS: usize = 4096;
/// The commonest form may be a row of labels or a board, so the next few get their chance too.
const MOST_FORMS: usize = 4;
/// So few moves say little about their form.
pub const FEW_MOVES: usize = 3;
/// Stands in a form for a number whose role is still open. No head has this character.
const NUMBER: &str = "\0";

/// A distinct line of the text.
pub struct Line<'a> {
    text: &'a str,
    pub words: Vec<Word<'a>>,
    pub count: usize,
    /// Whether it names three pegs by letter or word, under any naming.
    names_three: bool,
}

/// The moves of one form.
struct Ballot {
    /// The form as the first of them spells it.
    spelling: String,
    votes: usize,
    /// For each move, the numbers that it has beside its pegs.
    numbers: Vec<Vec<u64>>,
}

impl<'a> Line<'a> {
    pub fn new(text: &'a str, count: usize, namings: &[Naming]) -> Self {
        let words = words(text);
        let names_three = namings.iter().any(|naming| names_three(naming.tokens(&words)));
        Self { text, words, count, names_three }
    }

    /// The columns that a header such as `from,to,disk` names: the CSV of `solve`, rearranged.
    fn header(&self) -> Option<Template> {
        let column = |word: &Word| CSV_HEADER.split(',').find(|name| word.is(name));
        let columns: Vec<&str> = self.words.iter().map(column).collect::<Option<_>>()?;
        let source = columns.contains(&"from").then(|| format!("{{{}}}", columns.join("},{")))?;
        Template::for_move(&source).ok()
    }
}

/// The templates of the commonest forms, in the order in which the text first uses them, and last
/// the one that a header gives.
pub fn templates(lines: &[Line], naming: &Naming) -> Vec<Template> {
    let mut ballots: IndexMap<String, Ballot> = IndexMap::new();
    // The numbers on a lettered board are no pegs, and nor are the words of `solve`'s header.
    let votes = |it: &&Line| !(it.names_three && naming.is_numbered() || it.text == CSV_HEADER);
    for line in lines.iter().filter(votes) {
        let words = &line.words[line.words.len().saturating_sub(MOST_VOTING_WORDS)..];
        let tokens: Vec<Token> = naming.tokens(words).collect();
        let length = period(&tokens).unwrap_or(tokens.len().max(1));
        for stated in tokens[tokens.len() % length..].chunks(length) {
            let Some(form) = Form::of(stated) else { continue };
            let ballot = ballots.entry(form.key()).or_insert_with(|| {
                let spelling = form.spelling((length == tokens.len()).then_some(line.text));
                Ballot { spelling, votes: 0, numbers: Vec::new() }
            });
            ballot.votes += line.count;
            ballot.numbers.push(form.numbers());
        }
    }
    let mut commonest: Vec<(usize, Ballot)> = ballots.into_values().enumerate().collect();
    commonest.sort_by_key(|(order, ballot)| Reverse((ballot.votes, *order)));
    commonest.truncate(MOST_FORMS);
    commonest.sort_by_key(|(order, _)| *order);
    let guesses = commonest.iter().filter_map(|(_, ballot)| ballot.template());
    guesses.chain(lines.iter().find_map(Line::header)).collect()
}

/// The length of the move that the line ends by repeating, as in `A→C, A→B`.
fn period(tokens: &[Token]) -> Option<usize> {
    (2..=MOST_WORDS.min(tokens.len() / 2)).find(|&length| {
        let (before, last) = tokens[tokens.len() - 2 * length..].split_at(length);
        let alike = |(one, other): (&Token, &Token)| {
            (one.peg.is_some() && other.peg.is_some())
                || (is_number(one.text) && is_number(other.text))
                || one.text.eq_ignore_ascii_case(other.text)
        };
        // Among bare numbers only punctuation tells `1→3, 1→2` from the one move `2,1,1,2`.
        let is_set_apart = || {
            let is_inner = |at: usize| {
                last[at].gap != last[0].gap && last[at].gap.trim() == before[at].gap.trim()
            };
            last.iter().any(|token| !is_number(token.text)) || (1..length).all(is_inner)
        };
        before.iter().zip(last).all(alike) && Form::of(last).is_some() && is_set_apart()
    })
}

/// Three pegs by letter or word make a call trace or a board, not a move.
fn names_three<'a>(tokens: impl Iterator<Item = Token<'a>>) -> bool {
    let pegs = tokens.filter(|token| !is_number(token.text)).filter_map(|token| token.peg);
    pegs.fold(0u32, |set, peg| set | 1 << peg).count_ones() >= 3
}

/// A move without its particulars: each token, and the word or placeholder that stands for it.
struct Form<'a>(Vec<(Token<'a>, &'a str)>);

impl<'a> Form<'a> {
    /// The last two pegs named are `{from}` and `{to}`.
    fn of(tokens: &[Token<'a>]) -> Option<Self> {
        let mut pegs = (0..tokens.len()).rev().filter(|&at| tokens[at].peg.is_some());
        let (to, from) = (pegs.next()?, pegs.next()?);
        let slot = |(at, &token): (usize, &Token<'a>)| match token.text {
            _ if at == from => (token, Field::From.placeholder()),
            _ if at == to => (token, Field::To.placeholder()),
            text => (token, if is_number(text) { NUMBER } else { text }),
        };
        let has_vote = tokens.len() <= MOST_WORDS && !names_three(tokens.iter().copied());
        has_vote.then(|| Self(tokens.iter().enumerate().map(slot).collect()))
    }

    /// The same for all spellings.
    fn key(&self) -> String {
        fold(&self.0.iter().flat_map(|(_, slot)| [slot, " "]).collect::<String>())
    }

    /// The punctuation at either end belongs to the move only if it has the `line` to itself.
    fn spelling(&self, line: Option<&str>) -> String {
        let pieces =
            self.0.iter().flat_map(|(it, slot)| [Template::literal(it.gap), slot.to_string()]);
        let end = line.and_then(|line| line.rsplit(char::is_alphanumeric).next());
        pieces.skip(line.is_none().into()).chain(end.map(Template::literal)).collect()
    }

    fn numbers(&self) -> Vec<u64> {
        let numbers = self.0.iter().filter(|(_, slot)| *slot == NUMBER);
        numbers.map(|(token, _)| token.text.parse().unwrap_or(0)).collect()
    }
}

impl Ballot {
    /// Every number but the disk becomes `{step}`, which fits any number.
    fn template(&self) -> Option<Template> {
        let (mut source, disk) = (self.spelling.clone(), self.disk_column());
        for column in 0..self.numbers[0].len() {
            let field = if Some(column) == disk { Field::Disk } else { Field::Step };
            source = source.replacen(NUMBER, field.placeholder(), 1);
        }
        Template::for_move(source.trim()).ok()
    }

    /// Which number is the disk: the last that is not the step, and of those, one that varies.
    fn disk_column(&self) -> Option<usize> {
        let changes = |column: usize, by: fn(u64, u64) -> bool| {
            self.numbers.windows(2).filter(|pair| by(pair[0][column], pair[1][column])).count()
        };
        let rises = |column| changes(column, |old, new| new.checked_sub(old) == Some(1));
        let columns = 0..self.numbers[0].len();
        // With many pegs the disks themselves rise half of the time, so that is not enough.
        let mostly = (3 * (self.numbers.len() - 1)).div_ceil(4).max(1);
        // In a short list a lone number may rise by chance, so inside a phrase it stays the disk.
        let after = self.spelling.split_once(NUMBER).and_then(|(_, rest)| rest.strip_prefix(' '));
        let in_phrase = after.is_some_and(|rest| rest.starts_with(char::is_alphabetic));
        let by_chance = in_phrase && columns.len() == 1 && self.numbers.len() <= FEW_MOVES;
        let step = columns.clone().find(|&column| !by_chance && rises(column) >= mostly);
        let others = columns.filter(|&column| Some(column) != step);
        others.max_by_key(|&column| (changes(column, |old, new| old != new) > 0, column))
    }
}
