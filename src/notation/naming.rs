//! What someone else's text calls the pegs and the disks.

use std::cmp::Reverse;

use super::{
    PegNames, Puzzle, Sizes, Template, Word, folded_words, is_number, is_word, plain, words,
};

#[derive(Clone)]
pub struct Naming<'a> {
    pub pegs: PegNames,
    sizes: &'a Sizes,
    pub disks_from_zero: bool,
    /// Whether `1.0` is the number 1, as a spreadsheet saves it, or two numbers.
    has_decimals: bool,
    /// Each name as folded words, with its peg. Longer names come first.
    spellings: Vec<(Vec<String>, usize)>,
    looks: Vec<Look>,
}

/// A word, or all the words of a peg's name.
#[derive(Clone, Copy)]
pub struct Token<'a> {
    /// The spacing and punctuation before it.
    pub gap: &'a str,
    pub text: &'a str,
    /// The peg that it names, in any letter case.
    pub peg: Option<usize>,
    /// Whether it is the same kind of word as the names: `D` is for `A,B,C`, but not `a`.
    pub looks_like_peg: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Look {
    Number,
    Capital,
    Letter,
    Word,
}

impl Look {
    fn of(text: &str) -> Self {
        match text.as_bytes() {
            _ if is_number(text) => Self::Number,
            [b'A'..=b'Z'] => Self::Capital,
            [_] => Self::Letter,
            _ => Self::Word,
        }
    }
}

impl Token<'_> {
    pub fn is(&self, folded: &str) -> bool {
        is_word(self.text, folded)
    }

    pub fn is_number(&self) -> bool {
        is_number(self.text)
    }

    /// Whether it names a peg beyond doubt, which the article "a" does not among `A,B,C`.
    pub fn is_peg(&self) -> bool {
        self.peg.is_some() && self.looks_like_peg
    }

    /// Whether it is a peg or a number, and not just a word.
    pub fn is_field(&self) -> bool {
        self.is_peg() || self.is_number()
    }

    /// The value of a number or of a capital letter, from A as 1. Either can stand for a disk.
    pub fn value(&self) -> Option<u64> {
        match Look::of(self.text) {
            Look::Number => self.text.parse().ok().or(Some(u64::MAX - 1)),
            Look::Capital => Some(u64::from(self.text.as_bytes()[0] - b'A') + 1),
            _ => None,
        }
    }
}

impl<'a> Naming<'a> {
    /// The namings that a text about this puzzle may use, likeliest first.
    pub fn all(puzzle: &'a Puzzle, template: Option<&Template>) -> Vec<Self> {
        let parts_at_point = |it: &Template| it.source.contains("}.0") || it.source.contains("}.{");
        let has_decimals = !template.is_some_and(parts_at_point);
        let naming = |pegs| Self { has_decimals, ..Self::new(pegs, &puzzle.sizes) };
        puzzle.pegs.alternatives().into_iter().map(naming).collect()
    }

    fn new(pegs: PegNames, sizes: &'a Sizes) -> Self {
        let names = pegs.iter().map(String::as_str).zip(0..).chain(pegs.synonyms());
        let mut spellings: Vec<_> = names.map(|(name, peg)| (folded_words(name), peg)).collect();
        spellings.sort_by_key(|(name, _)| Reverse(name.len()));
        let look = |name: &String| match words(&plain(name))[..] {
            [only] => Look::of(only.text),
            _ => Look::Word,
        };
        let mut looks: Vec<Look> = pegs.iter().map(look).collect();
        looks.dedup();
        Self { pegs, sizes, disks_from_zero: false, has_decimals: true, spellings, looks }
    }

    pub fn is_numbered(&self) -> bool {
        self.looks == [Look::Number]
    }

    /// A quick test of whether the words may name one of its pegs.
    pub fn is_in(&self, words: &[Word]) -> bool {
        let starts_name = |word: &Word| {
            self.spellings
                .iter()
                .any(|it| it.0.first().is_some_and(|first| is_word(word.text, first)))
        };
        words.iter().any(|word| starts_name(word) || self.glued(word).is_some())
    }

    /// The disk that a token stands for.
    pub fn disk(&self, token: &Token) -> Option<usize> {
        if !token.is_number() {
            return usize::try_from(token.value()?).ok().filter(|&disk| disk <= self.sizes.len());
        }
        self.sizes.disk(token.text.parse::<u64>().ok()?.checked_add(self.disks_from_zero.into())?)
    }

    pub fn split<'w>(&self, line: &'w str) -> Vec<Token<'w>> {
        self.tokens(line, &words(line))
    }

    /// The tokens of a line, given its words.
    pub fn tokens<'w>(&self, mut line: &'w str, mut words: &[Word<'w>]) -> Vec<Token<'w>> {
        let mut tokens = Vec::with_capacity(words.len());
        while let [first, rest @ ..] = words {
            let (peg, length) = self.name_at(words);
            let bytes = words[..length].iter().map(|word| word.gap.len() + word.text.len()).sum();
            let (gap, text) = line[..bytes].split_at(first.gap.len());
            let looks_like_peg = length > 1 || self.looks.contains(&Look::of(text));
            let is_fraction = tokens.last().is_some_and(Token::is_number) && gap == ".";
            if let Some(pair) = self.glued(first).filter(|_| peg.is_none()) {
                tokens.extend(pair);
            } else if !(is_fraction && self.has_decimals && is_zero_fraction(text, rest)) {
                tokens.push(Token { gap, text, peg, looks_like_peg });
            }
            (line, words) = (&line[bytes..], &words[length..]);
        }
        tokens
    }

    /// The peg whose name `words` start with, and how many words that takes. Beside "rod 1", "rod
    /// 9" is a name too, if of no peg.
    fn name_at(&self, words: &[Word]) -> (Option<usize>, usize) {
        let mut unknown = (None, 1);
        for (name, peg) in &self.spellings {
            let Some(words) = words.get(..name.len()) else { continue };
            let is_name = |(word, own): &(&Word, &String)| is_word(word.text, own);
            let shared = words.iter().zip(name).take_while(is_name).count();
            if shared == 0 || words[1..].iter().any(|word| word.gap.contains(',')) {
                continue;
            } else if shared == name.len() {
                return (Some(*peg), shared);
            } else if shared + 1 == name.len() && Look::of(words[shared].text) != Look::Word {
                unknown = (None, name.len());
            }
        }
        unknown
    }

    /// The two pegs in a word such as `AC`.
    fn glued<'w>(&self, word: &Word<'w>) -> Option<[Token<'w>; 2]> {
        let (from, to) = word.text.split_at_checked(1).filter(|(_, to)| to.len() == 1)?;
        let token = |gap, text: &'w str| {
            let peg = self
                .pegs
                .iter()
                .position(|name| name.eq_ignore_ascii_case(text) && !is_number(name))?;
            Some(Token { gap, text, peg: Some(peg), looks_like_peg: self.pegs[peg] == text })
        };
        Some([token(word.gap, from)?, token("", to)?])
    }
}

fn is_zero_fraction(digits: &str, rest: &[Word]) -> bool {
    let goes_on = rest.first().is_some_and(|next| next.gap == "." && is_number(next.text));
    digits.bytes().all(|digit| digit == b'0') && !goes_on
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tokens_know_their_pegs() {
        for (names, line, expected) in [
            ("A,B,C", "a disk: AC, D", "a disk A=0 C=2 D?"),
            ("0,1,2", "1.0,2.00 1.0.2 12", "1=1 2=2 1=1 0=0 2=2 12?"),
            ("rod1,rod2,rod3", "ROD 3>rod 9, rod,1", "ROD 3=2 rod 9? rod? 1"),
            ("a-b,a,b", "a b,a,b", "a b=0 a=1 b=2"),
        ] {
            let tokens = Puzzle::sample(names, 3).naming().split(line);
            let shown = tokens.iter().map(|token| match token.peg {
                Some(peg) if token.is_peg() => format!("{}={peg}", token.text),
                _ => format!("{}{}", token.text, if token.looks_like_peg { "?" } else { "" }),
            });
            assert_eq!(shown.collect::<Vec<_>>().join(" "), expected);
        }
    }
}
