//! How soon the rating finds a player's strength. Each player is the rated opponent at a known
//! rating, and always plays its equal, as the page offers.

use std::io::{self, Write};

use anyhow::Result;
use oorandom::Rand32;
use oware_engine::Opponent;
use oware_play::{board::Verdict, game::rating::Rating};
use oware_rules::{Game, Position, Side};
use rayon::prelude::*;

const STRENGTHS: [u16; 6] = [400, 800, 1200, 1600, 2000, 2400];
const CLOSE: u16 = 100;

pub fn run(players: u64, games: usize, seed: u64) -> Result<()> {
    writeln!(
        io::stdout(),
        "strength\tmedian games\t90th percentile\tclose at the end\tmean error"
    )?;
    for strength in STRENGTHS {
        let career =
            |player| career(strength, games, Rand32::new_inc(seed + u64::from(strength), player));
        let careers: Vec<Vec<u16>> = (0..players).into_par_iter().map(career).collect();
        let is_close = |points: &u16| points.abs_diff(strength) <= CLOSE;
        let mut firsts = Vec::from_iter(careers.iter().map(|it| it.iter().position(is_close)));
        firsts.sort_by_key(|first| first.unwrap_or(usize::MAX));
        let [median, most] = [50, 90].map(|percent| {
            firsts[firsts.len() * percent / 100]
                .map_or(format!(">{games}"), |at| (at + 1).to_string())
        });
        let ends = || careers.iter().filter_map(|it| it.last());
        let close = 100 * ends().filter(|it| is_close(it)).count() / careers.len();
        let error =
            ends().map(|&it| i64::from(it) - i64::from(strength)).sum::<i64>() / players as i64;
        writeln!(io::stdout(), "{strength}\t{median}\t{most}\t{close}%\t{error}")?;
    }
    Ok(())
}

/// The rating after each game.
fn career(strength: u16, games: usize, mut rng: Rand32) -> Vec<u16> {
    let mut rating = Rating::default();
    let play = |opener| {
        let [player, equal] = [strength, rating.points()].map(|it| Opponent::ata(it.into()));
        let (mut game, seed) = (Game::new(Position::opening(opener)), rng.rand_u32().into());
        let mover =
            |game: &Game| if game.position().turn() == Side::South { player } else { equal };
        while let Some(house) = mover(&game).choose(&game, seed)
            && game.play(house).is_ok()
        {}
        rating = rating
            .after(equal.rating(), Verdict::of(&game, None, Side::South).unwrap_or(Verdict::Draw));
        rating.points()
    };
    Side::BOTH.into_iter().cycle().take(games).map(play).collect()
}
