//! What the network and earlier searches made of each board.

use super::network::Opinion;
use crate::board::Node;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Bound {
    /// The board has only been judged, not searched.
    #[default]
    Unsearched,
    AtLeast,
    AtMost,
    Exact,
}

/// Sixteen bytes. A search's best move is kept as the one that `opinion` doubts least.
#[derive(Clone, Copy, Default)]
pub struct Entry {
    key: [u8; 3],
    pub opinion: Opinion,
    pub score: i16,
    pub depth: u16,
    pub bound: Bound,
}

/// The deeper of two entries, then the newer.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
struct Bucket([Entry; 2]);

pub struct Table {
    buckets: Vec<Bucket>,
}

impl Entry {
    pub fn unsearched(opinion: Opinion) -> Entry {
        Entry { opinion, ..Entry::default() }
    }
}

impl Table {
    pub fn new(bits: u32) -> Table {
        Table { buckets: vec![Bucket::default(); 1 << (bits - 1)] }
    }

    pub fn clear(&mut self) {
        self.buckets.fill(Bucket::default());
    }

    #[inline]
    pub fn get(&self, board: impl Node) -> Option<Entry> {
        let (slot, key) = self.locate(board);
        self.buckets[slot].0.iter().find(|entry| entry.key == key).copied()
    }

    #[inline]
    pub fn put(&mut self, board: impl Node, entry: Entry) {
        let (slot, key) = self.locate(board);
        let [deep, new] = &mut self.buckets[slot].0;
        let entry = Entry { key, ..entry };
        if deep.key == key {
            *deep = entry;
        } else if entry.depth >= deep.depth {
            (*deep, *new) = (entry, *deep);
        } else {
            *new = entry;
            // Each collision wears the deep entry down, so that old games do not clog the table.
            deep.depth -= 1;
        }
    }

    fn locate(&self, board: impl Node) -> (usize, [u8; 3]) {
        let hash = board.hash();
        // Never all zeros, as an empty entry's is. A rare false match only blurs an estimate.
        let key = [(hash >> 34) as u8, (hash >> 26) as u8, (hash >> 18) as u8 | 1];
        ((hash >> 42) as usize & (self.buckets.len() - 1), key)
    }
}
