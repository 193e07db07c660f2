//! Groups lines that differ only in their pegs and numbers, and finds the wording of each group.
//!
//! For example, `1. Move disk 1 from A to B` and `2. Move disk 2 from A to C` form a group.
//! Comparing the lines shows that the first number increases, so the wording is `{step}. Move disk
//! {disk} from {from} to {to}`.

use std::ops::Range;

use hashbrown::HashMap;
use indexmap::IndexMap;

use super::{
    line::TokenizedLine,
    roles::Roles,
    slot::{Slot, SlotKind},
    wording::{self, Sample, Wording},
};
use crate::{
    notation::{Field, Template, fold},
    verify::infer::{
        keys::field_named,
        kind::Kind,
        naming::{
            Naming,
            token::{Token, punctuation, stands_for_number},
        },
        shape,
        trial::counts_up,
    },
};

/// This many lines are enough to decide whether a number is the step.
const SAMPLE_LINES: usize = 256;
/// How many tokens past the pegs to look for a disk, as in `A to C (the disk 1)`.
const NEARBY_TOKENS: usize = 3;

pub struct Group<'t> {
    /// The tokens of each line in the group. All lines have the same [`Roles`].
    pub members: Vec<&'t [Token<'t>]>,
    /// The range of line indexes from the group's first line to its last.
    pub line_range: Range<usize>,
    first_line: &'t TokenizedLine<'t>,
    kind: Kind,
    roles: Roles,
}

/// Which numbers may be the step in a group with one line. One line cannot show whether its number
/// increases.
#[derive(Clone, Copy, PartialEq)]
pub enum LoneStep {
    /// Only 0 or 1, since a list starts there.
    ZeroOrOne,
    /// Any number, since the surrounding list is numbered.
    Any,
}

/// Returns the groups in order of first appearance. A line is added to one group for each guess
/// about which of its tokens are the pegs.
pub fn groups<'t>(lines: &'t [TokenizedLine<'t>], naming: &Naming) -> Vec<Group<'t>> {
    let mut groups: IndexMap<String, Group> = IndexMap::new();
    // Most lines are duplicates, which belong to the same groups as before. The key includes the
    // number of tokens, because a line has fewer tokens when it is part of a position or an
    // outline.
    let mut known: HashMap<(usize, usize), Vec<usize>> = HashMap::new();
    for (line_index, line) in lines.iter().enumerate() {
        let tokens = line.worded_tokens();
        let entry = known.entry((line.text_index, tokens.len()));
        for &index in &*entry.or_insert_with(|| find_or_add(&mut groups, line, line_index, naming))
        {
            groups[index].members.push(tokens);
            groups[index].line_range.end = line_index + 1;
        }
    }
    groups.into_values().collect()
}

/// Returns the indexes of the groups that a line belongs to. Missing groups are created, with no
/// members.
fn find_or_add<'t>(
    groups: &mut IndexMap<String, Group<'t>>,
    line: &'t TokenizedLine<'t>,
    line_index: usize,
    naming: &Naming,
) -> Vec<usize> {
    let tokens = line.worded_tokens();
    let guesses = Roles::guesses(tokens, naming);
    let kind = (!guesses.is_empty()).then(|| Kind::of(line.text, tokens, naming));
    let Some(kind) = kind.filter(|kind| !kind.is_never_a_move()) else { return Vec::new() };
    let mut indexes = Vec::new();
    for roles in guesses {
        let entry = groups.entry(group_key(tokens, roles, naming));
        indexes.push(entry.index());
        let line_range = line_index..line_index;
        entry.or_insert(Group { members: Vec::new(), line_range, first_line: line, kind, roles });
    }
    indexes
}

/// Returns the key that all lines of a group share. For `1. Move disk 2 from A to C`, it is
/// `#move disk @from <to >`. If a line has no words, the key includes its punctuation.
fn group_key(tokens: &[Token], roles: Roles, naming: &Naming) -> String {
    let tokens = &tokens[..roles.length()];
    let mut group_key = String::with_capacity(64);
    let mut has_words = false;
    for (at, token) in tokens.iter().enumerate() {
        match at {
            _ if at == roles.from => group_key.push('<'),
            _ if at == roles.to => group_key.push('>'),
            _ if Some(at) == roles.disk => group_key.push('@'),
            _ if stands_for_number(token.text) || naming.disk(token).is_some() => {
                group_key.push('#')
            }
            _ => {
                group_key += &fold(token.text);
                group_key.push(' ');
                has_words = true;
            }
        }
    }
    if !has_words {
        group_key.extend(tokens[1..].iter().flat_map(|token| punctuation(token.gap)));
    }
    group_key
}

impl Group<'_> {
    pub fn wording(&self, lone_step: LoneStep, naming: &Naming) -> Wording {
        let Some(step) = self.candidates().into_iter().find(|&at| self.is_step(at, lone_step))
        else {
            return self.wording_with(None);
        };
        // In the lines `1: A>B 2: A>C` and `1: B>C`, the first numbers may look like steps. Only
        // reading all the moves shows whether they are steps or disks.
        let numbered = self.wording_with(Some(step));
        let first_lines = self.members.iter().take(SAMPLE_LINES);
        let claims = first_lines
            .filter_map(|tokens| numbered.read(tokens, naming))
            .flat_map(|found| found.claims);
        let steps: Vec<u64> = claims.filter_map(|claim| claim.step).collect();
        if counts_up(&steps) { numbered } else { self.wording_with(None) }
    }

    /// The wording in which the token at the index `step` is the step.
    fn wording_with(&self, step: Option<usize>) -> Wording {
        let mut slots = self.slots(step);
        let template = self.template(&slots);
        let lead = self.lead(&slots);
        let tail = slots.split_off(self.roles.length());
        Wording { slots, tail, lead, sample: self.sample(), template }
    }

    fn sample(&self) -> Sample {
        let first = self.first();
        let Roles { from, to, disk } = self.roles;
        let after_pegs = &first[from.max(to) + 1..];
        let is_in_brackets = first[1..=from].iter().any(|token| token.gap.contains('('));
        Sample {
            token_count: first.len(),
            is_aside: shape::is_aside(self.kind, [&first[from], &first[to]], after_pegs)
                || (disk.is_none() && shape::opens_with_label(first)),
            may_be_prose: disk.is_none() && (self.kind == Kind::Sentence || is_in_brackets),
        }
    }

    /// Returns a slot for each token up to the second peg, or up to a disk that follows it. If no
    /// key names the disk, the disk is the last number before the pegs that is not the step or a
    /// quantity.
    fn slots(&self, step: Option<usize>) -> Vec<Slot> {
        let candidates = self.candidates();
        let unkeyed_disk =
            || candidates.iter().copied().rfind(|&at| Some(at) != step && !self.is_quantity(at));
        let disk = self.roles.disk.or_else(unkeyed_disk).or_else(|| self.disk_after_pegs());
        let length = self.roles.length().max(disk.map_or(0, |at| at + 1));
        let mut slots = Vec::new();
        for (at, token) in self.first()[..length].iter().enumerate() {
            let kind = match at {
                _ if at == self.roles.from => SlotKind::From,
                _ if at == self.roles.to => SlotKind::To,
                _ if Some(at) == step => SlotKind::Step,
                _ if Some(at) == disk => SlotKind::Disk,
                _ if candidates.contains(&at) => SlotKind::Number,
                _ => SlotKind::Word(fold(token.text)),
            };
            slots.push(Slot { gap: token.gap.to_owned(), kind });
        }
        slots
    }

    /// Returns the number of words at the start of the wording. A second move on the same line may
    /// omit them. Words that name two pegs could be a move, so they may not be omitted.
    fn lead(&self, slots: &[Slot]) -> usize {
        let words = slots.iter().take_while(|slot| slot.is_word()).count();
        let pegs = self.first()[..words].iter().filter(|token| token.is_sure_peg()).count();
        if pegs < 2 { words } else { 0 }
    }

    fn first(&self) -> &[Token<'_>] {
        self.members[0]
    }

    /// The value of the token at this index, in each line.
    fn column(&self, at: usize) -> Vec<u64> {
        self.members.iter().filter_map(|tokens| tokens.get(at)?.value()).collect()
    }

    /// Returns the indexes of the tokens that may be a step or a disk. Such a token has no role
    /// yet, and is either a number or a letter that changes between lines.
    fn candidates(&self) -> Vec<usize> {
        let Roles { from, to, disk } = self.roles;
        let changes = |at: usize| self.column(at).windows(2).any(|pair| pair[0] != pair[1]);
        let without_role =
            (0..self.roles.length()).filter(|&at| at != from && at != to && Some(at) != disk);
        without_role.filter(|&at| stands_for_number(self.first()[at].text) || changes(at)).collect()
    }

    fn is_step(&self, at: usize, lone_step: LoneStep) -> bool {
        let may_count_up = match self.column(at)[..] {
            [lone] => lone <= 1 || lone_step == LoneStep::Any,
            ref numbers => counts_up(numbers),
        };
        self.first()[at].is_number() && may_count_up && self.stands_like_a_step(at)
    }

    /// Whether the token is placed like a step number: first on its line, followed by punctuation,
    /// or followed by words and a colon. The 1 in `[1, 0, 2]` is not.
    fn stands_like_a_step(&self, at: usize) -> bool {
        let first = self.first();
        let next = &first[at + 1];
        if first[at].gap.contains(['[', '(']) && next.follows(",") {
            return false;
        }
        let next_field = (at + 1..first.len()).find(|&later| first[later].is_peg_or_number());
        let up_to_field = &first[at + 1..=next_field.unwrap_or(at + 1)];
        at == 0
            || next.follows_punctuation()
            || up_to_field.iter().any(|token| token.gap.contains(':'))
    }

    /// Whether the number at this index is a quantity rather than a disk.
    fn is_quantity(&self, at: usize) -> bool {
        let first = self.first();
        let is_always = |count: u64| self.column(at).iter().all(|&number| number == count);
        // The 7 in `Step 2 of 7`, if there are seven such lines.
        let is_line_count = self.members.len() > 1
            && first[..at].iter().any(Token::is_number)
            && is_always(self.members.len() as u64);
        // The 1 in `Move 1 disk`.
        let precedes_disk_word =
            field_named(first[at + 1].text.trim_end_matches('s')) == Some(Field::Disk);
        is_line_count || (precedes_disk_word && is_always(1))
    }

    /// Returns the index of a number just after the pegs that is clearly the disk. Most lines must
    /// have the number. It must either follow the word `disk`, or be the only number there and not
    /// be a counter.
    fn disk_after_pegs(&self) -> Option<usize> {
        let first = self.first();
        let mut nearby = (self.roles.length()..first.len()).take(NEARBY_TOKENS);
        let at = nearby.find(|&at| first[at].is_peg_or_number() || first[at].is_missing())?;
        let is_called_disk = first[at - 1].is_disk_word();
        let is_alone = first[at].is_number() && !first[at + 1..].iter().any(Token::is_number);
        let has_disk = |tokens: &&&[Token]| tokens.get(at).is_some_and(Token::looks_like_disk);
        let is_in_most = 2 * self.members.iter().filter(has_disk).count() > self.members.len();
        (is_in_most && (is_called_disk || (is_alone && self.looks_like_disks(at)))).then_some(at)
    }

    /// Whether the numbers at this index are disks rather than a running count. They are disks in
    /// any of these cases:
    ///
    /// - They both rise and fall.
    /// - They repeat, and have no label.
    /// - They do not increase, end every line, and could all be pegs. Otherwise `1 3 2` could be
    ///   read as a move from 1 to 3, with the 2 ignored.
    fn looks_like_disks(&self, at: usize) -> bool {
        let numbers = self.column(at);
        let wanders = !numbers.is_sorted() && !numbers.iter().rev().is_sorted();
        let repeats = numbers.windows(2).any(|pair| pair[0] == pair[1]);
        let is_bare =
            at == self.roles.length() && self.members.iter().all(|tokens| tokens.len() == at + 1);
        let ends_in_peg = |tokens: &&[Token]| tokens.len() == at + 1 && tokens[at].is_sure_peg();
        wanders
            || (repeats && is_bare)
            || (!counts_up(&numbers) && self.members.iter().all(ends_in_peg))
    }

    /// Converts the wording to a template, for the report and for the fast path.
    fn template(&self, slots: &[Slot]) -> String {
        let mut template = String::new();
        for (token, slot) in self.first().iter().zip(slots) {
            template += &Template::literal(token.gap);
            template += match slot.kind {
                SlotKind::Word(_) => token.text,
                // Without `--strict`, `{step}` matches any number.
                SlotKind::Number | SlotKind::Step => Field::Step.placeholder(),
                SlotKind::Disk => Field::Disk.placeholder(),
                SlotKind::From => Field::From.placeholder(),
                SlotKind::To => Field::To.placeholder(),
            };
        }
        template += &Template::literal(&self.ending(slots.len()));
        template.trim().to_owned()
    }

    /// Returns the end of the template, which is the group's first line from this token on. It is
    /// empty if that text is a remark. The text is a remark if it has a peg or a number, or if the
    /// lines differ in length.
    fn ending(&self, start: usize) -> String {
        let first = self.first();
        let rest = &first[start..];
        if rest.iter().any(Token::is_peg_or_number)
            || self.members.iter().any(|tokens| tokens.len() != first.len())
        {
            return String::new();
        }
        let mut ending: String = rest.iter().flat_map(|token| [token.gap, token.text]).collect();
        if !self.first_line.has_position {
            ending += wording::ending(self.first_line.text);
        }
        ending
    }
}
