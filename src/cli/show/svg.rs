//! Draws a position as a self-contained SVG picture.

use anyhow::{Result, ensure};
use console::measure_text_width;
use hanoi::Board;

use crate::notation::Puzzle;

const MAX_DISKS: usize = 64;
/// Pairs of a fill colour and a text colour. The fills alternate between light and dark, so they
/// remain distinct in greyscale.
const COLOURS: [(&str, &str); 6] = [
    ("#ffe08a", "#000"),
    ("#1f5c99", "#fff"),
    ("#7cc68d", "#000"),
    ("#8f2440", "#fff"),
    ("#f6b8a0", "#000"),
    ("#4a3580", "#fff"),
];

const MARGIN: usize = 16;
const ROW: usize = 24;
const POLE: usize = 6;
/// How much wider each disk is than the next smaller one.
const GROWTH: usize = 20;
/// The width of a digit or a narrow letter, with a small margin. The font is monospaced so that
/// text widths are predictable.
const CELL: usize = 11;
const FONT: &str = r#"font-family="monospace" font-size="16" text-anchor="middle""#;

/// These dimensions are the same for every position of a puzzle.
struct Measures {
    smallest_disk: usize,
    column: usize,
    /// The top of the base.
    floor: usize,
}

pub fn picture(board: &Board, puzzle: &Puzzle) -> Result<String> {
    let disks = puzzle.sizes.len();
    ensure!(
        disks <= MAX_DISKS,
        "--svg draws at most {MAX_DISKS} disks, not {disks}; use fewer disks, or remove --svg"
    );
    let measures = Measures::of(puzzle);
    let floor = measures.floor;
    let base = measures.column * puzzle.pegs.len();
    let width = base + 2 * MARGIN;
    let height = floor + POLE + ROW + MARGIN;
    let mut lines = vec![
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" role="img" {FONT}>"#
        ),
        format!("<title>{}</title>", escaped(&title(board, puzzle))),
        // A white background keeps the picture readable on a dark page.
        format!(r##"<rect width="{width}" height="{height}" rx="8" fill="#fff"/>"##),
        format!(r##"<rect x="{MARGIN}" y="{floor}" width="{base}" height="{POLE}" fill="#555"/>"##),
    ];
    for (peg, stack) in board.pegs().iter().enumerate() {
        let middle = MARGIN + peg * measures.column + measures.column / 2;
        lines.push(measures.pole(middle, &puzzle.pegs[peg]));
        for (level, &disk) in stack.iter().enumerate() {
            lines.push(measures.disk(middle, level, disk, puzzle.sizes.of(disk)));
        }
    }
    Ok(lines.join("\n") + "\n</svg>\n")
}

impl Measures {
    fn of(Puzzle { pegs, sizes, .. }: &Puzzle) -> Self {
        let room = |text: &str| CELL * measure_text_width(text) + ROW;
        let mut smallest_disk = room("1");
        for disk in 1..=sizes.len() {
            let needed = room(&sizes.of(disk).to_string());
            smallest_disk = smallest_disk.max(needed.saturating_sub(GROWTH * (disk - 1)));
        }
        let around_largest_disk = smallest_disk + GROWTH * sizes.len();
        Self {
            smallest_disk: smallest_disk.next_multiple_of(2),
            column: pegs.iter().map(|name| room(name)).fold(around_largest_disk, usize::max),
            floor: MARGIN + ROW * (sizes.len() + 1),
        }
    }

    fn pole(&self, middle: usize, name: &str) -> String {
        let left = middle - POLE / 2;
        let height = self.floor - MARGIN;
        let baseline = self.floor + POLE + ROW - 3;
        format!(
            r##"<rect x="{left}" y="{MARGIN}" width="{POLE}" height="{height}" fill="#555"/><text x="{middle}" y="{baseline}" fill="#000">{}</text>"##,
            escaped(name)
        )
    }

    fn disk(&self, middle: usize, level: usize, disk: usize, size: u64) -> String {
        let (fill, ink) = COLOURS[(disk - 1) % COLOURS.len()];
        let width = self.smallest_disk + GROWTH * (disk - 1);
        let left = middle - width / 2;
        let top = self.floor - ROW * (level + 1);
        let baseline = top + ROW - 6;
        format!(
            r##"<rect x="{left}" y="{top}" width="{width}" height="{ROW}" rx="8" fill="{fill}" stroke="#000"/><text x="{middle}" y="{baseline}" fill="{ink}">{size}</text>"##
        )
    }
}

/// `Tower of Hanoi, bottom disk first. left: 3, 2; mid: empty; right: 1`
fn title(board: &Board, puzzle: &Puzzle) -> String {
    let mut pegs = Vec::new();
    for (name, sizes) in puzzle.pegs.iter().zip(puzzle.sizes.position(board)) {
        let sizes: Vec<String> = sizes.iter().map(u64::to_string).collect();
        let disks = if sizes.is_empty() { "empty".to_owned() } else { sizes.join(", ") };
        pegs.push(format!("{name}: {disks}"));
    }
    format!("Tower of Hanoi, bottom disk first. {}", pegs.join("; "))
}

/// Peg names cannot contain control characters, but they can contain the two other characters that
/// XML forbids.
fn escaped(text: &str) -> String {
    let text = text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    text.replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}")
}
