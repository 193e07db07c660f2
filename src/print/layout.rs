//! The output formats. Each is a header, a line for each move, a separator and a footer.

use hanoi::{Board, Count, Move};
use serde_json::{Value, json};

use crate::notation::{Field, Part, Puzzle, RulesName, Sizes, Template};

const CSV_HEADER: &str = "step,disk,from,to\n";
const CSV_LINE: &str = "{step},{disk},{from},{to}";
const JSONL_LINE: &str = r#"{{"step":{step},"disk":{disk},"from":{from},"to":{to}}}"#;

/// Where the total goes in the text format.
#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum TotalLine {
    Last,
    First,
    None,
}

pub struct Layout<'a> {
    pub header: String,
    pub separator: &'static str,
    pub footer: String,
    line: Template,
    pegs: Vec<String>,
    sizes: &'a Sizes,
}

/// A move's text, cut wherever the step or the position belongs.
pub struct Rendered {
    pub start: String,
    pub rest: Vec<(Field, String)>,
}

impl<'a> Layout<'a> {
    /// Lines, with nothing around them.
    pub fn text(puzzle: &'a Puzzle, mut line: Template) -> Self {
        line.parts.push(Part::Text("\n".to_owned()));
        Self {
            header: String::new(),
            separator: "",
            footer: String::new(),
            line,
            pegs: puzzle.pegs.to_vec(),
            sizes: &puzzle.sizes,
        }
    }

    pub fn with_total(self, place: TotalLine, template: &Template, total: &Count) -> Self {
        let total = total.to_string();
        let line = template.fill(|_| &total) + "\n";
        match place {
            TotalLine::Last => Self { footer: line, ..self },
            TotalLine::First => Self { header: line, ..self },
            TotalLine::None => self,
        }
    }

    pub fn csv(puzzle: &'a Puzzle, with_header: bool) -> Self {
        let header = if with_header { CSV_HEADER } else { "" }.to_owned();
        Self { header, ..Self::text(puzzle, Template::known(CSV_LINE)) }
    }

    pub fn jsonl(puzzle: &'a Puzzle) -> Self {
        let pegs = puzzle.pegs.to_json().iter().map(Value::to_string).collect();
        Self { pegs, ..Self::text(puzzle, Template::known(JSONL_LINE)) }
    }

    pub fn json(puzzle: &'a Puzzle, total: &Count) -> Self {
        let position = |board| json!(puzzle.sizes.position(board));
        let (start, goal) = (position(&puzzle.start), position(&puzzle.goal));
        let pegs = json!(puzzle.pegs.to_json());
        let rules = match &puzzle.rules_name {
            RulesName::Variant(name) => format!(r#""variant":"{name}""#),
            RulesName::Custom(allowed) => {
                let pairs = allowed.iter().map(|&(from, to)| json!([pegs[from], pegs[to]]));
                format!(r#""variant":"custom","allow":{}"#, Value::from_iter(pairs))
            }
        };
        let ends = format!(r#""start":{start},"goal":{goal},"total":{total}"#);
        Self {
            header: format!(r#"{{{rules},"pegs":{pegs},{ends},"moves":["#),
            separator: ",",
            footer: "]}\n".to_owned(),
            line: Template::known("[{disk},{from},{to}]"),
            ..Self::jsonl(puzzle)
        }
    }

    /// Whether a move has the same line wherever it comes.
    pub fn repeats(&self) -> bool {
        !self.line.has(Field::Step) && !self.line.has(Field::Position)
    }

    pub fn has_positions(&self) -> bool {
        self.line.has(Field::Position)
    }

    pub fn position(&self, board: &Board) -> String {
        json!(self.sizes.position(board)).to_string()
    }

    /// The line comes after the separator.
    pub fn line(&self, Move { disk, from, to }: Move) -> Rendered {
        let mut line = Rendered { start: self.separator.to_owned(), rest: Vec::new() };
        for part in &self.line.parts {
            let piece = line.rest.last_mut().map_or(&mut line.start, |(_, piece)| piece);
            match part {
                Part::Text(text) => *piece += text,
                Part::Field(Field::Disk) => *piece += &self.sizes.of(disk).to_string(),
                Part::Field(Field::From) => *piece += &self.pegs[from],
                Part::Field(Field::To) => *piece += &self.pegs[to],
                Part::Field(field) => line.rest.push((*field, String::new())),
            }
        }
        line
    }

    /// The fewest bytes that a move takes.
    pub fn least_bytes(&self) -> usize {
        let peg = (0..self.pegs.len()).min_by_key(|&peg| self.pegs[peg].len());
        self.bytes(1, peg).saturating_sub(self.separator.len())
    }

    /// How many moves fit in so many bytes, but at least one. That is exact where lines repeat.
    pub fn moves_in(&self, bytes: usize) -> usize {
        let peg = (0..self.pegs.len()).max_by_key(|&peg| self.pegs[peg].len());
        (bytes / self.bytes(self.sizes.len(), peg).max(1)).max(1)
    }

    /// With one byte for a step, and one for each disk of a position.
    fn bytes(&self, disk: usize, peg: Option<usize>) -> usize {
        let Some(peg) = peg.filter(|_| self.sizes.len() > 0) else { return 0 };
        let Rendered { start, rest } = self.line(Move { disk, from: peg, to: peg });
        let field = |field| if field == Field::Position { self.sizes.len() } else { 1 };
        start.len() + rest.iter().map(|(it, piece)| field(*it) + piece.len()).sum::<usize>()
    }
}
