//! Reads moves with the template from `--template`. The whole line must match, so no remark may
//! follow the moves.

use anyhow::{Result, ensure};

use super::slot::{Filled, Slot, SlotKind, link};
use crate::{
    notation::{Field, Part, Template, has_field, quote},
    verify::{
        infer::{
            arrow::Arrow,
            naming::{Naming, resemblance, token::Token},
            words::folded_words,
        },
        read::{
            claim::Claim,
            pattern::{Number, Pattern},
            template::identifies_move,
        },
    },
};

#[derive(Clone)]
pub struct UserTemplate {
    pub template: String,
    /// Matches a line that is spelled exactly like the template, even if nothing separates its
    /// fields.
    exact: Pattern,
    /// In a template with several lines, the lines above and below the one with the move.
    lines_above: Vec<Pattern>,
    lines_below: Vec<Pattern>,
    /// Matches a line with different letter case, spacing or punctuation.
    slots: Vec<Slot>,
    /// The arrow in the template. The template defines its direction, even if it points at the
    /// source. Any other arrow in a line goes in the direction that it points.
    arrow: Option<Arrow>,
}

/// What a line says about the move before it or after it. The `2` in `A C\n2` may name the disk of
/// either.
pub struct OtherLine {
    pub about_last: Option<Claim>,
    pub about_next: Option<Claim>,
}

impl UserTemplate {
    /// Prepares the template for each naming. Returns `None` if the template identifies moves only
    /// by `{position}`.
    pub fn under_each(template: &Template, namings: &[Naming]) -> Result<Option<Vec<Self>>> {
        let has_position = template.has(Field::Position);
        let tells_move = |line: &Vec<Part>| {
            identifies_move(line) && (!has_position || has_field(line, Field::From))
        };
        let lines = template.lines();
        let Some(index) = lines.iter().position(tells_move) else {
            ensure!(
                has_position,
                "--template {}: keep {{to}} on one line with {{from}} or {{disk}}, or add --strict",
                quote(&template.source)
            );
            return Ok(None);
        };
        let all: Vec<Self> =
            namings.iter().map(|naming| Self::new(template, &lines, index, naming)).collect();
        all[0].exact.check(Number::Any)?;
        Ok(Some(all))
    }

    /// `index` selects the line that has the move.
    fn new(template: &Template, lines: &[Vec<Part>], index: usize, naming: &Naming) -> Self {
        let line = &lines[index];
        let slot_kinds = |part: &Part| match part {
            Part::Text(text) => folded_words(text).into_iter().map(SlotKind::Word).collect(),
            Part::Field(Field::Position, _) => vec![SlotKind::Number; naming.sizes.len()],
            Part::Field(Field::Disk, _) => vec![SlotKind::Disk],
            Part::Field(Field::From, _) => vec![SlotKind::From],
            Part::Field(Field::To, _) => vec![SlotKind::To],
            Part::Field(Field::Step | Field::Total, _) => vec![SlotKind::Step],
        };
        let arrow =
            |part: &Part| if let Part::Text(text) = part { Arrow::alone(text) } else { None };
        let pattern =
            |parts: &Vec<Part>| Pattern::new(parts.clone(), &naming.plain_names, &naming.sizes);
        Self {
            arrow: line.iter().find_map(arrow),
            template: template.source.clone(),
            exact: pattern(line),
            lines_above: lines[..index].iter().map(pattern).collect(),
            lines_below: lines[index + 1..].iter().map(pattern).collect(),
            slots: line.iter().flat_map(slot_kinds).map(Slot::bare).collect(),
        }
    }

    /// Reads the text as one of the template's other lines, if it matches any.
    pub fn other_line(&self, text: &str) -> Option<OtherLine> {
        let claim =
            |lines: &[Pattern]| lines.iter().find_map(|line| line.claim(text.trim(), Number::Any));
        let about_last = claim(&self.lines_below);
        let about_next = claim(&self.lines_above);
        (about_last.is_some() || about_next.is_some())
            .then_some(OtherLine { about_last, about_next })
    }

    /// Returns the moves in a line that matches the template one or more times.
    pub fn read(&self, text: &str, tokens: &[Token], naming: &Naming) -> Option<Vec<Claim>> {
        if !naming.disks_from_zero
            && let Some(claim) = self.exact.claim(text.trim(), Number::Any)
        {
            return Some(vec![claim]);
        }
        if tokens.is_empty() {
            return None;
        }
        tokens.chunks(self.slots.len()).map(|one_move| self.claim(one_move, naming)).collect()
    }

    fn claim(&self, tokens: &[Token], naming: &Naming) -> Option<Claim> {
        let mut filled = Filled::new(&self.slots, tokens)?;
        if let Some(arrow) = Arrow::in_link(&tokens[link(&self.slots)])
            && Some(arrow) != self.arrow
        {
            filled.obey(arrow, &self.slots);
        }
        let has_words = self.slots.iter().any(Slot::is_word);
        if !has_words && !resemblance::pass_for_pegs(&filled.pegs(), naming) {
            return None;
        }
        filled.claim(naming)
    }
}
