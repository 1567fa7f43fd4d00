//! The guide, which teaches during a game. What it says follows from the game alone: a rule is
//! given until the player has used it, and less is said with each capture that they find.

use oware_engine::coach::{Claim, Fact, Move, tactics::BIG_HOUSE};
use oware_engine::{Hint, Proof};
use oware_rules::{Game, House, Sowing};

use crate::{
    Context,
    board::{Ring, Showing, Status, Tone, claims, sentences},
    exercise::welcome,
    game::{Comment, Commentator, Counsel, matches::Match},
    say,
    words::join,
};

/// After this many finds it no longer points at the house, and after that many it only listens.
const CAN_COUNT: usize = 2;
const CAN_PLAY: usize = 4;
/// How long it waits with a question, and with a move that is not worth one.
const TO_ANSWER_MILLIS: u32 = 8_000;
const TO_CHOOSE_MILLIS: u32 = 2_500;

/// Each set's rules, one for each of a player's first turns.
const BASICS: [&[&str]; 3] = [
    &["guide.sow", "guide.capture", "guide.danger"],
    &["guide.sow", "guide.relay", "guide.four", "guide.owner", "guide.rounds"],
    &["guide.sow", "guide.capture", "guide.single", "guide.danger"],
];

pub struct Guide;

impl Commentator for Guide {
    fn comment(&self, played: &Match, counsel: Counsel, cx: &Context) -> Comment {
        let game = played.game();
        let point = |claim: Option<Claim>, lead: String| {
            let advice = Status::new(join(&[lead, claims::tell(&claim)]), Tone::Hint);
            Comment { advice: Some(advice), claim, ..Comment::default() }
        };
        let comment = match counsel {
            // That it holds out longest is the whole reason.
            Counsel::Hinted(hint @ Hint { proof: Some(Proof::Lost { .. }), .. }) => {
                point(None, sentences::hint(hint))
            }
            Counsel::Hinted(hint) => point(claims::virtue(game, hint.house), sentences::hint(hint)),
            Counsel::Told(house) => point(Move::new(game, house).map(plainly), say!("guide.try")),
            Counsel::Asked(house) => ask(played, house).unwrap_or_default(),
            Counsel::None if played.players.opponent().is_none() && welcome::is_stranger(cx) => {
                return rule(played);
            }
            Counsel::None => Comment::default(),
        };
        Comment { news: news(played).filter(|_| played.is_guided(cx)), ..comment }
    }

    fn praise(&self, played: &Match, shown: &Game) -> Option<Status> {
        let you = played.players.you()?;
        let ply = shown.sowings().iter().rposition(|it| it.mover() == you)?;
        let last = Move::last(shown.until(ply + 1)).filter(|it| is_own_idea(played, &it.sowing))?;
        let key = match last.deed().fact {
            Fact::Captures(it) | Fact::GoesAgain(it) if it.net(you) > 0 => "guide.well-spotted",
            Fact::Trades(ours, reply) if ours.net(you) + reply.net(you) > 0 => "guide.well-spotted",
            _ if last.sowing.net() < 0 => return None,
            _ if last.parries().is_some() => "guide.well-defended",
            _ => return None,
        };
        Some(Status {
            news: sentences::played(&last.sowing, played.players),
            ..Status::new(say!(key), Tone::Good)
        })
    }

    fn light(&self, comment: &Comment, showing: &mut Showing) {
        showing.rings.extend(comment.prizes.iter().map(|&it| (it, Ring::Prize)));
        if let Some(claim) = &comment.claim {
            showing.light(claim, showing.game.position().turn());
        }
    }
}

/// A beginner is not asked to follow a line of three moves.
fn plainly(it: Move) -> Claim {
    let merit = it.merit();
    if let Fact::Prepares(_) = merit.fact { it.deed() } else { merit }
}

/// A question whose answer is this move.
fn ask(played: &Match, house: House) -> Option<Comment> {
    let (game, it) = (played.game(), Move::new(played.game(), house)?);
    let finds =
        played.own_moves().filter(|it| it.captured() > 0 && is_own_idea(played, it)).count();
    // Fours are so common that many are made by luck.
    let finds = if game.rules().has_rounds() { finds / 4 } else { finds };
    if finds >= CAN_PLAY {
        return None;
    }
    let has = |test: &dyn Fn(&Sowing) -> bool| played.own_moves().any(test);
    let (mut target, mut claim, mut wait) = (None, None, TO_ANSWER_MILLIS);
    let words = match (it.sowing.captures().count(), it.parries()) {
        // The board's own words give this rule, and the choice.
        _ if game.position().must_feed() => String::new(),
        _ if game.rules().has_rounds()
            && let Some(key) = basic(played) =>
        {
            say!(key)
        }
        (1.., _) if game.rules().has_rounds() => {
            target = (finds < CAN_COUNT).then_some(it.sowing.landing());
            say!("guide.where")
        }
        (houses @ 1.., _) => {
            let landing = it.sowing.landing();
            let rule = match houses > 1 && !has(&|it| it.captures().count() > 1) {
                _ if !has(&|it| it.captured() > 0) => Some(say!("guide.capture")),
                _ if laps(&it.sowing) && !has(&laps) => Some(say!("guide.lap")),
                is_new => is_new.then(|| say!("guide.chain")),
            };
            target = (finds < CAN_COUNT || rule.is_some()).then_some(landing);
            let question =
                target.map_or_else(|| say!("guide.where"), |it| say!("guide.which", house = it));
            join(&[rule.unwrap_or_default(), question])
        }
        (_, Some(threat)) => {
            let is_new = !game.rules().has_rounds()
                && !has(&|it| {
                    Move::new(&Game::new(it.before()), it.origin())
                        .is_some_and(|it| it.parries().is_some())
                });
            claim = Some(Fact::Faces(threat).of(house));
            join(&[if is_new { say!("guide.danger") } else { String::new() }, claims::tell(&claim)])
        }
        _ if let Some(key) = basic(played).filter(|&it| it != "guide.danger") => say!(key),
        _ if laps(&it.sowing) && !has(&laps) => say!("guide.lap"),
        _ => {
            wait = if finds < CAN_COUNT { TO_CHOOSE_MILLIS } else { TO_ANSWER_MILLIS };
            String::new()
        }
    };
    let advice = (!words.is_empty()).then(|| Status::new(words, Tone::Hint));
    let prizes = it.sowing.captures().filter(|_| target.is_some()).collect();
    Some(Comment { advice, claim, prizes, patience_millis: Some(wait), news: None })
}

fn basic(played: &Match) -> Option<&'static str> {
    BASICS[played.game().rules().index()].get(played.own_moves().count()).copied()
}

/// Between people it gives the rules, one a turn and then as they come up, and never a move.
fn rule(played: &Match) -> Comment {
    let sowings = played.game().sowings();
    let is_first = |test: fn(&Sowing) -> bool| {
        sowings.iter().position(test).is_some_and(|at| at + 2 >= sowings.len())
    };
    let key = match basic(played) {
        _ if played.game().position().must_feed() => None,
        key if key.is_some() || played.game().rules().has_rounds() => key,
        _ if is_first(|it| it.captures().count() > 1) => Some("guide.chain"),
        _ => is_first(laps).then_some("guide.lap"),
    };
    let advice = key.map(|key| {
        Status::new(
            join(&[say!("status.turn", who = crate::words::Value::You), say!(key)]),
            Tone::Hint,
        )
    });
    Comment { advice, ..Comment::default() }
}

/// The opponent's first capture is explained.
fn news(played: &Match) -> Option<String> {
    let (last, earlier) = played.game().sowings().split_last()?;
    let (side, landing) = (last.mover(), last.landing());
    let is_first = last.captured() > 0
        && !last.before().rules().has_rounds()
        && played.players.is_you(!side)
        && !earlier.iter().any(|it| it.mover() == side && it.captured() > 0);
    is_first.then(|| {
        say!("guide.lost", who = played.players.who(side), n = last.sown(landing), house = landing)
    })
}

/// Whether the guide was there, and had not given the move away.
fn is_own_idea(played: &Match, sowing: &Sowing) -> bool {
    played.guide.as_ref().is_some_and(|it| !it.told.contains(&sowing.before()))
}

fn laps(sowing: &Sowing) -> bool {
    sowing.before().seeds(sowing.origin()) >= BIG_HOUSE && !sowing.before().rules().has_rounds()
}
