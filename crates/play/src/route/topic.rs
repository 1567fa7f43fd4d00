use oware_engine::coach::Idea;

/// What a lesson is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    /// One of the first lessons, counted from 1.
    Rule(u8),
    /// The last of the rules: repetition, and the drawn game.
    Draws,
    Opening,
    Idea(Idea),
}

impl Topic {
    pub const LAST_RULE: Topic = Topic::Rule(7);

    /// In the order that they are taught.
    pub fn all() -> impl Iterator<Item = Topic> {
        let (first, rest) = Idea::ALL.split_at(3);
        let ideas = |ideas: &[Idea]| Vec::from_iter(ideas.iter().copied().map(Topic::Idea));
        let course = [vec![Topic::Draws], ideas(first), vec![Topic::Opening], ideas(rest)];
        (1..=7).map(Topic::Rule).chain(course.into_iter().flatten())
    }

    /// The same in every language.
    pub fn id(self) -> String {
        match self {
            Topic::Rule(number) => number.to_string(),
            Topic::Draws => "draws".into(),
            Topic::Opening => "opening".into(),
            Topic::Idea(idea) => idea.id().into(),
        }
    }

    /// Three lessons have a number as well as a name.
    pub fn with_id(id: &str) -> Option<Topic> {
        match id {
            "8" => Some(Topic::Idea(Idea::ExposedHouse)),
            "9" => Some(Topic::Idea(Idea::YourBigHouse)),
            "10" => Some(Topic::Idea(Idea::WaitingMoves)),
            _ => Topic::all().find(|it| it.id() == id),
        }
    }
}
