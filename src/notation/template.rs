//! Parses templates such as `Move {disk} from {from} to {to}`. `solve` fills them in, and `verify`
//! matches lines against them.

use std::mem;

use anyhow::{Result, anyhow, bail, ensure};

use super::{Width, quote};

const MAX_BYTES: usize = 1024;
pub const ESCAPES: [(&str, &str); 6] =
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

    fn name(self) -> &'static str {
        self.placeholder().trim_matches(['{', '}'])
    }

    /// Parses the text after the colon in this field's placeholder. An error shows the valid forms.
    fn width(self, spelling: &str) -> Result<Width> {
        let name = self.name();
        let with_spaces = format!("{{{name}:3}}, {{{name}:<3}} or {{{name}:>3}}");
        match self {
            Self::Position => bail!("a position cannot be padded, so write {{position}}"),
            Self::From | Self::To => Width::for_name(spelling).map_err(|fix| {
                anyhow!("{fix}, as in {with_spaces}; a name can be padded only with spaces")
            }),
            Self::Step | Self::Disk | Self::Total => Width::for_number(spelling)
                .map_err(|fix| anyhow!("{fix}, as in {with_spaces}, or {{{name}:03}} for zeros")),
        }
    }
}

/// A piece of a template: literal text, or a placeholder.
#[derive(Clone, PartialEq)]
pub enum Part {
    Text(String),
    Field(Field, Width),
}

impl Part {
    pub fn is(&self, wanted: Field) -> bool {
        matches!(self, Self::Field(field, _) if *field == wanted)
    }

    /// Fills in each field with its value.
    pub fn fill<'a>(parts: &[Self], value: impl Fn(Field) -> &'a str) -> String {
        let mut filled = String::new();
        for part in parts {
            match part {
                Self::Text(text) => filled += text,
                Self::Field(field, width) => filled += &width.pad(value(*field)),
            }
        }
        filled
    }

    /// Reads a placeholder such as `{step}` or `{step:3}`, which must be for one of the `fields`.
    fn parse(placeholder: &str, fields: &[Field]) -> Result<Self> {
        let inside = placeholder.strip_prefix('{').and_then(|rest| rest.strip_suffix('}'));
        let inside = inside.unwrap_or_default();
        let (name, width) = match inside.split_once(':') {
            Some((name, width)) => (name, Some(width)),
            None => (inside, None),
        };
        let quoted = quote(placeholder);
        let Some(&field) = fields.iter().find(|field| field.name() == name) else {
            let known = Vec::from_iter(fields.iter().map(|field| field.placeholder())).join(", ");
            bail!("{quoted} is not a placeholder; use {known}, or {{{{ and }}}} for braces");
        };
        match width.map_or(Ok(Width::NONE), |spelling| field.width(spelling)) {
            Ok(width) => Ok(Self::Field(field, width)),
            Err(fix) => bail!("{quoted} has an invalid width; {fix}"),
        }
    }
}

pub fn has_field(parts: &[Part], field: Field) -> bool {
    parts.iter().any(|part| part.is(field))
}

#[derive(Clone)]
pub struct Template {
    pub source: String,
    pub parts: Vec<Part>,
}

impl Template {
    /// Parses a template that is a constant in this program, and so cannot be invalid.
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

    pub fn fill<'a>(&self, value: impl Fn(Field) -> &'a str) -> String {
        Part::fill(&self.parts, value)
    }

    pub fn has(&self, field: Field) -> bool {
        has_field(&self.parts, field)
    }

    fn parse(source: &str, fields: &[Field]) -> Result<Self> {
        let length = source.len();
        ensure!(length <= MAX_BYTES, "it has {length} bytes; shorten it to {MAX_BYTES}");
        let mut parts = Vec::new();
        let mut text = String::new();
        let mut rest = source;
        while let Some(start) = rest.find(['{', '}', '\\']) {
            text += &rest[..start];
            rest = &rest[start..];
            if let Some((escape, meaning)) = ESCAPES.iter().find(|pair| rest.starts_with(pair.0)) {
                text += meaning;
                rest = &rest[escape.len()..];
            } else if rest.starts_with('\\') {
                let escape: String = rest.chars().take(2).collect();
                bail!(
                    r"{} is not an escape; use \t, \n, \r, or \\ for a backslash",
                    quote(&escape)
                );
            } else {
                let placeholder = rest.split_inclusive('}').next().unwrap_or(rest);
                parts.push(Part::Text(mem::take(&mut text)));
                parts.push(Part::parse(placeholder, fields)?);
                rest = &rest[placeholder.len()..];
            }
        }
        parts.push(Part::Text(text + rest));
        Ok(Self { source: source.to_owned(), parts })
    }
}
