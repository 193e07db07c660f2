//! Collects the plausible readings of the start of the input, and chooses one.

use std::borrow::Cow;

use anyhow::Result;

use super::{
    audit::conflicting_list,
    lines::{joining, line::TokenizedLine, user_template::UserTemplate},
    lists::{self, List},
    naming::{Naming, token::Token},
    positions::Positions,
    reading::{Form, Reading},
    tables,
    tags::{self, Answer},
    trace::Trace,
    trial::Trial,
    unclaimed::UnclaimedLines,
};
use crate::{
    notation::{Puzzle, Template},
    verify::infer::words::{Word, words},
};

pub struct Chooser {
    pub puzzle: Puzzle,
    /// The namings to try, most likely first.
    pub namings: Vec<Naming>,
    wanted: Wanted,
}

/// The forms to look for. A list is always accepted too.
enum Wanted {
    Anything,
    /// The user's template, with one entry for each naming.
    Wording(Vec<UserTemplate>),
    /// The user's template identifies moves only by `{position}`.
    Positions,
}

impl Chooser {
    pub fn new(puzzle: &Puzzle, template: Option<&Template>) -> Result<Self> {
        let namings = Naming::all(puzzle);
        let wanted = match template {
            Some(template) => UserTemplate::under_each(template, &namings)?
                .map_or(Wanted::Positions, Wanted::Wording),
            None => Wanted::Anything,
        };
        Ok(Self { puzzle: puzzle.clone(), namings, wanted })
    }

    /// Returns the part of the head that contains the answer, and how to read it. The part is
    /// `None` if the whole head is reasoning.
    pub fn choose(&self, head: &str, trace: &mut Trace) -> (Option<Answer>, Reading) {
        let mut answers = tags::answers(head);
        for answer in &answers {
            trace.note_part(head, &answer.span);
            if let Some(reading) = self.best_reading(&head[answer.span.clone()], trace) {
                return (Some(answer.clone()), reading);
            }
        }
        trace.note(if answers.is_empty() {
            "all of the input is reasoning"
        } else {
            "no move was found"
        });
        (answers.pop(), self.no_moves())
    }

    fn no_moves(&self) -> Reading {
        Reading::throughout(Form::Nothing, self.namings[0].clone())
    }

    fn best_reading(&self, answer: &str, trace: &mut Trace) -> Option<Reading> {
        let takes_anything = matches!(self.wanted, Wanted::Anything);
        let has_template = matches!(self.wanted, Wanted::Wording(_));
        let lists = lists::find(answer, &self.namings);
        let mut trials = Vec::new();
        let mut empty_list = None;
        if let Some(list) = List::that_counts(&lists) {
            trials.push(list.trial(&self.puzzle, &self.namings));
            if list.is_labelled && takes_anything {
                let reading = self.labelled_reading(answer, &trials[0], list, &lists);
                if list.has_moves() {
                    trace.note_trials(&trials, answer);
                    trace.note("the list has a label, so nothing else was tried");
                    return Some(reading);
                }
                empty_list = Some(reading);
            }
        }

        let mut unclaimed = UnclaimedLines::new(answer);
        if takes_anything {
            unclaimed.leave_out(lists.iter().map(|list| list.span.clone()));
            trials.extend(self.table_trials(answer, &mut unclaimed));
        }

        let texts = unclaimed.plain_texts(has_template);
        let positions = Positions::find(&unclaimed, &texts, &lists, &self.namings);
        trials.extend(self.line_trials(&unclaimed, &texts, &positions));
        trace.note_trials(&trials, answer);
        let best = Trial::best(trials);

        // Above lines of moves, `moves = []` is part of the program that printed them. Below them,
        // it may retract the answer.
        if let Some(empty_list) = empty_list {
            let has_moves_below = |trial: &Trial| {
                trial.reading.first_offset > empty_list.first_offset
                    && !trial.is_mere_mention(&self.puzzle)
            };
            return Some(best.filter(has_moves_below).map_or(empty_list, |best| best.reading));
        }
        if !has_template && positions.outweigh(best.as_ref()) {
            trace.note("read as positions, because there are many more positions than moves");
            return Some(positions.reading(&self.puzzle, &self.namings));
        }
        let best = best?;
        if best.is_mere_mention(&self.puzzle) {
            trace.note(
                "the chosen one is only a sentence that mentions two pegs, so there is no move",
            );
            return Some(self.no_moves());
        }
        Some(best.reading)
    }

    /// A labelled list is the answer even if other lists follow it, so the audit must check those.
    fn labelled_reading(&self, text: &str, trial: &Trial, list: &List, lists: &[List]) -> Reading {
        let naming = &trial.reading.naming;
        let conflicting_list =
            conflicting_list(text, list, lists, naming, &self.namings, &self.puzzle);
        Reading { conflicting_list, ..trial.reading.clone() }
    }

    /// Returns the trials for each table, and removes the tables' lines from `unclaimed`.
    fn table_trials(&self, answer: &str, unclaimed: &mut UnclaimedLines) -> Vec<Trial> {
        let mut trials = Vec::new();
        for table in tables::find(answer, &unclaimed.firsts(), &self.namings) {
            let under_naming =
                |naming: usize| vec![table.trial(&self.puzzle, &self.namings[naming])];
            trials.extend(self.under_each_naming(table.row_count(), under_naming));
            unclaimed.leave_out(table.spans());
        }
        trials
    }

    fn line_trials(
        &self,
        unclaimed: &UnclaimedLines,
        texts: &[Cow<str>],
        positions: &Positions,
    ) -> Vec<Trial> {
        let words: Vec<Vec<Word>> = texts.iter().map(|text| words(text)).collect();
        self.under_each_naming(unclaimed.lines.len(), |index| {
            let naming = &self.namings[index];
            let user_template = match &self.wanted {
                Wanted::Wording(user_templates) => Some(&user_templates[index]),
                Wanted::Anything if words.iter().any(|line| naming.is_in(line)) => None,
                _ => return Vec::new(),
            };
            let tokens: Vec<Vec<Token>> =
                texts.iter().zip(&words).map(|(text, words)| naming.tokens(text, words)).collect();
            let lines = TokenizedLine::all(unclaimed, texts, &tokens, &positions.is_on_line);
            match user_template {
                Some(user_template) => vec![self.template_trial(user_template, &lines, naming)],
                None => joining::trials(&lines, &self.puzzle, naming),
            }
        })
    }

    fn template_trial(
        &self,
        user_template: &UserTemplate,
        lines: &[TokenizedLine],
        naming: &Naming,
    ) -> Trial {
        Trial::new(Form::Template(user_template.clone()), naming, &self.puzzle, |naming| {
            let mut found_moves = Vec::new();
            for (index, line) in lines.iter().enumerate() {
                for claim in user_template.read(line.text, line.tokens, naming).unwrap_or_default()
                {
                    found_moves.push(line.found_move(index, claim));
                }
            }
            found_moves
        })
    }

    /// Calls `trials_for` with the index of each naming. It stops early when a trial has legal
    /// moves and covers nearly all the `lines`.
    fn under_each_naming(
        &self,
        lines: usize,
        trials_for: impl Fn(usize) -> Vec<Trial>,
    ) -> Vec<Trial> {
        let mut trials = Vec::new();
        for index in 0..self.namings.len() {
            trials.extend(trials_for(index));
            if trials.iter().any(|trial| trial.is_sure_of(lines)) {
                break;
            }
        }
        trials
    }
}
