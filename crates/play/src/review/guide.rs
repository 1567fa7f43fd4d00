//! The guide, which teaches during a game. What it says follows from the game alone: a rule is
//! given until the player has used it, and less is said with each capture that they find.

use oware_engine::coach::{Claim, Fact, Move, tactics::BIG_HOUSE};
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

pub struct Guide;

impl Commentator for Guide {
    fn comment(&self, played: &Match, counsel: Counsel, cx: &Context) -> Comment {
        let game = played.game();
        let point = |claim: Option<Claim>, lead: String| {
            let advice = Status::new(join(&[lead, claims::tell(&claim)]), Tone::Hint);
            Comment { advice: Some(advice), claim, ..Comment::default() }
        };
        let comment = match counsel {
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
        let ply = shown.moves().collect::<Vec<_>>().iter().rposition(|it| it.side() == you)?;
        let last = Move::last(shown.until(ply + 1)).filter(|it| is_own_idea(played, &it.sowing))?;
        let key = match last.deed().fact {
            Fact::Captures(_) => "guide.well-spotted",
            Fact::Trades(ours, reply) if ours.seeds > reply.seeds => "guide.well-spotted",
            _ if last.parries().is_some() => "guide.well-defended",
            _ => return None,
        };
        Some(Status::new(say!(key), Tone::Good))
    }

    fn light(&self, comment: &Comment, showing: &mut Showing) {
        showing.rings.extend(comment.prizes.iter().map(|&it| (it, Ring::Prize)));
        if let Some(claim) = &comment.claim {
            showing.light(claim, claim.house.side());
        }
    }
}

/// A beginner is not asked to follow a line of three moves.
fn plainly(it: Move) -> Claim {
    let virtue = it.virtue();
    if let Fact::Prepares(_) = virtue.fact { it.deed() } else { virtue }
}

/// A question whose answer is this move.
fn ask(played: &Match, house: House) -> Option<Comment> {
    let (game, it) = (played.game(), Move::new(played.game(), house)?);
    let finds =
        played.own_moves().filter(|it| it.captured() > 0 && is_own_idea(played, it)).count();
    if finds >= CAN_PLAY {
        return None;
    }
    let has = |test: &dyn Fn(&Sowing) -> bool| played.own_moves().any(test);
    let (mut target, mut claim, mut wait) = (None, None, TO_ANSWER_MILLIS);
    let words = match (it.sowing.captures().count(), it.parries()) {
        // The board's own words give this rule, and the choice.
        _ if game.position().must_feed() => String::new(),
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
            let is_new = !has(&|it| {
                Move::new(&Game::new(it.before()), it.origin())
                    .is_some_and(|it| it.parries().is_some())
            });
            claim = Some(Fact::Faces(threat).of(house));
            join(&[if is_new { say!("guide.danger") } else { String::new() }, claims::tell(&claim)])
        }
        _ if played.own_moves().count() == 1 => say!("guide.capture"),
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

/// Between people it gives the rules, one a turn and then as they come up, and never a move.
fn rule(played: &Match) -> Comment {
    let sowings = played.game().sowings();
    let is_first = |test: fn(&Sowing) -> bool| {
        sowings.iter().position(test).is_some_and(|at| at + 2 >= sowings.len())
    };
    let key = match played.own_moves().count() {
        _ if played.game().position().must_feed() => None,
        0 => Some("guide.sow"),
        1 => Some("guide.capture"),
        2 => Some("guide.danger"),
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
    let (side, landing) = (last.origin().side(), last.landing());
    let is_first = last.captured() > 0
        && !earlier.iter().any(|it| it.origin().side() == side && it.captured() > 0);
    is_first.then(|| {
        say!("guide.lost", who = played.players.who(side), n = last.sown(landing), house = landing)
    })
}

/// Whether the guide was there, and had not given the move away.
fn is_own_idea(played: &Match, sowing: &Sowing) -> bool {
    played.guide.as_ref().is_some_and(|it| !it.told.contains(&sowing.before()))
}

fn laps(sowing: &Sowing) -> bool {
    sowing.before().seeds(sowing.origin()) >= BIG_HOUSE
}
