//! Matches a line of input against one line of a template, from left to right.

use std::cmp::Reverse;

use anyhow::{Result, bail};
use hanoi::Move;

use super::{
    claim::{Claim, Named},
    position::Position,
};
use crate::notation::{Field, Part, Sizes, Width, has_field, quote};

/// The maximum number of digits in a disk size.
const MAX_DIGITS: usize = 20;
/// If the first few disks cannot be confused with the pegs next to them, neither can the rest.
const SAMPLE_DISKS: usize = 12;

/// One line of a template, with the valid values for its fields. It matches a line that `solve`
/// could have printed with that template.
#[derive(Clone)]
pub struct Pattern {
    pub parts: Vec<Part>,
    pegs: Vec<String>,
    /// The pegs in the order in which they are tried: the longest name first.
    by_length: Vec<usize>,
    sizes: Sizes,
}

/// What a `{step}` or a `{total}` must be.
#[derive(Clone, Copy)]
pub enum Number {
    Exactly(u64),
    Any,
}

/// The fields read so far from the lines of one move. A disk, peg or position that appears twice
/// must have the same value both times. If there are several steps, the first is kept.
#[derive(Clone, Default)]
pub struct Stated {
    pub claim: Claim,
    pub position: Option<Position>,
}

impl Pattern {
    pub fn new(parts: Vec<Part>, pegs: &[String], sizes: &Sizes) -> Self {
        let mut by_length: Vec<usize> = (0..pegs.len()).collect();
        by_length.sort_by_key(|&peg| Reverse(pegs[peg].len()));
        Self { parts, pegs: pegs.to_vec(), by_length, sizes: sizes.clone() }
    }

    pub fn has(&self, field: Field) -> bool {
        has_field(&self.parts, field)
    }

    pub fn fits(&self, line: &str, number: Number) -> bool {
        self.claim(line, number).is_some()
    }

    /// Returns the move in the line, if the line matches.
    pub fn claim(&self, line: &str, number: Number) -> Option<Claim> {
        let mut stated = Stated::default();
        self.read(line, number, &mut stated).then_some(stated.claim)
    }

    /// Adds the line's fields to `stated`, and returns whether the line matches.
    pub fn read(&self, line: &str, number: Number, stated: &mut Stated) -> bool {
        Matcher { pattern: self, number, stated }.fits(&self.parts, line)
    }

    /// Renders an example line for a move. `number` is used for the step or the total.
    pub fn example(&self, next: Move, number: &str, position: &str) -> String {
        // A puzzle without disks still has an example.
        let size = if self.sizes.len() == 0 { 1 } else { self.sizes.of(next.disk) }.to_string();
        Part::fill(&self.parts, |field| match field {
            Field::Disk => &size,
            Field::From => &self.pegs[next.from],
            Field::To => &self.pegs[next.to],
            Field::Position => position,
            Field::Step | Field::Total => number,
        })
    }

    /// Refuses a pattern whose lines are ambiguous, such as `112` for `{from}{to}` with twelve
    /// pegs. It tests lines in which the step or the total is 1.
    pub fn check(&self, number: Number) -> Result<()> {
        for next in self.sample_moves() {
            let line = self.example(next, "1", "[]");
            if !self.claim(&line, number).is_some_and(|claim| claim.agrees_with(next)) {
                bail!(
                    "the line {} could be misread; put a space or punctuation between the placeholders",
                    quote(&line)
                );
            }
        }
        Ok(())
    }

    /// Returns moves that cover every value of each field in the pattern.
    fn sample_moves(&self) -> Vec<Move> {
        let values = |field, all: usize| if self.has(field) { all } else { 1 };
        let mut moves = Vec::new();
        for disk in 1..=values(Field::Disk, self.sizes.len().min(SAMPLE_DISKS)) {
            for from in 0..values(Field::From, self.pegs.len()) {
                for to in 0..values(Field::To, self.pegs.len()) {
                    moves.push(Move { disk, from, to });
                }
            }
        }
        moves
    }
}

/// A backtracking matcher. It tries each disk and peg for a field, and undoes the choice if the
/// rest of the line does not match.
struct Matcher<'a> {
    pattern: &'a Pattern,
    number: Number,
    stated: &'a mut Stated,
}

impl Matcher<'_> {
    fn fits(&mut self, parts: &[Part], text: &str) -> bool {
        let Some((part, later)) = parts.split_first() else { return text.is_empty() };
        match *part {
            Part::Text(ref literal) => {
                text.strip_prefix(literal).is_some_and(|rest| self.fits(later, rest))
            }
            Part::Field(Field::Step | Field::Total, width) => self.fits_number(width, later, text),
            Part::Field(Field::Disk, width) => self.fits_disk(width, later, text),
            Part::Field(Field::Position, _) => self.fits_position(later, text),
            Part::Field(field, width) => self.fits_peg(field, width, later, text),
        }
    }

    fn fits_number(&mut self, width: Width, later: &[Part], text: &str) -> bool {
        let unpadded = width.skip_padding(text);
        let (length, wanted) = match self.number {
            // Another field with digits may follow immediately, so take only the expected number of
            // digits.
            Number::Exactly(wanted) => {
                (wanted.checked_ilog10().unwrap_or(0) as usize + 1, Some(wanted))
            }
            Number::Any => (leading_digits(unpadded).len(), None),
        };
        let Some(digits) = unpadded.get(..length) else { return false };
        let Some(rest) = width.strip(digits, text) else { return false };
        let value = digits.parse().ok();
        self.stated.claim.step = self.stated.claim.step.or(value);
        length > 0 && (wanted.is_none() || value == wanted) && self.fits(later, rest)
    }

    /// A numbered peg may follow immediately, so the disk could be any prefix of the digits. Disks
    /// that exist are tried first, and longer numbers before shorter ones.
    fn fits_disk(&mut self, width: Width, later: &[Part], text: &str) -> bool {
        let digits = leading_digits(width.skip_padding(text));
        let all = if digits.starts_with('0') { 1 } else { digits.len() };
        let lengths = (1..=all).rev().filter(|&length| length == all || length <= MAX_DIGITS);
        for must_exist in [true, false] {
            for length in lengths.clone() {
                let size = &digits[..length];
                let disk = size.parse().ok().and_then(|size| self.pattern.sizes.disk(size));
                if disk.is_some() == must_exist
                    && let Some(rest) = width.strip(size, text)
                    && self.fits_with(Field::Disk, Named::new(disk, size), later, rest)
                {
                    return true;
                }
            }
        }
        false
    }

    fn fits_peg(&mut self, field: Field, width: Width, later: &[Part], text: &str) -> bool {
        for &peg in &self.pattern.by_length {
            if let Some(rest) = width.strip(&self.pattern.pegs[peg], text)
                && self.fits_with(field, Named::Known(peg), later, rest)
            {
                return true;
            }
        }
        false
    }

    fn fits_position(&mut self, later: &[Part], text: &str) -> bool {
        let Some((position, rest)) = Position::starting(text, &self.pattern.sizes) else {
            return false;
        };
        if let Some(earlier) = &self.stated.position {
            return *earlier == position && self.fits(later, rest);
        }
        self.stated.position = Some(position);
        let fits = self.fits(later, rest);
        if !fits {
            self.stated.position = None;
        }
        fits
    }

    /// Whether the rest of the line matches if the field has this value.
    fn fits_with(&mut self, field: Field, value: Named, later: &[Part], rest: &str) -> bool {
        if self.value(field).is_stated() {
            return *self.value(field) == value && self.fits(later, rest);
        }
        *self.value(field) = value;
        let fits = self.fits(later, rest);
        if !fits {
            *self.value(field) = Named::Unstated;
        }
        fits
    }

    fn value(&mut self, field: Field) -> &mut Named {
        match field {
            Field::Disk => &mut self.stated.claim.disk,
            Field::From => &mut self.stated.claim.from,
            _ => &mut self.stated.claim.to,
        }
    }
}

fn leading_digits(text: &str) -> &str {
    &text[..text.bytes().take_while(u8::is_ascii_digit).count()]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::notation::{PegNames, Template};

    fn pattern(template: &str, pegs: &str) -> Pattern {
        let line = Template::for_move(template).unwrap().lines().remove(0);
        Pattern::new(line, &pegs.parse::<PegNames>().unwrap(), &Sizes::numbered(10))
    }

    #[test]
    fn fields_that_touch_are_told_apart() {
        for (template, pegs, line, expected) in [
            ("{disk}{to}", "3", "101", Some("Known(10) Unstated Known(0)")),
            ("{disk}{to}", "12", "111", Some("Known(1) Unstated Known(10)")),
            ("{disk}{to}", "3", "993", Some("Unknown(\"99\") Unstated Known(2)")),
            ("{disk}{to}", "3", "013", None),
            ("{step}{disk}>{to}", "3", "71>2", Some("Known(1) Unstated Known(1)")),
            ("{from}{to}", "p,pq,qr", "pqr", Some("Unstated Known(0) Known(2)")),
            ("{from} {to} {from}", "A,B,C", "A B C", None),
            ("{step:03}{disk:02}{to}", "3", "007013", Some("Known(1) Unstated Known(2)")),
            ("{disk:02}{to}", "3", "001", Some("Unknown(\"0\") Unstated Known(0)")),
            ("{step:3}{from:>3}{to:3}", "12", "7  111", Some("Unstated Known(0) Known(10)")),
            ("{step:<3}{disk:2} {to}", "3", "7  1 2", None),
        ] {
            let claim = pattern(template, pegs).claim(line, Number::Exactly(7));
            let shown =
                claim.map(|Claim { disk, from, to, .. }| format!("{disk:?} {from:?} {to:?}"));
            assert_eq!(shown.as_deref(), expected);
        }
    }

    #[test]
    fn a_line_that_could_be_two_moves_is_found() {
        let error = pattern("{from}{to}", "12").check(Number::Any).unwrap_err();
        assert!(error.to_string().contains("'111'"));
        assert!(pattern("{from}{to}", "9").check(Number::Any).is_ok());
    }
}
