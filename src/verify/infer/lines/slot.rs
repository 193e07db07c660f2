//! The slots that a wording is made of, and the tokens of a line that fill them.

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

/// What one token of a line must be. `Move {disk}: {from}` has three slots.
#[derive(Clone)]
pub struct Slot {
    /// The spacing and punctuation before it.
    pub gap: String,
    pub kind: SlotKind,
}

#[derive(Clone, PartialEq)]
pub enum SlotKind {
    /// This word, in any letter case. It is kept folded.
    Word(String),
    /// A number that means nothing for the move.
    Number,
    Step,
    Disk,
    From,
    To,
}

/// The tokens in the slots that tell the move.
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
    /// Puts the first tokens into the slots, one each. It is `None` unless each token suits its
    /// slot.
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

    /// Makes the source the peg that the arrow starts at, whichever slot that has filled.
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

/// Sets the field, and returns whether it had no other value before. A field that comes twice must
/// say the same both times.
fn set_alike<'t>(field: &mut Option<&'t Token<'t>>, token: &'t Token<'t>) -> bool {
    field.replace(token).is_none_or(|earlier| token.is(&fold(earlier.text)))
}

/// The indexes of a wording's link, which runs from just after the first peg up to and including
/// the last. In `from A to C`, it is `to C`.
pub fn link(slots: &[Slot]) -> Range<usize> {
    let after = |peg: Option<usize>| peg.map_or(0, |at| at + 1);
    after(slots.iter().position(Slot::holds_peg))..after(slots.iter().rposition(Slot::holds_peg))
}

/// Whether the tokens have the same punctuation between them as the slots.
pub fn are_punctuated_alike(slots: &[Slot], tokens: &[Token]) -> bool {
    slots.iter().zip(tokens).skip(1).all(|(slot, token)| token.follows(&slot.gap))
}
