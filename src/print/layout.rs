//! The output formats. Each is a header, a line for each move, a separator and a footer.

use hanoi::{Count, Move};
use serde_json::{Value, json};

use crate::notation::{CSV_HEADER, CSV_LINE, Field, JSONL_LINE, Part, Puzzle, Sizes, Template};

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

/// A move's text, cut wherever the step belongs.
#[derive(Clone)]
pub struct Rendered {
    pub start: String,
    pub after_steps: Vec<String>,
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
        let header = if with_header { format!("{CSV_HEADER}\n") } else { String::new() };
        Self { header, ..Self::text(puzzle, Template::known(CSV_LINE)) }
    }

    pub fn jsonl(puzzle: &'a Puzzle) -> Self {
        let pegs = puzzle.pegs.to_json().iter().map(Value::to_string).collect();
        Self { pegs, ..Self::text(puzzle, Template::known(JSONL_LINE)) }
    }

    pub fn json(puzzle: &'a Puzzle, variant: &str, total: &Count) -> Self {
        let position = |board| json!(puzzle.sizes.position(board));
        let (start, goal) = (position(&puzzle.start), position(&puzzle.goal));
        let pegs = json!(puzzle.pegs.to_json());
        let ends = format!(r#""start":{start},"goal":{goal},"total":{total}"#);
        Self {
            header: format!(r#"{{"variant":"{variant}","pegs":{pegs},{ends},"moves":["#),
            separator: ",",
            footer: "]}\n".to_owned(),
            line: Template::known("[{disk},{from},{to}]"),
            ..Self::jsonl(puzzle)
        }
    }

    /// Whether lines carry their step, so that no two are alike.
    pub fn has_steps(&self) -> bool {
        self.line.has(Field::Step)
    }

    pub fn line(&self, step: Move) -> Rendered {
        let mut line = Rendered { start: String::new(), after_steps: Vec::new() };
        for part in &self.line.parts {
            let piece = line.after_steps.last_mut().unwrap_or(&mut line.start);
            match part {
                Part::Text(text) => *piece += text,
                Part::Field(Field::Disk) => *piece += &self.sizes.of(step.disk).to_string(),
                Part::Field(Field::From) => *piece += &self.pegs[step.from],
                Part::Field(Field::To) => *piece += &self.pegs[step.to],
                Part::Field(_) => line.after_steps.push(String::new()),
            }
        }
        line
    }

    /// The fewest and the most bytes that a move takes, where its step has one digit.
    pub fn line_bytes(&self) -> (usize, usize) {
        let mut pegs: Vec<usize> = (0..self.pegs.len()).collect();
        pegs.sort_by_key(|&peg| self.pegs[peg].len());
        let bytes = |disk, peg| {
            let Rendered { start, after_steps } = self.line(Move { disk, from: peg, to: peg });
            start.len() + after_steps.len() + after_steps.concat().len()
        };
        match self.sizes.len() {
            0 => (0, 0),
            disks => (bytes(1, pegs[0]), bytes(disks, pegs[pegs.len() - 1]) + self.separator.len()),
        }
    }
}
