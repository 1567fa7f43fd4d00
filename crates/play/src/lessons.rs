//! Lessons: positions with a goal that the rules can check. The catalogue has their words.

use oware_rules::{Game, House, IllegalMove, Side, Sowing};
use serde::{Deserialize, Serialize};

use crate::saves::Merge;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Lesson {
    Sow,
    Capture,
    Chain,
    Lap,
    GrandSlam,
    Feed,
    Finish,
    Defend,
    BigHouse,
    Endgame,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    Land(char),
    Capture(u8),
    Lap,
    GrandSlam,
    /// Any legal move feeds; the lesson is in the ones that are barred.
    Feed,
    /// Leave North no capture.
    Safe,
    /// Add to this house, and leave it unsown.
    Grow(char),
    /// Win with this move, or after whatever North replies.
    Win,
}

/// How a move falls short of a goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Miss {
    Illegal(House, IllegalMove),
    /// It ends somewhere else.
    Lands(Sowing),
    /// It captures too few seeds, or none.
    TakesTooFew(Sowing),
    /// It has too few seeds to go round.
    NoLap(Sowing),
    /// North has this capture in reply.
    Allows(Sowing),
    /// It sows the house that was to be saved.
    Spends(Sowing),
    /// After this reply by North, the game is not won.
    GoesOn(Sowing, Option<Sowing>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Exercise {
    position: &'static str,
    pub goal: Goal,
}

impl Lesson {
    /// In the order that they are taught. The first [`Lesson::BASICS`] cover the rules.
    pub const ALL: [Lesson; 10] = [
        Lesson::Sow,
        Lesson::Capture,
        Lesson::Chain,
        Lesson::Lap,
        Lesson::GrandSlam,
        Lesson::Feed,
        Lesson::Finish,
        Lesson::Defend,
        Lesson::BigHouse,
        Lesson::Endgame,
    ];
    pub const BASICS: usize = 7;

    pub fn next(self) -> Option<Lesson> {
        Lesson::ALL.get(self as usize + 1).copied()
    }

    pub fn exercises(self) -> Vec<Exercise> {
        let exercises: &[(&str, Goal)] = match self {
            Lesson::Sow => &[
                ("4-4-4-4-4-4-4-4-4-4-4-4-0-0-S", Goal::Land('E')),
                ("0-5-5-6-5-4-4-4-4-4-0-7-0-0-S", Goal::Land('a')),
            ],
            Lesson::Capture => &[
                ("4-5-0-6-3-0-6-1-6-6-5-6-0-0-S", Goal::Capture(2)),
                ("3-0-4-1-4-5-3-6-2-6-0-6-4-4-S", Goal::Capture(3)),
            ],
            Lesson::Chain => &[("5-6-0-7-2-4-1-2-1-4-5-5-3-3-S", Goal::Capture(5))],
            Lesson::Lap => &[("2-3-12-1-0-2-4-5-3-0-4-4-4-4-S", Goal::Lap)],
            Lesson::GrandSlam => &[
                ("3-0-2-1-1-3-1-2-1-0-0-0-17-17-S", Goal::GrandSlam),
                ("3-0-2-1-3-3-1-2-1-0-0-0-16-16-S", Goal::Capture(5)),
            ],
            Lesson::Feed => &[("2-1-0-4-1-0-0-0-0-0-0-0-20-20-S", Goal::Feed)],
            Lesson::Finish => &[("1-0-2-0-4-1-4-0-2-0-1-0-22-11-S", Goal::Win)],
            Lesson::Defend => &[
                ("0-2-5-0-4-4-5-0-6-4-3-0-8-7-S", Goal::Safe),
                ("4-1-2-0-4-3-3-0-0-0-4-0-13-14-S", Goal::Safe),
            ],
            Lesson::BigHouse => &[
                ("1-0-1-2-0-14-0-0-0-0-5-4-10-11-S", Goal::Grow('F')),
                ("1-0-3-2-1-15-0-1-0-0-5-4-8-8-S", Goal::Capture(9)),
            ],
            Lesson::Endgame => &[
                ("0-2-0-0-0-1-0-0-0-0-0-1-22-22-S", Goal::Land('D')),
                ("1-0-0-2-0-0-0-0-0-0-0-1-21-23-S", Goal::Win),
            ],
        };
        exercises.iter().map(|&(position, goal)| Exercise { position, goal }).collect()
    }
}

impl Exercise {
    pub fn start(&self) -> Game {
        Game::new(self.position.parse().expect("a lesson's position is sound"))
    }

    /// Plays a move, and any reply that makes the point. Returns what to show, and how it missed.
    pub fn attempt(&self, house: House) -> (Game, Option<Miss>) {
        let mut game = self.start();
        let sown = match game.play(house) {
            Ok(sown) => sown,
            Err(reason) => return (game, Some(Miss::Illegal(house, reason))),
        };
        let replies: Vec<Sowing> =
            game.legal_moves().flat_map(|reply| game.preview(reply)).collect();
        let unless = |met: bool, miss| (!met).then_some(miss);
        let (reply, miss) = match self.goal {
            Goal::Land(letter) => {
                (None, unless(sown.landing().letter() == letter, Miss::Lands(sown)))
            }
            Goal::Capture(seeds) => {
                (None, unless(sown.captured() >= seeds, Miss::TakesTooFew(sown)))
            }
            Goal::Lap => (None, unless(sown.drops().count() >= 12, Miss::NoLap(sown))),
            Goal::GrandSlam => (None, unless(sown.is_grand_slam(), Miss::Lands(sown))),
            Goal::Feed => (None, None),
            Goal::Grow(letter) if house.letter() == letter => (None, Some(Miss::Spends(sown))),
            Goal::Grow(letter) => {
                (None, unless(sown.drops().any(|h| h.letter() == letter), Miss::Lands(sown)))
            }
            Goal::Safe => {
                let capture =
                    replies.into_iter().max_by_key(Sowing::captured).filter(|r| r.captured() > 0);
                (capture, capture.map(Miss::Allows))
            }
            Goal::Win => {
                let escapes = |reply: &&Sowing| {
                    let mut game = game.clone();
                    game.play(reply.origin()).is_ok() && !south_won(&game)
                };
                let escape =
                    replies.iter().filter(escapes).max_by_key(|reply| reply.captured()).copied();
                let won = escape.is_none() && (south_won(&game) || !replies.is_empty());
                (escape.or(replies.first().copied()), unless(won, Miss::GoesOn(sown, escape)))
            }
        };
        if let Some(reply) = reply {
            _ = game.play(reply.origin());
        }
        (game, miss)
    }
}

fn south_won(game: &Game) -> bool {
    game.outcome().is_some_and(|outcome| outcome.winner() == Some(Side::South))
}

/// Which lessons the player has been through.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Schooling {
    /// Lessons are offered once, on the first visit.
    pub offered: bool,
    pub finished: Vec<Lesson>,
}

impl Schooling {
    pub(crate) fn finish(&mut self, lesson: Lesson) {
        self.offered = true;
        if !self.finished.contains(&lesson) {
            self.finished.push(lesson);
        }
    }
}

impl Merge for Schooling {
    fn merge(&mut self, other: &Schooling) {
        self.offered |= other.offered;
        other.finished.iter().for_each(|&lesson| self.finish(lesson));
    }
}
