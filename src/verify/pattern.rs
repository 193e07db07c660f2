//! Fitting a line to a template, word by word.

use anyhow::{Result, ensure};

use super::naming::{Claim, Named, Naming};
use crate::notation::{Field, Part, Template, Word, folded_words, is_number, plain, quote, words};

/// A template with this many words of its own is not fitted by chance.
const TELLING_WORDS: usize = 3;
const PROMPT_ENDS: [char; 7] = [':', '?', '>', '=', '.', '!', '。'];
/// These two keep the search for a move quick in a long line.
const MOST_PROMPT_WORDS: usize = 256;
const MOST_NAME_WORDS: usize = 16;

#[derive(Clone)]
pub struct Pattern {
    pub source: String,
    /// Fields and single folded words.
    parts: Vec<Part>,
    own_words: usize,
}

impl Pattern {
    pub fn new(template: &Template) -> Self {
        let split = |part: &Part| match part {
            Part::Text(text) => folded_words(text).into_iter().map(Part::Text).collect(),
            field => vec![field.clone()],
        };
        let parts: Vec<Part> = template.parts.iter().flat_map(split).collect();
        let own_words = parts.iter().filter(|part| matches!(part, Part::Text(_))).count();
        Self { source: template.source.clone(), parts, own_words }
    }

    /// A user's template, if a move that is written with it can be read again.
    pub fn checked(template: &Template, naming: &Naming) -> Result<Self> {
        let pattern = Self::new(template);
        let sample = template.fill(|field| match field {
            Field::From => &naming.pegs[0],
            Field::To => &naming.pegs[1],
            _ => "1",
        });
        let fit = |line| pattern.fit(&words(&plain(line)), false, naming);
        ensure!(
            sample
                .split(['\n', '\r'])
                .filter_map(fit)
                .any(|claims| claims[0].pegs() == Some((0, 1))),
            "--template {}: to be read it needs {{from}} and {{to}}, all on one line, with a space \
             or punctuation around each placeholder",
            quote(&template.source)
        );
        Ok(pattern)
    }

    /// The line's moves, if it is the template once or more. The first move of a text may follow
    /// a prompt.
    pub fn fit(&self, words: &[Word], is_first: bool, naming: &Naming) -> Option<Vec<Claim>> {
        let mut starts = 0..if is_first { words.len().min(MOST_PROMPT_WORDS) } else { 1 };
        let (first, mut rest) = starts.find_map(|start| {
            self.fit_once(&words[start..], naming).filter(|(claim, _)| {
                // A title such as "Solution from A to C" must not pass for a prompt and "A to C".
                let after_prompt =
                    || words[start].gap.contains(PROMPT_ENDS) && claim.pegs().is_some();
                start == 0 || self.own_words >= TELLING_WORDS || after_prompt()
            })
        })?;
        let mut claims = vec![first];
        while !rest.is_empty() {
            let claim;
            (claim, rest) = self.fit_once(rest, naming)?;
            claims.push(claim);
        }
        Some(claims)
    }

    /// The move that `words` start with, and the words after it.
    fn fit_once<'w>(
        &self,
        mut words: &'w [Word<'w>],
        naming: &Naming,
    ) -> Option<(Claim, &'w [Word<'w>])> {
        let (mut disk, mut from, mut to) = (None, None, None);
        for (index, part) in self.parts.iter().enumerate() {
            let word = words.first()?;
            let length = match part {
                Part::Text(folded) => word.is(folded).then_some(1)?,
                Part::Field(field @ (Field::From | Field::To)) => {
                    let (peg, length) = peg_at(words, self.parts.get(index + 1), naming);
                    agree(if *field == Field::From { &mut from } else { &mut to }, peg)?;
                    length
                }
                Part::Field(_) if !is_number(word.text) => return None,
                Part::Field(Field::Disk) => agree(&mut disk, naming.disk(word.text)).map(|()| 1)?,
                Part::Field(_) => 1,
            };
            words = &words[length..];
        }
        let claim = Claim { disk, from: from?, to: to? };
        (self.own_words > 0 || naming.is_plausible(&claim)).then_some((claim, words))
    }
}

/// A field that comes twice must say the same both times.
fn agree(field: &mut Option<Named>, value: Named) -> Option<()> {
    field.replace(value).is_none_or(|earlier| Some(earlier) == *field).then_some(())
}

/// The peg's name that `words` start with, and its length. An unknown name runs as far as a known
/// one would, and then on to a gap or to the template's next word.
fn peg_at(words: &[Word], next: Option<&Part>, naming: &Naming) -> (Named, usize) {
    if let Some((peg, length)) = naming.peg_at(words) {
        return (Ok(peg), length);
    }
    let is_next = |word: &Word| matches!(next, Some(Part::Text(folded)) if word.is(folded));
    let stem = naming.stem_at(words);
    let goes_on = |at: usize| !is_next(&words[at]) && (at <= stem || words[at].gap.is_empty());
    let most = words.len().min(MOST_NAME_WORDS);
    let length = (1..most).find(|&at| !goes_on(at)).unwrap_or(most);
    let name = words[..length].iter().flat_map(|word| [word.gap, word.text]).skip(1);
    (Err(name.collect()), length)
}
