//! The ladder's characters. Most have Akan day names; Osei Bonsu is named after an Asante king,
//! and Ananse after the spider of Akan tales.

use oware_engine::Rung;

#[derive(Clone, Copy, PartialEq)]
pub struct Character {
    pub name: &'static str,
    pub title: Option<&'static str>,
    /// A symbol in `assets/symbols.svg`.
    pub emblem: &'static str,
    /// True of the rung's depth and slips.
    pub manner: &'static str,
}

pub fn character(rung: Rung) -> Character {
    let (name, title, emblem, manner) = match rung.number() {
        1 => ("Kwaku", Some("Novice"), "sprout", "Looks one move ahead, and often sows on a whim."),
        2 => {
            ("Adwoa", None, "butterfly", "Takes what is on offer, but never asks what comes next.")
        }
        3 => (
            "Abena",
            Some("Apprentice"),
            "calabash",
            "Thinks about your reply, when she remembers to.",
        ),
        4 => ("Kofi", None, "fish", "Usually sees your threat, but sets no traps of his own."),
        5 => ("Yaw", Some("Hunter"), "bow", "Lines up a capture one turn before he takes it."),
        6 => ("Akosua", None, "bird", "Sets the Hunter’s traps, and overlooks less."),
        7 => ("Kwabena", None, "drum", "Spots your traps two turns before they close."),
        8 => (
            "Yaa",
            Some("Elder"),
            "tortoise",
            "Plans three of her own moves, but now and then misses one of yours.",
        ),
        9 => ("Kwame", None, "comb", "Looks three full turns ahead, and hardly ever slips."),
        10 => ("Osei Bonsu", None, "whale", "Sees seven moves ahead, and never slips."),
        11 => {
            ("Ama", Some("Master"), "sun", "Sees nine moves ahead. You will have to see further.")
        }
        _ => (
            "Ananse",
            None,
            "spider",
            "Learned the game by playing himself, and holds nothing back.",
        ),
    };
    Character { name, title, emblem, manner }
}
