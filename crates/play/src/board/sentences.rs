//! What the rules are doing, in words.

use oware_engine::{Hint, Proof};
use oware_rules::{Ending, Game, House, IllegalMove, Outcome, Side, Sowing};

use super::Players;
use crate::{
    say,
    words::{Joiner, chip, join, list},
};

/// A surprising rule that has bitten in the last turn, so that the reply does not bury it.
pub(crate) fn rule(game: &Game, players: Players) -> Option<String> {
    let mut recent = game.sowings().iter().rev().take(2);
    if let Some(slam) = recent.clone().find(|sowing| sowing.is_grand_slam()) {
        return Some(played(slam, players));
    }
    if game.occurrences() == 2 {
        return Some(say!("status.repeated"));
    }
    if game.plies() > 0 && game.until(game.plies() - 1).occurrences() == 2 {
        return Some(say!("status.just-repeated"));
    }
    let fed = recent.next().filter(|sowing| sowing.before().must_feed())?;
    Some(about(
        if fed.captured() > 0 { "status.fed-and-captured" } else { "status.fed" },
        fed,
        players,
    ))
}

/// The last move, after any capture that it answered.
pub(crate) fn last_turn(game: &Game, players: Players) -> String {
    match game.sowings() {
        [.., before, last] if before.captured() > 0 => {
            join(&[about("status.captured", before, players), played(last, players)])
        }
        [.., last] => played(last, players),
        [] => String::new(),
    }
}

pub(crate) fn sowing(sowing: &Sowing, players: Players) -> String {
    let house = sowing.origin();
    say!(
        "status.sowing",
        who = players.who(house.side()),
        house = house,
        n = sowing.drops().count()
    )
}

/// Why a move captures.
pub(crate) fn capture(sowing: &Sowing) -> String {
    let key = if sowing.captures().count() > 1 { "status.chain" } else { "status.capture" };
    say!(key, house = sowing.landing(), n = sowing.sown(sowing.landing()))
}

pub(crate) fn played(sowing: &Sowing, players: Players) -> String {
    let key = match sowing.captured() {
        0 if sowing.is_grand_slam() => "status.slammed",
        0 => "status.played",
        _ => "status.played-and-captured",
    };
    about(key, sowing, players)
}

fn about(key: &str, sowing: &Sowing, players: Players) -> String {
    let house = sowing.origin();
    say!(key, who = players.who(house.side()), house = house, n = sowing.captured())
}

pub(crate) fn turn(game: &Game, players: Players) -> String {
    let mover = game.position().turn();
    if House::row(mover).any(|house| game.preview(house) == Err(IllegalMove::MustFeed)) {
        let houses: Vec<String> = game.legal_moves().map(chip).collect();
        say!("status.must-feed", who = players.who(!mover), houses = list(&houses, Joiner::Or))
    } else {
        say!("status.turn", who = players.who(mover))
    }
}

pub(crate) fn preview(sowing: &Sowing) -> String {
    let key = match (sowing.drops().count() >= 12, sowing.captured()) {
        _ if sowing.is_grand_slam() => "status.would-slam",
        (false, 0) => "status.would-land",
        (false, _) => "status.would-capture",
        (true, 0) => "status.would-lap",
        (true, _) => "status.would-lap-and-capture",
    };
    say!(key, house = sowing.origin(), landing = sowing.landing(), n = sowing.captured())
}

pub(crate) fn refusal(house: House, reason: IllegalMove, players: Players) -> String {
    match reason {
        IllegalMove::GameOver => say!("status.over"),
        IllegalMove::EmptyHouse => say!("status.empty", house = house),
        IllegalMove::MustFeed => say!("status.barred", house = house),
        IllegalMove::WrongSide => {
            let mover = !house.side();
            let [first, last] = [0, 5].map(|column| House::new(mover, column));
            join(&[
                say!("status.wrong-side", who = players.who(!mover)),
                say!("status.right-side", who = players.who(mover), first = first, last = last),
            ])
        }
    }
}

pub(crate) fn hint(Hint { house, proof }: Hint) -> String {
    let key = match proof {
        None => "status.hint",
        Some(Proof::Won { .. }) => "status.hint-won",
        Some(Proof::Lost { .. }) => "status.hint-lost",
    };
    say!(key, house = house)
}

/// Why the game ended, without saying who won.
pub fn ending(game: &Game, outcome: Outcome, players: Players) -> String {
    let mover = game.position().turn();
    let (key, side) = match outcome.ending {
        Ending::Majority => ("status.majority", outcome.winner().unwrap_or(!mover)),
        Ending::CannotFeed if game.position().row_seeds(mover) == 0 => ("status.no-seeds", mover),
        Ending::CannotFeed => ("status.cannot-feed", mover),
        Ending::Repetition => ("status.repetition", mover),
    };
    say!(key, who = players.who(side))
}

/// "Kwaku wins, 26–2", as a heading.
pub fn headline(outcome: Outcome, players: Players) -> String {
    let first = outcome.winner().unwrap_or(Side::South);
    let key = if outcome.winner().is_some() { "result.win" } else { "result.draw" };
    say!(key, who = players.who(first), high = outcome.score[first], low = outcome.score[!first])
}

pub(crate) fn result(outcome: Outcome, players: Players) -> String {
    say!("status.result", result = headline(outcome, players))
}
