//! What one line states, beside the moves that were read in it.

use super::{moves::stated_moves, total::Total};
use crate::read::{
    claim::{Claim, Named},
    infer::{
        naming::token::Token,
        positions::stack::is_part_of_position,
        reading::{Form, Reading},
    },
};

pub struct Statement {
    /// A rule, a fence or a table's header does not part a line from the moves.
    pub is_dressing: bool,
    /// Its number, if it is numbered as the moves are.
    pub step: Option<u64>,
    pub unread_moves: Vec<Claim>,
    pub total: Option<Total>,
}

impl Statement {
    pub const NONE: Self =
        Self { is_dressing: false, step: None, unread_moves: Vec::new(), total: None };

    /// Of a line in which these moves were read.
    pub fn of_read(text: &str, tokens: &[Token], read: &[Claim], reading: &Reading) -> Self {
        let mut unread_moves = moves_in(text, tokens, reading);
        // `(so that disk 3 can go to C)` tells a plan, and no move.
        unread_moves.retain(|claim| claim.from.is_stated() && claim.to.is_stated());
        for claim in read {
            if let Some(at) = unread_moves.iter().position(|own| have_same_pegs(own, claim)) {
                unread_moves.remove(at);
            }
        }
        Self { unread_moves, ..Self::NONE }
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

    pub fn of_skipped(text: &str, tokens: &[Token], reading: &Reading) -> Self {
        if matches!(&reading.form, Form::Rows(format, _) if format.is_header(text)) {
            return Self { is_dressing: true, ..Self::NONE };
        }
        let total = Total::in_line(text, reading.naming.sizes.len());
        let mut unread_moves = moves_in(text, tokens, reading);
        if total.is_none() && is_half_a_move(text, tokens, reading) {
            // It agrees with no move, so it passes for no repeat.
            unread_moves.push(Claim { to: Named::Unknown("".into()), ..Claim::default() });
        }
        let step = step(tokens, &reading.form);
        Self { is_dressing: tokens.is_empty(), step, unread_moves, total }
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.unread_moves.is_empty() && self.total.is_none()
    }
}

fn moves_in(text: &str, tokens: &[Token], reading: &Reading) -> Vec<Claim> {
    match &reading.form {
        // The prose round a list is working, and a template says which lines are the moves.
        Form::List | Form::PositionList(_) | Form::Given(_) | Form::Nothing => Vec::new(),
        Form::Lines(wordings) => stated_moves(text, tokens, Some(&wordings.main), &reading.naming),
        Form::Rows(..) | Form::Positions(_) => stated_moves(text, tokens, None, &reading.naming),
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

fn step(tokens: &[Token], form: &Form) -> Option<u64> {
    match form {
        Form::Lines(wordings) => wordings.main.step_of(tokens),
        _ => tokens.iter().take(2).find(|token| token.is_number())?.value(),
    }
}
