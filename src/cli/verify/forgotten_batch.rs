//! Detects a batch file that was given to `verify` without `--batch`. Read as a single answer, such
//! a file would get the verdict of the last list in it.

use anyhow::{Result, ensure};
use serde_json::{Deserializer, value::RawValue};

use super::{batch::MAX_LINE_BYTES, lenient_json::with_nulls, request::Request};
use crate::verify::{Input, MEBIBYTE, has_marked_answer, is_move_object};

/// Returns the input unchanged, unless it begins with two batch requests.
pub fn refuse_batch(mut input: Input) -> Result<Input> {
    ensure!(
        !begins_with_two_requests(&mut input)?,
        "it is a batch of JSON objects, each with an answer in \"text\"; add --batch"
    );
    Ok(input)
}

fn begins_with_two_requests(input: &mut Input) -> Result<bool> {
    let head = input.head();
    if !head.trim_start().starts_with('{') || !head.contains(r#""text""#) {
        return Ok(false);
    }
    // A batch line can be very long, but few are, so try a small amount of input first.
    for bytes in [MEBIBYTE, 2 * MAX_LINE_BYTES] {
        let json = with_nulls(input.ahead(bytes)?);
        let objects = Deserializer::from_str(&json).into_iter::<&RawValue>();
        match objects.take(2).collect::<Result<Vec<_>, _>>() {
            Ok(objects) if objects.len() == 2 => return Ok(are_requests(&objects, &json)),
            Err(error) if !error.is_eof() => break,
            _ => {}
        }
    }
    Ok(false)
}

/// A request may name pegs in `from` and `to`, and then it looks like a move with a description.
/// But a file of moves has no other answer inside it.
fn are_requests(objects: &[&RawValue], input: &str) -> bool {
    let has_text = |json: &str| {
        Request::parse(json, &mut String::new()).is_ok_and(|request| request.text().is_ok())
    };
    let are_moves =
        objects.iter().all(|object| is_move_object(object.get())) && !has_marked_answer(input);
    objects.iter().all(|object| has_text(object.get())) && !are_moves
}
