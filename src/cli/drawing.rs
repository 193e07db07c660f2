//! Draws the pegs in the terminal, or lists their disks if the picture is too wide.

use console::{Alignment, Color, Style, measure_text_width, pad_str};
use hanoi::{Board, Move};

use super::terminal::{Area, has_colour};
use crate::notation::Sizes;

const COLORS: [Color; 6] =
    [Color::Red, Color::Yellow, Color::Green, Color::Cyan, Color::Blue, Color::Magenta];

/// The dimensions of a puzzle's pictures. They are the same for every position.
pub struct Picture<'a> {
    pegs: &'a [String],
    sizes: &'a Sizes,
    /// The width of disk 1. Each larger disk is two cells wider.
    smallest: usize,
    /// The width of each peg's column. It is odd, so that the pole can be centred.
    column: usize,
    has_colour: bool,
}

impl<'a> Picture<'a> {
    pub fn new(pegs: &'a [String], sizes: &'a Sizes) -> Self {
        let needed = |disk| (sizes.of(disk).to_string().len() + 4).saturating_sub(2 * disk);
        let smallest = (1..=sizes.len()).map(needed).fold(3, usize::max) | 1;
        let largest = smallest + 2 * sizes.len() - 2;
        let column = pegs.iter().map(|name| measure_text_width(name)).fold(largest, usize::max) | 1;
        Self { pegs, sizes, smallest, column, has_colour: has_colour() }
    }

    pub fn area(&self) -> Area {
        Area { columns: (self.column + 1) * self.pegs.len() + 1, rows: self.sizes.len() + 3 }
    }

    /// The picture's lines, with the `moved` disk shaded.
    pub fn lines(&self, board: &Board, moved: Option<usize>) -> Vec<String> {
        let cell = |disk: Option<&usize>| match disk {
            Some(&disk) => self.disk(disk, if moved == Some(disk) { "▒" } else { "█" }),
            None => "│".to_owned(),
        };
        let level = |level| self.row(board.pegs().iter().map(|peg| cell(peg.get(level))));
        let mut lines: Vec<String> = (0..=self.sizes.len()).rev().map(level).collect();
        let base = format!("{:━^1$}━", "┷", self.column).repeat(self.pegs.len());
        lines.extend([format!("━{base}"), self.row(self.pegs.iter().map(|name| isolated(name)))]);
        lines
    }

    fn row(&self, cells: impl Iterator<Item = String>) -> String {
        let centred =
            |cell: String| format!(" {}", pad_str(&cell, self.column, Alignment::Center, None));
        cells.map(centred).collect::<String>().trim_end().to_owned()
    }

    fn disk(&self, disk: usize, fill: &str) -> String {
        let label = self.sizes.of(disk).to_string();
        let filled = self.smallest + 2 * (disk - 1) - label.len();
        let style =
            Style::new().fg(COLORS[(disk - 1) % COLORS.len()]).force_styling(self.has_colour);
        let side = |cells| style.apply_to(fill.repeat(cells));
        let label = style.clone().reverse().apply_to(label);
        format!("{}{label}{}", side(filled / 2), side(filled - filled / 2))
    }
}

/// Returns a picture if the terminal is wide enough, and a listing otherwise.
pub fn draw(board: &Board, pegs: &[String], sizes: &Sizes) -> String {
    let picture = Picture::new(pegs, sizes);
    if picture.area().columns > Area::of_terminal().map_or(100, |terminal| terminal.columns) {
        return listing(board, pegs, sizes);
    }
    picture.lines(board, None).join("\n")
}

/// Returns one line for each peg, with the number of disks and their sizes from the bottom up.
pub fn listing(board: &Board, pegs: &[String], sizes: &Sizes) -> String {
    let width = pegs.iter().map(|name| measure_text_width(name)).fold(0, usize::max);
    let line = |(name, sizes): (&String, Vec<u64>)| {
        let name = pad_str(&isolated(name), width, Alignment::Left, None).into_owned();
        format!("  {name}  {} {sizes:?}", counted(sizes.len(), "disk"))
    };
    pegs.iter().zip(sizes.position(board)).map(line).collect::<Vec<_>>().join("\n")
}

/// Puts a left-to-right mark on each side of a name in a right-to-left script. Without the marks, a
/// terminal would show neighbouring names in reverse order.
pub fn isolated(name: &str) -> String {
    // These are the Unicode blocks for right-to-left scripts.
    let runs_leftwards = |character| matches!(character, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}' | '\u{10800}'..='\u{10fff}' | '\u{1e800}'..='\u{1efff}');
    if name.contains(runs_leftwards) { format!("\u{200e}{name}\u{200e}") } else { name.to_owned() }
}

/// Describes a move, as in "disk 3 from left to right".
pub fn describe(Move { disk, from, to }: Move, pegs: &[String], sizes: &Sizes) -> String {
    format!("disk {} from {} to {}", sizes.of(disk), pegs[from], pegs[to])
}

/// Formats a count with its noun, as in "1 disk" or "2 disks".
pub fn counted(count: impl ToString, noun: &str) -> String {
    let count = count.to_string();
    format!("{count} {noun}{}", if count == "1" { "" } else { "s" })
}
