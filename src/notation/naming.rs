//! What someone else's text calls the pegs and the disks.

use std::{cmp::Reverse, rc::Rc};

use super::{
    Origin, PegNames, Puzzle, Sizes, Word, folded_words, is_number, is_word, plain, strip_word,
    words,
};

const MIDDLE: [&str; 4] = ["mid", "middle", "center", "centre"];
const SOURCE: [&str; 4] = ["source", "src", "start", "origin"];
pub const SPARE: [&str; 6] = ["auxiliary", "aux", "helper", "spare", "temp", "tmp"];
const TARGET: [&str; 6] = ["destination", "target", "dest", "dst", "goal", "end"];

#[derive(Clone)]
pub struct Naming {
    pub pegs: PegNames,
    pub sizes: Sizes,
    pub disks_from_zero: bool,
    /// Each name's folded letters, and a space after each number, with its peg. Longer ones first.
    spellings: Rc<[(String, usize)]>,
    looks: Rc<[Look]>,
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

    /// Whether it is a number or a capital letter. Nothing else names a disk.
    pub fn looks_like_disk(&self) -> bool {
        matches!(Look::of(self.text), Look::Number | Look::Capital)
    }

    pub fn value(&self) -> Option<u64> {
        value(self.text)
    }
}

/// The value of a number, or of a capital letter from A as 1.
fn value(word: &str) -> Option<u64> {
    match Look::of(word) {
        Look::Capital => Some(u64::from(word.as_bytes()[0] - b'A') + 1),
        Look::Number => word.parse().ok(),
        _ => None,
    }
}

impl Naming {
    /// The namings that a text about this puzzle may use, likeliest first.
    pub fn all(puzzle: &Puzzle) -> Vec<Self> {
        let naming = |pegs| Self::new(pegs, &puzzle.sizes);
        let roles = roles(puzzle).and_then(|names| PegNames::new(&names).ok());
        let roles = roles.map(|pegs| PegNames { origin: puzzle.pegs.origin, ..pegs });
        puzzle.pegs.alternatives().into_iter().chain(roles).map(naming).collect()
    }

    fn new(pegs: PegNames, sizes: &Sizes) -> Self {
        let mut spellings = Vec::new();
        for (peg, name) in pegs.iter().enumerate() {
            let synonyms = [&MIDDLE[..], &SOURCE, &SPARE, &TARGET].into_iter();
            match synonyms.filter(|_| pegs.origin != Origin::Names).find(|all| all[0] == name) {
                Some(all) => spellings.extend(all.iter().map(|name| (spelling(name), peg))),
                None => spellings.push((spelling(name), peg)),
            }
        }
        spellings.sort_by_key(|(name, _)| Reverse(name.len()));
        let look = |name: &String| match words(&plain(name))[..] {
            [only] => Look::of(only.text),
            _ => Look::Word,
        };
        let mut looks = Vec::from_iter(pegs.iter().map(look));
        looks.dedup();
        let (spellings, looks) = (spellings.into(), looks.into());
        Self { pegs, sizes: sizes.clone(), disks_from_zero: false, spellings, looks }
    }

    /// Whether the pegs are called by their roles, as a program's variables are too.
    pub fn has_roles(&self) -> bool {
        self.pegs.origin != Origin::Names && self.pegs.iter().any(|name| name == SOURCE[0])
    }

    pub fn is_numbered(&self) -> bool {
        *self.looks == [Look::Number]
    }

    /// Whether the words name one of its pegs.
    pub fn is_in(&self, words: &[Word]) -> bool {
        (0..words.len())
            .any(|at| self.name_at(&words[at..]).0.is_some() || self.glued(&words[at]).is_some())
    }

    /// The disk that a word stands for.
    pub fn disk(&self, word: &str) -> Option<usize> {
        match is_number(word) {
            true => self.numbered_disk(value(word)?),
            false => Some(value(word)? as usize).filter(|&disk| disk <= self.sizes.len()),
        }
    }

    pub fn numbered_disk(&self, number: u64) -> Option<usize> {
        self.sizes.disk(number.checked_add(self.disks_from_zero.into())?)
    }

    pub fn split<'w>(&self, line: &'w str) -> Vec<Token<'w>> {
        self.tokens(line, &words(line))
    }

    /// The tokens of a line, given its words. A spreadsheet's `1.0` is the number 1.
    pub fn tokens<'w>(&self, mut line: &'w str, mut words: &[Word<'w>]) -> Vec<Token<'w>> {
        let mut tokens = Vec::with_capacity(words.len());
        while let [first, rest @ ..] = words {
            let (peg, length) = self.name_at(words);
            let bytes = words[..length].iter().map(|word| word.gap.len() + word.text.len()).sum();
            let (gap, text) = line[..bytes].split_at(first.gap.len());
            let looks_like_peg = length > 1 || self.looks.contains(&Look::of(text));
            let is_fraction = gap == "." && tokens.last().is_some_and(Token::is_number);
            if let Some(pair) = self.glued(first).filter(|_| peg.is_none()) {
                tokens.extend(pair);
            } else if !(is_fraction && is_zero_fraction(text, rest)) {
                tokens.push(Token { gap, text, peg, looks_like_peg });
            }
            (line, words) = (&line[bytes..], &words[length..]);
        }
        tokens
    }

    /// The peg whose name `words` start with, however it is spaced, and how many words that takes.
    /// Beside "rod 1", "rod 9" is a name too, if of no peg.
    fn name_at(&self, words: &[Word]) -> (Option<usize>, usize) {
        // Most words differ from every name in their first two letters.
        let (mut unknown, first) = ((None, 1), words[0].text.as_bytes());
        let (is_ascii, start) =
            (first.is_ascii(), first.iter().take(2).map(u8::to_ascii_lowercase));
        let may_start =
            |name: &str| !is_ascii || name.bytes().zip(start.clone()).all(|(own, it)| own == it);
        for (name, peg) in self.spellings.iter().filter(|(name, _)| may_start(name)) {
            let mut rest = name.as_str();
            for (word, length) in words.iter().zip(1..) {
                if length > 1 && word.gap.contains(',') {
                    break;
                } else if let Some(further) = strip_word(rest, word.text) {
                    rest = further;
                } else {
                    let is_index = |text: &str| Look::of(text.trim_end()) != Look::Word;
                    if length > 1 && is_index(rest) && is_index(word.text) {
                        unknown = (None, length);
                    }
                    break;
                }
                if rest.is_empty() {
                    return (Some(*peg), length);
                }
            }
        }
        unknown
    }

    /// The two pegs in a word such as `AC`.
    fn glued<'w>(&self, word: &Word<'w>) -> Option<[Token<'w>; 2]> {
        let (from, to) = word.text.split_at_checked(1).filter(|(_, to)| to.len() == 1)?;
        let token = |gap, text: &'w str| {
            let is_named = |name: &String| name.eq_ignore_ascii_case(text) && !is_number(name);
            let peg = self.pegs.iter().position(is_named)?;
            Some(Token { gap, text, peg: Some(peg), looks_like_peg: self.pegs[peg] == text })
        };
        Some([token(word.gap, from)?, token("", to)?])
    }
}

/// The pegs' names by their roles, where a tower goes from one of three pegs to another.
fn roles(puzzle: &Puzzle) -> Option<[&'static str; 3]> {
    let (from, to) = puzzle.start.tower_peg().zip(puzzle.goal.tower_peg())?;
    if puzzle.pegs.origin == Origin::Names || puzzle.pegs.len() > 3 || from == to {
        return None;
    }
    let mut names = [SPARE[0]; 3];
    (names[from], names[to]) = (SOURCE[0], TARGET[0]);
    Some(names)
}

fn spelling(name: &str) -> String {
    let spelled = |word: String| if is_number(&word) { word + " " } else { word };
    folded_words(name).into_iter().map(spelled).collect()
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
            ("1,2,12", "1 2 12", "1=0 2=1 12=2"),
            ("rod1,rod2,rod3", "ROD 3>rod 9, rod,1", "ROD 3=2 rod 9? rod? 1"),
            ("a-b,a,b", "a b,a,b", "a b=0 a=1 b=2"),
            ("WestPost,Mid Post,x", "west post>MidPost", "west post=0 MidPost=1"),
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
