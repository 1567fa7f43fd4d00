//! The status line. Each sentence must fit beside another in two lines of a 320-pixel phone.

use oware_engine::{Hint, Proof};
use oware_rules::{Ending, Game, House, IllegalMove, Outcome, Side, Sowing};

use super::{Chip, Names, count, list};
use crate::browser::device::Device;

pub const REPEATED: &str = "This position has come up twice. A third time ends the game.";

/// A surprising rule that has bitten in the last turn, so that the reply does not bury it.
pub fn rule(game: &Game, names: Names) -> Option<String> {
    let mut recent = game.sowings().iter().rev().take(2);
    if let Some(slam) = recent.clone().find(|sowing| sowing.is_grand_slam()) {
        return Some(played(slam, names));
    }
    if game.occurrences() == 2 {
        return Some(REPEATED.into());
    }
    if game.plies() > 0 && game.until(game.plies() - 1).occurrences() == 2 {
        return Some("The last position had come up twice. A third time ends the game.".into());
    }
    let fed = recent.next().filter(|sowing| sowing.before().must_feed())?;
    let (name, house) = (names.of(fed.origin().side()), Chip(fed.origin()));
    Some(format!("{name} had to feed the empty row, and played {house}{}.", gain(fed)))
}

/// The last move, after any capture that it answered.
pub fn last_turn(game: &Game, names: Names) -> String {
    match game.sowings() {
        [.., before, last] if before.captured() > 0 => {
            let taker = names.of(before.origin().side());
            format!("{taker} captured {}. {}", before.captured(), played(last, names))
        }
        [.., last] => played(last, names),
        [] => String::new(),
    }
}

pub fn sowing(sowing: &Sowing, names: Names) -> String {
    let seeds = count(sowing.drops().count(), "seed");
    format!("{} {seeds} from {}.", names.does(sowing.origin().side(), "sow"), Chip(sowing.origin()))
}

/// Why a move captures.
pub fn capture(sowing: &Sowing) -> String {
    let landing = sowing.landing();
    let kind = if sowing.captures().count() > 1 { "a chain of captures" } else { "a capture" };
    format!("The last seed makes {} in {}: {kind}.", sowing.sown(landing), Chip(landing))
}

pub fn played(sowing: &Sowing, names: Names) -> String {
    let (mover, house) = (sowing.origin().side(), Chip(sowing.origin()));
    if sowing.is_grand_slam() {
        format!("{} {house} was a grand slam: a whole row cannot be taken.", names.whose(mover))
    } else {
        format!("{} played {house}{}.", names.of(mover), gain(sowing))
    }
}

fn gain(sowing: &Sowing) -> String {
    match sowing.captured() {
        0 => String::new(),
        seeds => format!(" and captured {seeds}"),
    }
}

pub fn turn(game: &Game, names: Names) -> String {
    let mover = game.position().turn();
    if House::row(mover).any(|house| game.preview(house) == Err(IllegalMove::MustFeed)) {
        let (other, houses) = (names.of(!mover), list(game.legal_moves().map(Chip), "or"));
        format!("{other} has no seeds. Only a house that feeds may be played: {houses}.")
    } else {
        format!("{} move.", names.whose(mover))
    }
}

pub fn preview(sowing: &Sowing) -> String {
    let (house, landing) = (Chip(sowing.origin()), Chip(sowing.landing()));
    let lap = if sowing.drops().count() >= 12 { "lap, skip itself, and " } else { "" };
    match sowing.captured() {
        0 if sowing.is_grand_slam() => {
            format!("{house} would be a grand slam: taking a whole row captures nothing.")
        }
        0 => format!("{house} would {lap}land in {landing}."),
        seeds => format!("{house} would {lap}land in {landing} to capture {seeds}."),
    }
}

pub fn how_to_preview(device: Device) -> &'static str {
    match device {
        Device::Touch => "Hold a house to preview it.",
        Device::Mouse => "Hover over a house to preview it.",
        Device::Keyboard => "The arrow keys preview each house.",
    }
}

pub fn confirm(house: House, device: Device) -> String {
    match device {
        Device::Touch => format!("Tap {} again to sow.", Chip(house)),
        Device::Mouse => format!("Click {} again to sow.", Chip(house)),
        Device::Keyboard => format!("Press the key again to sow {}.", Chip(house)),
    }
}

pub fn refusal(house: House, reason: IllegalMove, names: Names) -> String {
    let (chip, owner) = (Chip(house), house.side());
    match reason {
        IllegalMove::GameOver => "The game is over.".into(),
        IllegalMove::EmptyHouse => format!("{chip} is empty. Choose a house with seeds."),
        IllegalMove::MustFeed => {
            format!("{chip} is barred: it does not reach the empty row, which must be fed.")
        }
        IllegalMove::WrongSide => {
            let [first, last] = [0, 5].map(|column| Chip(House::new(!owner, column)));
            let (theirs, yours) = (names.whose(owner), names.whose(!owner));
            format!("That is {theirs} house. {yours} houses are {first} to {last}.")
        }
    }
}

pub fn hint(hint: Hint) -> String {
    let house = Chip(hint.house);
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
            format!("{} captured more than half the seeds.", names.of(winner))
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
