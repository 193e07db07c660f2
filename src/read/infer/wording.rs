//! A way to word a move, and the moves that it finds in a line.

use super::roles::moves_several;
use crate::{
    notation::{Field, Naming, Part, SPARE, Token, fold, folded_words},
    read::{
        claim::Claim,
        exact::pattern::{Pattern, Stated},
    },
};

/// A wording is looked for among so many of a line's first tokens.
const MOST_TOKENS: usize = 256;
/// Two wordings are close where they differ in no more words than this.
const CLOSE_WORDS: usize = 2;

#[derive(Clone, PartialEq)]
pub enum Slot {
    /// Folded.
    Word(String),
    /// One that means nothing for the move.
    Number,
    Step,
    Disk,
    From,
    To,
}

#[derive(Clone, Default)]
pub struct Wording {
    /// Each with the punctuation before it. They end at the second peg: what follows is a remark.
    pub slots: Vec<(String, Slot)>,
    /// The start of a remark that names the disk.
    pub tail: Vec<(String, Slot)>,
    /// How many of the slots a further move on the same line may leave out.
    pub lead: usize,
    /// A user's template, which takes whole lines with no remark.
    pub given: Option<Pattern>,
    /// Whether its first line is a heading or a call, and how many tokens that line has.
    pub is_aside: bool,
    pub length: usize,
    pub template: String,
}

/// The moves of a line that has one of the wordings, or holds the main one after further words.
pub fn read_line(
    wordings: &[Wording],
    text: &str,
    tokens: &[Token],
    naming: &Naming,
) -> Option<Vec<Claim>> {
    let fitting = wordings.iter().find_map(|wording| wording.read(text, tokens, naming));
    fitting.or_else(|| wordings.first()?.read_within(text, tokens, naming))
}

impl Wording {
    /// A line of a user's template.
    pub fn given(pattern: Pattern, template: &str, disks: usize) -> Self {
        let slots = pattern.parts.iter().flat_map(|part| match part {
            Part::Text(text) => folded_words(text).into_iter().map(Slot::Word).collect(),
            Part::Field(Field::Position) => vec![Slot::Number; disks],
            Part::Field(Field::Disk) => vec![Slot::Disk],
            Part::Field(Field::From) => vec![Slot::From],
            Part::Field(Field::To) => vec![Slot::To],
            Part::Field(_) => vec![Slot::Step],
        });
        let slots = slots.map(|slot| (String::new(), slot)).collect();
        Self { slots, given: Some(pattern), template: template.into(), ..Self::default() }
    }

    /// The wording of a line where this one follows a prompt.
    pub fn after_prompt(&self, tokens: &[Token], naming: &Naming) -> Option<Self> {
        // A title such as "Solution from A to C" must not pass for a prompt and "A to C".
        let ends_prompt = |token: &Token| token.gap.contains([':', '?', '>', '=', '.', '!', '。']);
        let length = (1..tokens.len().min(MOST_TOKENS)).find(|&at| {
            ends_prompt(&tokens[at]) && self.read("", &tokens[at..], naming).is_some()
        })?;
        let prompt = tokens[..length].iter().map(|it| (String::new(), Slot::Word(fold(it.text))));
        let slots = prompt.chain(self.slots.iter().cloned()).collect();
        Some(Self { slots, lead: length + self.lead, ..self.clone() })
    }

    /// The moves of a line with further words before the wording, though after its step.
    fn read_within(&self, text: &str, tokens: &[Token], naming: &Naming) -> Option<Vec<Claim>> {
        let (numbering, rest) = self.slots.split_at(self.numbering().len());
        fill(numbering, tokens).filter(|_| self.given.is_none())?;
        let holds = |at: &usize| fill(rest, &tokens[*at..]).is_some();
        (numbering.len() + 1..tokens.len().min(MOST_TOKENS)).filter(holds).find_map(|at| {
            let (before, held) = (&tokens[numbering.len()..at], &tokens[at..]);
            let claims = self.read("", &[&tokens[..numbering.len()], held].concat(), naming)?;
            // Other lines hold `A to C` by chance, and even more so `A C`.
            let is_marked = rest[1..]
                .iter()
                .any(|(gap, slot)| matches!(slot, Slot::Word(_)) || !is_spelled(gap, ""));
            let is_bare_move =
                is_marked && !before.iter().any(Token::is_field) && !moves_several(tokens);
            let first_peg =
                rest.iter().position(|(_, slot)| matches!(slot, Slot::From | Slot::To))?;
            let is_move = (self.words().count() > 2 || is_bare_move)
                && (self.is_aside || !is_aside(text, &held[rest.len() - 1..], &held[first_peg]));
            is_move.then_some(claims)
        })
    }

    /// Whether its lines are shaped like those of `main`: numbered in the same way, or else no heading
    /// or call. A lone one must be as terse, and name the disk or be worded alike.
    pub fn may_join(&self, main: &Self, is_lone: bool) -> bool {
        let is_akin = (self.has(&Slot::Disk) && main.has(&Slot::Disk))
            || match main.words().count() {
                0..=2 => self.words().count() == 0,
                _ => self.is_close_to(main),
            };
        let mark = |it: &Self| {
            it.slots.get(it.numbering().len()).and_then(|(gap, _)| punctuation(gap).next())
        };
        let slots = |it: &Self| Vec::from_iter(it.numbering().iter().map(|(_, slot)| slot.clone()));
        (main.is_aside || !self.is_aside)
            && match main.numbering() {
                [] => !is_lone || (is_akin && self.length <= main.length + CLOSE_WORDS),
                _ => slots(self) == slots(main) && mark(self) == mark(main),
            }
    }

    /// Whether it differs from `main` only in a word or two, and calls the disk by the same word.
    pub fn is_variant_of(&self, main: &Self) -> bool {
        let before_disk = |it: &Self| {
            it.slots.windows(2).find(|pair| pair[1].1 == Slot::Disk).map(|pair| pair[0].1.clone())
        };
        self.is_close_to(main)
            && before_disk(main).is_some_and(|word| before_disk(self) == Some(word))
    }

    fn is_close_to(&self, other: &Self) -> bool {
        let unshared =
            |one: &Self, other: &Self| one.words().filter(|word| !other.has(word)).count();
        unshared(self, other) + unshared(other, self) <= CLOSE_WORDS
    }

    /// Its slots up to the step, where no other field comes before that.
    fn numbering(&self) -> &[(String, Slot)] {
        let first = self.slots.iter().position(|(_, slot)| !matches!(slot, Slot::Word(_)));
        &self.slots[..first.filter(|&at| self.slots[at].1 == Slot::Step).map_or(0, |at| at + 1)]
    }

    fn words(&self) -> impl Iterator<Item = &Slot> {
        self.slots.iter().map(|(_, slot)| slot).filter(|slot| matches!(slot, Slot::Word(_)))
    }

    pub fn is_numbered(&self) -> bool {
        self.has(&Slot::Step)
    }

    /// Whether it says more than two pegs and a word between them.
    pub fn is_telling(&self) -> bool {
        self.words().count() > 2 || self.has(&Slot::Disk)
    }

    /// Whether its lines are moves beyond doubt, however badly they play.
    pub fn is_explicit(&self) -> bool {
        self.given.is_some() || self.has(&Slot::Word("from".into()))
    }

    pub fn has(&self, wanted: &Slot) -> bool {
        self.slots.iter().chain(&self.tail).any(|(_, slot)| slot == wanted)
    }

    /// The moves of a line that starts with this wording.
    pub fn read(&self, text: &str, tokens: &[Token], naming: &Naming) -> Option<Vec<Claim>> {
        let mut stated = Stated::default();
        let is_exact = !naming.disks_from_zero
            && self.given.as_ref().is_some_and(|it| it.fits(text.trim(), None, &mut stated));
        if is_exact {
            return Some(vec![stated.claim]);
        }
        let (claim, mut end) = self.fit(0, tokens, naming)?;
        let (mut claims, mut start) = (vec![claim], self.lead);
        while let Some(at) = self.next_move(tokens, start, end)
            && let Some((claim, length)) = self.fit(self.lead, &tokens[at..], naming)
        {
            claims.push(claim);
            (start, end) = (at, at + length);
        }
        // "A B C" labels the pegs of a drawing.
        let is_label =
            |next: &Token| self.slots.len() == 2 && next.is_peg() && next.gap == tokens[1].gap;
        tokens.get(end).is_none_or(|next| self.given.is_none() && !is_label(next)).then_some(claims)
    }

    /// Where a move may follow the one from `start` to `end`: after plain words only, with the same
    /// punctuation, and not in brackets or a comment.
    fn next_move(&self, tokens: &[Token], start: usize, end: usize) -> Option<usize> {
        if self.given.is_some() {
            return Some(end);
        } else if self.has(&Slot::Number) {
            // Those numbers may be a move of their own.
            return None;
        }
        let core = &self.slots[self.lead..];
        let at = (end..tokens.len()).find(|&at| tokens[at].is_field())?;
        let gaps = || tokens[start + 1..=at].iter().map(|token| token.gap);
        let count = |marks: &[char]| gaps().map(|gap| gap.matches(marks).count()).sum::<usize>();
        let is_remark = count(&['(', '[', '{']) > count(&[')', ']', '}'])
            || gaps().any(|gap| gap.contains("# ") || gap.contains("//"));
        (!is_remark && is_punctuated(core, &tokens[at..])).then_some(at)
    }

    /// The move that `tokens` start with, without the first `left_out` slots, and its length.
    fn fit(&self, left_out: usize, tokens: &[Token], naming: &Naming) -> Option<(Claim, usize)> {
        let slots = &self.slots[left_out..];
        let [step, disk, from, to] = fill(slots, tokens)?;
        let (to, rest) = (to?, &tokens[slots.len()..]);
        let pegs = || from.into_iter().chain([to]);
        let late_disk = fill(&self.tail, rest).and_then(|[_, disk, ..]| disk);
        let known = pegs().filter(|token| token.peg.is_some()).count();
        let are_alike = pegs().all(|it| it.peg.is_some() || it.looks_like_peg);
        let is_near_miss = are_alike && (known > 0 || naming.is_numbered());
        // The fewer words a wording has, the less it takes to fit by chance.
        let is_move = match self.words().count() {
            0 if self.given.is_some() => is_near_miss,
            _ if self.given.is_some() => true,
            // In "from A to peg C", the target is not a peg called "peg".
            _ if !to.looks_like_peg
                && to.peg.is_none()
                && rest.first().is_some_and(Token::is_peg) =>
            {
                false
            }
            0 if rest.is_empty() && !naming.is_numbered() => is_near_miss,
            0 => is_near_miss && is_punctuated(slots, tokens),
            1 => is_near_miss,
            _ => are_alike || known > 0,
        };
        let claim = is_move.then(|| Claim::new(disk.or(late_disk), from, to, naming))?;
        let length = slots.len() + late_disk.map_or(0, |_| self.tail.len());
        Some((Claim { step: step.and_then(Token::value), ..claim }, length))
    }
}

/// The tokens for the step, the disk, the source and the target, if each slot has one that suits it.
fn fill<'t, 'w>(
    slots: &[(String, Slot)],
    tokens: &'t [Token<'w>],
) -> Option<[Option<&'t Token<'w>>; 4]> {
    let mut fields: [Option<&Token>; 4] = [None; 4];
    for ((_, slot), token) in slots.iter().zip(tokens.get(..slots.len())?) {
        let field = match slot {
            Slot::Word(word) if token.is(word) => continue,
            Slot::Number if token.looks_like_disk() => continue,
            Slot::Step if !token.is_number() => return None,
            Slot::Step if fields[0].is_some() => continue,
            Slot::Step => 0,
            Slot::Disk if token.looks_like_disk() => 1,
            Slot::From => 2,
            Slot::To => 3,
            _ => return None,
        };
        // A field that comes twice must say the same both times.
        if fields[field].replace(token).is_some_and(|earlier| !token.is(&fold(earlier.text))) {
            return None;
        }
    }
    Some(fields)
}

fn is_punctuated(slots: &[(String, Slot)], tokens: &[Token]) -> bool {
    slots.iter().zip(tokens).skip(1).all(|((marks, _), token)| is_spelled(token.gap, marks))
}

pub fn is_spelled(gap: &str, marks: &str) -> bool {
    gap == marks || punctuation(gap).eq(punctuation(marks))
}

pub fn punctuation(gap: &str) -> impl Iterator<Item = char> {
    gap.chars().filter(|mark| !mark.is_whitespace())
}

/// Whether a line is a heading, or a call: a third peg follows the second, which `rest` starts with,
/// at once or as the spare.
pub fn is_aside(text: &str, rest: &[Token], first_peg: &Token) -> bool {
    let is_heading = text.trim_start().starts_with("# ")
        || text.contains("##")
        || text.trim_end().ends_with(':');
    let names_spare = |word: &&Token| {
        ["via", "using", "with"].iter().chain(&SPARE).any(|it| word.is(it) && !word.is_peg())
    };
    let is_third = |next: &Token| {
        next.is_peg()
            && !next.gap.contains(['(', '['])
            && ![first_peg.peg, rest[0].peg].contains(&next.peg)
    };
    is_heading || rest[1..].iter().find(|word| !names_spare(word)).is_some_and(is_third)
}
