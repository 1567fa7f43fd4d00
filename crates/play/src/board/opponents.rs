//! The ladder's characters. Most have Akan day names; Osei Bonsu is named after an Asante king,
//! and Ananse after the spider of Akan tales.

use oware_engine::{Opponent, Rung};
use oware_rules::Rules;

use crate::say;

const NAMES: [&str; 12] = [
    "Kwaku",
    "Adwoa",
    "Abena",
    "Kofi",
    "Yaw",
    "Akosua",
    "Kwabena",
    "Yaa",
    "Kwame",
    "Osei Bonsu",
    "Ama",
    "Ananse",
];

/// The opponent of any rating. It is the Akan name for a twin.
pub const ATA: &str = "Ata";

pub fn name(opponent: Opponent) -> &'static str {
    match opponent {
        Opponent::Ata(_) => ATA,
        _ => NAMES[usize::from(opponent.nearest_rung().number()) - 1],
    }
}

/// Where an opponent stands among the ladder's characters.
pub fn likeness(opponent: Opponent) -> String {
    let nearest = Opponent::Rung(opponent.nearest_rung());
    let key = match i32::from(opponent.rating()) - i32::from(nearest.rating()) {
        ..-40 => "play.below",
        -40..=40 => "play.like",
        _ => "play.above",
    };
    say!(key, name = name(nearest))
}

pub fn title(rung: Rung) -> Option<String> {
    let number = rung.number();
    [1, 3, 5, 8, 11].contains(&number).then(|| say!(&format!("opponent.title-{number}")))
}

/// True of the rung's depth and slips. Ananse has learned only Abapa.
pub fn manner(rung: Rung, rules: Rules) -> String {
    if rung == Rung::ANANSE && rules != Rules::Abapa {
        return say!("opponent.manner-unlearned");
    }
    say!(&format!("opponent.manner-{}", rung.number()))
}

/// How strong it is, for a beginner. Only Abapa has ratings.
pub fn level(rung: Rung, rules: Rules) -> String {
    let level = say!(match rung.number() {
        ..=2 => "play.level-1",
        3..=4 => "play.level-2",
        5..=7 => "play.level-3",
        8..=9 => "play.level-4",
        10..=11 => "play.level-5",
        _ => "play.level-6",
    });
    if rules == Rules::Abapa {
        say!("play.level-rated", level = level, rating = Opponent::Rung(rung).rating())
    } else {
        level
    }
}
