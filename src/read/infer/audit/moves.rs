//! The moves that a line states, in whatever wording.
//!
//! A move is two pegs with a link between them, as in `C -> A` and `from C to A`, or a disk and one
//! peg, as in `disk 1 goes back to A`. It is no move where it is about several disks, or in a call.

use crate::{
    notation::Field,
    read::{
        claim::{Claim, Named},
        infer::{
            arrow::Arrow,
            keys::field_named,
            lines::wording::Wording,
            naming::{
                Naming,
                token::{DASHES, Token},
            },
            shape,
        },
    },
};

/// So many words may stand between the pegs of `from C and put it on peg A`.
const MOST_LINK_WORDS: usize = 6;
/// Without `from`, so many: `C, then back again to A`.
const MOST_LOOSE_WORDS: usize = 4;
/// What tells about a peg is among so many tokens before it, as in `to the peg A`.
const NEARBY_TOKENS: usize = 3;
const SENTENCE_ENDS: [char; 6] = ['.', ';', '!', '?', '。', ']'];
const CLAUSE_ENDS: [char; 7] = ['.', ';', '!', '?', '。', ',', ':'];
const SEVERAL: [&str; 6] = ["disks", "discs", "rings", "them", "both", "rest"];
/// These are several disks too, unless they are what the pegs are called: `tower A`.
const PILES: [&str; 4] = ["tower", "subtower", "stack", "pile"];
const ORDERS: [&str; 3] = ["move", "put", "place"];

/// What the words before a peg say of it.
#[derive(Clone, Copy, PartialEq)]
enum Role {
    Source,
    Target,
    /// `on C` is a target only beside a source.
    Place,
}

/// What a clause is about.
enum Subject {
    OneDisk(Named),
    Several,
}

struct Line<'t> {
    tokens: &'t [Token<'t>],
    /// The places of the pegs.
    pegs: Vec<usize>,
    main: Option<&'t Wording>,
    naming: &'t Naming,
}

pub fn stated_moves(
    text: &str,
    tokens: &[Token],
    main: Option<&Wording>,
    naming: &Naming,
) -> Vec<Claim> {
    let tokens = &tokens[main.map_or(0, |main| main.step_length(tokens))..];
    let pegs: Vec<usize> = peg_places(tokens).collect();
    if pegs.is_empty() || is_call(text, tokens, &pegs) {
        return Vec::new();
    }
    Line { tokens, pegs, main, naming }.moves()
}

/// `Put it back` does, but `Put all the disks back` does not.
pub fn gives_order(tokens: &[Token]) -> bool {
    let has_any = |words: &[&str]| tokens.iter().any(|token| token.is_any(words));
    has_any(&ORDERS) && !has_any(&SEVERAL)
}

pub fn peg_places(tokens: &[Token]) -> impl Iterator<Item = usize> {
    (0..tokens.len()).filter(|&at| is_peg(tokens, at))
}

/// There is none in `a disk`, `disk 2`, `<b>` or `A: [3]`.
fn is_peg(tokens: &[Token], at: usize) -> bool {
    let token = &tokens[at];
    if token.peg.is_none() {
        return is_unknown_peg(tokens, at);
    }
    if shape::labels_a_stack(&tokens[at..]) {
        return false;
    }
    let next = tokens.get(at + 1);
    let is_article = token.text == "a"
        && next.is_some_and(|next| next.gap == " " && next.peg.is_none() && !next.is("to"));
    let is_disk = at > 0 && token.looks_like_disk() && tokens[at - 1].is_disk_word();
    let is_tag = !token.has_peg_form && token.gap.ends_with(['<', '/']);
    !(is_article || is_disk || is_tag)
}

/// The D of `A -> D`.
fn is_unknown_peg(tokens: &[Token], at: usize) -> bool {
    let token = &tokens[at];
    let is_like_pegs = token.has_peg_form && token.looks_like_disk() && !token.is_number();
    is_like_pegs && at > 0 && tokens[at - 1].is_sure_peg() && Arrow::alone(token.gap).is_some()
}

/// `hanoi(2, from=A, to=C)`. But `move(C, A)` is how some programs word a move.
fn is_call(text: &str, tokens: &[Token], pegs: &[usize]) -> bool {
    let opens_call = |pair: &[Token]| {
        let name = pair[0].text.to_ascii_lowercase();
        pair[1].gap.starts_with('(') && pair[0].text.len() > 1 && !name.starts_with("move")
    };
    text.contains('(') && tokens[..=pegs[0]].windows(2).any(opens_call)
}

impl Line<'_> {
    fn moves(&self) -> Vec<Claim> {
        let mut moves = Vec::new();
        // The place of the peg that ends the latest move.
        let mut last_end = None;
        for (index, &first) in self.pegs.iter().enumerate() {
            let goes_on = last_end == Some(first);
            let second = self.pegs.get(index + 1).copied();
            if let Some(second) = second
                && let Some((from, to)) = self.linked(first, second, goes_on)
            {
                moves.extend(self.whole_move(first, from, to));
                last_end = Some(second);
            } else if !goes_on {
                moves.extend(self.half_move(first));
            }
        }
        moves
    }

    /// The places of the source and the target, if these two pegs are those of one move.
    fn linked(&self, first: usize, second: usize, goes_on: bool) -> Option<(usize, usize)> {
        let link = &self.tokens[first + 1..=second];
        let is_one_sentence = !link.iter().any(|token| token.gap.contains(SENTENCE_ENDS));
        let are_different = self.tokens[first].peg != self.tokens[second].peg;
        if link.len() > MOST_LINK_WORDS + 1 || !is_one_sentence || !are_different {
            return None;
        }
        // In `to 3 -> [2, 1]`, the numbers in brackets are disks.
        if self.naming.is_numbered() && link.iter().any(|token| token.gap.contains('[')) {
            return None;
        }
        let forwards = Some((first, second));
        let backwards = Some((second, first));
        match Arrow::in_link(link).filter(|_| link.len() <= NEARBY_TOKENS) {
            Some(Arrow::Right) => return forwards,
            Some(Arrow::Left) => return backwards,
            None => {}
        }
        match (self.role(first), self.role(second)) {
            (Some(Role::Source), Some(Role::Target | Role::Place)) => forwards,
            (Some(Role::Target | Role::Place), Some(Role::Source)) if !goes_on => backwards,
            (_, Some(Role::Target)) if self.is_loose_link(link, goes_on) => forwards,
            _ if self.is_main_link(link) || self.is_bare_pair(link) => forwards,
            _ => None,
        }
    }

    fn role(&self, peg: usize) -> Option<Role> {
        let nearby = self.tokens[..peg].iter().rev().take(NEARBY_TOKENS);
        nearby.take_while(|word| !word.is_field()).find_map(|word| match field_named(word.text) {
            Some(Field::From) => Some(Role::Source),
            Some(Field::To) => Some(Role::Target),
            _ if word.is("off") => Some(Role::Source),
            _ if word.is("onto") || word.is("into") => Some(Role::Target),
            _ => word.is("on").then_some(Role::Place),
        })
    }

    /// Whether `to` is enough, with no `from` before it. Between numbers it must stand alone, since
    /// `move 2 to peg 3` names a disk.
    fn is_loose_link(&self, link: &[Token], goes_on: bool) -> bool {
        let words = &link[..link.len() - 1];
        if words.iter().any(|word| word.is_number() || word.is_disk_word()) {
            return false;
        }
        if goes_on {
            return words.len() <= MOST_LOOSE_WORDS;
        }
        let most_words = if self.naming.is_numbered() { 1 } else { MOST_LOOSE_WORDS };
        words.len() <= most_words && !link.iter().any(|token| token.gap.contains(CLAUSE_ENDS))
    }

    /// Whether it is what stands between the pegs in the main wording. Mere marks stand between the
    /// pegs of a drawing too, and between the disks of a stack.
    fn is_main_link(&self, link: &[Token]) -> bool {
        self.main.is_some_and(|main| main.has_link(link)) && (link.len() > 1 || self.has_one_pair())
    }

    /// `CA`, `C-A`, or `C A` in a line with no words.
    fn is_bare_pair(&self, link: &[Token]) -> bool {
        let [second] = link else { return false };
        if second.gap.is_empty() && second.has_peg_form && second.text.is_ascii() {
            return true;
        }
        let is_terse = self.tokens.iter().all(Token::is_field) || second.gap.contains(DASHES);
        is_terse && self.has_one_pair() && !self.naming.is_numbered()
    }

    fn has_one_pair(&self) -> bool {
        let is_other_number = |token: &Token| token.is_number() && token.peg.is_none();
        self.pegs.len() == 2
            && !(self.naming.is_numbered() && self.tokens.iter().any(is_other_number))
    }

    fn whole_move(&self, first: usize, from: usize, to: usize) -> Option<Claim> {
        let disk = match self.subject(first) {
            Some(Subject::OneDisk(disk)) => disk,
            Some(Subject::Several) => return None,
            None if self.names_several_after(from.max(to)) => return None,
            None => Named::Unstated,
        };
        Some(Claim { step: None, disk, from: self.peg(from), to: self.peg(to) })
    }

    /// One peg may come up in any sentence, so this takes a short line about one disk.
    fn half_move(&self, at: usize) -> Option<Claim> {
        if shape::is_wordy(self.tokens.len()) {
            return None;
        }
        let Subject::OneDisk(disk) = self.subject(at)? else { return None };
        match self.role(at)? {
            Role::Source => Some(Claim { disk, from: self.peg(at), ..Claim::default() }),
            Role::Place if !gives_order(self.tokens) => None,
            Role::Target | Role::Place => {
                Some(Claim { disk, to: self.peg(at), ..Claim::default() })
            }
        }
    }

    fn peg(&self, at: usize) -> Named {
        Named::new(self.tokens[at].peg, self.tokens[at].text)
    }

    /// The nearest mention of disks before this peg, in its clause. So the prompt in
    /// `Number of disks: B -> A` says nothing about the move.
    fn subject(&self, peg: usize) -> Option<Subject> {
        let mut clause = (0..peg).rev().take_while(|&at| !self.ends_clause(at));
        clause.find_map(|at| self.mention(at))
    }

    /// `A to B (2 disks)`
    fn names_several_after(&self, peg: usize) -> bool {
        let mut clause = (peg + 1..self.tokens.len()).take_while(|&at| !self.ends_clause(at - 1));
        clause.find(|&at| self.tokens[at].text.ends_with('s')).is_some_and(|at| {
            at <= peg + NEARBY_TOKENS && matches!(self.mention(at), Some(Subject::Several))
        })
    }

    /// The marks after a number are those of `disk 2: A -> B`, or of `disks 1, 2`.
    fn ends_clause(&self, at: usize) -> bool {
        let gap = self.tokens[at + 1].gap;
        gap.contains(SENTENCE_ENDS) || (gap.contains(CLAUSE_ENDS) && !self.tokens[at].is_number())
    }

    fn mention(&self, at: usize) -> Option<Subject> {
        let word = &self.tokens[at];
        let next = self.tokens.get(at + 1);
        if word.is_disk_word() {
            let disk = match next.filter(|next| next.is_number()) {
                None => self.naming.disk_in_words(self.tokens, at),
                number => self.naming.named_disk(number),
            };
            return Some(Subject::OneDisk(disk));
        }
        let is_pile = word.is_any(&PILES) && !self.pegs.contains(&(at + 1));
        let is_several = is_pile || word.is_any(&SEVERAL);
        let is_one = at > 0 && shape::is_one(&self.tokens[at - 1]);
        (is_several && !is_one).then_some(Subject::Several)
    }
}
