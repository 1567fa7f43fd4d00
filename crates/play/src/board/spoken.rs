//! What a screen reader hears. `A` and `a` sound alike, so every house comes with its owner.

use oware_rules::{Game, House, Position, Side};

use super::{Players, sentences};
use crate::{
    say,
    words::{Joiner, join, list},
};

/// How the board got from one game to another.
pub fn change(old: &Game, new: &Game, players: Players) -> String {
    let is_one_move = new.plies() == old.plies() + 1 && new.continues(old);
    last_move(new, players).filter(|_| is_one_move).unwrap_or_else(|| {
        let key = if new.plies() == 0 { "spoken.start" } else { "spoken.after" };
        join(&[say!(key, n = new.plies()), score(new.position(), players)])
    })
}

pub fn house(house: House, owner: Side, players: Players) -> String {
    say!("board.house", who = players.who(owner), letter = house.letter())
}

/// The whole board.
pub fn position(position: Position, players: Players) -> String {
    let [south, north] = Side::BOTH.map(|side| {
        let houses =
            position.houses(side).map(|house| format!("{house} {}", position.seeds(house)));
        let houses = list(&houses.collect::<Vec<_>>(), Joiner::And);
        say!("spoken.row", row = say!("board.row", who = players.who(side)), houses = houses)
    });
    join(&[south, north, score(position, players)])
}

fn last_move(game: &Game, players: Players) -> Option<String> {
    let sowing = game.sowings().last()?;
    let effect = match sowing.captured() {
        0 if sowing.is_grand_slam() => say!("spoken.slam"),
        0 if game.occurrences() == 2 => sentences::repeated(game),
        0 => String::new(),
        seeds => {
            let houses: Vec<String> = sowing.captures().map(|it| it.to_string()).collect();
            let capture = say!("spoken.capture", n = seeds, houses = list(&houses, Joiner::And));
            join(&[capture, score(sowing.after(), players)])
        }
    };
    let played = say!(
        "spoken.move",
        who = players.who(sowing.mover()),
        letter = sowing.origin().letter(),
        n = sowing.drops().count(),
        place = house(sowing.landing(), sowing.before().owner(sowing.landing()), players),
    );
    Some(join(&[
        played,
        effect,
        sentences::given(sowing, players),
        sentences::sequel(game, players).unwrap_or_default(),
    ]))
}

fn score(position: Position, players: Players) -> String {
    let ([south, north], trays) = (Side::BOTH.map(|side| players.name(side)), position.trays());
    say!(
        "spoken.score",
        south = south,
        southern = trays.south,
        north = north,
        northern = trays.north
    )
}
