//! What a text calls the pegs and the disks.

use std::{cmp::Reverse, iter};

use crate::notation::{PegNames, Puzzle, Sizes, Word, folded_words, is_number, plain, words};

const USUAL_NAMES: [&str; 6] = ["A,B,C", "a,b,c", "X,Y,Z", "x,y,z", "0,1,2", "1,2,3"];

/// What a name stands for or, if nothing, the name itself.
pub type Named = Result<usize, Box<str>>;

/// A move as a text states it.
#[derive(Clone)]
pub struct Claim {
    pub disk: Option<Named>,
    pub from: Named,
    pub to: Named,
}

impl Claim {
    /// Source and target, if both exist.
    pub fn pegs(&self) -> Option<(usize, usize)> {
        Some((*self.from.as_ref().ok()?, *self.to.as_ref().ok()?))
    }
}

#[derive(Clone)]
pub struct Naming<'a> {
    pub pegs: PegNames,
    pub disks_from_zero: bool,
    /// Each name as folded words, with its peg. Longer names come first.
    spellings: Vec<(Vec<String>, usize)>,
    sizes: &'a Sizes,
}

impl<'a> Naming<'a> {
    /// The namings that a text may use. An earlier one wins a tie.
    pub fn candidates(puzzle: &'a Puzzle) -> Vec<Self> {
        let mut sets = vec![puzzle.pegs.clone()];
        if puzzle.pegs.given {
            sets.extend(puzzle.pegs.in_other_case());
        } else {
            sets.extend(USUAL_NAMES.map(PegNames::known));
        }
        sets.into_iter().map(|pegs| Self::new(pegs, &puzzle.sizes)).collect()
    }

    fn new(pegs: PegNames, sizes: &'a Sizes) -> Self {
        let mut spellings: Vec<_> = pegs.iter().map(|name| folded_words(name)).zip(0..).collect();
        if !pegs.given && pegs[1] == "mid" {
            spellings.extend(["middle", "center"].map(|name| (folded_words(name), 1)));
        }
        spellings.sort_by_key(|(name, _)| Reverse(name.len()));
        Self { pegs, disks_from_zero: false, spellings, sizes }
    }

    /// The peg whose name `words` start with, and how many words that takes.
    pub fn peg_at(&self, words: &[Word]) -> Option<(usize, usize)> {
        let (name, peg) =
            self.spellings.iter().find(|(name, _)| shared(name, words) == name.len())?;
        Some((*peg, name.len()))
    }

    /// How many of `words` begin some name: one of "rod 9", if there is a "rod 1".
    pub fn stem_at(&self, words: &[Word]) -> usize {
        self.spellings.iter().map(|(name, _)| shared(name, words)).fold(0, usize::max)
    }

    /// The words, with each peg's name as one token. A lone letter is a peg in its own case only,
    /// so that the word "a" is not peg `A`.
    pub fn tokens<'w>(&self, mut words: &[Word<'w>]) -> impl Iterator<Item = Token<'w>> {
        iter::from_fn(move || {
            let &Word { gap, text } = words.first()?;
            let named = self.peg_at(words).filter(|&(peg, _)| {
                self.pegs[peg].chars().nth(1).is_some() || plain(&self.pegs[peg]) == text
            });
            words = &words[named.map_or(1, |(_, length)| length)..];
            Some(Token { gap, text, peg: named.map(|(peg, _)| peg) })
        })
    }

    /// The peg that the whole of `text` names.
    pub fn peg(&self, text: &str) -> Named {
        let words = words(text);
        match self.peg_at(&words) {
            // Punctuation does not matter, but -1 is not 1.
            Some((peg, length)) if length == words.len() && !text.starts_with('-') => Ok(peg),
            _ => Err(text.into()),
        }
    }

    pub fn disk(&self, text: &str) -> Named {
        let size = text.parse().ok().and_then(|n: u64| n.checked_add(self.disks_from_zero.into()));
        size.and_then(|size| self.sizes.disk(size)).ok_or_else(|| text.into())
    }

    pub fn is_numbered(&self) -> bool {
        self.pegs.iter().all(|name| is_number(name))
    }

    /// Whether two names with no words around them are pegs at all, if only wrong ones.
    pub fn is_plausible(&self, claim: &Claim) -> bool {
        match (&claim.from, &claim.to) {
            (Ok(_), Ok(_)) => true,
            (Ok(_), Err(name)) | (Err(name), Ok(_)) => is_number(name) == self.is_numbered(),
            (Err(from), Err(to)) => self.is_numbered() && is_number(from) && is_number(to),
        }
    }
}

/// A word, or the first word of a peg's name.
#[derive(Clone, Copy)]
pub struct Token<'a> {
    pub gap: &'a str,
    pub text: &'a str,
    pub peg: Option<usize>,
}

/// How many words `name` and `words` have in common at their start. No name spans a comma.
fn shared(name: &[String], words: &[Word]) -> usize {
    let ends_name = |at: usize| at > 0 && words[at].gap.contains(',');
    let indices = 0..name.len().min(words.len());
    indices.take_while(|&at| words[at].is(&name[at]) && !ends_name(at)).count()
}
