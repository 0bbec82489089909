//! Records of words, each found by the ideal that it starts with.

use std::hash::Hasher;
use std::sync::OnceLock;

use hashbrown::HashTable;
use rustc_hash::FxHasher;
use serde::{Deserialize, Serialize};

use super::gaps::Gaps;

#[derive(Default, Serialize, Deserialize)]
pub struct Table {
    records: Vec<u64>,
    /// Of an ideal, and of a whole record.
    key_words: usize,
    record_words: usize,
    #[serde(skip)]
    index: OnceLock<HashTable<u32>>,
}

/// The most that the index takes for a record: a number and a tag, in a table that may be under half full.
pub const INDEX_BYTES: usize = 12;

#[inline(always)]
fn hash(ideal: &[u64]) -> u64 {
    let mut hasher = FxHasher::default();
    ideal.iter().for_each(|&word| hasher.write_u64(word));
    hasher.finish()
}

impl Table {
    pub fn new(records: Vec<u64>, key_words: usize, record_words: usize) -> Self {
        Self { records, key_words, record_words, index: OnceLock::new() }
    }

    pub fn len(&self) -> usize {
        self.records.len() / self.record_words.max(1)
    }

    pub fn bytes(&self) -> usize {
        size_of_val(self.records.as_slice()) + INDEX_BYTES * self.len()
    }

    pub fn ideals<const N: usize>(&self) -> impl Iterator<Item = Gaps<N>> {
        self.records.chunks_exact(self.record_words.max(1)).map(Gaps::from_words)
    }

    /// What follows the ideal in a record.
    #[inline(always)]
    pub fn rest(&self, record: usize) -> &[u64] {
        &self.records[record * self.record_words..][self.key_words..self.record_words]
    }

    /// Gives a search for an ideal's record. Its mask may be wider than the table's, and then ends with words of no gaps.
    #[inline(always)]
    pub fn finder<const N: usize>(&self) -> impl Fn(Gaps<N>) -> Option<usize> {
        // The narrowest masks are the most, and are far quicker with a length that the compiler knows.
        let width = move || if N == 1 { 2 } else { self.key_words };
        let words = move |&record: &u32| &self.records[record as usize * self.record_words..][..width()];
        let index = self.index.get_or_init(|| {
            let mut index = HashTable::with_capacity(self.len());
            for record in 0..self.len() as u32 {
                index.insert_unique(hash(words(&record)), record, |record| hash(words(record)));
            }
            index
        });
        #[inline(always)]
        move |ideal| {
            let key = &ideal.words()[..width()];
            let found = index.find(hash(key), |record| words(record).iter().eq(key));
            found.map(|&record| record as usize)
        }
    }
}
