//! What the address of a review, an analysis or a task says. Its moves and its tree are read only
//! when they are asked for, so a first game does not wait for the reader of records.

use std::fmt;

use base64ct::{Base64UrlUnpadded, Encoding};
use oware_engine::Rung;
use oware_rules::{
    Game, House, Position, Rules, Side,
    record::{self, Cause, Record, RecordError},
    tree::Tree,
};

/// Every browser's address holds this much.
const LONGEST_TREE: usize = 60_000;
/// Without it, a link that was cut short between two moves would pass for a shorter one.
const END: &str = "\n*";

/// `Display` writes it with its `?`, unless it is empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Query {
    /// It names the rules too, unless they are Abapa's.
    pub fen: Option<String>,
    pub moves: Option<String>,
    pub ply: Option<usize>,
    /// Brief OGN, in base 64 so that no messenger can spoil it.
    pub tree: Option<String>,
    pub home: Home,
    /// The moves are a line that the study does not have yet.
    pub is_new_line: bool,
    /// The side whose row is nearest.
    pub side: Option<Side>,
    pub is_engine_off: bool,
    pub level: Option<Rung>,
    pub is_engines_view: bool,
}

/// Where a tree is to be found on this device. An address names that, and never gains the notes,
/// since a browser's history keeps every address and may send it elsewhere.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Home {
    /// The player's game that it began as, which gives it its players.
    pub own: Option<u32>,
    /// A study's id, and a game in it.
    pub study: Option<(u32, usize)>,
    /// This tab holds it under this number, and has more of it than any study.
    pub held: Option<u32>,
    /// Its place among the games that have been imported.
    pub import: Option<usize>,
}

impl Query {
    pub fn of(game: &Game) -> Query {
        Query {
            fen: (game.start() != Position::START).then(|| format!("{:#}", game.start())),
            moves: (game.plies() > 0).then(|| game.letters()),
            ..Query::default()
        }
    }

    /// After this many of the game's moves.
    pub fn at(game: &Game, plies: usize) -> Query {
        Query { ply: (plies != game.plies()).then_some(plies), ..Query::of(game) }
    }

    pub fn with_tree(self, tree: &Tree) -> Query {
        let packed = Base64UrlUnpadded::encode_string(format!("{tree:#}{END}").as_bytes());
        Query { tree: Some(packed), ..self }
    }

    pub fn game(&self) -> Result<Game, RecordError> {
        self.game_by(record::read)
    }

    pub fn game_by(
        &self,
        read: fn(&[u8]) -> Result<Vec<Record>, RecordError>,
    ) -> Result<Game, RecordError> {
        let start: Option<Position> = (self.fen.as_deref().map(str::parse).transpose())
            .map_err(|error| RecordError { game: 1, cause: Cause::Position(error) })?;
        let Some(moves) = &self.moves else { return Ok(start.map(Game::new).unwrap_or_default()) };
        // Moves that do not alternate could spell a word.
        let is_bare = start.is_some_and(|it| it.rules() != Rules::Abapa)
            && moves.chars().all(|it| House::from_letter(it).is_some());
        let moves = if is_bare { moves.replace("", " ") } else { moves.clone() };
        let text =
            format!("{} {moves}", start.map(|start| format!("{start:#}")).unwrap_or_default());
        Ok(read(text.as_bytes())?.swap_remove(0).game)
    }

    /// `None` if it has no tree, or a spoilt one.
    pub fn unpack(&self) -> Option<Tree> {
        let packed = self.tree.as_ref().filter(|it| it.len() <= LONGEST_TREE)?;
        let text = String::from_utf8(Base64UrlUnpadded::decode_vec(packed).ok()?).ok()?;
        text.strip_suffix(END)?.parse().ok()
    }

    /// Whether it has a tree that was cut short or altered.
    pub fn is_spoilt(&self) -> bool {
        self.tree.is_some() && self.unpack().is_none()
    }

    pub(super) fn is_step_from(&self, old: &Query) -> bool {
        let board = |it: &Query| Query { moves: None, ply: None, ..it.clone() };
        board(self) == board(old)
    }

    pub(super) fn parse(query: &str) -> Query {
        let fields = Vec::from_iter(form_urlencoded::parse(query.as_bytes()));
        let field = |name: &str| fields.iter().rfind(|it| it.0 == name).map(|it| &*it.1);
        let text = |name: &str| field(name).map(str::trim).filter(|it| !it.is_empty());
        let number = |name| text(name)?.parse::<u32>().ok();
        let place = |name| number(name).map(|it| it as usize);
        Query {
            fen: text("fen").map(String::from),
            moves: text("moves").map(String::from),
            ply: place("ply"),
            tree: field("tree").map(String::from),
            home: Home {
                own: number("own"),
                study: number("study").map(|id| (id, place("game").unwrap_or(0))),
                held: number("held"),
                import: place("import"),
            },
            is_new_line: text("line") == Some("new"),
            side: Side::BOTH.into_iter().find(|&it| text("side") == Some(side_name(it))),
            is_engine_off: text("engine") == Some("off"),
            level: number("level").and_then(|it| Rung::new(it.try_into().ok()?)),
            is_engines_view: text("view") == Some("engine"),
        }
    }
}

impl fmt::Display for Query {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Home { own, study, held, import } = self.home;
        let fields = [
            ("fen", self.fen.clone()),
            ("moves", self.moves.clone()),
            ("level", self.level.map(|it| it.number().to_string())),
            ("ply", self.ply.map(|it| it.to_string())),
            ("own", own.map(|it| it.to_string())),
            ("study", study.map(|it| it.0.to_string())),
            ("game", study.map(|it| it.1.to_string())),
            ("line", self.is_new_line.then(|| "new".into())),
            ("held", held.map(|it| it.to_string())),
            ("import", import.map(|it| it.to_string())),
            ("tree", self.tree.clone()),
            ("side", self.side.map(|it| side_name(it).into())),
            ("engine", self.is_engine_off.then(|| "off".into())),
            ("view", self.is_engines_view.then(|| "engine".into())),
        ];
        let given = fields.into_iter().filter_map(|(name, value)| Some((name, value?)));
        let text = form_urlencoded::Serializer::new(String::new()).extend_pairs(given).finish();
        if text.is_empty() { Ok(()) } else { write!(f, "?{text}") }
    }
}

fn side_name(side: Side) -> &'static str {
    ["south", "north"][side as usize]
}
