//! Whatever a player brings to be opened: text, a link, files, or a zip of them.

use oware_rules::{
    Game, House, IllegalMove, ReplayError,
    record::{self, Cause, Record, RecordError},
    tree::Tree,
};

use super::{clutter, zip::unzip};
use crate::{Route, route::Query, store::Backup};

/// The most that is read at once, after unpacking. It holds an export of 20,000 games.
pub const MAX_BYTES: usize = 16 << 20;

/// More lines than the longest link that is offered could be wrapped over.
const MOST_WRAPS: usize = 200;

/// What a sentence may put after a link.
const TRAILING: [char; 7] = [' ', '.', ',', ')', '>', '"', '”'];

/// What to do with moves that come after the end of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Overrun {
    Refuse,
    LeaveOut,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Imported {
    /// One or more.
    Games(Vec<Tree>),
    /// A review, an analysis, a task or a game by link.
    Link(Route),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    Record(RecordError),
    /// It is a backup, which is restored rather than opened.
    Backup,
    BrokenZip,
    /// It is over [`MAX_BYTES`].
    TooBig,
    LinkWithoutGame,
    /// Its lines and notes were cut short or altered.
    SpoiltLink,
    /// The browser could not hand the file over.
    Unreadable,
}

impl Refusal {
    /// Whether [`Overrun::LeaveOut`] would get past it.
    pub fn is_overrun(&self) -> bool {
        let Refusal::Record(RecordError { cause: Cause::Move(error), .. }) = self else {
            return false;
        };
        matches!(error, ReplayError::Illegal { reason: IllegalMove::GameOver, .. })
    }
}

/// Reads a record, a position, or a link from any site, with or without its `http`.
pub fn read_text(text: &str, overrun: Overrun) -> Result<Imported, Refusal> {
    // Of several messages that are pasted together, the last has the game as it stands.
    let (before, link) = text.split_at(text.rfind("#/").unwrap_or(text.len()));
    // A record's tags and comments may quote a link, and a message's time may be in brackets.
    let is_quoted = text.contains("\"]") || before.contains('{');
    let is_link = !is_quoted && (!link.is_empty() || text.trim_start().starts_with("http"));
    match read_file(text.as_bytes(), overrun) {
        Ok(games) => return Ok(Imported::Games(games)),
        Err(refusal) if !is_link || refusal == Refusal::Backup => return Err(refusal),
        Err(_) => {}
    }
    let mut lines = link.trim_start_matches('#').lines().map(str::trim);
    if link.starts_with("#/friend/") {
        return Ok(Imported::Link(Route::parse(lines.next().unwrap_or_default())));
    } else if link.contains("tree=") {
        // Mail wraps a long link, and only the right lines put together make a whole tree.
        let mut hash = String::from("#");
        let whole = lines.take(MOST_WRAPS).find_map(|line| {
            hash += line.split(' ').next().unwrap_or_default().trim_end_matches(TRAILING);
            Some(Route::parse(&hash)).filter(|it| it.query().and_then(Query::unpack).is_some())
        });
        return whole.map(Imported::Link).ok_or(Refusal::SpoiltLink);
    }
    // Mail wraps a long link.
    let goes_on = |line: &&str| {
        let is_letter = |c| House::from_letter(c).is_some();
        let is_query = line.contains('=') && !line.contains([' ', '/']);
        is_query || !line.is_empty() && line.trim_end_matches(TRAILING).chars().all(is_letter)
    };
    let first = lines.next().unwrap_or_default();
    // A link has no spaces, so anything after one is the rest of the message.
    let hash: String = match first.split_once(' ') {
        Some((link, _)) => link.into(),
        None => [first].into_iter().chain(lines.take_while(goes_on)).collect(),
    };
    let mut route = Route::parse(&hash);
    let (Route::Review(query) | Route::Analysis(query)) = &mut route else {
        return Err(Refusal::LinkWithoutGame);
    };
    let read = if overrun == Overrun::Refuse { record::read } else { record::read_to_the_end };
    let game = query.game_by(read).map_err(Refusal::Record)?;
    if game == Game::default() && query.fen.is_none() {
        return Err(Refusal::LinkWithoutGame);
    }
    // Whatever it says of studies and games is about the sender's device.
    *query = Query { moves: Query::of(&game).moves, home: Default::default(), ..query.clone() };
    Ok(Imported::Link(route))
}

/// Reads files, given as names and contents. A refusal comes with the name of the file at fault.
pub fn read_files(
    files: &[(String, Vec<u8>)],
    overrun: Overrun,
) -> Result<Vec<Tree>, (String, Refusal)> {
    let (mut records, mut room) = (Vec::new(), MAX_BYTES);
    for (name, bytes) in files {
        let refuse = |refusal| (name.clone(), refusal);
        if !(bytes.starts_with(b"PK") && bytes.get(2).is_some_and(u8::is_ascii_control)) {
            room = room.checked_sub(bytes.len()).ok_or(refuse(Refusal::TooBig))?;
            records.extend(read_file(bytes, overrun).map_err(refuse)?);
            continue;
        } else if bytes.len() > MAX_BYTES {
            return Err(refuse(Refusal::TooBig));
        }
        let inner = unzip(bytes, room, clutter::may_be_record).ok_or(refuse(Refusal::BrokenZip))?;
        let size = inner.iter().map(|(_, bytes)| bytes.len()).sum();
        room = room.checked_sub(size).ok_or(refuse(Refusal::TooBig))?;
        let before = records.len();
        for (name, bytes) in inner {
            match read_file(&bytes, overrun) {
                Ok(games) => records.extend(games),
                Err(_) if clutter::is_read_me(&name) => {}
                Err(refusal) => return Err((name, refusal)),
            }
        }
        if records.len() == before {
            return Err(refuse(Refusal::Record(RecordError { game: 1, cause: Cause::Empty })));
        }
    }
    Ok(records)
}

fn read_file(bytes: &[u8], overrun: Overrun) -> Result<Vec<Tree>, Refusal> {
    if Backup::is_one(bytes) {
        return Err(Refusal::Backup);
    }
    let read =
        if overrun == Overrun::Refuse { record::read_trees } else { record::read_trees_to_the_end };
    read(bytes).map_err(Refusal::Record)
}

/// A name for a game's file, without its ending: the date and the players, or else the opening.
pub fn file_name(record: &Record) -> String {
    let players = record.tag("South").zip(record.tag("North"));
    let about = match players {
        Some((south, north)) => format!("{south} v {north}"),
        None if record.game.plies() == 0 => record.game.start().to_string(),
        None => record.game.letters().chars().take(12).collect(),
    };
    plain_name(&format!("{} {about}", record.tag("Date").unwrap_or_default()))
}

/// Words as a file's name that any system takes.
pub fn plain_name(words: &str) -> String {
    let name = format!("oware {words}");
    let words = name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join("-").chars().take(80).collect()
}
