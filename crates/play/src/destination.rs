//! The addresses of the equal, the trainer, the course, the endings, tasks and games by link.
//! [`Route`](crate::Route) has the rest.

use oware_engine::coach::Idea;

use crate::{
    drills::{Choice, Ending, Topic},
    route::split,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Destination {
    /// The choice of a rating to play against.
    Equal,
    Trainer(Choice),
    /// The choice of an idea to train.
    Ideas,
    Mistakes,
    /// A lesson and a step in it. The example is step 0.
    Course(Topic, usize),
    Endings,
    Ending(Ending),
    /// The rest of the address holds the [`Task`](crate::study::Task).
    Task,
    NewFriend,
    /// The rest of the address holds the game.
    Friend,
}

impl Destination {
    pub(crate) const EQUAL: &str = "#/opponents/equal";

    pub fn read(hash: &str) -> Option<Destination> {
        let topic = |id: &str| Topic::all().find(|it| it.id() == id);
        let ending = |number: &str| Ending::numbered(number.parse().ok()?);
        Some(match split(hash).0.split('/').collect::<Vec<_>>()[..] {
            ["opponents", "equal"] => Destination::Equal,
            ["train"] => Destination::Trainer(Choice::Any),
            ["train", "ideas"] => Destination::Ideas,
            ["train", name] => Destination::Trainer(
                Idea::with_id(name).map(Choice::Idea).or(name.parse().ok().map(Choice::Number))?,
            ),
            ["mistakes"] => Destination::Mistakes,
            ["learn", id] => Destination::Course(topic(id)?, 0),
            ["learn", id, step] => Destination::Course(
                topic(id)?,
                step.parse().ok().filter(|&it| it <= Topic::EXERCISES)?,
            ),
            ["friend", "new"] => Destination::NewFriend,
            ["friend", ..] => Destination::Friend,
            ["task"] => Destination::Task,
            ["endings"] => Destination::Endings,
            ["endings", number] => Destination::Ending(ending(number)?),
            ["endings", number, "swapped"] => Destination::Ending(ending(number)?.swapped()),
            _ => return None,
        })
    }

    pub fn hash(self) -> String {
        match self {
            Destination::Equal => Destination::EQUAL.into(),
            Destination::Trainer(Choice::Any) => "#/train".into(),
            Destination::Trainer(Choice::Idea(idea)) => format!("#/train/{}", idea.id()),
            Destination::Trainer(Choice::Number(number)) => format!("#/train/{number}"),
            Destination::Ideas => "#/train/ideas".into(),
            Destination::Mistakes => "#/mistakes".into(),
            Destination::Course(topic, 0) => format!("#/learn/{}", topic.id()),
            Destination::Course(topic, step) => format!("#/learn/{}/{step}", topic.id()),
            Destination::NewFriend | Destination::Friend => "#/friend/new".into(),
            Destination::Task => "#/task".into(),
            Destination::Endings => "#/endings".into(),
            Destination::Ending(it) if it.is_swapped() => {
                format!("#/endings/{}/swapped", it.number)
            }
            Destination::Ending(it) => format!("#/endings/{}", it.number),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn addresses_read_back_and_bad_ones_do_not() {
        let good = "opponents/equal train train/7 train/bait train/ideas mistakes learn/draws \
            learn/chain/5 endings endings/40 endings/1/swapped";
        for hash in good.split(' ').map(|path| format!("#/{path}")) {
            assert_eq!(Destination::read(&hash).map(Destination::hash), Some(hash));
        }
        for path in ["train/-1", "train/99999", "train/é", "learn/3", "learn/bait/6", "endings/0"]
        {
            assert_eq!(Destination::read(path), None);
        }
    }
}
