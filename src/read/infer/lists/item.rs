//! The move in one item of a list.

use crate::read::{
    claim::Claim,
    infer::{fields::Fields, keys::Columns, naming::Naming},
    list::cells,
};

pub fn claim(item: &str, naming: &Naming) -> Option<Claim> {
    fields(item)?.claim(naming)
}

/// The fields by their keys, or else by their order. A list is one attempt, so steps do not matter.
pub fn fields(item: &str) -> Option<Fields> {
    let (keys, values): (Vec<String>, Vec<String>) = entries(item).into_iter().unzip();
    let columns = Columns::named(&keys).or_else(|| Columns::in_order(&keys))?;
    Some(Fields { step: None, ..Fields::among(&values, columns)? })
}

/// Each value after its key, which may be empty. Those of an inner object count too.
fn entries(item: &str) -> Vec<(String, String)> {
    let mut all = Vec::new();
    for cell in cells(item) {
        let (key, value) = cell.split_once([':', '=']).unwrap_or(("", &cell));
        let inner = value.trim();
        if inner.starts_with('{') && inner.ends_with('}') {
            all.extend(entries(inner));
        } else {
            all.push((key.to_owned(), value.to_owned()));
        }
    }
    all
}
