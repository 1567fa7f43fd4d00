//! The first lessons: one move at a time, each on one rule. The catalogue has their words.

use oware_engine::{
    coach::{Capture, Fact},
    puzzle::Goal,
};
use oware_rules::{Rules, Sowing};

use super::{Attempt, Standing, sentences, source::refuted};
use crate::{
    board::{Board, Status, Tone, claims, playback::Phase},
    route::Topic,
    say,
    words::join,
};

const LAP: Topic = Topic::Rule(Rules::Abapa, 4);

/// Each lesson's puzzles. `one-of` has a bit for each house that does what the lesson asks.
const ABAPA: &[&[&str]] = &[
    &["4-4-4-4-4-4-4-4-4-4-4-4-0-0-S one-of 1 in 1", "0-5-5-6-5-4-4-4-4-4-0-7-0-0-S one-of 2 in 1"],
    &[
        "4-5-0-6-3-0-6-1-6-6-5-6-0-0-S capture 2 in 1",
        "3-0-4-1-4-5-3-6-2-6-0-6-4-4-S capture 3 in 1",
    ],
    &["5-6-0-7-2-4-1-2-1-4-5-5-3-3-S capture 5 in 1"],
    &["2-3-12-1-0-2-4-5-3-0-4-4-4-4-S one-of 4 in 1"],
    &[
        "3-0-2-1-1-3-1-2-1-0-0-0-17-17-S one-of 32 in 1",
        "3-0-2-1-3-3-1-2-1-0-0-0-16-16-S capture 5 in 1",
    ],
    &["2-1-0-4-1-0-0-0-0-0-0-0-20-20-S one-of 8 in 1"],
    &["1-0-2-0-4-1-4-0-2-0-1-0-22-11-S win in 1"],
];

const NAM_NAM: &[&[&str]] = &[
    &["nam-nam.3-1-0-1-0-0-0-2-1-2-3-3-16-16-S one-of 1 in 1"],
    &[
        "nam-nam.3-0-2-0-0-3-0-1-3-3-3-2-16-12-S one-of 32 in 1",
        "nam-nam.2-0-2-0-1-0-3-1-2-0-2-3-16-16-S one-of 4 in 1",
    ],
    &["nam-nam.2-3-0-1-0-3-3-0-0-3-2-3-16-12-S one-of 1 in 1"],
    &[
        "nam-nam.0-1-3-0-1-0-0-0-0-1-0-2-20-20-S one-of 2 in 1",
        "nam-nam.0-1-0-0-1-0-2-1-3-0-2-2-20-16-S-7-N one-of 64 in 1",
    ],
];

const OURIL: &[&[&str]] = &[
    &["ouril.4-5-0-6-3-0-6-1-6-6-5-6-0-0-S capture 2 in 1"],
    &[
        "ouril.1-0-2-3-0-1-1-5-4-0-5-4-11-11-S capture 2 in 1",
        "ouril.0-1-0-1-0-1-2-4-0-5-3-3-14-14-S capture 3 in 1",
    ],
    &["ouril.3-0-2-4-0-3-1-2-1-0-0-0-16-16-S capture 7 in 1"],
];

pub fn exercises(rules: Rules, lesson: u8) -> &'static [&'static str] {
    let lessons = [ABAPA, NAM_NAM, OURIL][rules.index()];
    usize::from(lesson).checked_sub(1).and_then(|at| lessons.get(at)).copied().unwrap_or_default()
}

/// `outlook` follows what the step has shown.
pub fn status(
    topic: Topic,
    step: usize,
    attempt: &Attempt,
    board: &Board,
    outlook: String,
) -> Status {
    match (board.phase(), attempt.standing()) {
        (Phase::Over, Standing::Solved) => {
            Status::new(join(&[topic.words(&format!("-moral-{step}")), outlook]), Tone::Good)
        }
        (Phase::Over, _) => {
            refuted(attempt.tried().first().and_then(|it| miss(topic, attempt, it)))
        }
        // The task stays in view while the player points at houses.
        (Phase::YourTurn, _) => board
            .response_to_press()
            .unwrap_or_else(|| Status::new(topic.words(&format!("-task-{step}")), Tone::Plain)),
        _ => board.status(None),
    }
}

/// How a move falls short, in the terms of the rule.
fn miss(topic: Topic, attempt: &Attempt, sown: &Sowing) -> Option<String> {
    if sown.before().rules().has_rounds() {
        let fact = Capture::of(sown).map_or(Fact::EndsIn(sown.landing()), Fact::Captures);
        return Some(claims::tell([&fact.of(sown.origin())]));
    }
    let (key, n) = match (attempt.puzzle()?.goal, sown.captured()) {
        (Goal::OneOf(_), _) => {
            (if topic == LAP { "miss.no-lap" } else { "miss.lands" }, sown.drops().count() as u8)
        }
        (Goal::Capture(_), 0) if sown.is_grand_slam() => ("miss.slam", 0),
        (Goal::Capture(_), 0) if sown.landing().side() == sown.mover() => ("miss.at-home", 0),
        (Goal::Capture(_), 0) => ("miss.wrong-count", sown.sown(sown.landing())),
        (Goal::Capture(_), seeds) => ("miss.too-few", seeds),
        _ => return sentences::refutation(attempt),
    };
    Some(say!(key, house = sown.origin(), landing = sown.landing(), n = n))
}
