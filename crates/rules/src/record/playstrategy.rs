//! PlayStrategy's ways of writing moves, positions and players.

use super::{
    scan::{is_blank, take_keyword, take_while, take_word},
    tags::Tags,
};
use crate::{BySide, House, Position, PositionError, SEEDS, Side};

/// Each house's square, in sowing order.
const SQUARES: [&str; 12] =
    ["a1", "b1", "c1", "d1", "e1", "f1", "f2", "e2", "d2", "c2", "b2", "a2"];

pub fn square(house: House) -> &'static str {
    SQUARES[house.index()]
}

/// Takes a move such as `f1c2`: its origin, and the house of its last seed.
pub fn take_squares(text: &mut &str) -> Option<(House, House)> {
    let house_at = |at| {
        let written = text.get(at..at + 2)?;
        House::all().find(|&house| square(house) == written)
    };
    let squares = (house_at(0)?, house_at(2)?);
    *text = &text[4..];
    Some(squares)
}

/// Whether the text starts with two rows such as `2S,4,1S/6`.
pub fn starts_with_fen(mut text: &str) -> bool {
    let north = take_while(&mut text, |c| c.is_ascii_digit() || "Ss,".contains(c));
    (north == "6" || north.contains(['S', 's'])) && text.starts_with('/')
}

/// Takes `4S,4S,4S,4S,4S,4S/4S,4S,4S,4S,4S,4S 0 0 S 1`. The move number may be missing.
pub fn take_fen(text: &mut &str) -> Result<Position, PositionError> {
    let (houses, scores, turn) = take_fields(text).ok_or(PositionError::Malformed)?;
    // A finished game's scores include the seeds that are still shown in each row.
    let unswept = |side: Side| {
        House::row(side)
            .try_fold(scores[side], |left, house| left.checked_sub(houses[house.index()]))
    };
    let is_final = scores.south.checked_add(scores.north) == Some(SEEDS);
    let trays = match (unswept(Side::South), unswept(Side::North)) {
        (Some(south), Some(north)) if is_final => BySide { south, north },
        _ => scores,
    };
    Position::new(houses, trays, turn)
}

fn take_fields(text: &mut &str) -> Option<([u8; 12], BySide<u8>, Side)> {
    let (north, south) = take_while(text, |c| !c.is_whitespace()).split_once('/')?;
    let mut houses = [0; 12];
    houses[..6].copy_from_slice(&row(south)?);
    houses[6..].copy_from_slice(&row(north)?);
    houses[6..].reverse();
    let scores = BySide {
        south: take_field(text)?.try_into().ok()?,
        north: take_field(text)?.try_into().ok()?,
    };
    let turn =
        Side::BOTH.into_iter().find(|&side| take_keyword(text, ["S", "N"][side as usize]))?;
    _ = take_field(text);
    Some((houses, scores, turn))
}

fn take_field(text: &mut &str) -> Option<usize> {
    let mut rest = text.trim_start_matches(is_blank);
    let number = take_word(&mut rest).parse().ok()?;
    *text = rest;
    Some(number)
}

/// `12S` is a house of twelve seeds, a bare `S` is one seed, and a bare digit is a run of empty houses.
fn row(text: &str) -> Option<[u8; 6]> {
    let (mut row, mut filled) = ([0; 6], 0);
    for part in text.split(',') {
        match part.strip_suffix(['S', 's']) {
            Some(seeds) => {
                *row.get_mut(filled)? = if seeds.is_empty() { 1 } else { seeds.parse().ok()? };
                filled += 1;
            }
            None => filled += usize::from(part.parse::<u8>().ok()?),
        }
    }
    (filled == row.len()).then_some(row)
}

/// Renames P1 and P2, unless South and North are named too.
pub fn seat_players(tags: &mut Tags) {
    for (theirs, ours) in [("P1", "South"), ("P2", "North")] {
        let find = |wanted| tags.iter().position(|(name, _)| name.eq_ignore_ascii_case(wanted));
        if let (Some(index), None) = (find(theirs), find(ours)) {
            tags[index].0 = ours.into();
        }
    }
}
