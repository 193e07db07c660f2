//! The output formats. Each is a header, a line for each move, a separator and a footer.

use hanoi::{Board, Count, Move};
use serde_json::json;

use crate::notation::{Field, Format, Part, Puzzle, Sizes, Template};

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
    pub fn new(format: Format, sizes: &'a Sizes, total: &Count) -> Self {
        let (Format { header, mut line, footer, pegs }, total) = (format, total.to_string());
        let filled =
            |it: Option<Template>| it.map_or(String::new(), |it| it.fill(|_| &total) + "\n");
        line.parts.push(Part::Text("\n".to_owned()));
        Self { header: filled(header), separator: "", footer: filled(footer), line, pegs, sizes }
    }

    pub fn json(puzzle: &'a Puzzle, total: &Count) -> Self {
        let position = |board| json!(puzzle.sizes.position(board));
        let (start, goal) = (position(&puzzle.start), position(&puzzle.goal));
        let pegs = json!(puzzle.pegs.to_json());
        let variant = puzzle.rules_name.variant().unwrap_or("custom");
        let allow = puzzle.allowed().map_or(String::new(), |pairs| format!(r#","allow":{pairs}"#));
        let ends = format!(r#""start":{start},"goal":{goal},"total":{total}"#);
        Self {
            header: format!(r#"{{"variant":"{variant}"{allow},"pegs":{pegs},{ends},"moves":["#),
            separator: ",",
            footer: "]}\n".to_owned(),
            line: Template::known("[{disk},{from},{to}]"),
            ..Self::new(Format::jsonl(&puzzle.pegs), &puzzle.sizes, total)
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
