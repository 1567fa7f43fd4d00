//! Moments as a player would see them, for someone to grade.

use std::io::{self, Write};

use anyhow::Result;
use oware_engine::{
    Rung,
    ananse::Ananse,
    coach::{Moment, Move},
};
use oware_play::{board::claims, review::coach, words::English};
use oware_rules::{Game, House, Rules, Side};
use rayon::prelude::*;

use super::{game_seed, review_own_game};

pub fn run(level: Rung, games: u32, seed: u32, rules: Rules) -> Result<()> {
    let review =
        |ananse: &mut Ananse, index| review_own_game(ananse, level, rules, game_seed(seed, index));
    let reviews: Vec<_> = (0..games).into_par_iter().map_init(Ananse::default, review).collect();
    English::speak();
    for coaching in reviews {
        for moment in Side::BOTH.into_iter().flat_map(|side| coaching.moments(side)) {
            let sheet = sheet(&coaching.game().until(moment.ply - 1), &moment);
            writeln!(io::stdout(), "Level {}, {}\n", level.number(), sheet.replace('`', ""))?;
        }
    }
    Ok(())
}

fn sheet(game: &Game, moment: &Moment) -> String {
    let position = game.position();
    let row = |side| {
        let houses =
            Vec::from_iter(position.houses(side).map(|it| format!("{it}={}", position.seeds(it))));
        format!("{}, tray {}", houses.join(" "), position.trays()[side])
    };
    let shown = |line: &[House]| {
        let moves =
            (1..=line.len()).filter_map(|plies| Move::last(game.followed_by(&line[..plies])));
        claims::tell(&Vec::from_iter(moves.map(|it| it.act())))
    };
    [
        coach::heading(moment, false),
        format!("You: {}", row(position.turn())),
        format!("They: {}", row(!position.turn())),
        format!(
            "Played {}, better {}: {}",
            moment.played,
            moment.better,
            claims::tell(&moment.contrast.claims(game))
        ),
        format!("Line played: {}", shown(&moment.contrast.played)),
        format!("Line instead: {}", shown(&moment.contrast.better)),
    ]
    .join("\n")
}
