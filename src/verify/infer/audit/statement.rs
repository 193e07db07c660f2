//! Searches one line for a total, and for a move that the reader did not read.

use super::{moves::stated_move, total::Total};
use crate::verify::{
    infer::{
        kind::{Kind, command_start},
        lines::{user_template::OtherLine, wording::ending},
        naming::token::Token,
        positions::stack::is_part_of_position,
        reading::{Form, Reading},
        remarks::in_remarks,
    },
    read::claim::Claim,
};

/// A prompt with one of these words asks for input.
const ASKING: [&str; 2] = ["enter", "input"];

/// What the audit finds in one line: a move that was not read, a total, both or neither.
#[derive(Default)]
pub struct Statement {
    pub unread: Option<Unread>,
    /// Whether the line is numbered like the moves. A table has no wording to compare with, so in a
    /// table every command counts as numbered.
    pub has_step: bool,
    pub total: Option<Total>,
    /// Whether the line separates the moves from a bare number below it, so that the number is not
    /// a total. `-----` and `Total moves:` do not.
    pub sets_apart: bool,
}

pub enum Unread {
    /// A mention such as `So we got from A to C`. It may only describe the puzzle or repeat a move.
    Mention(Claim),
    /// A command such as `Finally, move disk 3 from A to C`, or an incomplete move. It is allowed
    /// only as an unnumbered line between numbered moves.
    Command,
    /// Another line of the user's template. It must agree with its move.
    OtherLine(OtherLine),
}

impl Statement {
    /// Examines a line between or below the moves. There, a line such as `It has 3 steps:`
    /// introduces something else, and is not a total.
    pub fn of_skipped(text: &str, tokens: &[Token], reading: &Reading) -> Self {
        let whole = Self::of_line(text, tokens, reading);
        Self { total: whole.total.filter(|_| !introduces(text)), ..whole }
    }

    /// Examines the line above the first move. There, a move may follow a prompt, and `In 7 moves:`
    /// is a total.
    pub fn of_above(line: &str, reading: &Reading) -> Self {
        let text = &reading.plain_line(line);
        let tokens = &reading.naming.split(text);
        let whole = Self::of_line(text, tokens, reading);
        Self { unread: prompted(text, tokens, reading).or(whole.unread), ..whole }
    }

    fn of_line(text: &str, tokens: &[Token], reading: &Reading) -> Self {
        if let Form::Template(template) = &reading.form
            && let Some(line) = template.other_line(text)
        {
            return Self { unread: Some(Unread::OtherLine(line)), ..Self::default() };
        }
        let total = Total::in_line(text, reading.naming.sizes.len());
        let is_label = introduces(text) && Total::has_noun(text);
        let main = reading.form.main_wording();
        let step = main.and_then(|main| main.step_length(tokens));
        let unread = if total.is_none() && is_half_a_move(text, tokens, reading) {
            Some(Unread::Command)
        } else {
            unread(text, &tokens[step.unwrap_or(0)..], reading)
        };
        Self {
            has_step: step.is_some() || (main.is_none() && matches!(unread, Some(Unread::Command))),
            unread,
            total,
            sets_apart: !tokens.is_empty() && !is_label,
        }
    }

    /// Examines the `rest` of a line after its moves. It often repeats the same move in other
    /// words.
    pub fn of_rest(
        text: &str,
        rest: &[Token],
        mentioned: Option<Claim>,
        reading: &Reading,
    ) -> Self {
        let tokens = outside_remarks(rest);
        if tokens.is_empty() {
            return Self::default();
        }
        let pieces = tokens.iter().flat_map(|token| [token.gap, token.text]);
        let text: String = pieces.chain([ending(text)]).collect();
        let total = Total::in_line(&text, reading.naming.sizes.len());
        let unread = match reading.form.main_wording() {
            // Numbers in a remark are often disks or counts, so only the list's own wording shows a
            // move.
            _ if reading.naming.is_numbered() => mentioned.map(Unread::Mention),
            Some(main) if tokens.len() == 1 && main.is_truncated_in(&text, &tokens) => {
                Some(Unread::Command)
            }
            _ => plain_move(&text, rest, reading).map(Unread::Mention),
        };
        Self { unread, total: total.filter(|total| !total.is_bare), ..Self::default() }
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.unread.is_none() && self.total.is_none()
    }
}

fn introduces(text: &str) -> bool {
    text.trim_end().ends_with(':')
}

fn unread(text: &str, tokens: &[Token], reading: &Reading) -> Option<Unread> {
    let claim = plain_move(text, tokens, reading)?;
    let names_disk = |start: usize| tokens[start..].iter().any(Token::is_disk_word);
    let is_command = command_start(tokens).is_some_and(names_disk)
        || reading.form.main_wording().is_some_and(|main| main.opens(tokens));
    Some(if is_command { Unread::Command } else { Unread::Mention(claim) })
}

fn plain_move(text: &str, tokens: &[Token], reading: &Reading) -> Option<Claim> {
    let Reading { form, naming, .. } = reading;
    // The prose around a list is reasoning. With a template, only the lines that match are moves.
    let may_have_more = matches!(form, Form::Lines(_) | Form::Rows(..) | Form::Positions(_));
    if !may_have_more || Kind::of(text, tokens, naming) != Kind::Plain {
        return None;
    }
    stated_move(&outside_remarks(tokens), form.main_wording(), naming)
}

/// Finds an unread move after a prompt, as in `How many disks? A -> C`. The length of the prompt
/// does not matter.
fn prompted(text: &str, tokens: &[Token], reading: &Reading) -> Option<Unread> {
    let Reading { form, naming, .. } = reading;
    let main = form.main_wording()?;
    let (prompt, reply) = tokens.split_at(main.prompt_length(tokens, naming)?);
    let [claim] = <[Claim; 1]>::try_from(main.read(reply, naming)?.claims).ok()?;
    if matches!(Kind::of(text, reply, naming), Kind::Task | Kind::Heading) {
        return None;
    }
    // A title may describe the puzzle, as in `Solution: A -> C`. A request for input does not.
    let asks = reply[0].gap.contains('?') || prompt.iter().any(|word| word.is_any(&ASKING));
    Some(if asks || main.is_distinctive() { Unread::Command } else { Unread::Mention(claim) })
}

/// Whether the line begins like a move, but ends before the move is complete.
fn is_half_a_move(text: &str, tokens: &[Token], reading: &Reading) -> bool {
    let Reading { form, naming, .. } = reading;
    match form {
        Form::Lines(wordings) => {
            wordings.main.is_truncated_in(text, tokens)
                && Kind::of(text, tokens, naming) == Kind::Plain
        }
        Form::Rows(format, _) => format.is_half_a_row(text, naming),
        Form::Positions(_) => is_part_of_position(text),
        Form::List | Form::PositionList(_) | Form::Template(_) | Form::Nothing => false,
    }
}

fn outside_remarks<'t>(tokens: &[Token<'t>]) -> Vec<Token<'t>> {
    let marked = tokens.iter().zip(in_remarks(tokens));
    marked.filter(|(_, is_remark)| !is_remark).map(|(token, _)| *token).collect()
}
