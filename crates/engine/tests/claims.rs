//! Whatever the coach claims is true.

#[path = "common/plain.rs"]
mod plain;

use std::{collections::HashSet, mem::discriminant};

use oorandom::Rand32;
use oware_engine::{
    Opponent, Rung,
    ananse::Ananse,
    coach::{
        Claim, Coaching, Contrast, Fact, Move, PlayOut, Reason, level::style_for, story::Event,
    },
    random_opening,
};
use oware_rules::{Game, House, Position, Rules, Side};
use plain::{after, holds, most};

fn play_on(mut game: Game, plies: usize, choose: impl Fn(&Game) -> Option<House>) -> Game {
    let end = game.plies() + plies;
    while let Some(house) = choose(&game).filter(|_| game.plies() < end) {
        game = after(&game, house);
    }
    game
}

fn own_game(rules: Rules, level: Rung, seed: u64) -> Game {
    play_on(Game::under(rules), 300, |game| style_for(level, rules).choose(game, seed))
}

/// Each move's own capture is told, and so is the biggest in reply to it.
fn leaves_out_no_capture(game: &Game, contrast: &Contrast, claims: &[Claim]) -> bool {
    // A count gives the sums of whole lines.
    contrast.reason == Reason::Count
        || [contrast.played[0], contrast.better[0]].into_iter().all(|house| {
            let next = after(game, house);
            let own =
                || claims.iter().filter(|it| it.house == house).flat_map(|it| it.fact.captures());
            let is_shared = claims.iter().any(|it| matches!(it.fact, Fact::SharesLoss { .. }));
            let (taken, given) = (next.sowings()[game.plies()].captured(), most(&next));
            (taken == 0 || own().any(|it| it.house == house && it.seeds == taken))
                && (given == 0
                    || is_shared
                    || own().any(|it| it.mover != game.position().turn() && it.seeds == given))
        })
}

#[test]
fn every_claim_of_a_thousand_moments_in_each_set_is_borne_out_by_the_plain_rules() {
    assert_eq!(Rules::SETS.map(check_moments), [6, 4, 7]);
}

/// Returns how many kinds of reason were given.
fn check_moments(rules: Rules) -> usize {
    let (mut moments, mut reasons) = (0, HashSet::new());
    for (seed, level) in (1..10).flat_map(|seed| Rung::all().take(11).map(move |it| (seed, it))) {
        if moments >= 1_000 && level == Rung::FIRST {
            break;
        }
        let whole = own_game(rules, level, seed + 10 * u64::from(level.number()));
        for game in (3..whole.plies())
            .step_by(whole.plies().div_ceil(25).max(4))
            .map(|ply| whole.until(ply))
        {
            // The deeper styles are too slow to play on from every move.
            let style = style_for(level.min(Rung::TITLED[2]), rules);
            let ends = Vec::from_iter(House::all().map(|house| {
                let start = game.followed_by(&[house]);
                let seeds = (0..20).filter(|_| start.plies() > game.plies());
                Vec::from_iter(
                    seeds.map(|seed| play_on(start.clone(), 19, |it| style.choose(it, seed))),
                )
            }));
            let lines = |house: House| {
                Vec::from_iter(ends[house.index()].iter().map(|it| PlayOut::of(it, game.plies())))
            };
            for pair in
                game.legal_moves().flat_map(|one| game.legal_moves().map(move |other| [one, other]))
            {
                let Some(contrast) =
                    Contrast::of_play_outs(&game, [&lines(pair[0]), &lines(pair[1])])
                else {
                    continue;
                };
                let claims = contrast.claims(&game);
                for claim in &claims {
                    assert!(
                        holds(&game, claim, &|it| &ends[it.index()]),
                        "{} {claim:?}",
                        game.letters()
                    );
                }
                assert!(
                    leaves_out_no_capture(&game, &contrast, &claims),
                    "{} {claims:?}",
                    game.letters()
                );
                assert!(claims.len() > 1 && pair[0] != pair[1], "{} {claims:?}", game.letters());
                moments += 1;
                reasons.insert(discriminant(&contrast.reason));
            }
        }
    }
    assert!(moments >= 1_000, "{moments}");
    reasons.len()
}

#[test]
fn what_hints_lessons_and_the_engines_view_say_of_any_move_is_true() {
    let (mut rng, mut facts, mut forecasts) = (Rand32::new(8), HashSet::new(), 0);
    for (plies, rules) in
        (4..150).cycle().take(1_200).flat_map(|it| Rules::SETS.map(|rules| (it, rules)))
    {
        let game = random_opening(rules, &mut rng, plies);
        let line = |first| {
            let end =
                play_on(after(&game, first), 7, |it| Opponent::Rung(Rung::TITLED[2]).choose(it, 0));
            Vec::from_iter(end.moves().skip(game.plies()))
        };
        let moves = game.legal_moves().filter_map(|it| Move::new(&game, it));
        let mut claims = Vec::from_iter(moves.flat_map(|it| [it.act(), it.deed(), it.virtue()]));
        let parries = game
            .legal_moves()
            .filter_map(|it| Some(Fact::Faces(Move::new(&game, it)?.parries()?).of(it)));
        claims.extend(parries);
        if let [first, .., last] = Vec::from_iter(game.legal_moves())[..]
            && let Some(contrast) = Contrast::of_lines(&game, &line(first), &line(last))
        {
            assert!(
                leaves_out_no_capture(&game, &contrast, &contrast.claims(&game)),
                "{contrast:?}"
            );
            forecasts += usize::from(contrast.reason == Reason::Forecast);
            claims.extend(contrast.claims(&game));
        }
        for claim in claims {
            assert!(holds(&game, &claim, &|_| &[]), "{} {claim:?}", game.letters());
            facts.insert(discriminant(&claim.fact));
        }
    }
    assert!(facts.len() > 20 && forecasts > 20, "{} {forecasts}", facts.len());
}

#[test]
fn the_story_agrees_with_the_trays() {
    let (ananse, mut events) = (&mut Ananse::default(), HashSet::new());
    for seed in 0..36 {
        let whole = own_game(
            if seed < 24 { Rules::Abapa } else { Rules::SETS[1 + seed as usize % 2] },
            Rung::FIRST,
            seed,
        );
        let game = if seed % 8 == 0 { whole.until(30) } else { whole };
        let mut coaching = Coaching::new(game.clone(), Rung::FIRST);
        // The story needs only the first look at each move, unless it has a turning point.
        while let Some(task) = coaching.task().filter(|_| seed < 3 || coaching.progress() < 60) {
            coaching.learn(task.run(ananse));
        }
        let winner = game.outcome().and_then(|it| it.winner());
        for chapter in coaching.story() {
            let (side, ply, end) = (chapter.side, chapter.ply, game.plies());
            let trays = |ply| match (game.until(ply), game.rules().has_rounds()) {
                (game, true) => game.outcome().map_or(game.position().owned(), |it| it.score),
                (game, false) => game.position().trays(),
            };
            let lead = |ply| i32::from(trays(ply)[side]) - i32::from(trays(ply)[!side]);
            let (has_won, close) =
                (winner == Some(side), if game.rules().has_rounds() { 0 } else { 3 });
            let is_true = match chapter.event {
                Event::CameBack => {
                    has_won && lead(ply) < -close && (0..=end).all(|it| lead(it) >= lead(ply))
                }
                Event::Swept => has_won && ply == end && lead(end) <= 0,
                Event::WasClose => {
                    has_won
                        && (0..=ply).all(|it| lead(it).abs() <= close)
                        && lead(ply + 1).abs() > close
                }
                Event::WentAhead => {
                    has_won && lead(ply - 1) <= 0 && (ply..=end).all(|it| lead(it) > 0)
                }
                Event::Drew => {
                    game.is_over()
                        && winner.is_none()
                        && (0..=end).all(|it| lead(it).abs() <= lead(ply))
                }
                Event::Stood => !game.is_over() && ply == end && lead(end) >= 0,
                Event::Belied => {
                    lead(ply) > 3 && !has_won && coaching.chance_at(ply, side) < Some(300)
                }
                Event::Turned(house) => {
                    winner == Some(!side) && game.moves().nth(ply - 1) == Some(house)
                }
                Event::Captured(seeds) => {
                    trays(ply)[side] - trays(ply - 1)[side] == seeds
                        && game.sowings().iter().all(|it| it.captured() <= seeds)
                }
            };
            assert!(is_true && chapter.score == trays(ply), "{} {chapter:?}", game.letters());
            events.insert(discriminant(&chapter.event));
        }
    }
    assert!(events.len() >= 6, "{events:?}");
}

#[test]
fn reviews_that_once_misled_are_true_and_whole() {
    for (level, moves) in [
        (7, "CaFbBfBeDdCfBeDfCaFaDbEbDeBdEfCeEf"),
        (4, "AdEbFbB"),
        (3, "AbDfBeAfAaCaAbBeCfAcAeCfAdAeCaBaDaFbCcDdAfDeDfFaCbDcBdCeD"),
        (6, "AdDcAdFdCfCbBbAdCcBdCaBfDaAbFaCbDdEeBcDbEaCfBbFdBeAcF"),
        (8, "FbA"),
    ] {
        let (whole, level) =
            (Game::replay(Position::START, moves).unwrap(), Rung::new(level).unwrap());
        let mut coaching = Coaching::new(whole.clone(), level);
        coaching.complete(&mut Ananse::default(), &mut |_| {});
        for moment in Side::BOTH.into_iter().flat_map(|side| coaching.moments(side)) {
            let game = whole.until(moment.ply - 1);
            let claims = moment.contrast.claims(&game);
            // These are fresh games, and not those that the coach played.
            let fresh = [moment.played, moment.better].map(|house| {
                let end = |seed| {
                    play_on(after(&game, house), 19, |it| {
                        style_for(level, Rules::Abapa).choose(it, seed)
                    })
                };
                Vec::from_iter((0..100).map(end))
            });
            let played_on = |house| &fresh[usize::from(house == moment.better)][..];
            assert!(claims.iter().all(|it| holds(&game, it, &played_on)), "{moves} {claims:?}");
            assert!(leaves_out_no_capture(&game, &moment.contrast, &claims), "{moves} {claims:?}");
            assert!(
                moment.ply > 4 || !claims.iter().any(|it| matches!(it.fact, Fact::Outwaits(_)))
            );
        }
    }
}
