//! A wording is a sequence of slots. This file matches the tokens of a line against those slots.

use std::{mem, ops::Range};

use crate::{
    notation::fold,
    verify::{
        infer::{
            arrow::Arrow,
            naming::{Naming, token::Token},
        },
        read::claim::{Claim, Named},
    },
};

/// The requirement for one token of a line. `Move {disk}: {from}` has three slots.
#[derive(Clone)]
pub struct Slot {
    /// The spacing and punctuation before it.
    pub gap: String,
    pub kind: SlotKind,
}

#[derive(Clone, PartialEq)]
pub enum SlotKind {
    /// This word, in any letter case. It is stored in lowercase.
    Word(String),
    /// A number that does not affect the move.
    Number,
    Step,
    Disk,
    From,
    To,
}

/// The tokens that matched the slots for the step, the disk and the pegs.
#[derive(Default)]
pub struct Filled<'t> {
    pub step: Option<&'t Token<'t>>,
    pub disk: Option<&'t Token<'t>>,
    from: Option<&'t Token<'t>>,
    pub to: Option<&'t Token<'t>>,
}

impl Slot {
    /// A slot whose punctuation is not known.
    pub fn bare(kind: SlotKind) -> Self {
        Self { gap: String::new(), kind }
    }

    pub fn is_word(&self) -> bool {
        matches!(self.kind, SlotKind::Word(_))
    }

    pub fn holds_peg(&self) -> bool {
        matches!(self.kind, SlotKind::From | SlotKind::To)
    }
}

impl<'t> Filled<'t> {
    /// Matches the first tokens against the slots, one token for each slot. Returns `None` if any
    /// token does not match.
    pub fn new(slots: &[Slot], tokens: &'t [Token<'t>]) -> Option<Self> {
        let mut filled = Self::default();
        let mut pairs = slots.iter().zip(tokens.get(..slots.len())?);
        pairs.all(|(slot, token)| filled.take(&slot.kind, token)).then_some(filled)
    }

    /// The tokens for the source and the target. A wording with a disk may have only the target.
    pub fn pegs(&self) -> Vec<Token<'t>> {
        self.from.into_iter().chain(self.to).copied().collect()
    }

    pub fn claim(&self, naming: &Naming) -> Option<Claim> {
        let step = self.step.and_then(Token::value);
        let peg = |token: &Token| Named::new(token.peg, token.text);
        let from = self.from.map_or(Named::Unstated, peg);
        Some(Claim { step, disk: naming.named_disk(self.disk), from, to: peg(self.to?) })
    }

    /// Swaps the pegs if necessary, so that the source is the peg where the arrow starts.
    pub fn obey(&mut self, arrow: Arrow, slots: &[Slot]) {
        let first_peg = slots.iter().find(|slot| slot.holds_peg());
        let is_source_first = first_peg.is_some_and(|slot| slot.kind == SlotKind::From);
        if is_source_first != (arrow == Arrow::Right) {
            mem::swap(&mut self.from, &mut self.to);
        }
    }

    fn take(&mut self, kind: &SlotKind, token: &'t Token<'t>) -> bool {
        match kind {
            SlotKind::Word(word) => token.is(word),
            SlotKind::Number => token.looks_like_disk(),
            // In `{step} of {step}`, only the first is the step.
            SlotKind::Step => {
                self.step.get_or_insert(token);
                token.is_number()
            }
            SlotKind::Disk => token.looks_like_disk() && set_alike(&mut self.disk, token),
            SlotKind::From => set_alike(&mut self.from, token),
            SlotKind::To => set_alike(&mut self.to, token),
        }
    }
}

/// Sets the field, and returns `false` if it already had a different value. A field that appears
/// twice must have the same value both times.
fn set_alike<'t>(field: &mut Option<&'t Token<'t>>, token: &'t Token<'t>) -> bool {
    field.replace(token).is_none_or(|earlier| token.is(&fold(earlier.text)))
}

/// Returns the index range of a wording's link: the slots after the first peg, up to and including
/// the last peg. In `from A to C`, the link is `to C`.
pub fn link(slots: &[Slot]) -> Range<usize> {
    let after = |peg: Option<usize>| peg.map_or(0, |at| at + 1);
    after(slots.iter().position(Slot::holds_peg))..after(slots.iter().rposition(Slot::holds_peg))
}

/// Whether the tokens have the same punctuation between them as the slots.
pub fn are_punctuated_alike(slots: &[Slot], tokens: &[Token]) -> bool {
    slots.iter().zip(tokens).skip(1).all(|(slot, token)| token.follows(&slot.gap))
}
