//! Templates such as `Move {disk} from {from} to {to}`: `solve` fills them in, `verify` fits
//! lines to them.

use std::mem;

use anyhow::{Result, bail, ensure};

use super::quote;

const MOST_BYTES: usize = 1024;
const ESCAPES: [(&str, &str); 6] =
    [(r"\\", "\\"), ("{{", "{"), ("}}", "}"), (r"\t", "\t"), (r"\n", "\n"), (r"\r", "\r")];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Field {
    Step,
    Disk,
    From,
    To,
    Position,
    Total,
}

impl Field {
    pub fn placeholder(self) -> &'static str {
        match self {
            Self::Step => "{step}",
            Self::Disk => "{disk}",
            Self::From => "{from}",
            Self::To => "{to}",
            Self::Position => "{position}",
            Self::Total => "{total}",
        }
    }
}

#[derive(Clone, PartialEq)]
pub enum Part {
    Text(String),
    Field(Field),
}

impl Part {
    /// The text, with a value for each field.
    pub fn fill<'a>(parts: &'a [Self], value: impl Fn(Field) -> &'a str) -> String {
        let text = |part: &'a Self| match part {
            Self::Text(text) => text,
            Self::Field(field) => value(*field),
        };
        parts.iter().map(text).collect()
    }

    pub fn name_the_move(parts: &[Self]) -> bool {
        let has = |field| parts.contains(&Self::Field(field));
        has(Field::To) && (has(Field::From) || has(Field::Disk))
    }
}

#[derive(Clone)]
pub struct Template {
    pub source: String,
    pub parts: Vec<Part>,
}

impl Template {
    /// One of the program's own templates.
    pub fn known(source: &'static str) -> Self {
        let fields = [Field::Disk, Field::From, Field::To, Field::Step, Field::Total];
        Self::parse(source, &fields).expect("the tests print with each of them")
    }

    pub fn for_move(source: &str) -> Result<Self> {
        Self::parse(source, &[Field::Disk, Field::From, Field::To, Field::Step, Field::Position])
    }

    pub fn for_total(source: &str) -> Result<Self> {
        Self::parse(source, &[Field::Total])
    }

    /// The source that stands for exactly this text.
    pub fn literal(text: &str) -> String {
        ESCAPES.iter().fold(text.into(), |text, (escape, meaning)| text.replace(meaning, escape))
    }

    pub fn fill<'a>(&'a self, value: impl Fn(Field) -> &'a str) -> String {
        Part::fill(&self.parts, value)
    }

    /// Whether it tells the move without the help of a position.
    pub fn names_the_move(&self) -> bool {
        Part::name_the_move(&self.parts)
    }

    pub fn has(&self, field: Field) -> bool {
        self.parts.contains(&Part::Field(field))
    }

    /// The parts of each line that is not blank, without the white space at its ends.
    pub fn lines(&self) -> Vec<Vec<Part>> {
        let (mut lines, mut line) = (Vec::new(), Vec::new());
        for part in &self.parts {
            let Part::Text(text) = part else {
                line.push(part.clone());
                continue;
            };
            for (breaks, piece) in text.split(['\n', '\r']).enumerate() {
                lines.extend((breaks > 0).then(|| trimmed(mem::take(&mut line))));
                line.push(Part::Text(piece.into()));
            }
        }
        lines.push(trimmed(line));
        lines.retain(|line| !line.is_empty());
        lines
    }

    fn parse(source: &str, fields: &[Field]) -> Result<Self> {
        let length = source.len();
        ensure!(length <= MOST_BYTES, "it has {length} bytes; shorten it to {MOST_BYTES}");
        let (mut parts, mut text, mut rest) = (Vec::new(), String::new(), source);
        while let Some(start) = rest.find(['{', '}', '\\']) {
            text += &rest[..start];
            rest = &rest[start..];
            if let Some((escape, meaning)) = ESCAPES.iter().find(|pair| rest.starts_with(pair.0)) {
                text += meaning;
                rest = &rest[escape.len()..];
            } else if let Some(&field) =
                fields.iter().find(|field| rest.starts_with(field.placeholder()))
            {
                parts.extend([Part::Text(text.split_off(0)), Part::Field(field)]);
                rest = &rest[field.placeholder().len()..];
            } else if rest.starts_with('\\') {
                let escape: String = rest.chars().take(2).collect();
                bail!(r"{} is no escape; use \t, \n, \r, or \\ for a backslash", quote(&escape));
            } else {
                let unknown = quote(rest.split_inclusive('}').next().unwrap_or(rest));
                let known = fields.iter().map(|field| field.placeholder()).collect::<Vec<_>>();
                let known = known.join(", ");
                bail!("{unknown} is no placeholder; use {known}, or {{{{ and }}}} for braces");
            }
        }
        parts.push(Part::Text(text + rest));
        Ok(Self { source: source.to_owned(), parts })
    }
}

fn trimmed(mut line: Vec<Part>) -> Vec<Part> {
    if let Some(Part::Text(first)) = line.first_mut() {
        *first = first.trim_start().into();
    }
    if let Some(Part::Text(last)) = line.last_mut() {
        *last = last.trim_end().into();
    }
    line.retain(|part| *part != Part::Text(String::new()));
    line
}
