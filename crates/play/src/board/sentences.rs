//! What the rules are doing, in words.

use oware_engine::{Hint, Proof};
use oware_rules::{Ending, Game, House, IllegalMove, Outcome, Position, Rules, Side, Sowing};

use super::{Name, Players};
use crate::{
    say,
    words::{Joiner, chip, join, list},
};

/// How to win.
pub fn aim(rules: Rules) -> String {
    say!(if rules.has_rounds() { "status.aim-houses" } else { "status.aim" }, n = rules.goal())
}

/// Who invites the reader, to what, and how to win it.
pub(crate) fn invitation(name: Name, rules: Rules) -> String {
    let game = if rules == Rules::Abapa {
        say!("welcome.oware")
    } else {
        say!("welcome.set", name = rules.name())
    };
    let key = if name.is_empty() { "welcome.game" } else { "welcome.game-from" };
    join(&[say!(key, name = &*name, game = game), aim(rules)])
}

/// What the last move has brought, if it is a new round or another move.
pub(crate) fn sequel(game: &Game, players: Players) -> Option<String> {
    let (last, owned) = (game.sowings().last()?, game.position().owned());
    let leader = if owned.north > owned.south { Side::North } else { Side::South };
    let key = if owned.south == owned.north { "status.round-level" } else { "status.round" };
    match last.moves_again() && !game.is_over() {
        true => Some(say!("status.again", who = players.who(last.mover()))),
        false => last.starts_round().then(|| {
            say!(
                key,
                n = game.round(),
                who = players.who(leader),
                high = owned[leader],
                low = owned[!leader]
            )
        }),
    }
}

/// How a round's seeds become houses.
pub(crate) fn count(position: Position, players: Players) -> String {
    let (seeds, houses) = (position.kept(), position.houses_won());
    let first = players.you().unwrap_or(Side::South);
    join(&[first, !first].map(|side| {
        say!("status.count", name = players.name(side), seeds = seeds[side], n = houses[side])
    }))
}

pub(crate) fn repeated(game: &Game) -> String {
    say!(if game.rules().has_rounds() { "status.repeated-in-round" } else { "status.repeated" })
}

/// A surprising rule that has bitten in the last turn, so that the reply does not bury it.
pub(crate) fn rule(game: &Game, players: Players) -> Option<String> {
    let mut recent = game.sowings().iter().rev().take(2);
    if let Some((sequel, last)) = sequel(game, players).zip(game.sowings().last()) {
        return Some(if last.moves_again() {
            join(&[played(last, players), sequel])
        } else {
            sequel
        });
    }
    if let Some(slam) = recent.clone().find(|sowing| sowing.is_grand_slam()) {
        return Some(played(slam, players));
    }
    if game.occurrences() == 2 {
        return Some(repeated(game));
    } else if game.rules().has_rounds() {
        // The computer may open a round before its score has been read.
        let (last, before) = (recent.next()?, recent.next()?);
        let is_news = before.starts_round() && players.is_you(!last.mover());
        let score = is_news.then(|| sequel(&game.until(game.plies() - 1), players))??;
        return Some(join(&[score, played(last, players)]));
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
        [.., before, last] if before.captured() > 0 && !game.rules().has_rounds() => {
            join(&[about("status.captured", before, players), played(last, players)])
        }
        [.., last] => played(last, players),
        [] => String::new(),
    }
}

pub(crate) fn sowing(sowing: &Sowing, players: Players) -> String {
    let (house, who) = (sowing.origin(), players.who(sowing.mover()));
    match sowing.before().seeds(house) {
        seeds if usize::from(seeds) < sowing.drops().count() => {
            say!("status.sowing-on", who = who, house = house)
        }
        seeds => say!("status.sowing", who = who, house = house, n = seeds),
    }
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
    join(&[about(key, sowing, players), given(sowing, players)])
}

/// Empty unless the move made fours for the other side.
pub(crate) fn given(sowing: &Sowing, players: Players) -> String {
    match (!sowing.mover(), sowing.gain(!sowing.mover())) {
        (_, 0) => String::new(),
        (other, seeds) => say!("status.given", who = players.who(other), n = seeds),
    }
}

fn about(key: &str, sowing: &Sowing, players: Players) -> String {
    let house = sowing.origin();
    say!(key, who = players.who(sowing.mover()), house = house, n = sowing.captured())
}

pub(crate) fn turn(game: &Game, players: Players) -> String {
    let mover = game.position().turn();
    if House::all().any(|house| game.preview(house) == Err(IllegalMove::MustFeed)) {
        let houses: Vec<String> = game.legal_moves().map(chip).collect();
        say!("status.must-feed", who = players.who(!mover), houses = list(&houses, Joiner::Or))
    } else {
        say!("status.turn", who = players.who(mover))
    }
}

pub(crate) fn preview(sowing: &Sowing, players: Players) -> String {
    if sowing.before().rules().has_rounds() {
        let gain = |side| {
            (sowing.gain(side) > 0)
                .then(|| say!("status.would-get", who = players.who(side), n = sowing.gain(side)))
        };
        let [ours, theirs] =
            [sowing.mover(), !sowing.mover()].map(|side| gain(side).unwrap_or_default());
        return join(&[
            say!("status.would-end", house = sowing.origin(), landing = sowing.landing()),
            ours,
            theirs,
        ]);
    }
    let key = match (sowing.drops().count() >= 12, sowing.captured()) {
        _ if sowing.is_grand_slam() => "status.would-slam",
        (false, 0) => "status.would-land",
        (false, _) => "status.would-capture",
        (true, 0) => "status.would-lap",
        (true, _) => "status.would-lap-and-capture",
    };
    say!(key, house = sowing.origin(), landing = sowing.landing(), n = sowing.captured())
}

pub(crate) fn refusal(
    house: House,
    reason: IllegalMove,
    position: Position,
    players: Players,
) -> String {
    match reason {
        IllegalMove::GameOver => say!("status.over"),
        IllegalMove::EmptyHouse => say!("status.empty", house = house),
        IllegalMove::MustFeed => say!("status.barred", house = house),
        IllegalMove::Single => say!("status.single", house = house),
        IllegalMove::Endless => say!("status.endless", house = house),
        IllegalMove::WrongSide => {
            let mover = position.turn();
            let end = |beyond: fn(House) -> House| {
                position
                    .houses(mover)
                    .find(|&it| position.owner(beyond(it)) != mover)
                    .unwrap_or(house)
            };
            let [first, last] = [House::previous, House::next].map(end);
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
    match outcome.winner() {
        Some(winner) if outcome.ending == Ending::Houses => {
            say!("status.houses", who = players.who(winner), n = outcome.score[winner])
        }
        Some(winner) if outcome.ending == Ending::Majority => {
            say!("status.majority", who = players.who(winner))
        }
        _ => sweep(outcome.ending, game.position(), players),
    }
}

/// Why each side keeps its own seeds.
pub(crate) fn sweep(ending: Ending, position: Position, players: Players) -> String {
    let key = match ending {
        Ending::Repetition => "status.repetition",
        _ if position.row_seeds(position.turn()) == 0 => "status.no-seeds",
        _ => "status.cannot-feed",
    };
    say!(key, who = players.who(position.turn()))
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
