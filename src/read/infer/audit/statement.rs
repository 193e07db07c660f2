//! What one line states, beside the moves that were read in it.

use super::{
    moves::{gives_order, peg_places, stated_moves},
    total::Total,
};
use crate::{
    notation::Word,
    read::{
        claim::{Claim, Named},
        infer::{
            arrow::Arrow,
            lines::wording::ending,
            naming::{Naming, token::Token},
            positions::stack::is_part_of_position,
            reading::{Form, Reading},
        },
    },
};

pub struct Statement {
    /// A rule, a fence or a table's header does not part a line from the moves.
    pub is_dressing: bool,
    /// Nor does `Total:` part the number below it from them.
    pub announces_total: bool,
    /// Whether it is a step that says to move something, as `4. Put it back` is.
    pub is_order: bool,
    /// Its number, if it is numbered as the moves are.
    pub step: Option<u64>,
    pub unread_moves: Vec<Claim>,
    pub total: Option<Total>,
}

impl Statement {
    pub const NONE: Self = Self {
        is_dressing: false,
        announces_total: false,
        is_order: false,
        step: None,
        unread_moves: Vec::new(),
        total: None,
    };

    /// Of a line in which these moves were read.
    pub fn of_read(text: &str, tokens: &[Token], read: &[Claim], reading: &Reading) -> Self {
        let is_plain_move =
            matches!(read, [only] if only.disk.is_stated()) && peg_places(tokens).count() <= 2;
        let unread_moves =
            if is_plain_move { Vec::new() } else { moves_beside(read, text, tokens, reading) };
        Self { unread_moves, total: total_beside(read, text, tokens, reading), ..Self::NONE }
    }

    /// Of a line that has these moves, but stands outside the list. Above it, a numbered line ends an
    /// earlier attempt.
    pub fn with_unread(&self, claims: &[Claim], is_above: bool) -> Self {
        let step = claims[0].step;
        if is_above && step.is_some() {
            return Self::NONE;
        }
        Self { step, unread_moves: [claims, &self.unread_moves].concat(), ..Self::NONE }
    }

    /// A stray line may call the pegs A, B and C where the moves do not. `letters` is that naming.
    pub fn of_skipped(
        text: &str,
        words: &[Word],
        tokens: &[Token],
        reading: &Reading,
        letters: Option<&Naming>,
    ) -> Self {
        if matches!(&reading.form, Form::Rows(format, _) if format.is_header(text)) {
            return Self { is_dressing: true, ..Self::NONE };
        }
        let total = Total::among(text, words, reading.naming.sizes.len());
        let mut unread_moves = moves_in(text, tokens, reading, &reading.naming);
        if let Some(letters) =
            letters.filter(|letters| unread_moves.is_empty() && letters.is_in(words))
        {
            unread_moves = moves_in(text, &letters.tokens(text, words), reading, letters);
        }
        let step = step(tokens, &reading.form);
        // A list with numbers of its own retells the moves, as in `1. Disk 1 to B`.
        if step.is_none() && tokens.first().is_some_and(Token::is_number) {
            unread_moves.retain(has_both_pegs);
        }
        if total.is_none() && is_half_a_move(text, tokens, reading) {
            unread_moves.push(half_a_move());
        }
        Self {
            is_dressing: tokens.is_empty(),
            announces_total: Total::is_announced_by(text, words),
            is_order: step.is_some() && total.is_none() && gives_order(after_step(tokens)),
            step,
            unread_moves,
            total,
        }
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.unread_moves.is_empty() && self.total.is_none() && !self.is_order
    }
}

fn moves_beside(read: &[Claim], text: &str, tokens: &[Token], reading: &Reading) -> Vec<Claim> {
    let mut moves = moves_in(text, tokens, reading, &reading.naming);
    // `(so that disk 3 can go to C)` tells a plan, but `then disk 3 to C` a move.
    let goes_on = tokens.iter().any(|token| token.is("then"));
    moves.retain(|claim| has_both_pegs(claim) || goes_on);
    for claim in read {
        let Some(at) = moves.iter().position(|own| have_same_pegs(own, claim)) else { continue };
        let Claim { disk, .. } = moves.remove(at);
        // Among numbered pegs, the disk of `2 -> 1 -> 3` looks like one more.
        let may_lead = at > 0 && claim.disk.is_stated() && reading.naming.is_numbered();
        if may_lead && moves[at - 1].to == claim.from {
            moves.remove(at - 1);
        }
        // The reading has overlooked the disk, as in `the large disk`.
        if read.len() == 1 && disk.is_stated() && !claim.disk.is_stated() {
            moves.push(Claim { disk, ..claim.clone() });
        }
    }
    // `A->B, A->C, B->`
    let pegs = tokens.iter().filter(|token| token.is_sure_peg()).count();
    let ends_in_arrow =
        tokens.last().is_some_and(Token::is_sure_peg) && Arrow::alone(ending(text)).is_some();
    if read.len() > 1 && pegs > 2 * read.len() && ends_in_arrow {
        moves.push(half_a_move());
    }
    moves
}

/// The total in the last clause of a line with moves: `(3 moves)` after several, or `Total: 3`.
fn total_beside(read: &[Claim], text: &str, tokens: &[Token], reading: &Reading) -> Option<Total> {
    let says_total = tokens.iter().any(|token| token.is("total"));
    if !says_total && read.len() < 2 {
        return None;
    }
    let clause = text.trim_end().trim_end_matches('.').rsplit(['(', '.', ';', ',']).next()?;
    let total = Total::in_line(clause, reading.naming.sizes.len())?;
    // It may count only the line's own moves.
    let is_of_line = !says_total && total.moves == Some((read.len() as u64).into());
    (!total.is_bare && !is_of_line).then_some(total)
}

fn has_both_pegs(claim: &Claim) -> bool {
    claim.from.is_stated() && claim.to.is_stated()
}

/// It agrees with no move, so it passes for no repeat.
fn half_a_move() -> Claim {
    Claim { to: Named::Unknown("".into()), ..Claim::default() }
}

fn moves_in(text: &str, tokens: &[Token], reading: &Reading, naming: &Naming) -> Vec<Claim> {
    match &reading.form {
        // The prose round a list is working, and a template says which lines are the moves.
        Form::List | Form::PositionList(_) | Form::Given(_) | Form::Nothing => Vec::new(),
        Form::Lines(wordings) => stated_moves(text, tokens, Some(&wordings.main), naming),
        Form::Rows(..) | Form::Positions(_) => stated_moves(text, tokens, None, naming),
    }
}

/// The reading may know the direction better.
fn have_same_pegs(one: &Claim, other: &Claim) -> bool {
    let pegs = (&one.from, &one.to);
    pegs == (&other.from, &other.to) || pegs == (&other.to, &other.from)
}

/// Whether the line begins as the moves do, but does not get to the end of one.
fn is_half_a_move(text: &str, tokens: &[Token], reading: &Reading) -> bool {
    match &reading.form {
        Form::Lines(wordings) => wordings.main.breaks_off_in(text, tokens),
        Form::Rows(format, _) => format.is_half_a_row(text, &reading.naming),
        Form::Positions(_) => is_part_of_position(text),
        Form::List | Form::PositionList(_) | Form::Given(_) | Form::Nothing => false,
    }
}

/// The word in `Move 8: done` only numbers the line.
fn after_step<'t>(tokens: &'t [Token<'t>]) -> &'t [Token<'t>] {
    &tokens[tokens.iter().position(Token::is_number).unwrap_or(0)..]
}

fn step(tokens: &[Token], form: &Form) -> Option<u64> {
    match form {
        Form::Lines(wordings) => wordings.main.step_of(tokens),
        _ => tokens.iter().take(2).find(|token| token.is_number())?.value(),
    }
}
