//! What a screen reader hears. `A` and `a` sound alike, so every house comes with its owner.

use oware_rules::{Game, House, Position, Side};

use super::{Names, count, list, status::REPEATED};

/// How the board got from one game to another.
pub fn change(old: &Game, new: &Game, names: Names) -> Option<String> {
    if new.plies() == old.plies() + 1 && new.continues(old) {
        return last_move(new, names);
    }
    let place = match new.plies() {
        0 => "At the start".into(),
        plies => format!("After {}", count(plies, "move")),
    };
    Some(format!("{place}. {}", score(new.position(), names)))
}

pub fn last_move(game: &Game, names: Names) -> Option<String> {
    let sowing = game.sowings().last()?;
    let (origin, landing) = (sowing.origin(), sowing.landing());
    let effect = match sowing.captured() {
        0 if sowing.is_grand_slam() => "A grand slam, so nothing is captured.".into(),
        0 if game.occurrences() == 2 => REPEATED.into(),
        0 => String::new(),
        seeds => {
            let houses = list(sowing.captures(), "and");
            format!("Captured {seeds} from {houses}. {}", score(sowing.after(), names))
        }
    };
    Some(format!(
        "{} played {origin}: {}, ending in {} house {landing}. {effect}",
        names.of(origin.side()),
        count(sowing.drops().count(), "seed"),
        names.whose(landing.side()),
    ))
}

/// The whole board.
pub fn position(position: Position, names: Names) -> String {
    let [south, north] = Side::BOTH.map(|side| {
        let houses = House::row(side).map(|house| format!("{house} {}", position.seeds(house)));
        format!("{} houses: {}.", names.whose(side), list(houses, "and"))
    });
    format!("{south} {north} {}", score(position, names))
}

fn score(position: Position, names: Names) -> String {
    let [south, north] =
        Side::BOTH.map(|side| format!("{} {}", names.of(side), position.trays()[side]));
    format!("Score: {south}, {north}.")
}
