use crate::say;

/// The five places that every screen belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Place {
    Play,
    Train,
    Learn,
    Study,
    You,
}

impl Place {
    pub const ALL: [Place; 5] = [Place::Play, Place::Train, Place::Learn, Place::Study, Place::You];

    /// The same in every language.
    pub fn id(self) -> &'static str {
        ["play", "train", "learn", "study", "you"][self as usize]
    }

    pub fn name(self) -> String {
        say!(&format!("place.{}", self.id()))
    }

    /// The address of its first screen.
    pub fn hash(self) -> &'static str {
        ["#/opponents", "#/training", "#/learn", "#/games", "#/you"][self as usize]
    }

    /// The place whose first screen this address is.
    pub fn at(hash: &str) -> Option<Place> {
        let path = |hash| crate::route::split(hash).0;
        Place::ALL.into_iter().find(|place| path(place.hash()) == path(hash))
    }
}
