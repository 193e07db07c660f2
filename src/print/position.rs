//! Keeps the text for `{position}`, and updates it after each move.

use hanoi::{Board, Move};

use crate::notation::Sizes;

/// The disk sizes on each peg, bottom disk first. Each size is followed by a comma.
pub struct PositionText(Vec<Vec<u8>>);

impl PositionText {
    pub fn new(board: &Board, sizes: &Sizes) -> Self {
        let listed = |peg: &Vec<usize>| {
            peg.iter().flat_map(|&disk| format!("{},", sizes.of(disk)).into_bytes()).collect()
        };
        Self(board.pegs().iter().map(listed).collect())
    }

    /// The move must be legal.
    pub fn play(&mut self, next: Move) {
        let [from, to] =
            self.0.get_disjoint_mut([next.from, next.to]).expect("a move has two pegs");
        let below = from[..from.len() - 1].iter().rposition(|&byte| byte == b',');
        to.extend(from.drain(below.map_or(0, |comma| comma + 1)..));
    }

    /// Appends the position as JSON.
    pub fn write(&self, out: &mut Vec<u8>) {
        let mut opening = b"[[";
        for peg in &self.0 {
            out.extend_from_slice(opening);
            out.extend_from_slice(peg.strip_suffix(b",").unwrap_or_default());
            out.push(b']');
            opening = b",[";
        }
        out.push(b']');
    }
}

#[cfg(test)]
mod tests {
    use hanoi::{Algorithm, Plan, Variant};

    use super::*;

    #[test]
    fn it_is_the_json_of_the_board_after_each_move() {
        let (sizes, mut board) = Sizes::parse_position("[[1000,7],[],[25,10],[3]]", 4).unwrap();
        let plan = Plan::new(Variant::Cyclic, &board, &Board::tower(4, 5, 1).unwrap()).unwrap();
        let mut text = PositionText::new(&board, &sizes);
        for next in plan.moves(Algorithm::Recursive) {
            board.play(Variant::Cyclic, next).unwrap();
            text.play(next);
            let mut written = Vec::new();
            text.write(&mut written);
            assert_eq!(String::from_utf8(written).unwrap(), sizes.json(&board));
        }
    }
}
