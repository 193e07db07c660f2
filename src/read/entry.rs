//! What each line says. A solution has few distinct lines once their steps are passed over, so each
//! is parsed only once.

use hanoi::Board;

use super::{Claim, Form, MEBIBYTE, Reading, answer::tags, list, position::Trail};
use crate::{
    memo::Memo,
    notation::{Token, plain, quote},
};

pub const MEMO_BYTES: usize = 16 * MEBIBYTE;

/// One line, or several that each hold one move and nothing else of note.
pub struct Entry {
    pub lines: usize,
    pub claims: Option<Vec<Claim>>,
    pub is_blank: bool,
    /// The line in quotes, if it names two pegs.
    pub suspect: Option<String>,
    pub ends_answer: bool,
    /// Whether it puts all that came before it in doubt.
    pub starts_over: bool,
}

pub struct Entries<'a> {
    pub is_numbered: bool,
    parser: Parser<'a>,
    /// By the text after the step. Nothing is kept where that does not settle the entries.
    known: Memo<Vec<u8>, Option<Known>>,
    latest: Vec<Entry>,
}

struct Known {
    before_step: Vec<u8>,
    entries: Vec<Entry>,
}

struct Parser<'a> {
    reading: &'a Reading<'a>,
    is_block: bool,
    trail: Trail,
}

impl<'a> Entries<'a> {
    pub fn new(reading: &'a Reading, is_block: bool, start: &Board) -> Self {
        let is_numbered =
            matches!(&reading.form, Form::Lines(all) if all.iter().any(|it| it.starts_with_step()));
        let parser = Parser { reading, is_block, trail: Trail::new(start) };
        Self { is_numbered, parser, known: Memo::new(MEMO_BYTES), latest: Vec::new() }
    }

    /// What the next lines say. Numbered lines must come one at a time.
    #[inline(always)]
    pub fn of(&mut self, lines: &[u8]) -> &[Entry] {
        let Self { is_numbered, parser, known, latest } = self;
        let (lead, step, rest) =
            if *is_numbered { around_step(lines) } else { (&[][..], &[][..], lines) };
        let known = known.get(rest, || {
            // What a position says depends on the one before it.
            let entries =
                (!matches!(parser.reading.form, Form::Positions)).then(|| parser.parse(lines));
            let entries = entries.filter(|entries| !*is_numbered || entries[0].has_step(step));
            (entries.map(|entries| Known { before_step: lead.to_vec(), entries }), 8 * lines.len())
        });
        match known {
            Some(Known { before_step, entries })
                if before_step.iter().eq(lead) && *is_numbered != step.is_empty() =>
            {
                entries
            }
            _ => {
                *latest = parser.parse(lines);
                latest
            }
        }
    }
}

/// What comes before a line's first digits, they themselves, and the rest.
#[inline]
fn around_step(line: &[u8]) -> (&[u8], &[u8], &[u8]) {
    let (lead, rest) = line.split_at(line.iter().position(u8::is_ascii_digit).unwrap_or(0));
    let (digits, rest) = rest.split_at(rest.iter().take_while(|it| it.is_ascii_digit()).count());
    (lead, digits, rest)
}

impl Parser<'_> {
    #[cold]
    fn parse(&mut self, lines: &[u8]) -> Vec<Entry> {
        let lines = String::from_utf8_lossy(lines).replace("\r\n", "\n");
        let mut entries: Vec<Entry> = Vec::new();
        for entry in lines.split_terminator(['\n', '\r']).map(|line| self.entry(line)) {
            match entries.last_mut() {
                Some(last) if last.is_plain() && entry.is_plain() => {
                    last.claims.get_or_insert_default().extend(entry.claims.into_iter().flatten());
                    last.lines += 1;
                }
                _ => entries.push(entry),
            }
        }
        entries
    }

    fn entry(&mut self, line: &str) -> Entry {
        let Reading { form, naming, .. } = self.reading;
        let end = tags(line).find(|tag| self.is_block && !tag.is_draft).map(|tag| tag.span.start);
        let text = plain(&line[..end.unwrap_or(line.len())]);
        let (tokens, mut claims) = (naming.split(&text), Vec::new());
        let claims = match form {
            Form::Lines(all) => {
                all.iter().any(|it| it.read(&tokens, naming, &mut claims)).then_some(claims)
            }
            Form::Positions => self.trail.follow(&text, naming),
            Form::List => None,
        };
        let has_label = line.match_indices('[').any(|(at, _)| list::ends_in_label(&line[..at]));
        Entry {
            lines: 1,
            claims,
            is_blank: text.trim().is_empty(),
            suspect: names_two_pegs(&tokens).then(|| quote(text.trim())),
            ends_answer: end.is_some(),
            starts_over: has_label || tags(line).any(|tag| tag.is_draft || !tag.closes),
        }
    }
}

/// In any letter case, but the article "a" twice is no pair.
fn names_two_pegs(tokens: &[Token]) -> bool {
    let mut pegs = tokens.iter().filter(|token| token.peg.is_some());
    pegs.next().is_some_and(|first| pegs.any(|next| next.is_peg() || next.peg != first.peg))
}

impl Entry {
    fn is_plain(&self) -> bool {
        self.claims.as_ref().map(Vec::len) == Some(self.lines)
            && !self.ends_answer
            && !self.starts_over
    }

    /// Whether these digits are its first move's step, and so make no difference to it.
    fn has_step(&self, digits: &[u8]) -> bool {
        let step = self.claims.iter().flatten().next().and_then(|claim| claim.step);
        step.is_some_and(|step| String::from_utf8_lossy(digits).parse() == Ok(step))
    }
}

#[cfg(test)]
mod tests {
    use super::{super::wording::Wording, *};
    use crate::notation::{Puzzle, Template};

    fn reading<'a>(puzzle: &'a Puzzle, templates: &[&'static str]) -> Reading<'a> {
        let wordings = templates.iter().flat_map(|it| Wording::given(&Template::known(it), 3));
        Reading { form: Form::Lines(wordings.collect()), naming: puzzle.naming(), start: 0 }
    }

    #[test]
    fn only_a_step_may_differ_between_lines_that_share_an_entry() {
        let puzzle = Puzzle::sample("A,B,C", 3);
        let reading = reading(&puzzle, &["no {step} {from} {to}", "ring {disk} {from} {to}"]);
        let mut entries = Entries::new(&reading, false, &puzzle.start);
        for (line, step_and_disk) in [
            ("no 1 A B", Some((Some(1), None))),
            ("no 2 A B", Some((Some(1), None))),
            ("not 2 A B", None),
            ("ring 1 A C", Some((None, Some(1)))),
            ("ring 2 A C", Some((None, Some(2)))),
        ] {
            let claims = entries.of(line.as_bytes())[0].claims.as_ref();
            assert_eq!(claims.map(|all| (all[0].step, all[0].disk)), step_and_disk, "{line}");
        }
    }

    #[test]
    fn lines_merge_only_where_each_is_one_move_and_no_more() {
        let puzzle = Puzzle::sample("A,B,C", 3);
        let reading = reading(&puzzle, &["{from} {to}", "{from} {to} think"]);
        let run = b"A B\nB C\r\nA B A C\nA B\n\nA B\nA B <think>\nA B\nA B</answer>\n";
        let mut entries = Entries::new(&reading, true, &puzzle.start);
        let lines = entries.of(run).iter().map(|entry| entry.lines);
        assert_eq!(Vec::from_iter(lines), [2, 1, 1, 1, 1, 1, 1, 1]);
    }
}
