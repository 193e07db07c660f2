//! The output formats. Each is a header, a text for each move, a separator and a footer.

use hanoi::{Count, Move};
use serde_json::json;

use crate::notation::{Field, Format, Part, Puzzle, Sizes, Template};

#[derive(Clone)]
pub struct Layout {
    pub header: String,
    /// It comes before every move but the first.
    pub separator: &'static str,
    pub footer: String,
    parts: Vec<Part>,
    pegs: Vec<String>,
    sizes: Sizes,
}

/// A move's text, after the separator. The step and the position are left blank, because they
/// depend on where the move comes.
pub struct MoveText {
    pub start: String,
    pub blanks: Vec<Blank>,
}

pub struct Blank {
    pub field: Field,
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

    /// A line for each move, and nothing round them.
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

    /// The items of a JSON list, and nothing round them.
    pub fn items(pegs: &[String], sizes: &Sizes) -> Self {
        let item = Template::known("[{disk},{from},{to}]");
        Self { separator: ",", parts: item.parts.clone(), ..Self::lines(&item, pegs, sizes) }
    }

    /// How often a move's text has the field.
    pub fn count(&self, field: Field) -> usize {
        self.parts.iter().filter(|&part| *part == Part::Field(field)).count()
    }

    pub fn sizes(&self) -> &Sizes {
        &self.sizes
    }

    pub fn text(&self, Move { disk, from, to }: Move) -> MoveText {
        let mut text = MoveText { start: self.separator.to_owned(), blanks: Vec::new() };
        for part in &self.parts {
            match part {
                Part::Text(words) => text.push(words),
                Part::Field(Field::Disk) => text.push(&self.sizes.of(disk).to_string()),
                Part::Field(Field::From) => text.push(&self.pegs[from]),
                Part::Field(Field::To) => text.push(&self.pegs[to]),
                Part::Field(field) => {
                    text.blanks.push(Blank { field: *field, after: String::new() })
                }
            }
        }
        text
    }

    /// The fewest bytes that a move takes.
    pub fn least_bytes(&self) -> usize {
        let shortest_name = (0..self.pegs.len()).min_by_key(|&peg| self.pegs[peg].len());
        self.bytes(1, shortest_name.unwrap_or(0)).saturating_sub(self.separator.len())
    }

    /// How many moves fit in so many bytes, but at least one. Long steps may need more room.
    pub fn moves_in(&self, bytes: usize) -> usize {
        let longest_name = (0..self.pegs.len()).max_by_key(|&peg| self.pegs[peg].len());
        let most_bytes = self.bytes(self.sizes.len(), longest_name.unwrap_or(0));
        (bytes / most_bytes.max(1)).max(1)
    }

    /// With one byte for a step, and one for each disk of a position.
    fn bytes(&self, disk: usize, peg: usize) -> usize {
        let disks = self.sizes.len();
        if disks == 0 {
            return 0;
        }
        let blanks = self.count(Field::Step) + disks * self.count(Field::Position);
        self.text(Move { disk, from: peg, to: peg }).bytes() + blanks
    }
}

impl MoveText {
    /// The text with this in each blank.
    pub fn filled(&self, value: &str) -> String {
        let mut text = self.start.clone();
        for blank in &self.blanks {
            text += value;
            text += &blank.after;
        }
        text
    }

    /// Its length without the blanks.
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
