//! A game as the history keeps it.

use oware_rules::{Game, Position, Rules, Side, record::Record};
use serde::{Deserialize, Serialize};

use super::{clock::Clock, is_default, matches::Match};
use crate::{
    Context, Day, Route, Venue,
    board::{Player, Players, Stop, Verdict, headline, opponents},
    route::Home,
    say,
    words::{DateStyle, date},
};

// Empty fields are not written, so a list never grows by being saved again: deleting from it must
// work in a full store.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Finished {
    pub(super) seed: u32,
    /// Tells apart the games that parted from one seed. Without it, the seed serves.
    #[serde(skip_serializing_if = "is_default")]
    pub(super) id: Option<u32>,
    pub day: Day,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) millis: Option<u64>,
    pub venue: Venue,
    pub players: Players,
    /// Unless it is the usual one for the side that moved first.
    #[serde(skip_serializing_if = "is_default")]
    start: Option<Position>,
    /// Kept as text, so that listing games never means replaying them.
    pub(crate) moves: String,
    /// South's. It follows from the moves, but filtering thousands of games cannot wait for that.
    #[serde(skip_serializing_if = "is_default")]
    verdict: Option<Verdict>,
    /// South's, once the game has been reviewed.
    #[serde(skip_serializing_if = "is_default")]
    pub accuracy: Option<u8>,
    #[serde(skip_serializing_if = "is_default")]
    pub stop: Option<Stop>,
    #[serde(skip_serializing_if = "is_default")]
    clock: Option<Clock>,
    #[serde(default, skip_serializing_if = "is_default")]
    is_rated: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) is_flipped: bool,
}

/// What a game keeps when it is undone and finished again.
pub(super) type Identity = (Venue, u32, u32);

impl Finished {
    /// As it stands now, whether or not it is over.
    pub(crate) fn of(played: &Match, cx: &Context) -> Finished {
        let (game, moves) = (played.game(), played.game().letters());
        Finished {
            seed: played.seed,
            id: Some(played.id()),
            day: cx.now.day(),
            millis: Some(cx.host.millis()),
            venue: played.venue,
            players: played.players,
            start: Some(game.start()).filter(|&it| it != usual_start(&moves)),
            moves,
            verdict: Verdict::of(game, played.stop, Side::South),
            accuracy: None,
            stop: played.stop,
            clock: played.clock.clone(),
            is_rated: played.is_rated,
            is_flipped: played.is_flipped,
        }
    }

    /// `None` if its moves are not a game, which only damage to the save can cause.
    pub fn game(&self) -> Option<Game> {
        Game::replay(self.start(), &self.moves).ok()
    }

    /// The reader's. `None` if both sides were played on this device.
    pub fn verdict(&self) -> Option<Verdict> {
        let souths = self.verdict.or_else(|| Verdict::of(&self.game()?, self.stop, Side::South))?;
        Some(if self.players.you()? == Side::South { souths } else { souths.opposite() })
    }

    pub fn rules(&self) -> Rules {
        self.start().rules()
    }

    pub fn id(&self) -> u32 {
        self.id.unwrap_or(self.seed)
    }

    /// Its review.
    pub fn route(&self) -> Option<Route> {
        Some(Route::to_look_at(&self.game()?, Home { own: Some(self.id()), ..Home::default() }))
    }

    /// Who won.
    pub fn headline(&self) -> String {
        let result = self.game().and_then(|game| headline(&game, self.stop, self.players));
        result.unwrap_or_else(|| say!("games.unreadable"))
    }

    /// Where, against whom and when.
    pub fn details(&self) -> String {
        let (venue, date) = (self.venue.name(), date(self.day, DateStyle::WithYear));
        let [south, north] = Side::BOTH.map(|side| self.players.name(side));
        let details = match (self.players.waited_for(), self.players.opponent()) {
            (_, Some(ata)) if self.venue == Venue::Ata => {
                say!("games.equal", name = north, rating = ata.rating().to_string(), date = date)
            }
            (Some(side), _) => {
                say!("games.against", mode = venue, name = self.players.name(side), date = date)
            }
            _ if self.players == Players::TWO_PEOPLE => {
                say!("games.between", mode = venue, date = date)
            }
            _ => say!(
                "games.between",
                mode = say!("games.pair", south = south, north = north),
                date = date
            ),
        };
        let more = [
            (self.rules() != Rules::Abapa).then(|| self.rules().name().into()),
            self.is_rated.then(|| say!("games.rated")),
            (self.stop == Some(Stop::Agreed)).then(|| say!("games.agreed")),
            self.clock.as_ref().map(|it| it.control().text()),
        ];
        more.into_iter()
            .flatten()
            .fold(details, |details, more| say!("games.more", details = details, more = more))
    }

    /// Its tags are the same in every language.
    pub fn record(&self) -> Option<Record> {
        let game = self.game()?;
        let name = |side: Side| match self.players[side] {
            Player::Computer(opponent) => opponents::name(opponent).into(),
            player if !player.name().is_empty() => player.name().into(),
            _ if self.players.opponent().is_some() => "Player".into(),
            _ => ["South", "North"][side as usize].to_string(),
        };
        let events = ["Campaign", "Practice", "Two players", "Against Ata", "By link", "Live"];
        let mut tags = Vec::from([
            (
                "Event",
                if self.is_rated { "Rated game" } else { events[self.venue as usize] }.to_string(),
            ),
            ("Date", self.day.to_string().replace('-', ".")),
            ("South", name(Side::South)),
            ("North", name(Side::North)),
        ]);
        if let Some((termination, result)) = self.stop.map(|it| it.tags(&game)) {
            tags.extend([("Result", result), ("Termination", termination.into())]);
        }
        let mut comments = Vec::new();
        if let Some(clock) = &self.clock {
            let [south, north] = Side::BOTH.map(|side| {
                format!(
                    "{}+{}",
                    60 * u32::from(clock.control().minutes(side)),
                    clock.control().seconds()
                )
            });
            tags.push(("TimeControl", south.clone()));
            tags.extend((north != south).then_some(("NorthTimeControl", north)));
            let reading =
                |it: u32| format!("[%clk {}:{:02}:{:02}]", it / 3_600, it / 60 % 60, it % 60);
            comments
                .extend((1..=game.plies()).zip(clock.times().iter().map(|it| reading(it / 1_000))));
        }
        let tags = tags.into_iter().map(|(name, value)| (name.into(), value)).collect();
        Some(Record { game, tags, comments })
    }

    pub(crate) fn is(&self, game: &Game) -> bool {
        self.moves.chars().eq(game.moves().map(char::from)) && self.start() == game.start()
    }

    pub(super) fn identity(&self) -> Identity {
        (self.venue, self.seed, self.id())
    }

    /// When it ended, in milliseconds. The history is in this order.
    pub(super) fn time(&self) -> u64 {
        self.millis.unwrap_or(u64::try_from(self.day.0).unwrap_or(0) * 86_400_000)
    }

    pub(super) fn start(&self) -> Position {
        self.start.unwrap_or_else(|| usual_start(&self.moves))
    }
}

fn usual_start(moves: &str) -> Position {
    Position::opening(if moves.starts_with(char::is_lowercase) { Side::North } else { Side::South })
}
