//! Ratings in words. They are written with no separator.

use std::cmp::Ordering;

use oware_engine::Opponent;

use super::{coach::name, opponents};
use crate::{Career, Cost, Rating, say};

/// With a question mark while it is provisional.
pub fn points(rating: Rating) -> String {
    let key = if rating.is_provisional() { "rating.unsure" } else { "rating.sure" };
    say!(key, rating = rating.points().to_string())
}

/// For a sentence with `{rating}` and `{change}`, from the points before and after.
pub fn change(key: &str, [before, after]: [u16; 2]) -> String {
    let sign = match after.cmp(&before) {
        Ordering::Less => "−",
        Ordering::Equal => "",
        Ordering::Greater => "+",
    };
    say!(key, rating = after.to_string(), change = format!("{sign}{}", after.abs_diff(before)))
}

/// What one game did to the rating, if it was rated.
pub fn after_game(career: &Career, id: u32) -> Option<String> {
    let key = match career.rating.is_provisional() {
        _ if !career.is_latest(id) => "recap.rating-then",
        true => "recap.provisional",
        false => "recap.rating",
    };
    Some(change(key, career.change(id)?))
}

/// What the rating for games rests on.
pub fn basis(career: &Career) -> String {
    match career.results() {
        0 if career.rating == Rating::default() => say!("rating.none"),
        0 => say!("rating.from-record"),
        games if career.rating.is_provisional() => say!("rating.provisional", n = games),
        games => say!("rating.settled", n = games),
    }
}

/// An idea's name, and how it is going.
pub fn cost(Cost { idea, moments, trend, .. }: Cost) -> (String, String) {
    let key = match trend {
        None => "you.moments",
        Some(Ordering::Less) => "you.fewer",
        Some(Ordering::Equal) => "you.as-many",
        Some(Ordering::Greater) => "you.more",
    };
    (name(idea), say!(key, moments = say!("you.count", n = moments)))
}

/// Where a rating stands among the ladder's characters.
pub fn likeness(rating: u16) -> String {
    let nearest = Opponent::Ata(rating).nearest_rung();
    let key = match i32::from(rating) - i32::from(Opponent::Rung(nearest).rating()) {
        ..-40 => "play.below",
        -40..=40 => "play.like",
        _ => "play.above",
    };
    say!(key, name = opponents::name(nearest))
}
