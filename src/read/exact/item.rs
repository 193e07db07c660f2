//! The move in one item of a list.

use super::{
    fields::{Columns, Fields},
    list::cells,
};
use crate::{
    notation::{PegNames, Sizes, is_number},
    read::claim::{Claim, Named},
};

/// `[disk, from, to]` and nothing else. A peg's name may be in quotes.
pub fn strict(item: &str, pegs: &PegNames, sizes: &Sizes) -> Option<Claim> {
    let [disk, from, to] = &cells(item)[..] else { return None };
    let peg = |cell: &str| {
        let decoded = serde_json::from_str::<String>(cell).ok();
        let single_quoted = cell.strip_prefix('\'').and_then(|rest| rest.strip_suffix('\''));
        let name = decoded.as_deref().or(single_quoted).unwrap_or(cell);
        pegs.iter().position(|own| own == name).map(Named::Known)
    };
    let is_paired = matches!(item.as_bytes(), [b'[', .., b']'] | [b'(', .., b')']);
    let is_size = is_number(disk) && (disk == "0" || !disk.starts_with('0'));
    let disk = Named::new(disk.parse().ok().and_then(|size| sizes.disk(size)), disk);
    (is_paired && is_size).then_some(Claim { step: None, disk, from: peg(from)?, to: peg(to)? })
}

/// The fields by their keys, or else by their order: the pegs last, after the disk, after the step.
pub fn fields(item: &str) -> Option<Fields> {
    let (keys, values): (Vec<String>, Vec<String>) = entries(item).into_iter().unzip();
    let columns = Columns::named(&keys).or_else(|| Columns::in_order(&keys))?;
    columns.fields(&values).map(|fields| Fields { step: None, ..fields })
}

/// Each value with its key, which may be empty. Those of an inner object count too.
fn entries(item: &str) -> Vec<(String, String)> {
    let mut entries = Vec::new();
    for cell in cells(item) {
        let (key, value) = cell.split_once([':', '=']).unwrap_or(("", &cell));
        match value.trim() {
            inner if inner.starts_with('{') && inner.ends_with('}') => {
                entries.extend(self::entries(inner))
            }
            _ => entries.push((key.to_owned(), value.to_owned())),
        }
    }
    entries
}
