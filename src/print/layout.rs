//! A layout describes an output format as a header, a text for each move, a separator and a footer.

use hanoi::{Count, Move};
use serde_json::json;

use crate::notation::{Field, Format, Part, Puzzle, Sizes, Template, Width};

#[derive(Clone)]
pub struct Layout {
    pub header: String,
    /// The text before every move but the first, such as the comma in a JSON list.
    pub separator: &'static str,
    pub footer: String,
    parts: Vec<Part>,
    pegs: Vec<String>,
    sizes: Sizes,
}

/// The text of one move, starting with the separator. The step and the position are left blank,
/// because they depend on where the move is in the solution. For example, `{disk}: step {step}.`
/// gives the `start` "1: step " and one blank followed by ".".
pub struct MoveText {
    pub start: String,
    pub blanks: Vec<Blank>,
}

pub struct Blank {
    pub field: Field,
    pub width: Width,
    /// The text from here to the next blank.
    pub after: String,
}

impl Layout {
    pub fn new(format: Format, sizes: &Sizes, total: &Count) -> Self {
        let total = total.to_string();
        let line_with_total = |template: Template| template.fill(|_| &total) + "\n";
        Self {
            header: format.header.map(line_with_total).unwrap_or_default(),
            footer: format.footer.map(line_with_total).unwrap_or_default(),
            ..Self::lines(&format.line, &format.pegs, sizes)
        }
    }

    /// A layout with one line for each move, and no header or footer.
    pub fn lines(line: &Template, pegs: &[String], sizes: &Sizes) -> Self {
        Self {
            header: String::new(),
            separator: "",
            footer: String::new(),
            parts: [&line.parts[..], &[Part::Text("\n".to_owned())]].concat(),
            pegs: pegs.to_vec(),
            sizes: sizes.clone(),
        }
    }

    pub fn json(puzzle: &Puzzle, total: &Count) -> Self {
        let variant = puzzle.rules_name.variant().unwrap_or("custom");
        let allow = puzzle.allowed().map_or(String::new(), |pairs| format!(r#","allow":{pairs}"#));
        let pegs = json!(puzzle.pegs.to_json());
        let start = puzzle.sizes.json(&puzzle.start);
        let goal = puzzle.sizes.json(&puzzle.goal);
        let ends = format!(r#""start":{start},"goal":{goal},"total":{total}"#);
        Self {
            header: format!(r#"{{"variant":"{variant}"{allow},"pegs":{pegs},{ends},"moves":["#),
            footer: "]}\n".to_owned(),
            ..Self::items(&puzzle.pegs.json_texts(), &puzzle.sizes)
        }
    }

    /// A layout for the items of a JSON list, with no header or footer.
    pub fn items(pegs: &[String], sizes: &Sizes) -> Self {
        let item = Template::known("[{disk},{from},{to}]");
        Self { separator: ",", parts: item.parts.clone(), ..Self::lines(&item, pegs, sizes) }
    }

    /// How many times the field appears in the text of a move.
    pub fn count(&self, field: Field) -> usize {
        self.parts.iter().filter(|part| part.is(field)).count()
    }

    pub fn sizes(&self) -> &Sizes {
        &self.sizes
    }

    pub fn text(&self, Move { disk, from, to }: Move) -> MoveText {
        let size = self.sizes.of(disk).to_string();
        let mut text = MoveText { start: self.separator.to_owned(), blanks: Vec::new() };
        for part in &self.parts {
            match part {
                Part::Text(words) => text.push(words),
                Part::Field(Field::Disk, width) => text.push(&width.pad(&size)),
                Part::Field(Field::From, width) => text.push(&width.pad(&self.pegs[from])),
                Part::Field(Field::To, width) => text.push(&width.pad(&self.pegs[to])),
                &Part::Field(field, width) => {
                    text.blanks.push(Blank { field, width, after: String::new() })
                }
            }
        }
        text
    }

    /// The fewest bytes that a move takes.
    pub fn min_bytes(&self) -> usize {
        let least = self.bytes_by_peg(1).min().unwrap_or(0);
        least.saturating_sub(self.separator.len())
    }

    /// Estimates how many moves fit in `bytes`, with a minimum of one. Long step numbers may need
    /// more space.
    pub fn moves_in(&self, bytes: usize) -> usize {
        let max_bytes = self.bytes_by_peg(self.sizes.len()).max().unwrap_or(1);
        (bytes / max_bytes).max(1)
    }

    /// Returns one length for each peg: the length of a move of `disk` with that peg as both source
    /// and target. The step counts as one digit, and the position as one byte for each disk. The
    /// result is empty if there are no disks.
    fn bytes_by_peg(&self, disk: usize) -> impl Iterator<Item = usize> {
        let disks = self.sizes.len();
        let position_bytes = disks.saturating_sub(1) * self.count(Field::Position);
        let pegs = if disks == 0 { 0 } else { self.pegs.len() };
        (0..pegs).map(move |peg| {
            self.text(Move { disk, from: peg, to: peg }).filled("1").len() + position_bytes
        })
    }
}

impl Blank {
    /// Appends a step with its padding, and returns where in `out` its digits begin.
    #[inline]
    pub fn write_step(&self, digits: &[u8], out: &mut Vec<u8>) -> usize {
        let (before, after) = self.width.padding(digits.len());
        out.extend(before.bytes());
        let start = out.len();
        out.extend_from_slice(digits);
        out.extend(after.bytes());
        start
    }
}

impl MoveText {
    /// Returns the text with `value` in every blank.
    pub fn filled(&self, value: &str) -> String {
        let mut text = self.start.clone();
        for blank in &self.blanks {
            text += &blank.width.pad(value);
            text += &blank.after;
        }
        text
    }

    /// The text's length without the blanks.
    pub fn bytes(&self) -> usize {
        self.start.len() + self.blanks.iter().map(|blank| blank.after.len()).sum::<usize>()
    }

    fn push(&mut self, words: &str) {
        match self.blanks.last_mut() {
            Some(blank) => blank.after += words,
            None => self.start += words,
        }
    }
}
