//! Recognises arrows between pegs, such as `->` and `←`.

use super::naming::token::Token;

const RIGHT: [&str; 10] = ["->", "–>", "—>", "=>", "→", "⇒", "⟶", "⟹", "➔", "➡"];
const LEFT: [&str; 9] = ["<-", "<–", "<—", "<=", "←", "⇐", "⟵", "⟸", "⬅"];

#[derive(Clone, Copy, PartialEq)]
pub enum Arrow {
    Right,
    Left,
}

impl Arrow {
    /// Finds the arrow in a link. A link is the tokens after one peg, up to and including the next
    /// peg.
    pub fn in_link(link: &[Token]) -> Option<Self> {
        match link {
            [second] => Self::alone(second.gap),
            _ => link.iter().find_map(|token| Self::among(token.gap).or(Self::in_latex(token))),
        }
    }

    /// Finds the arrow between two pegs that have no word between them. Here a single `<` or `>`
    /// also counts. Next to a word, that character is more likely part of a tag.
    pub fn alone(marks: &str) -> Option<Self> {
        match marks.trim() {
            "" => None,
            ">" | ">>" => Some(Self::Right),
            "<" | "<<" => Some(Self::Left),
            marks => Self::among(marks),
        }
    }

    fn among(marks: &str) -> Option<Self> {
        let has_any = |arrows: &[&str]| arrows.iter().any(|arrow| marks.contains(arrow));
        if marks == " " {
            None
        } else if has_any(&RIGHT) {
            Some(Self::Right)
        } else {
            has_any(&LEFT).then_some(Self::Left)
        }
    }

    fn in_latex(token: &Token) -> Option<Self> {
        match token.text {
            "rightarrow" | "Rightarrow" | "longrightarrow" => Some(Self::Right),
            "leftarrow" | "Leftarrow" | "longleftarrow" => Some(Self::Left),
            _ => None,
        }
    }
}
