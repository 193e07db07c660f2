//! One line of a template, matched from left to right.

use std::cmp::Reverse;

use super::position::Position;
use crate::{
    notation::{Field, Part, Sizes},
    read::claim::{Claim, Named},
};

/// No size has more.
const MOST_DIGITS: usize = 20;
/// Where the first few disks can be told from the pegs beside them, so can the rest.
const SAMPLE_DISKS: usize = 12;

#[derive(Clone)]
pub struct Pattern {
    pub parts: Vec<Part>,
    /// Each name with its peg, longest first.
    pegs: Vec<(String, usize)>,
    sizes: Sizes,
}

/// What the lines of one move have stated so far. A field that comes twice must say the same twice.
#[derive(Clone, Default)]
pub struct Stated {
    pub claim: Claim,
    pub position: Option<Position>,
}

impl Pattern {
    pub fn new(parts: Vec<Part>, pegs: &[String], sizes: &Sizes) -> Self {
        let mut pegs = Vec::from_iter(pegs.iter().cloned().zip(0..));
        pegs.sort_by_key(|(name, _)| Reverse(name.len()));
        Self { parts, pegs, sizes: sizes.clone() }
    }

    pub fn has(&self, field: Field) -> bool {
        self.parts.contains(&Part::Field(field))
    }

    /// Whether the line fits. A step or a total must be `count`; without one, any number will do.
    pub fn fits(&self, line: &str, count: Option<&str>, stated: &mut Stated) -> bool {
        Fitting { pattern: self, count, stated }.fits(&self.parts, line)
    }

    /// A line that could be misread, as `112` could under `{from}{to}` with twelve pegs.
    pub fn ambiguity(&self, count: Option<&str>) -> Option<String> {
        let choices = |field, all: usize| 0..if self.has(field) { all } else { 1 };
        let name = |peg| self.pegs.iter().find(|it| it.1 == peg).map_or("", |it| &it.0);
        for smaller in choices(Field::Disk, self.sizes.len().min(SAMPLE_DISKS)) {
            let size =
                if self.has(Field::Disk) { self.sizes.of(smaller + 1) } else { 0 }.to_string();
            for from in choices(Field::From, self.pegs.len()) {
                for to in choices(Field::To, self.pegs.len()) {
                    let line = Part::fill(&self.parts, |field| match field {
                        Field::Disk => &size,
                        Field::From => name(from),
                        Field::To => name(to),
                        Field::Position => "[]",
                        Field::Step | Field::Total => "1",
                    });
                    let (mut stated, meant) =
                        (Stated::default(), hanoi::Move { disk: smaller + 1, from, to });
                    if !self.fits(&line, count, &mut stated) || !stated.claim.agrees_with(meant) {
                        return Some(line);
                    }
                }
            }
        }
        None
    }
}

struct Fitting<'a> {
    pattern: &'a Pattern,
    count: Option<&'a str>,
    stated: &'a mut Stated,
}

impl Fitting<'_> {
    fn fits(&mut self, parts: &[Part], text: &str) -> bool {
        let Some((part, parts)) = parts.split_first() else { return text.is_empty() };
        let Pattern { pegs, sizes, .. } = self.pattern;
        let digits = || &text[..text.bytes().take_while(u8::is_ascii_digit).count()];
        match *part {
            Part::Text(ref own) => {
                text.strip_prefix(own).is_some_and(|rest| self.fits(parts, rest))
            }
            Part::Field(Field::Step | Field::Total) => {
                let count = self.count.unwrap_or_else(digits);
                self.stated.claim.step = self.stated.claim.step.or(count.parse().ok());
                !count.is_empty()
                    && text.strip_prefix(count).is_some_and(|rest| self.fits(parts, rest))
            }
            Part::Field(Field::Disk) => self.disk(digits(), parts, text),
            Part::Field(Field::Position) => {
                Position::starting(text, sizes).is_some_and(|(position, rest)| {
                    let earlier = self.stated.position.clone();
                    let fits = *self.stated.position.get_or_insert(position.clone()) == position
                        && self.fits(parts, rest);
                    if !fits {
                        self.stated.position = earlier;
                    }
                    fits
                })
            }
            Part::Field(field) => pegs.iter().any(|(name, peg)| {
                text.strip_prefix(name)
                    .is_some_and(|rest| self.with(field, Named::Known(*peg), parts, rest))
            }),
        }
    }

    /// A numbered peg may follow at once, so the disk may have any of the digits. One that exists
    /// comes first.
    fn disk(&mut self, digits: &str, parts: &[Part], text: &str) -> bool {
        let digits = if digits.starts_with('0') { "0" } else { digits };
        let shorter = (1..digits.len().min(MOST_DIGITS + 1)).rev();
        let lengths = (!digits.is_empty()).then_some(digits.len()).into_iter().chain(shorter);
        for exists in [true, false] {
            for (size, rest) in lengths.clone().map(|length| text.split_at(length)) {
                let disk = size.parse().ok().and_then(|size| self.pattern.sizes.disk(size));
                if disk.is_some() == exists
                    && self.with(Field::Disk, Named::new(disk, size), parts, rest)
                {
                    return true;
                }
            }
        }
        false
    }

    /// Whether the rest fits where the field has this value.
    fn with(&mut self, field: Field, value: Named, parts: &[Part], rest: &str) -> bool {
        if self.slot(field).is_stated() {
            return *self.slot(field) == value && self.fits(parts, rest);
        }
        *self.slot(field) = value;
        let fits = self.fits(parts, rest);
        if !fits {
            *self.slot(field) = Named::Unstated;
        }
        fits
    }

    fn slot(&mut self, field: Field) -> &mut Named {
        match field {
            Field::Disk => &mut self.stated.claim.disk,
            Field::From => &mut self.stated.claim.from,
            _ => &mut self.stated.claim.to,
        }
    }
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
        ] {
            let mut stated = Stated::default();
            let fits = pattern(template, pegs).fits(line, Some("7"), &mut stated);
            let Claim { disk, from, to, .. } = stated.claim;
            assert_eq!(fits.then(|| format!("{disk:?} {from:?} {to:?}")).as_deref(), expected);
        }
    }

    #[test]
    fn a_line_that_could_be_two_moves_is_found() {
        assert_eq!(pattern("{from}{to}", "12").ambiguity(None).as_deref(), Some("111"));
        assert_eq!(pattern("{from}{to}", "9").ambiguity(None), None);
    }
}
