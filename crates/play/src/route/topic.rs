use oware_engine::coach::Idea;
use oware_rules::Rules;

/// What a lesson is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    /// One of a rule set's first lessons, counted from 1.
    Rule(Rules, u8),
    /// The last of the rules: repetition, and the drawn game.
    Draws,
    Opening,
    Idea(Idea),
}

impl Topic {
    /// The lessons on a set's rules.
    pub fn rules(rules: Rules) -> impl Iterator<Item = Topic> {
        (1..=[7, 4, 3][rules.index()]).map(move |number| Topic::Rule(rules.set(), number))
    }

    /// The set whose game it leads into, if it is the last on that set's rules.
    pub fn ends_rules(self) -> Option<Rules> {
        Rules::SETS.into_iter().find(|&it| Topic::rules(it).last() == Some(self))
    }

    /// Abapa's, and then those of the other sets.
    pub fn of_every_set() -> impl Iterator<Item = Topic> {
        Topic::all().chain(Rules::SETS.into_iter().skip(1).flat_map(Topic::rules))
    }

    /// Abapa's, in the order that they are taught.
    pub fn all() -> impl Iterator<Item = Topic> {
        let (first, rest) = Idea::ALL.split_at(3);
        let ideas = |ideas: &[Idea]| Vec::from_iter(ideas.iter().copied().map(Topic::Idea));
        let course = [vec![Topic::Draws], ideas(first), vec![Topic::Opening], ideas(rest)];
        Topic::rules(Rules::Abapa).chain(course.into_iter().flatten())
    }

    /// The same in every language.
    pub fn id(self) -> String {
        match self {
            Topic::Rule(Rules::Abapa, number) => number.to_string(),
            Topic::Rule(rules, number) => format!("{}-{number}", rules.id()),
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
            _ => Topic::of_every_set().find(|it| it.id() == id),
        }
    }
}
