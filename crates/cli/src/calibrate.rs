//! Checks Ananse's winning chances against the results of fresh self-play.

use std::io::{self, Write};

use anyhow::Result;
use oorandom::Rand32;
use oware_engine::{Answer, Engine, Limits, Question, Request, random_opening};
use oware_rules::Rules;
use rayon::prelude::*;

use crate::{arena::LONGEST_GAME, clock::now};

const BANDS: usize = 10;

pub fn run(games: u32, nodes: u32, seed: u64, rules: Rules) -> Result<()> {
    let play = |engine: &mut Engine, index: u32| {
        game(engine, nodes, rules, Rand32::new_inc(seed, index.into()))
    };
    let games: Vec<_> = (0..games).into_par_iter().map_init(Engine::default, play).collect();
    let forecasts = games.concat();
    let mut out = io::stdout();
    writeln!(
        out,
        "| Chance given | Positions | Mean chance | Points scored |\n| --- | --- | --- | --- |"
    )?;
    let mut error = 0.0;
    for band in 0..BANDS {
        let is_in_band =
            |(chance, _): &&(f64, f64)| ((chance * BANDS as f64) as usize).min(BANDS - 1) == band;
        let (chances, points): (Vec<f64>, Vec<f64>) =
            forecasts.iter().filter(is_in_band).copied().unzip();
        let count = chances.len();
        let [chance, points] =
            [chances, points].map(|all| 100.0 * all.iter().sum::<f64>() / count.max(1) as f64);
        error += (chance - points).abs() * count as f64 / forecasts.len() as f64;
        writeln!(
            out,
            "| {}–{}% | {count} | {chance:.1}% | {points:.1}% |",
            10 * band,
            10 * band + 10
        )?;
    }
    Ok(writeln!(out, "\nMean gap: {error:.1} points")?)
}

/// For each move of one game, the chance that it was given and the points that its side scored.
fn game(engine: &mut Engine, nodes: u32, rules: Rules, mut rng: Rand32) -> Vec<(f64, f64)> {
    let plies = rng.rand_range(4..9) as usize;
    let mut game = random_opening(rules, &mut rng, plies);
    let limits = Limits { nodes: Some(nodes), ..Limits::default() };
    let mut chances = Vec::new();
    while let Answer::Report(report) = engine
        .answer(Request { id: 0, question: Question::Compare { game: game.clone(), limits } }, &now)
        .answer
        && let Some(house) = report.best()
        && game.plies() < LONGEST_GAME
        && let Ok(sowing) = game.play(house)
    {
        chances.push((f64::from(report.variations[0].score.chance()), sowing.mover()));
    }
    let winner = game.outcome().and_then(|outcome| outcome.winner());
    let points = |side| winner.map_or(0.5, |winner| f64::from(winner == side));
    chances.into_iter().map(|(chance, side)| (chance, points(side))).collect()
}
