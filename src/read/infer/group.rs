//! Guessing at wordings: lines that differ only in their pegs and numbers have the same one.

use std::ops::Range;

use indexmap::IndexMap;

use super::{
    reading::Line,
    roles::Roles,
    trial::counts_up,
    wording::{Slot, Wording, is_aside, is_spelled, punctuation},
};
use crate::{
    notation::{Field, Naming, Template, Token, fold},
    read::exact::meaning,
};

const SAMPLE_ROWS: usize = 256;

/// The lines of one wording.
pub struct Group<'a> {
    pub rows: Vec<&'a [Token<'a>]>,
    /// From the first of them to the last.
    pub lines: Range<usize>,
    first: &'a Line<'a>,
    roles: Roles,
}

/// The groups, in the order in which they first appear.
pub fn groups<'a>(lines: &'a [Line<'a>], naming: &Naming) -> Vec<Group<'a>> {
    let mut groups = IndexMap::<String, Group>::new();
    for (at, line) in lines.iter().enumerate() {
        let position = line.tokens.iter().position(|it| line.has_position && it.gap.contains('['));
        let tokens = without_prompt(&line.tokens[..position.unwrap_or(line.tokens.len())]);
        for roles in Roles::guesses(tokens, naming) {
            let empty = Group { rows: Vec::new(), lines: at..at, first: line, roles };
            let group = groups.entry(key(tokens, roles, naming)).or_insert(empty);
            group.rows.push(tokens);
            group.lines.end = at + 1;
        }
    }
    groups.into_values().collect()
}

/// In "For 3 disks: A→C, A→B, C→B", no other line shows that the moves start after the colon.
fn without_prompt<'a>(tokens: &'a [Token<'a>]) -> &'a [Token<'a>] {
    let pegs = |tokens: &[Token]| tokens.iter().filter(|token| token.is_peg()).count();
    match Vec::from_iter((1..tokens.len()).filter(|&at| tokens[at].gap.contains(':')))[..] {
        [at] if at > 2 && pegs(&tokens[at..]) >= 6 => &tokens[at..],
        _ => tokens,
    }
}

/// The same for all lines of one wording. Where there are no words, the punctuation is the wording.
fn key(tokens: &[Token], roles: Roles, naming: &Naming) -> String {
    let (mut key, mut has_words) = (String::with_capacity(64), false);
    let tokens = &tokens[..roles.length()];
    for (at, token) in tokens.iter().enumerate() {
        match at {
            _ if at == roles.from => key.push('<'),
            _ if at == roles.to => key.push('>'),
            _ if Some(at) == roles.disk => key.push('@'),
            _ if token.is_number() || naming.disk(token.text).is_some() => key.push('#'),
            _ => (key, has_words) = (key + &fold(token.text) + " ", true),
        }
    }
    key.extend(tokens[1..].iter().filter(|_| !has_words).flat_map(|it| punctuation(it.gap)));
    key
}

impl Group<'_> {
    /// One line cannot show that it counts, so its number is a step only up to `most_lone_step`.
    pub fn wording(&self, most_lone_step: u64, naming: &Naming) -> Wording {
        let wording = self.wording_with(Some(most_lone_step));
        // With several moves to a line, only reading them all shows that the steps are disks.
        let rows = self.rows.iter().filter(|_| wording.is_numbered()).take(SAMPLE_ROWS);
        let claims = rows.filter_map(|row| wording.read("", row, naming)).flatten();
        let steps = Vec::from_iter(claims.filter_map(|claim| claim.step));
        if counts_up(&steps) { wording } else { self.wording_with(None) }
    }

    /// Each number before the pegs is the step or the disk, unless it is plainly a count.
    fn wording_with(&self, most_lone_step: Option<u64>) -> Wording {
        let (first, Roles { from, to, disk }) = (self.rows[0], self.roles);
        let end = self.roles.length();
        let mut numbers = Vec::from_iter(0..end);
        numbers.retain(|&at| at != from && at != to && Some(at) != disk && self.is_value(at));
        let step =
            most_lone_step.and_then(|most| numbers.iter().find(|&&at| self.is_step(at, most)));
        let disk =
            disk.as_ref().or(numbers.iter().rfind(|&at| Some(at) != step && !self.is_count(*at)));
        let late_disk = if disk.is_none() { self.late_disk(end) } else { None };
        let slot = |at| match at {
            _ if at == from => Slot::From,
            _ if at == to => Slot::To,
            _ if Some(&at) == step => Slot::Step,
            _ if Some(&at) == disk || Some(at) == late_disk => Slot::Disk,
            _ if numbers.contains(&at) => Slot::Number,
            _ => Slot::Word(fold(first[at].text)),
        };
        let slots = Vec::from_iter((0..=late_disk.unwrap_or(end - 1)).map(slot));
        let lead = slots.iter().take_while(|slot| matches!(slot, Slot::Word(_))).count();
        // Words that name two pegs may be a first move, which must not pass for an opening.
        let lead = if first[..lead].iter().filter(|it| it.is_peg()).count() < 2 { lead } else { 0 };
        let template = self.spell(&slots);
        let mut slots: Vec<_> = first.iter().map(|token| token.gap.to_owned()).zip(slots).collect();
        let is_aside = is_aside(self.first.text, &first[from.max(to)..], &first[from.min(to)]);
        Wording {
            tail: slots.split_off(end),
            slots,
            lead,
            given: None,
            is_aside,
            length: first.len(),
            template,
        }
    }

    /// A letter that never changes is a word.
    fn is_value(&self, at: usize) -> bool {
        self.rows[0][at].is_number() || self.column(at).windows(2).any(|two| two[0] != two[1])
    }

    fn column(&self, at: usize) -> Vec<u64> {
        self.rows.iter().filter_map(|row| row.get(at)?.value()).collect()
    }

    /// A step counts up, and is set apart: first on its line, or followed by punctuation. The 1 of
    /// `[1, 0, 2]` is not.
    fn is_step(&self, at: usize, most_lone_step: u64) -> bool {
        let (first, numbers) = (self.rows[0], self.column(at));
        let next_field = (at + 1..first.len()).find(|&it| first[it].is_field());
        let after = &first[at + 1..=next_field.unwrap_or(at + 1)];
        let is_set_apart = at == 0
            || punctuation(after[0].gap).next().is_some()
            || after.iter().any(|token| token.gap.contains(':'));
        let counts =
            if let [lone] = numbers[..] { lone <= most_lone_step } else { counts_up(&numbers) };
        let is_in_item = first[at].gap.contains(['[', '(']) && is_spelled(after[0].gap, ",");
        first[at].is_number() && is_set_apart && counts && !is_in_item
    }

    /// The 1 of "Move 1 disk", or the 7 of "Step 2 of 7".
    fn is_count(&self, at: usize) -> bool {
        let (first, rows) = (self.rows[0], self.rows.len() as u64);
        let is_total = rows > 1 && first[..at].iter().any(Token::is_number);
        let count = if is_total {
            rows
        } else if meaning(first[at + 1].text.trim_end_matches('s')) == Some(Field::Disk) {
            1
        } else {
            return false;
        };
        self.column(at).iter().all(|&number| number == count)
    }

    /// The place of a number just after the move that is plainly its disk: most lines have it, and
    /// it is called `disk`, or stands alone and goes up and down.
    fn late_disk(&self, end: usize) -> Option<usize> {
        let first = self.rows[0];
        let at = (end..first.len()).take(3).find(|&at| first[at].is_field())?;
        let numbers = self.column(at);
        let is_alone = first[at].is_number() && !first[at + 1..].iter().any(Token::is_number);
        let wanders = !numbers.is_sorted() && !numbers.iter().rev().is_sorted();
        let is_disk = meaning(first[at - 1].text) == Some(Field::Disk) || (is_alone && wanders);
        (is_disk && 2 * numbers.len() > self.rows.len()).then_some(at)
    }

    /// The template, with the end of the line if that is no remark.
    fn spell(&self, slots: &[Slot]) -> String {
        let (first, mut template) = (self.rows[0], String::new());
        for (token, slot) in first.iter().zip(slots) {
            template += &Template::literal(token.gap);
            template += match slot {
                Slot::Word(_) => token.text,
                Slot::Number | Slot::Step => Field::Step.placeholder(),
                Slot::Disk => Field::Disk.placeholder(),
                Slot::From => Field::From.placeholder(),
                Slot::To => Field::To.placeholder(),
            };
        }
        let rest = &first[slots.len()..];
        if self.rows.iter().all(|row| row.len() == first.len()) && !rest.iter().any(Token::is_field)
        {
            rest.iter().for_each(|it| template += &Template::literal(&[it.gap, it.text].concat()));
            let ending = self.first.text.rsplit(char::is_alphanumeric).next();
            template +=
                &Template::literal(ending.filter(|_| !self.first.has_position).unwrap_or_default());
        }
        template.trim().to_owned()
    }
}
