//! The status line. Each sentence must fit beside another in two lines of a 320-pixel phone.

use oware_engine::{Hint, Proof};
use oware_rules::{Ending, Game, House, IllegalMove, Outcome, Side, Sowing};

use super::{Names, count, list};

/// A surprising rule that has bitten in the last turn, so that the reply does not bury it.
pub fn rule(game: &Game, names: Names) -> Option<String> {
    let mut recent = game.sowings().iter().rev().take(2);
    if let Some(slam) = recent.clone().find(|sowing| sowing.is_grand_slam()) {
        return Some(grand_slam(slam, names));
    }
    if game.occurrences() == 2 {
        return Some("This position has come up twice. A third time ends the game.".into());
    }
    if game.plies() > 0 && game.until(game.plies() - 1).occurrences() == 2 {
        return Some("The last position had come up twice. A third time ends the game.".into());
    }
    let fed = recent.next().filter(|sowing| sowing.before().must_feed())?;
    let (name, house) = (names.of(fed.origin().side()), fed.origin());
    Some(format!("{name} had to feed the empty row, and played {house}{}.", gain(fed)))
}

pub fn grand_slam(sowing: &Sowing, names: Names) -> String {
    let (whose, house) = (names.whose(sowing.origin().side()), sowing.origin());
    format!("{whose} {house} is a grand slam: taking a whole row captures nothing.")
}

pub fn sowing(sowing: &Sowing, names: Names) -> String {
    let seeds = count(sowing.drops().count(), "seed");
    format!("{} {seeds} from {}.", names.does(sowing.origin().side(), "sow"), sowing.origin())
}

pub fn played(sowing: &Sowing, names: Names) -> String {
    format!("{} played {}{}.", names.of(sowing.origin().side()), sowing.origin(), gain(sowing))
}

fn gain(sowing: &Sowing) -> String {
    match sowing.captured() {
        0 => String::new(),
        seeds => format!(" and captured {seeds}"),
    }
}

pub fn turn(game: &Game, names: Names) -> String {
    let position = game.position();
    let mover = position.turn();
    if position.must_feed() {
        let (other, houses) = (names.of(!mover), list(game.legal_moves(), "or"));
        format!("{other} has no seeds. Only a house that feeds may be played: {houses}.")
    } else {
        format!("{} move.", names.whose(mover))
    }
}

pub fn preview(sowing: &Sowing) -> String {
    let (house, landing) = (sowing.origin(), sowing.landing());
    match sowing.captured() {
        0 if sowing.is_grand_slam() => {
            format!("{house} would be a grand slam: taking a whole row captures nothing.")
        }
        0 => format!("{house} would land in {landing}."),
        seeds => format!("{house} would land in {landing} and capture {seeds}."),
    }
}

pub fn refusal(house: House, reason: IllegalMove, names: Names) -> String {
    match reason {
        IllegalMove::GameOver => "The game is over.".into(),
        IllegalMove::EmptyHouse => format!("{house} is empty. Choose a house with seeds."),
        IllegalMove::MustFeed => {
            format!("{house} is barred: it does not reach the empty row, which must be fed.")
        }
        IllegalMove::WrongSide => {
            let (mover, owner) = (!house.side(), names.whose(house.side()));
            let (first, last) = (House::new(mover, 0), House::new(mover, 5));
            format!("That is {owner} house. {} houses are {first} to {last}.", names.whose(mover))
        }
    }
}

pub fn hint(hint: Hint) -> String {
    let house = hint.house;
    match hint.proof {
        None => format!("Hint: play {house}."),
        Some(Proof::Won { .. }) => format!("Hint: play {house}. This game is won by force."),
        Some(Proof::Lost { .. }) => format!("Hint: lost by force, but {house} holds out longest."),
    }
}

/// Why the game ended, without saying who won.
pub fn ending(game: &Game, outcome: Outcome, names: Names) -> String {
    let mover = game.position().turn();
    match outcome.ending {
        Ending::Majority => {
            let winner = outcome.winner().unwrap_or(!mover);
            format!("{} captured more than half of the 48 seeds.", names.of(winner))
        }
        Ending::CannotFeed if game.position().row_seeds(mover) == 0 => {
            format!("{} had no seeds to sow, so each side keeps its own row.", names.of(mover))
        }
        Ending::CannotFeed => {
            format!("{} could not feed the empty row, and kept the seeds left.", names.of(mover))
        }
        Ending::Repetition => "A position came up a third time, so each side keeps its row.".into(),
    }
}

/// "You win", "Kwaku wins" or "A draw".
pub fn headline(outcome: Outcome, names: Names) -> String {
    outcome.winner().map_or("A draw".into(), |winner| names.does(winner, "win"))
}

pub fn result(outcome: Outcome, names: Names) -> String {
    let first = outcome.winner().unwrap_or(Side::South);
    format!("{}, {}–{}.", headline(outcome, names), outcome.score[first], outcome.score[!first])
}
