//! Which tokens of a line may be the source, the target and the disk.

use crate::{
    notation::{Field, Naming, Token},
    read::exact::meaning,
};

/// Only so many of a line's first pegs, and of its first tokens, can be a move's.
const MOST_PEGS: usize = 8;
const MOST_TOKENS: usize = 64;
/// A key may have so many words between it and its value.
const NEARBY: usize = 3;

/// Places among the tokens of a line.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Roles {
    pub from: usize,
    pub to: usize,
    /// Only where a key names it.
    pub disk: Option<usize>,
}

impl Roles {
    /// The guesses for a line. Where keys say which peg is which, there is one.
    pub fn guesses(tokens: &[Token], naming: &Naming) -> Vec<Self> {
        let tokens = &tokens[..tokens.len().min(MOST_TOKENS)];
        if moves_several(tokens) || (is_call(tokens) && !naming.is_numbered()) {
            return Vec::new();
        } else if let Some(keyed) = Self::keyed(tokens) {
            return vec![keyed];
        }
        let (mut guesses, mut earlier, mut apart) = (Vec::new(), Vec::<usize>::new(), 0);
        let may_be_peg = |it: &Token| it.is_peg() || (naming.is_numbered() && it.is_number());
        let pegs = tokens.iter().enumerate().filter(|it| may_be_peg(it.1));
        for (second, token) in pegs.take(MOST_PEGS) {
            for &first in earlier
                .iter()
                .filter(|&&at| tokens[at].peg.zip(token.peg).is_some_and(|(a, b)| a != b))
            {
                let is_turned = (first + 1..second).any(|at| is_key(&tokens[at..], Field::From));
                let (from, to) = if is_turned { (second, first) } else { (first, second) };
                guesses.push(Self { from, to, disk: disk_key(&tokens[..second]) });
            }
            // In a script without spaces, a name may only seem to be there, inside another word.
            if !token.gap.is_empty() || token.text.is_ascii() {
                (earlier, apart) = (Vec::new(), apart + 1);
            }
            // One letter before the pegs may be the disk, but two are a move.
            earlier.extend(Some(second).filter(|_| apart <= 2 || token.is_number()));
        }
        guesses
    }

    fn keyed(tokens: &[Token]) -> Option<Self> {
        let peg_after = |field: Field, start: usize| {
            let first = (start..tokens.len()).find(|&at| is_key(&tokens[at..], field))? + 1;
            let unknown = tokens.get(first).filter(|it| it.looks_like_peg).and(Some(first));
            // In "from D to C", the source is not C.
            let nearby = (first..tokens.len()).take(NEARBY);
            let mut own = nearby.take_while(|&at| !tokens[at].is("to"));
            own.find(|&at| tokens[at].is_field()).or(unknown)
        };
        let from = peg_after(Field::From, 0)?;
        let to = peg_after(Field::To, from + 1).or_else(|| peg_after(Field::To, 0))?;
        let later = disk_key(tokens).filter(|&at| tokens[at].gap.contains([':', '=']));
        let has_pegs = tokens[from].is_peg() || tokens[to].is_peg();
        has_pegs.then(|| Self { from, to, disk: disk_key(&tokens[..from.max(to)]).or(later) })
    }

    /// How many tokens it takes to hold them all.
    pub fn length(self) -> usize {
        self.from.max(self.to).max(self.disk.unwrap_or(0)) + 1
    }
}

/// Whether the tokens start with `from` or `to`, or with a key of that meaning such as `src=`.
fn is_key(tokens: &[Token], field: Field) -> bool {
    let has_sign = || tokens.iter().skip(1).take(2).any(|next| next.gap.contains([':', '=']));
    tokens[0].is(if field == Field::From { "from" } else { "to" })
        || (has_sign() && meaning(tokens[0].text) == Some(field))
}

fn disk_key(tokens: &[Token]) -> Option<usize> {
    (1..tokens.len()).rfind(|&at| {
        tokens[at].looks_like_disk() && meaning(tokens[at - 1].text) == Some(Field::Disk)
    })
}

/// `hanoi(2, A, C, B)` names the spare peg too.
fn is_call(tokens: &[Token]) -> bool {
    let are_all = |it: &[Token]| {
        it.iter().all(Token::is_peg) && it[0].peg != it[2].peg && it[1].peg != it[2].peg
    };
    let arguments = tokens.iter().skip(1).position(|token| token.gap.starts_with('('));
    arguments.is_some_and(|at| tokens[at + 1..].windows(3).take(NEARBY).any(are_all))
}

/// "Move n-1 disks from A to B" explains the recursion.
pub fn moves_several(tokens: &[Token]) -> bool {
    let is_plural =
        |word: &Token| word.text.strip_suffix('s').and_then(meaning) == Some(Field::Disk);
    let is_one = |count: &Token| count.text == "1" && !count.gap.contains(['-', '−', '–']);
    tokens.windows(3).any(|it| it[2].is("from") && is_plural(&it[1]) && !is_one(&it[0]))
}
