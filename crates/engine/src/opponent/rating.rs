//! How strong each opponent is, on the scale where the first rung is 500.

use std::ops::RangeInclusive;

use crate::{Opponent, Rung};

/// `oware ratings fit` writes it: each measured player and its rating, from the weakest up.
const RATINGS: &str = include_str!("../../../../assets/ratings.tsv");
/// Greedy is not in that fit. `oware ladder` puts it 43 points above the first rung.
const GREEDY: u16 = 543;

fn ratings() -> impl Iterator<Item = (Opponent, u16)> {
    let cells = RATINGS.lines().filter_map(|line| line.split_once('\t'));
    cells.filter_map(|(name, rating)| Some((name.parse().ok()?, rating.parse().ok()?)))
}

impl Opponent {
    pub const ATA_RATINGS: RangeInclusive<u16> = 200..=3000;

    /// Ata, as near to this rating as it can play.
    pub fn ata(rating: i32) -> Opponent {
        let (low, high) = Opponent::ATA_RATINGS.into_inner();
        Opponent::Ata(rating.clamp(low.into(), high.into()) as u16)
    }

    /// The measured players that play alike on every device, from the weakest up.
    pub fn measured() -> impl Iterator<Item = (Opponent, u16)> {
        ratings().filter(|it| it.0 != Opponent::Rung(Rung::ANANSE))
    }

    /// A depth that has not been measured takes the rating of the nearest that has.
    pub fn rating(self) -> u16 {
        let measured = match self {
            Opponent::Greedy => return GREEDY,
            Opponent::Ata(rating) => return rating,
            Opponent::Random | Opponent::Rung(_) => ratings().find(|it| it.0 == self),
            Opponent::Depth(depth) => ratings().min_by_key(|it| match it.0 {
                Opponent::Depth(other) => other.abs_diff(depth),
                _ => u8::MAX,
            }),
        };
        measured.map_or(0, |it| it.1)
    }

    /// The rung whose rating is nearest to its own.
    pub fn nearest_rung(self) -> Rung {
        let rating = self.rating();
        let gap = |&rung: &Rung| Opponent::Rung(rung).rating().abs_diff(rating);
        Rung::all().min_by_key(gap).unwrap_or(Rung::FIRST)
    }
}
