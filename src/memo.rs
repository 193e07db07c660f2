//! A cache of bounded size. Solutions repeat themselves, so rendering and reading both pay only
//! once for each distinct piece.

use std::{borrow::Borrow, hash::Hash};

use hashbrown::HashMap;

const MOST_BYTES: usize = 16 << 20;
/// Roughly what the table and the allocator add to each entry.
const ENTRY_BYTES: usize = 256;

pub struct Memo<K, V> {
    entries: HashMap<K, V>,
    bytes: usize,
}

impl<K: Hash + Eq, V> Memo<K, V> {
    pub fn new() -> Self {
        Self { entries: HashMap::new(), bytes: 0 }
    }

    /// The value for `key`. If there is none, `make` gives it, and its size in bytes.
    #[inline]
    pub fn get<Q>(&mut self, key: &Q, make: impl FnOnce() -> (V, usize)) -> &mut V
    where
        K: Borrow<Q>,
        Q: Hash + Eq + ToOwned<Owned = K> + ?Sized,
    {
        if self.bytes > MOST_BYTES {
            self.entries.clear();
            self.bytes = 0;
        }
        self.entries.entry_ref(key).or_insert_with(|| {
            let (value, bytes) = make();
            self.bytes += bytes + size_of_val(key) + ENTRY_BYTES;
            value
        })
    }
}
