//! A way to word a move, and the moves that it finds in a line.

use super::Claim;
use crate::notation::{Field, Naming, Part, Template, Token, fold, folded_words};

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
    /// A user's template takes whole lines, with no remark.
    pub is_given: bool,
    pub template: String,
}

impl Wording {
    /// The line of a user's template that has both pegs.
    pub fn given(template: &Template, disks: usize) -> Option<Self> {
        let line = template.line_with(&[Field::From, Field::To])?;
        let mut slots = Vec::new();
        for part in line {
            match part {
                Part::Text(text) => {
                    slots.extend(folded_words(&text).into_iter().map(Slot::Word));
                }
                Part::Field(Field::Position) => slots.extend(vec![Slot::Number; disks]),
                Part::Field(Field::Disk) => slots.push(Slot::Disk),
                Part::Field(Field::From) => slots.push(Slot::From),
                Part::Field(Field::To) => slots.push(Slot::To),
                Part::Field(_) => slots.push(Slot::Step),
            }
        }
        let slots = slots.into_iter().map(|slot| (String::new(), slot)).collect();
        Some(Self { slots, is_given: true, template: template.source.clone(), ..Self::default() })
    }

    /// The wording of a line where this one follows a prompt.
    pub fn after_prompt(&self, tokens: &[Token], naming: &Naming) -> Option<Self> {
        const MOST_TOKENS: usize = 256;
        // A title such as "Solution from A to C" must not pass for a prompt and "A to C".
        let ends_prompt = |token: &Token| token.gap.contains([':', '?', '>', '=', '.', '!', '。']);
        let length = (1..tokens.len().min(MOST_TOKENS)).find(|&at| {
            (self.words().count() > 2 || ends_prompt(&tokens[at]))
                && self.read(&tokens[at..], naming, &mut Vec::new())
        })?;
        let prompt = tokens[..length].iter().map(|it| (String::new(), Slot::Word(fold(it.text))));
        let slots = prompt.chain(self.slots.iter().cloned()).collect();
        Some(Self { slots, lead: length + self.lead, ..self.clone() })
    }

    /// Whether it names the step or the disk as `main` does, or has its words. Where `main` may call
    /// the disk by a word, such as "small", most of them will do.
    pub fn is_akin_to(&self, main: &Self) -> bool {
        let shared = main.words().filter(|word| self.has(word)).count();
        let shares_words = match main.words().count() {
            0..=2 => self.words().count() == 0,
            all @ 5.. if !main.has(&Slot::Disk) && 3 * shared > 2 * all => true,
            all => shared == all || self.has(&Slot::Disk),
        };
        shares_words || [Slot::Disk, Slot::Step].iter().any(|it| self.has(it) && main.has(it))
    }

    fn words(&self) -> impl Iterator<Item = &Slot> {
        self.slots.iter().map(|(_, slot)| slot).filter(|slot| matches!(slot, Slot::Word(_)))
    }

    pub fn is_numbered(&self) -> bool {
        self.has(&Slot::Step)
    }

    pub fn starts_with_step(&self) -> bool {
        self.slots.iter().map(|(_, slot)| slot).find(|it| !matches!(it, Slot::Word(_)))
            == Some(&Slot::Step)
    }

    /// Whether its lines are moves beyond doubt, however badly they play.
    pub fn is_explicit(&self) -> bool {
        self.is_given || self.has(&Slot::Word("from".into()))
    }

    pub fn has(&self, wanted: &Slot) -> bool {
        self.slots.iter().chain(&self.tail).any(|(_, slot)| slot == wanted)
    }

    /// Adds the line's moves to `claims`, and tells whether it has any.
    pub fn read(&self, tokens: &[Token], naming: &Naming, claims: &mut Vec<Claim>) -> bool {
        let Some((claim, mut end)) = self.fit(0, tokens, naming) else { return false };
        let (before, mut start) = (claims.len(), self.lead);
        claims.push(claim);
        while let Some(at) = self.next_move(tokens, start, end, naming)
            && let Some((claim, length)) = self.fit(self.lead, &tokens[at..], naming)
        {
            claims.push(claim);
            (start, end) = (at, at + length);
        }
        // "A B C" labels the pegs of a drawing.
        let is_label =
            |next: &Token| self.slots.len() == 2 && next.is_peg() && next.gap == tokens[1].gap;
        if tokens.get(end).is_some_and(|next| self.is_given || is_label(next)) {
            claims.truncate(before);
        }
        claims.len() > before
    }

    /// Where a move may follow the one from `start` to `end`: after plain words only, with the same
    /// punctuation, and not in brackets or a comment.
    fn next_move(
        &self,
        tokens: &[Token],
        start: usize,
        end: usize,
        naming: &Naming,
    ) -> Option<usize> {
        if self.is_given {
            return Some(end);
        } else if self.has(&Slot::Number) {
            // Those numbers may be a move of their own.
            return None;
        }
        let core = &self.slots[self.lead..];
        let at =
            (end..tokens.len()).find(|&at| tokens[at].is_field() || tokens[end].peg.is_some())?;
        let gaps = || tokens[start + 1..=at].iter().map(|token| token.gap);
        let count = |marks: &[char]| gaps().map(|gap| gap.matches(marks).count()).sum::<usize>();
        let is_aside = count(&['(', '[', '{']) > count(&[')', ']', '}'])
            || gaps().any(|gap| gap.contains("# ") || gap.contains("//"));
        // Among bare numbers only punctuation tells `1→3, 1→2` from one row of a table.
        let is_same_row =
            naming.is_numbered() && at == end && is_spelled(tokens[at].gap, &core[1].0);
        (!is_aside && !is_same_row && is_punctuated(core, &tokens[at..])).then_some(at)
    }

    /// The move that `tokens` start with, without the first `left_out` slots, and its length.
    fn fit(&self, left_out: usize, tokens: &[Token], naming: &Naming) -> Option<(Claim, usize)> {
        let slots = &self.slots[left_out..];
        let [step, disk, from, to] = fill(slots, tokens)?;
        let (from, to, rest) = (from?, to?, &tokens[slots.len()..]);
        let late_disk = fill(&self.tail, rest).and_then(|[_, disk, ..]| disk);
        let known = [from, to].iter().filter(|token| token.peg.is_some()).count();
        let are_alike = [from, to].iter().all(|it| it.peg.is_some() || it.looks_like_peg);
        let is_near_miss = are_alike && (known > 0 || naming.is_numbered());
        // The fewer words a wording has, the less it takes to fit by chance.
        let is_move = match self.words().count() {
            0 if self.is_given => is_near_miss,
            _ if self.is_given => true,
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
            Slot::Number if token.value().is_some() => continue,
            Slot::Step if token.is_number() && fields[0].is_some() => continue,
            Slot::Step if token.is_number() => 0,
            Slot::Disk if token.value().is_some() => 1,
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

fn is_spelled(gap: &str, marks: &str) -> bool {
    gap == marks || punctuation(gap).eq(punctuation(marks))
}

pub fn punctuation(gap: &str) -> impl Iterator<Item = char> {
    gap.chars().filter(|mark| !mark.is_whitespace())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::notation::Puzzle;

    #[test]
    fn a_given_wording_takes_whole_lines_in_any_case_and_punctuation() {
        let puzzle = Puzzle::sample("A,B,C", 3);
        let given = Wording::given(&Template::known("onto {to} off {from}"), 3).unwrap();
        for (line, expected) in [
            ("ONTO: c, off a! Onto B off D", &[(0, 2), (usize::MAX, 1)][..]),
            ("onto C off A again", &[]),
            ("onto C from A", &[]),
        ] {
            let mut claims = Vec::new();
            given.read(&puzzle.naming().split(line), &puzzle.naming(), &mut claims);
            assert_eq!(Vec::from_iter(claims.iter().map(|it| (it.from, it.to))), expected);
        }
    }
}
