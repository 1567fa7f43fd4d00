//! What a lesson's example says of each move: the coach's claim that bears on the lesson's idea.

use oware_engine::coach::{
    Fact, Idea, Move,
    tactics::{crossing, ripening, threats},
};
use oware_rules::{Game, Side};

use crate::{
    board::{Players, claims, sentences},
    route::Topic,
};

/// Of a game's last move, which may be in the line that goes wrong.
pub(crate) fn narration(topic: Topic, game: &Game, is_wrong: bool) -> String {
    let Some(it) = Move::last(game.clone()) else { return String::new() };
    let (sowing, house) = (it.sowing, it.house());
    let idea = if let Topic::Idea(idea) = topic { Some(idea) } else { None };
    let big = |side| ripening(sowing.after(), side).find_map(|big| it.aims(big));
    let gift = || it.aims(threats(sowing.after(), Side::North).first()?.origin());
    let (first, more) = match (idea, house.side()) {
        (Some(Idea::WaitingMoves), _) if crossing(&sowing) > 0 => (it.passage().of(house), None),
        (_, Side::North) if sowing.before().legal_moves().count() == 1 => {
            (Fact::IsForced.of(house), None)
        }
        (_, Side::North) => return sentences::played(&sowing, Players::exercise(Side::South)),
        (Some(Idea::WaitingMoves), _) => (Fact::Outwaits(it.waiting()).of(house), None),
        (Some(Idea::GivingSeedsAway), _) if is_wrong => (it.act(), gift()),
        _ if is_wrong => (it.deed(), None),
        (Some(Idea::ExposedHouse), _) => (it.virtue(), None),
        (Some(Idea::YourBigHouse), _) => {
            (it.act(), big(Side::South).filter(|_| sowing.captured() == 0))
        }
        (Some(Idea::TheirBigHouse), _) => (it.act(), big(Side::North)),
        _ => (it.act(), None),
    };
    claims::tell([&first].into_iter().chain(&more.map(|fact| fact.of(house))))
}
