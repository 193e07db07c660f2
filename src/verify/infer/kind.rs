//! Classifies a line as a heading, a function call, a sentence and so on. The search for moves and
//! the audit both use this, so they always agree.

use super::naming::{
    Naming,
    token::{DASHES, Token},
};
use crate::{
    notation::is_number,
    verify::infer::words::{Word, each_word, is_any_word},
};

/// A line with more words than this is a sentence.
pub const MAX_TERSE_WORDS: usize = 12;
const TASK_LABELS: [&str; 7] = ["goal", "aim", "task", "puzzle", "problem", "objective", "example"];
const MAX_LABEL_WORDS: usize = 2;
/// In a function call, at most two other arguments come before the pegs.
const EARLY_ARGUMENTS: usize = 3;
const PLURALS: [&str; 4] = ["disks", "discs", "rings", "them"];
/// These words also mean several disks, unless they are part of a peg name, as in `tower A`.
const PILES: [&str; 4] = ["tower", "subtower", "stack", "pile"];
pub const COMMANDS: [&str; 3] = ["move", "put", "place"];
/// These words lead from one move to the next, as in `and then back to A`.
pub const GOING_ON: [&str; 8] = ["and", "then", "now", "on", "back", "again", "next", "finally"];

/// A line gets the first kind that matches. Tasks, calls and lines about several disks are never
/// moves. Headings and sentences are moves only if they have the wording of the list.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    /// `Goal: A -> C`
    Task,
    /// `hanoi(2, A, C, B)`
    Call,
    /// `Move n-1 disks from A to B`
    Several,
    /// `## From A to C`, `**From A to C**` or `From A to C:`
    Heading,
    Sentence,
    Plain,
}

impl Kind {
    pub fn of(text: &str, tokens: &[Token], naming: &Naming) -> Self {
        if sets_the_task(text) {
            Self::Task
        } else if is_call(tokens, naming) {
            Self::Call
        } else if is_about_several(tokens) {
            Self::Several
        } else if is_heading(text.trim()) {
            Self::Heading
        } else if is_sentence(tokens) {
            Self::Sentence
        } else {
            Self::Plain
        }
    }

    pub fn is_never_a_move(self) -> bool {
        matches!(self, Self::Task | Self::Call | Self::Several)
    }
}

/// Whether the line starts with a label such as `Goal:`. This needs no tokens, so it also works for
/// positions.
pub fn sets_the_task(text: &str) -> bool {
    let Some((label, _)) = text.split_once(':') else { return false };
    let words = || each_word(label).take(MAX_LABEL_WORDS + 1);
    let is_task = |word: Word| is_any_word(word.text, &TASK_LABELS);
    // In `{'goal': [1], …}`, the word is a peg name. `Task 2:` is a step number.
    words().any(is_task)
        && words().count() <= MAX_LABEL_WORDS
        && !label.contains('{')
        && !words().any(|word| is_number(word.text))
}

/// Whether the line is a function call such as `hanoi(2, A, C, B)`, which also names the spare peg.
/// With numbered pegs, a call needs four numbers, because `move(1, 0, 2)` is a move.
fn is_call(tokens: &[Token], naming: &Naming) -> bool {
    let Some(first) = (1..tokens.len()).find(|&at| tokens[at].gap.starts_with('(')) else {
        return false;
    };
    let arguments = &tokens[first..];
    if naming.is_numbered() {
        let is_argument = |token: &Token| token.is_number() && token.follows(",");
        return arguments.get(1..4).is_some_and(|later| later.iter().all(is_argument));
    }
    let are_three_pegs = |run: &[Token]| {
        run.iter().all(Token::is_sure_peg) && run[0].peg != run[2].peg && run[1].peg != run[2].peg
    };
    arguments.windows(3).take(EARLY_ARGUMENTS).any(are_three_pegs)
}

/// Whether the line moves several disks, as in `Move 2 disks from A to B`. The first word for disks
/// before the pegs decides. If the line has a command, as in
/// `With the small disks gone, move disk 3`, only the command is examined.
pub fn is_about_several(tokens: &[Token]) -> bool {
    let second_peg = (0..tokens.len()).filter(|&at| tokens[at].is_sure_peg()).nth(1);
    let lead = &tokens[..second_peg.unwrap_or(tokens.len())];
    let lead = &lead[..lead.iter().position(|word| word.is("from")).unwrap_or(lead.len())];
    let is_plural = |word: &Token| word.is_any(&PLURALS) || word.is_any(&PILES);
    if !lead.iter().any(is_plural) {
        return false;
    }
    let is_noun = |&at: &usize| is_plural(&lead[at]) || lead[at].is_disk_word();
    let subject = (command_start(lead).unwrap_or(0)..lead.len()).find(is_noun);
    subject.is_some_and(|noun| names_several(noun, tokens))
}

fn names_several(noun: usize, tokens: &[Token]) -> bool {
    let before = tokens[..noun].last();
    // `the number of disks`, `the top of stack` and `1 disks` do not mean several disks, but
    // `n-1 disks` does.
    let is_one = |count: &Token| count.text == "1" && !count.gap.contains(DASHES);
    if before.is_some_and(|word| word.is("of") || is_one(word)) {
        return false;
    }
    let is_called_so = before.is_some_and(Token::is_sure_peg)
        || tokens.get(noun + 1).is_some_and(Token::is_peg_or_number);
    tokens[noun].is_any(&PLURALS) || (tokens[noun].is_any(&PILES) && !is_called_so)
}

/// The index of the last `move`, `put` or `place` that starts a clause.
pub fn command_start(tokens: &[Token]) -> Option<usize> {
    let opens_clause = |at: usize| {
        let is_set_off =
            tokens[at].follows_punctuation() || tokens[at].text.starts_with(char::is_uppercase);
        at == 0 || is_set_off || tokens[at - 1].is_any(&GOING_ON)
    };
    (0..tokens.len()).rfind(|&at| tokens[at].is_any(&COMMANDS) && opens_clause(at))
}

fn is_heading(text: &str) -> bool {
    let opening = text.split(char::is_alphabetic).next().unwrap_or_default();
    text.starts_with("# ") || text.ends_with(':') || text.contains("##") || opening.contains("**")
}

/// Whether the line is too long to be a simple move. It counts spaces instead of tokens, because in
/// some scripts every character is a token.
fn is_sentence(tokens: &[Token]) -> bool {
    let mut later_words = tokens.iter().skip(1).filter(|token| token.gap.contains(' '));
    later_words.nth(MAX_TERSE_WORDS - 1).is_some()
}

#[cfg(test)]
mod tests {
    use super::{Kind::*, *};
    use crate::notation::Puzzle;

    #[test]
    fn each_line_has_its_kind() {
        let naming = &Naming::all(&Puzzle::sample("A,B,C", 3))[0];
        for (line, expected) in [
            ("The goal: A -> C", Task),
            ("Task 2: A -> C", Plain),
            ("hanoi(2, A, C, B)", Call),
            ("move(2, A, C)", Plain),
            ("## Move n-1 disks from A to B", Several),
            ("Move 2 disks (disk 1 and disk 2) from A to B", Several),
            ("Disks 1-2: A -> B", Several),
            ("Then bring them from B to C", Several),
            ("The small tower goes from B to C", Several),
            ("Move 1 disks from A to B", Plain),
            ("Tower A -> Tower B", Plain),
            ("A tower -> B tower", Plain),
            ("Move top of stack from A to B", Plain),
            ("Move from stack number A to stack number B", Plain),
            ("A -> B (2 disks to go)", Plain),
            ("With both small disks gone, move 3 from A to C", Plain),
            ("# From A to C", Heading),
            ("From A to C:", Heading),
            ("2. **From A to C**", Heading),
            ("Move **disk 1** from A to C", Plain),
            ("So the big one can at last go from A to C", Plain),
            ("So the big one can now at last go from A to C", Sentence),
            ("最后把最大的那个盘子从A柱移到C柱上", Plain),
        ] {
            assert_eq!(Kind::of(line, &naming.split(line), naming), expected, "{line}");
        }
    }
}
