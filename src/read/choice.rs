//! Gathering the plausible readings of a text's head.

use indexmap::IndexSet;

use super::{
    Form, MEBIBYTE, Reading,
    answer::{self, Answer},
    lines::{Line, LineTrials},
    list::{self, List},
    position,
    trial::Trial,
    wording::Wording,
};
use crate::notation::{Naming, Puzzle, Template, plain, words};

/// So many moves tell the naming.
const SAMPLE_MOVES: usize = 256;

/// The part of the head that counts, unless all is a draft, and how to read it.
pub fn choose<'a>(
    head: &str,
    puzzle: &'a Puzzle,
    template: Option<&Template>,
) -> (Option<Answer>, Reading<'a>) {
    let (mut places, namings) = (answer::places(head), Naming::all(puzzle, template));
    for answer in &places {
        let text = &head[answer.span.clone()];
        if let Some(reading) = best_reading(text, puzzle, &namings, template) {
            return (Some(answer.clone()), reading);
        }
    }
    (places.pop(), Reading { form: Form::Lines(Vec::new()), naming: namings[0].clone(), start: 0 })
}

fn best_reading<'a>(
    text: &str,
    puzzle: &Puzzle,
    namings: &[Naming<'a>],
    template: Option<&Template>,
) -> Option<Reading<'a>> {
    let (lists, mut trials) = (list::lists(text, namings), Vec::new());
    if let Some(list) = lists.iter().max_by_key(|list| (list.is_labelled, !list.items.is_empty())) {
        let samples = namings.iter().map(|naming| try_list(list, SAMPLE_MOVES, puzzle, naming));
        let naming = Trial::best(samples.collect()).map(|best| best.reading.naming);
        let naming = naming.unwrap_or(namings[0].clone());
        if list.is_labelled && template.is_none() {
            return Some(Reading { form: Form::List, naming, start: list.span.start });
        }
        trials.push(try_list(list, usize::MAX, puzzle, &naming));
    }

    let (distinct, order) = lines_outside(if template.is_none() { &lists } else { &[] }, text);
    let texts = Vec::from_iter(distinct.into_iter().map(plain));
    let split = Vec::from_iter(texts.iter().map(|text| words(text)));
    let stacks = Vec::from_iter(texts.iter().map(|text| position::find(text, puzzle.pegs.len())));
    let given = template.and_then(|template| Wording::given(template, puzzle.sizes.len()));
    for naming in namings {
        let may_infer = template.is_none() && split.iter().any(|words| naming.is_in(words));
        if !may_infer && given.is_none() {
            continue;
        }
        let tokens =
            Vec::from_iter((0..texts.len()).map(|at| naming.tokens(&texts[at], &split[at])));
        let lines = Vec::from_iter(order.iter().map(|&(offset, at)| Line {
            offset,
            text: &texts[at],
            tokens: &tokens[at],
            has_position: stacks[at].is_some(),
        }));
        trials.extend(LineTrials::new(&lines, puzzle, naming).run(given.clone()));
        // A long solution need not be tried under further namings.
        let is_sure = |trial: &Trial| trial.is_credible && trial.played > SAMPLE_MOVES;
        let last = lines.last().map(|line| line.offset);
        if trials.iter().any(|trial| is_sure(trial) && Some(trial.span.end) == last) {
            break;
        }
    }

    // Positions count where there are no moves but a stray title.
    let best = Trial::best(trials);
    let positions = Vec::from_iter(order.iter().flat_map(|&(_, at)| &stacks[at]));
    if given.is_none() && 2 * best.as_ref().map_or(0, |best| best.moves) < positions.len() {
        let naming = position::naming(positions[0], namings);
        return Some(Reading { form: Form::Positions, naming, start: 0 });
    }
    best.map(|best| best.reading)
}

/// The distinct lines, and then each line's offset and place among them: most lines of a long
/// solution are repeats, and need no second look.
fn lines_outside<'t>(lists: &[List], text: &'t str) -> (IndexSet<&'t str>, Vec<(usize, usize)>) {
    let (mut distinct, mut order, mut offset) = (IndexSet::new(), Vec::new(), 0);
    for line in text.split(['\n', '\r']) {
        let next_list = lists.get(lists.partition_point(|list| list.span.end <= offset));
        let is_in_list = next_list.is_some_and(|list| list.span.start <= offset + line.len());
        if (1..=MEBIBYTE).contains(&line.len()) && !is_in_list {
            order.push((offset, distinct.insert_full(line).0));
        }
        offset += line.len() + 1;
    }
    (distinct, order)
}

fn try_list<'a>(list: &List, items: usize, puzzle: &Puzzle, naming: &Naming<'a>) -> Trial<'a> {
    let reading = Reading { form: Form::List, naming: naming.clone(), start: list.span.start };
    let claims = list.items.iter().take(items).map_while(|item| list::claim(item, naming));
    Trial::new(reading, puzzle, &mut Vec::from_iter(claims))
}
