//! A cache with a size limit. Solutions are very repetitive, so the printer and the readers use it
//! to process each distinct piece only once.

use std::{borrow::Borrow, hash::Hash};

use hashbrown::HashMap;

/// The approximate overhead of the hash table and the allocator for each entry.
const ENTRY_BYTES: usize = 256;

pub struct Cache<K, V> {
    entries: HashMap<K, V>,
    bytes: usize,
    max_bytes: usize,
}

impl<K: Hash + Eq, V> Cache<K, V> {
    pub fn new(max_bytes: usize) -> Self {
        Self { entries: HashMap::new(), bytes: 0, max_bytes }
    }

    /// Returns the value for `key`. If the value is missing, `make` creates it and `bytes`
    /// estimates its size. A full cache is cleared before a new value is added.
    #[inline(always)]
    pub fn get<Q>(
        &mut self,
        key: &Q,
        make: impl FnOnce() -> V,
        bytes: impl FnOnce(&V) -> usize,
    ) -> &mut V
    where
        K: Borrow<Q>,
        Q: Hash + Eq + ToOwned<Owned = K> + ?Sized,
    {
        if self.bytes > self.max_bytes && !self.entries.contains_key(key) {
            self.entries.clear();
            self.bytes = 0;
        }
        self.entries.entry_ref(key).or_insert_with(|| {
            let value = make();
            self.bytes += bytes(&value) + size_of_val(key) + ENTRY_BYTES;
            value
        })
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn values_are_kept_until_a_new_one_finds_the_cache_full() {
        let mut cache = super::Cache::new(2500);
        let asked = ["a", "b", "a", "c", "d", "a"].into_iter().zip(1..);
        let made: Vec<_> = asked.map(|(key, time)| *cache.get(key, || time, |_| 1000)).collect();
        assert_eq!(made, [1, 2, 1, 4, 5, 6]);
    }
}
