//! A guessed way to word a move, and the moves that it finds in a line.

use std::{iter, ptr};

use super::{
    hop::next_hop,
    slot::{Filled, Holds, Slot, are_punctuated_alike, link},
};
use crate::{
    notation::fold,
    read::{
        claim::{Claim, Named},
        infer::{
            arrow::Arrow,
            naming::{
                Naming,
                token::{Token, punctuation},
            },
            shape,
        },
    },
};

/// A wording is looked for among so many of a line's first tokens.
const MOST_TOKENS: usize = 256;
/// Other lines hold a wording with fewer words by chance.
const TELLING_WORDS: usize = 3;
const PROMPT_ENDS: [char; 7] = [':', '?', '>', '=', '.', '!', '。'];

/// The wordings of one list.
#[derive(Clone)]
pub struct Wordings {
    pub main: Wording,
    pub others: Vec<Wording>,
}

#[derive(Clone)]
pub struct Wording {
    /// They end at the second peg, or at a `disk: 2` after it. What follows is a remark.
    pub slots: Vec<Slot>,
    /// The start of a remark that names the disk, as in `A to C (disk 1)`.
    pub tail: Vec<Slot>,
    /// How many of the first slots a further move on the same line may leave out.
    pub lead: usize,
    /// The shape of the line that showed it.
    pub sample: Sample,
    pub template: String,
}

#[derive(Clone)]
pub struct Sample {
    pub token_count: usize,
    /// A heading, a line with a spare peg, or a label before just two pegs.
    pub is_aside: bool,
    /// Wordy or about several things, and with no `disk 2` to show that it is a move.
    pub may_be_prose: bool,
}

/// A move at the start of some tokens.
struct Fit {
    claim: Claim,
    /// The pegs that its disk goes on to.
    hops: Vec<Named>,
    token_count: usize,
}

impl Fit {
    fn add_to(self, claims: &mut Vec<Claim>) {
        claims.push(self.claim);
        for to in self.hops {
            let last = &claims[claims.len() - 1];
            claims.push(Claim { step: None, disk: last.disk.clone(), from: last.to.clone(), to });
        }
    }
}

impl Wordings {
    pub fn all(&self) -> impl Iterator<Item = &Wording> {
        iter::once(&self.main).chain(&self.others)
    }

    /// The moves of a line that starts with one of them, or holds the main one after further words.
    pub fn read(&self, text: &str, tokens: &[Token], naming: &Naming) -> Option<Vec<Claim>> {
        let fitting = self.all().find_map(|wording| wording.read(tokens, naming));
        fitting.or_else(|| self.main.read_within(text, tokens, naming))
    }
}

impl Wording {
    /// The moves of a line that starts with this wording.
    pub fn read(&self, tokens: &[Token], naming: &Naming) -> Option<Vec<Claim>> {
        let first = self.fit(&self.slots, tokens, naming)?;
        let mut last_start = self.lead;
        let mut last_end = first.token_count;
        let mut claims = Vec::with_capacity(1);
        first.add_to(&mut claims);
        while let Some(start) = self.next_start(tokens, last_start, last_end)
            && let Some(next) = self.fit(&self.slots[self.lead..], &tokens[start..], naming)
        {
            last_start = start;
            last_end = start + next.token_count;
            next.add_to(&mut claims);
        }
        let is_only_pegs = self.slots.len() == 2;
        if is_only_pegs && shape::labels_a_drawing(tokens, last_end) {
            return None;
        }
        Some(claims)
    }

    /// The wording of a line where this one follows a prompt. A prompt ends in a mark, so the title
    /// `Solution from A to C` is none.
    pub fn after_prompt(&self, tokens: &[Token], naming: &Naming) -> Option<Self> {
        let starts_moves = |&at: &usize| {
            let is_label = at == 1 && shape::opens_with_label(tokens) && !self.has(&Holds::Disk);
            tokens[at].gap.contains(PROMPT_ENDS)
                && !is_label
                && self.read(&tokens[at..], naming).is_some()
        };
        let prompt = &tokens[..(1..tokens.len().min(MOST_TOKENS)).find(starts_moves)?];
        let prompt_slots = prompt.iter().map(|token| Slot::bare(Holds::Word(fold(token.text))));
        let slots = prompt_slots.chain(self.slots.iter().cloned()).collect();
        Some(Self { slots, lead: prompt.len() + self.lead, ..self.clone() })
    }

    /// Its slots up to the step, where no other field comes before that.
    pub fn numbering(&self) -> &[Slot] {
        match self.slots.iter().position(|slot| !slot.is_word()) {
            Some(at) if self.slots[at].holds == Holds::Step => &self.slots[..=at],
            _ => &[],
        }
    }

    /// The step of a line that is numbered as this wording is.
    pub fn step_of(&self, tokens: &[Token]) -> Option<u64> {
        Filled::new(self.numbering(), tokens)?.step?.value()
    }

    /// How many of the line's tokens that numbering takes.
    pub fn step_length(&self, tokens: &[Token]) -> usize {
        self.step_of(tokens).map_or(0, |_| self.numbering().len())
    }

    /// Whether these tokens, which follow a peg and end in another, are its own link.
    pub fn has_link(&self, tokens: &[Token]) -> bool {
        let link = &self.slots[link(&self.slots)];
        let has_marks = link.len() > 1 || tokens[0].follows(&link[0].gap);
        link.len() == tokens.len() && Filled::new(link, tokens).is_some() && has_marks
    }

    /// Whether a line that is no move fits as far as the second peg, or for a while and up to its end.
    pub fn breaks_off_in(&self, text: &str, tokens: &[Token]) -> bool {
        let link = link(&self.slots);
        let second = link.end - 1;
        if tokens.len() < second {
            return tokens.len() >= TELLING_WORDS
                && Filled::new(&self.slots[..tokens.len()], tokens).is_some();
        }
        if Filled::new(&self.slots[..second], tokens).is_none()
            || !tokens[link.start - 1].is_sure_peg()
        {
            return false;
        }
        // With words in its link, it has broken off at any target. `C is full` has not, under `A C`.
        let marks = tokens.get(second).map_or_else(|| ending(text), |target| target.gap);
        let has_own_marks = punctuation(marks).eq(punctuation(&self.slots[second].gap));
        let is_only_space = punctuation(marks).next().is_none();
        link.len() > 1 || (has_own_marks && (!is_only_space || tokens.len() == second))
    }

    pub fn words(&self) -> impl Iterator<Item = &Slot> {
        self.slots.iter().filter(|slot| slot.is_word())
    }

    pub fn has(&self, wanted: &Holds) -> bool {
        self.slots.iter().chain(&self.tail).any(|slot| slot.holds == *wanted)
    }

    pub fn is_numbered(&self) -> bool {
        self.has(&Holds::Step)
    }

    pub fn has_telling_words(&self) -> bool {
        self.words().count() >= TELLING_WORDS
    }

    /// With that word, its lines are moves beyond doubt, however badly they play.
    pub fn says_from(&self) -> bool {
        self.has(&Holds::Word("from".into()))
    }

    /// `slots` are all of its own, or those after the lead.
    fn fit(&self, slots: &[Slot], tokens: &[Token], naming: &Naming) -> Option<Fit> {
        let mut filled = Filled::new(slots, tokens)?;
        let rest = &tokens[slots.len()..];
        let pegs = filled.pegs();
        // The fewer words a wording has, the less it takes to fit by chance.
        let is_move = match self.words().count() {
            0 if naming.is_numbered() || !rest.is_empty() || pegs.iter().any(Token::is_missing) => {
                shape::pass_for_pegs(&pegs, naming) && are_punctuated_alike(slots, tokens)
            }
            0 | 1 => shape::pass_for_pegs(&pegs, naming),
            _ => shape::suggest_pegs(&pegs),
        };
        if !is_move || shape::introduces_peg(filled.to?, rest) {
            return None;
        }
        let link = &tokens[link(slots)];
        if let Some(arrow) = Arrow::in_link(link) {
            filled.obey(arrow, slots);
        }
        let mut length = slots.len();
        let mut hops = Vec::new();
        let ends_at_target = ptr::eq(filled.to?, &tokens[length - 1]);
        while ends_at_target && let Some(at) = next_hop(link, &tokens[length..]) {
            let peg = &tokens[length + at];
            hops.push(Named::new(peg.peg, peg.text));
            length += at + 1;
        }
        if let Some(disk) = Filled::new(&self.tail, &tokens[length..]).and_then(|tail| tail.disk) {
            filled.disk = Some(disk);
            length += self.tail.len();
        }
        Some(Fit { claim: filled.claim(naming)?, hops, token_count: length })
    }

    /// Where a further move may begin: after plain words only, with the same punctuation, and not in
    /// a remark. `A>C, then C>B` has one, but `A>C (not C>B)` and `A>C, C-B` do not.
    fn next_start(&self, tokens: &[Token], last_start: usize, last_end: usize) -> Option<usize> {
        // Numbers that mean nothing may be a move of their own.
        if self.has(&Holds::Number) {
            return None;
        }
        let start = (last_end..tokens.len()).find(|&at| tokens[at].is_field())?;
        let is_move = !shape::ends_in_remark(&tokens[last_start + 1..=start])
            && are_punctuated_alike(&self.slots[self.lead..], &tokens[start..]);
        is_move.then_some(start)
    }

    /// The moves of a line with further words before the wording, though after its step, such as
    /// `3. Then move disk 1 from B to C`. But `## Then move disk 1 from B to C` is a heading.
    fn read_within(&self, text: &str, tokens: &[Token], naming: &Naming) -> Option<Vec<Claim>> {
        let (numbering, slots) = self.slots.split_at(self.numbering().len());
        Filled::new(numbering, tokens)?;
        for start in numbering.len() + 1..=self.latest_start(tokens)? {
            let held = &tokens[start..];
            if Filled::new(slots, held).is_some()
                && let Some(claims) =
                    self.read(&[&tokens[..numbering.len()], held].concat(), naming)
                && (self.has_telling_words() || !shape::moves_several(tokens))
                && (self.sample.is_aside || !is_held_in_aside(text, slots, held))
            {
                return Some(claims);
            }
        }
        None
    }

    /// How far into a line the wording may begin. Other lines hold `A to C` by chance, and even more
    /// so `A C`. So such a wording counts only where something parts its pegs, and only after words:
    /// in `now A to C`, but not in `now A C` or `with 3 left, A to C`.
    fn latest_start(&self, tokens: &[Token]) -> Option<usize> {
        let last = tokens.len().min(MOST_TOKENS).checked_sub(1)?;
        if self.has_telling_words() {
            return Some(last);
        }
        let numbering = self.numbering().len();
        let parts_pegs = |slot: &Slot| slot.is_word() || punctuation(&slot.gap).next().is_some();
        if !self.slots[numbering + 1..].iter().any(parts_pegs) {
            return None;
        }
        Some((numbering..last).find(|&at| tokens[at].is_field()).unwrap_or(last))
    }
}

/// The spacing and punctuation after a line's last word.
pub fn ending(text: &str) -> &str {
    text.rsplit(char::is_alphanumeric).next().unwrap_or_default()
}

fn is_held_in_aside(text: &str, slots: &[Slot], held: &[Token]) -> bool {
    let link = link(slots);
    shape::is_aside(text, [&held[link.start - 1], &held[link.end - 1]], &held[link.end..])
}
