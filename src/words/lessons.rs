use oware_play::lessons::{Lesson, Miss};

use super::{Chip, Names, count, status, study::exposure};

pub struct Script {
    pub title: &'static str,
    pub icon: &'static str,
    /// For each exercise: what to do, and what it showed.
    pub steps: &'static [(&'static str, &'static str)],
}

pub fn script(lesson: Lesson) -> Script {
    let (title, icon, steps): (_, _, &[_]) = match lesson {
        Lesson::Sow => (
            "Sow",
            "sprout",
            &[
                (
                    "Your houses are `A` to `F`. Choose `A` to sow its four seeds, one to a house.",
                    "One each in `B`, `C`, `D` and `E`. That is a whole move.",
                ),
                (
                    "After `F`, seeds cross to the other row. Which house’s last seed lands in `a`?",
                    "Five seeds, five houses. Counting is most of Oware.",
                ),
            ],
        ),
        Lesson::Capture => (
            "Capture",
            "fish",
            &[
                (
                    "End in the other row, making two or three, to capture. Aim at the one seed in `b`.",
                    "Your last seed made two, so both go to your tray.",
                ),
                (
                    "A house of two can be taken as well. Find the capture.",
                    "Two and one make three. One that already holds three is safe.",
                ),
            ],
        ),
        Lesson::Chain => (
            "Chain",
            "comb",
            &[(
                "A capture also takes the twos and threes just before it. Capture five or more.",
                "It ran backwards, house by house. Aim at the far end of a chain.",
            )],
        ),
        Lesson::Lap => (
            "Lap",
            "replay",
            &[(
                "Twelve seeds go right round the board. Sow them, and watch their own house.",
                "A lap skips the house that it came from, so `C` stays empty.",
            )],
        ),
        Lesson::GrandSlam => (
            "The grand slam",
            "barred",
            &[
                (
                    "Try to capture every seed in the other row, and see what happens.",
                    "That is a grand slam. It is allowed, but captures nothing.",
                ),
                (
                    "So be less greedy. Capture five, and leave them something.",
                    "North still has a seed to play, so the capture stands.",
                ),
            ],
        ),
        Lesson::Feed => (
            "Feed",
            "calabash",
            &[(
                "North has no seeds, so you must give some. Play a house that reaches that row.",
                "If no house could reach, the game would end and you would keep your row.",
            )],
        ),
        Lesson::Finish => (
            "Finish a game",
            "star",
            &[(
                "You have 22 seeds, and 25 win. Finish the game.",
                "That is the game, and now you know all the rules.",
            )],
        ),
        Lesson::Defend => (
            "Defend weak houses",
            "tortoise",
            &[
                (
                    "North’s `e` is aimed at your two seeds in `B`. Leave nothing to capture.",
                    "One seed cannot capture an empty house.",
                ),
                (
                    "Now `e` is aimed at a whole chain. Find a move that leaves no capture.",
                    "Empty the house where it would land, or raise it to three: both save the chain.",
                ),
            ],
        ),
        Lesson::BigHouse => (
            "Build a big house",
            "drum",
            &[
                (
                    "`F` is one seed short of a big capture. Add a seed to it.",
                    "Fifteen seeds reach `d` on their second lap.",
                ),
                (
                    "The first lap fills empty houses, and the second takes them. Capture nine.",
                    "One patient house emptied four of theirs at once.",
                ),
            ],
        ),
        Lesson::Endgame => (
            "Count an endgame",
            "sun",
            &[
                (
                    "Late on, seeds that cross over are gifts. Make a move that stays in your row.",
                    "Small moves at home keep your seeds, and use up North’s moves.",
                ),
                (
                    "North’s last seed must come to you. Count, and win in one move.",
                    "You cannot feed the empty row, so every seed left is yours.",
                ),
            ],
        ),
    };
    Script { title, icon, steps }
}

pub fn miss(miss: Miss, names: Names) -> String {
    match miss {
        Miss::Illegal(house, reason) => status::refusal(house, reason, names),
        Miss::Lands(sown) => {
            let seeds = count(sown.drops().count(), "seed");
            format!("{} had {seeds}, so it ended in {}.", Chip(sown.origin()), Chip(sown.landing()))
        }
        Miss::TakesTooFew(sown) => {
            let (house, landing) = (Chip(sown.origin()), Chip(sown.landing()));
            match sown.captured() {
                0 if sown.is_grand_slam() => {
                    format!("{house} is a grand slam, so it captures nothing.")
                }
                0 if landing.0.side() == house.0.side() => {
                    format!("{house} ended in {landing}, on your own side.")
                }
                0 => format!(
                    "{house} made {} in {landing}. Only two or three capture.",
                    sown.sown(landing.0)
                ),
                seeds => format!("{house} captures {seeds}, but there is more to be had."),
            }
        }
        Miss::NoLap(sown) => {
            format!(
                "{} had only {}. A lap needs twelve.",
                Chip(sown.origin()),
                count(sown.drops().count(), "seed")
            )
        }
        Miss::Allows(reply) => exposure("This", &reply),
        Miss::Spends(sown) => format!("That spends {} before it is ready.", Chip(sown.origin())),
        Miss::GoesOn(sown, Some(reply)) if reply.captured() > 0 => {
            format!(
                "After {}, {} captures {}.",
                Chip(sown.origin()),
                Chip(reply.origin()),
                reply.captured()
            )
        }
        Miss::GoesOn(sown, Some(reply)) => {
            format!("After {}, North plays on with {}.", Chip(sown.origin()), Chip(reply.origin()))
        }
        Miss::GoesOn(sown, None) => format!("{} does not win the game.", Chip(sown.origin())),
    }
}
