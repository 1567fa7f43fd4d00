//! What earlier searches learned about each board.

use crate::board::Board;

#[derive(Clone, Copy, Default)]
pub struct Entry {
    pub key: u32,
    pub lower: i16,
    pub upper: i16,
    pub depth: u8,
    pub best: u8,
}

pub struct Table {
    entries: Vec<Entry>,
}

impl Table {
    pub fn new(bits: u32) -> Table {
        Table { entries: vec![Entry::default(); 1 << bits] }
    }

    pub fn clear(&mut self) {
        self.entries.fill(Entry::default());
    }

    pub fn get(&self, board: Board) -> Option<Entry> {
        let (slot, key) = self.locate(board);
        Some(self.entries[slot]).filter(|entry| entry.key == key)
    }

    pub fn put(&mut self, board: Board, entry: Entry) {
        let (slot, key) = self.locate(board);
        self.entries[slot] = Entry { key, ..entry };
    }

    fn locate(&self, board: Board) -> (usize, u32) {
        let hash = board.hash();
        ((hash >> 42) as usize & (self.entries.len() - 1), (hash >> 10) as u32 | 1)
    }
}
