//! A wording is a pattern that inference has guessed for the lines with moves. This file uses a
//! wording to read the moves in a line.

use std::{iter, ops::Range, ptr};

use super::{
    hop::next_hop,
    slot::{Filled, Slot, SlotKind, are_punctuated_alike, link},
};
use crate::{
    notation::fold,
    verify::{
        infer::{
            arrow::Arrow,
            kind::{COMMANDS, GOING_ON, Kind},
            naming::{
                Naming, resemblance,
                token::{Token, punctuation},
            },
            remarks::in_remarks,
            shape,
        },
        read::claim::{Claim, Named},
    },
};

/// The wording must start within this many tokens of the start of a line.
const MAX_TOKENS: usize = 256;
/// A wording with at least this many words is distinctive. A shorter one, such as `A to C`, can
/// appear in other lines by chance.
const DISTINCTIVE_WORDS: usize = 3;
const PROMPT_ENDS: [char; 7] = [':', '?', '>', '=', '.', '!', '。'];

/// The wordings of one list: the most common one, and the others that were added to it.
#[derive(Clone)]
pub struct Wordings {
    pub main: Wording,
    pub others: Vec<Wording>,
}

/// The way that some lines express a move, such as `{step}. Move disk {disk} from {from} to {to}`.
/// It is like a template, but it was guessed from the lines. It ignores letter case, spacing and
/// any remark after the move.
#[derive(Clone)]
pub struct Wording {
    /// A slot for each token up to the second peg, or up to a `disk: 2` after it. Anything after
    /// these slots is a remark.
    pub slots: Vec<Slot>,
    /// The slots for a remark that names the disk, as in `A to C (disk 1)`.
    pub tail: Vec<Slot>,
    /// The number of slots at the start that a second move on the same line may omit. It is 1 for
    /// `Move A to B, A to C`.
    pub lead: usize,
    /// Facts about the first line that had this wording.
    pub sample: Sample,
    pub template: String,
}

#[derive(Clone)]
pub struct Sample {
    pub token_count: usize,
    /// Whether the line is a heading, names a spare peg, or has only a label and two pegs.
    pub is_aside: bool,
    /// Whether the line is a sentence or has its pegs in brackets, and has no `disk 2` to show that
    /// it is a move.
    pub may_be_prose: bool,
}

/// The moves in a line.
pub struct Found<'t> {
    pub claims: Vec<Claim>,
    /// The tokens after the last move.
    pub rest: &'t [Token<'t>],
    /// A move in `rest` that fits the wording, but is only part of a remark.
    pub mentioned: Option<Claim>,
    /// Whether other words come before the wording, as in `Then move disk 1 from B to C`.
    pub follows_words: bool,
}

/// A move at the start of some tokens.
struct Fit {
    claim: Claim,
    /// The next pegs in a chain such as `A -> B -> C`.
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

    /// Reads a line that starts with any of the wordings, or that has the main wording after other
    /// words.
    pub fn read<'t>(&self, text: &str, tokens: &'t [Token], naming: &Naming) -> Option<Found<'t>> {
        let fitting = self.all().find_map(|wording| wording.read(tokens, naming));
        fitting.or_else(|| self.main.read_within(text, tokens, naming))
    }
}

impl Wording {
    /// The moves of a line that starts with this wording.
    pub fn read<'t>(&self, tokens: &'t [Token], naming: &Naming) -> Option<Found<'t>> {
        let first = self.fit(&self.slots, tokens, naming)?;
        let first_end = first.token_count;
        let mut further = self.further_moves(self.lead, tokens, first_end, naming);
        if further.is_empty()
            && let Some(lead) = self.lead_with_step()
        {
            further = self.further_moves(lead, tokens, first_end, naming);
        }
        let mut mentioned = None;
        if let [(start, _)] = further[..]
            && !self.leads_to_next_move(&tokens[first_end..start])
        {
            mentioned = further.pop().map(|(_, fit)| fit.claim);
        }
        let last_end = further.last().map_or(first_end, |(start, fit)| start + fit.token_count);
        let is_only_pegs = self.slots.len() == 2;
        if is_only_pegs && shape::labels_a_drawing(tokens, last_end) {
            return None;
        }
        let mut claims = Vec::with_capacity(1);
        first.add_to(&mut claims);
        for (_, fit) in further {
            fit.add_to(&mut claims);
        }
        Some(Found { claims, rest: &tokens[last_end..], mentioned, follows_words: false })
    }

    /// Whether the words between two moves show that the second is played too. They do in
    /// `A to B, then move A to C`, but not in `A to B, since A to C is blocked`.
    fn leads_to_next_move(&self, words: &[Token]) -> bool {
        words.iter().all(|word| {
            word.is_any(&GOING_ON)
                || word.is_any(&COMMANDS)
                || self.has(&SlotKind::Word(fold(word.text)))
        })
    }

    /// Returns the number of tokens in a prompt before this wording, if there is one. A prompt ends
    /// in punctuation, so the title `Solution from A to C` has no prompt.
    pub fn prompt_length(&self, tokens: &[Token], naming: &Naming) -> Option<usize> {
        (1..tokens.len().min(MAX_TOKENS)).find(|&at| {
            let is_label = at == 1 && shape::opens_with_label(tokens) && !self.has(&SlotKind::Disk);
            tokens[at].gap.contains(PROMPT_ENDS)
                && !is_label
                && self.read(&tokens[at..], naming).is_some()
        })
    }

    /// Returns a wording that matches both the prompt in this line and the move after it.
    pub fn after_prompt(&self, tokens: &[Token], naming: &Naming) -> Option<Self> {
        let prompt = &tokens[..self.prompt_length(tokens, naming)?];
        let prompt_slots = prompt.iter().map(|token| Slot::bare(SlotKind::Word(fold(token.text))));
        let slots = prompt_slots.chain(self.slots.iter().cloned()).collect();
        Some(Self { slots, lead: prompt.len() + self.lead, ..self.clone() })
    }

    /// Returns the slots that number a line, such as those for `Step {step}`. The result is empty
    /// unless the step is the wording's first field.
    pub fn numbering(&self) -> &[Slot] {
        match self.slots.iter().position(|slot| !slot.is_word()) {
            Some(at) if self.slots[at].kind == SlotKind::Step => &self.slots[..=at],
            _ => &[],
        }
    }

    /// Returns the number of tokens in the line's numbering, if the line has it.
    pub fn step_length(&self, tokens: &[Token]) -> Option<usize> {
        Filled::new(self.numbering(), tokens)?.step.map(|_| self.numbering().len())
    }

    /// Whether a line below the moves continues the list, when it has this wording after other
    /// words. In a numbered list, the line must have the next step number. Otherwise it must be the
    /// very next line, and the wording must be distinctive.
    pub fn goes_on(&self, last_step: Option<u64>, step: Option<u64>, is_next_line: bool) -> bool {
        match last_step {
            Some(last) => step == last.checked_add(1),
            None => is_next_line && self.is_distinctive(),
        }
    }

    /// Whether a line begins with this wording's first two words, such as `Mueve disco`.
    pub fn opens(&self, tokens: &[Token]) -> bool {
        self.lead >= 2 && self.is_distinctive() && Filled::new(&self.slots[..2], tokens).is_some()
    }

    /// Whether the tokens link two pegs in the same way as this wording. They start after one peg
    /// and end with the other.
    pub fn has_link(&self, tokens: &[Token]) -> bool {
        let link = &self.slots[link(&self.slots)];
        link.len() == tokens.len() && Filled::new(link, tokens).is_some()
    }

    /// Whether a line matches the wording but ends before the second peg, as
    /// `Move disk 1 from C to` does.
    pub fn is_truncated_in(&self, text: &str, tokens: &[Token]) -> bool {
        let link = link(&self.slots);
        let second = link.end - 1;
        if Filled::new(&self.slots[..second], tokens).is_none()
            || !tokens[link.start - 1].is_sure_peg()
        {
            return false;
        }
        // If the link has no words, only the final punctuation distinguishes `C ->` from
        // `C is full`.
        let has_marks = punctuation(ending(text)).eq(punctuation(&self.slots[second].gap));
        link.len() > 1 || (tokens.len() == second && has_marks)
    }

    pub fn words(&self) -> impl Iterator<Item = &Slot> {
        self.slots.iter().filter(|slot| slot.is_word())
    }

    pub fn has(&self, wanted: &SlotKind) -> bool {
        self.slots.iter().chain(&self.tail).any(|slot| slot.kind == *wanted)
    }

    pub fn is_numbered(&self) -> bool {
        self.has(&SlotKind::Step)
    }

    /// Whether the wording is too specific to appear in another line by chance.
    pub fn is_distinctive(&self) -> bool {
        self.has_distinctive_words() || self.has(&SlotKind::Disk)
    }

    pub fn has_distinctive_words(&self) -> bool {
        self.words().count() >= DISTINCTIVE_WORDS
    }

    /// Whether the wording has the word `from`. Its lines are then certainly moves, even if they
    /// are all illegal.
    pub fn says_from(&self) -> bool {
        self.has(&SlotKind::Word("from".into()))
    }

    /// Reads the move at the start of the tokens, if they match the `slots`. These are either all
    /// the slots of the wording, or the slots after its lead.
    fn fit(&self, slots: &[Slot], tokens: &[Token], naming: &Naming) -> Option<Fit> {
        let mut filled = Filled::new(slots, tokens)?;
        let rest = &tokens[slots.len()..];
        let pegs = filled.pegs();
        // A wording with fewer words matches by chance more easily, so its pegs must look more like
        // pegs.
        let is_move = match self.words().count() {
            0 if naming.is_numbered() || !rest.is_empty() || pegs.iter().any(Token::is_missing) => {
                resemblance::pass_for_pegs(&pegs, naming) && are_punctuated_alike(slots, tokens)
            }
            0 | 1 => resemblance::pass_for_pegs(&pegs, naming),
            _ => resemblance::suggest_pegs(&pegs),
        };
        if !is_move || resemblance::introduces_peg(filled.to?, rest) {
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
        let mut claim = filled.claim(naming)?;
        if !claim.disk.is_stated() {
            claim.disk = naming.disk_in_words(&tokens[..length]);
        }
        Some(Fit { claim, hops, token_count: length })
    }

    /// Returns the lead for a line in which only the first move is numbered. In
    /// `Step 1: move A>B A>C`, the lead is `Step 1: move`.
    fn lead_with_step(&self) -> Option<usize> {
        let (step, later) = self.slots[self.lead..].split_first()?;
        let words = later.iter().take_while(|slot| slot.is_word()).count();
        (step.kind == SlotKind::Step).then_some(self.lead + 1 + words)
    }

    /// Finds the moves after the first on a line, and the token index at which each starts. They
    /// may omit the first `lead` slots.
    fn further_moves(
        &self,
        lead: usize,
        tokens: &[Token],
        first_end: usize,
        naming: &Naming,
    ) -> Vec<(usize, Fit)> {
        let slots = &self.slots[lead..];
        let mut further = Vec::new();
        let mut last = lead..first_end;
        while let Some(start) = self.next_start(slots, tokens, &last)
            && let Some(next) = self.fit(slots, &tokens[start..], naming)
        {
            last = start..start + next.token_count;
            further.push((start, next));
        }
        further
    }

    /// Returns where the next move may begin, after the `last` one. Only plain words may come
    /// between them, the move must have the same punctuation, and it must not be in brackets or a
    /// comment. So `A>C, then C>B` has a next move, but `A>C (not C>B)` and `A>C, C-B` do not.
    fn next_start(&self, slots: &[Slot], tokens: &[Token], last: &Range<usize>) -> Option<usize> {
        // If the wording has a number with no known meaning, that number could be part of another
        // move.
        if self.has(&SlotKind::Number) {
            return None;
        }
        let start = (last.end..tokens.len()).find(|&at| tokens[at].is_peg_or_number())?;
        let is_move = in_remarks(&tokens[last.start + 1..=start]).last() == Some(false)
            && are_punctuated_alike(slots, &tokens[start..]);
        is_move.then_some(start)
    }

    /// Reads a line that has extra words between its step number and the wording, such as
    /// `3. Then move disk 1 from B to C`. A heading such as `## Then move disk 1 from B to C` is
    /// not read.
    fn read_within<'t>(
        &self,
        text: &str,
        tokens: &'t [Token],
        naming: &Naming,
    ) -> Option<Found<'t>> {
        let (numbering, slots) = self.slots.split_at(self.numbering().len());
        Filled::new(numbering, tokens)?;
        for start in numbering.len() + 1..=self.latest_start(tokens)? {
            let from_wording = &tokens[start..];
            if Filled::new(slots, from_wording).is_none() {
                continue;
            }
            let without_words = [&tokens[..numbering.len()], from_wording].concat();
            let Some(Found { claims, rest, mentioned, .. }) = self.read(&without_words, naming)
            else {
                continue;
            };
            let kind = Kind::of(text, tokens, naming);
            if (self.has_distinctive_words() || kind != Kind::Several)
                && (self.sample.is_aside || !is_in_aside(kind, slots, from_wording))
            {
                return Some(Found {
                    claims,
                    rest: &tokens[tokens.len() - rest.len()..],
                    mentioned,
                    follows_words: true,
                });
            }
        }
        None
    }

    /// Returns the index of the last token at which the wording may begin. A short wording such as
    /// `A to C` can appear by chance. So it may follow only plain words, and only if a word or
    /// punctuation separates its pegs. It is found in `now A to C`, but not in `now A C` or
    /// `with 3 left, A to C`.
    fn latest_start(&self, tokens: &[Token]) -> Option<usize> {
        let last = tokens.len().min(MAX_TOKENS).checked_sub(1)?;
        if self.has_distinctive_words() {
            return Some(last);
        }
        let numbering = self.numbering().len();
        let parts_pegs = |slot: &Slot| slot.is_word() || punctuation(&slot.gap).next().is_some();
        if !self.slots[numbering + 1..].iter().any(parts_pegs) {
            return None;
        }
        Some((numbering..last).find(|&at| tokens[at].is_peg_or_number()).unwrap_or(last))
    }
}

/// The spacing and punctuation after a line's last word.
pub fn ending(text: &str) -> &str {
    text.rsplit(char::is_alphanumeric).next().unwrap_or_default()
}

/// Whether the wording was found in a heading, or in a line that also names a spare peg.
fn is_in_aside(kind: Kind, slots: &[Slot], from_wording: &[Token]) -> bool {
    let link = link(slots);
    shape::is_aside(
        kind,
        [&from_wording[link.start - 1], &from_wording[link.end - 1]],
        &from_wording[link.end..],
    )
}
