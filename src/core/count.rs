//! Defines `Count`, which keeps the big-integer crate out of the public interface.

use std::{fmt, ops::Add, str::FromStr};

use num_bigint::BigUint;

/// An exact number of moves, of any size. It is written and parsed in decimal.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Count(pub(super) BigUint);

/// The error for text that is not a valid [`Count`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected a whole number, 0 or more, in plain digits")]
#[non_exhaustive]
pub struct InvalidCount;

impl Count {
    /// The count as a `u64`, if it fits.
    pub fn to_u64(&self) -> Option<u64> {
        u64::try_from(&self.0).ok()
    }

    /// Subtracts `other`, or returns `None` if `other` is larger.
    pub fn checked_sub(&self, other: &Self) -> Option<Self> {
        (self >= other).then(|| Self(&self.0 - &other.0))
    }
}

impl Add for &Count {
    type Output = Count;

    fn add(self, other: Self) -> Count {
        Count(&self.0 + &other.0)
    }
}

impl From<u64> for Count {
    fn from(count: u64) -> Self {
        Self(count.into())
    }
}

impl FromStr for Count {
    type Err = InvalidCount;

    fn from_str(text: &str) -> Result<Self, InvalidCount> {
        // `BigUint` would also accept a sign and underscores.
        if !text.bytes().all(|byte| byte.is_ascii_digit()) {
            return Err(InvalidCount);
        }
        text.parse().map(Self).map_err(|_| InvalidCount)
    }
}

impl fmt::Display for Count {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}
