use std::{
    collections::BTreeMap,
    io::{self, Write},
};

use anyhow::Result;
use clap::Args;
use oware_engine::{
    Limits, Rung, Thought,
    ananse::{Ananse, Purpose},
    coach::{Coaching, Moment},
};
use oware_rules::{Game, House, Side};
use rayon::prelude::*;

use super::{game_seed, level, play_out, points};

#[derive(Args)]
pub struct Measure {
    /// The rung that plays both sides, and follows the advice
    #[arg(long, value_parser = level)]
    level: Rung,
    #[arg(long, default_value_t = 60, value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    games: u32,
    /// Whole games played on from each move that is compared
    #[arg(long, default_value_t = 300, value_parser = clap::value_parser!(u32).range(1..4096))]
    play_outs: u32,
    /// Ananse's nodes, when it judges the advice
    #[arg(long, default_value_t = 1_000_000)]
    nodes: u32,
    #[arg(long, default_value_t = 2027)]
    seed: u32,
}

/// One moment, put to the test. Gains are in points.
struct Trial {
    idea: Option<&'static str>,
    gain: f32,
    ananses_gain: f32,
}

impl Measure {
    pub fn run(&self) -> Result<()> {
        let games = (0..self.games).into_par_iter();
        let trials: Vec<Trial> = games
            .map_init(Ananse::default, |ananse, it| self.review(ananse, it))
            .flatten()
            .collect();
        let count = |test: &dyn Fn(&Trial) -> bool| trials.iter().filter(|it| test(it)).count();
        let all = trials.len().max(1) as f32;
        let mut out = io::stdout();
        writeln!(out, "moments\t{}", trials.len())?;
        writeln!(out, "moments a side\t{:.2}", trials.len() as f32 / (2 * self.games) as f32)?;
        writeln!(out, "mean gain\t{:.1}", trials.iter().map(|it| it.gain).sum::<f32>() / all)?;
        writeln!(out, "gain 5 or more\t{:.1}%", 100.0 * count(&|it| it.gain >= 5.0) as f32 / all)?;
        writeln!(out, "named\t{:.1}%", 100.0 * count(&|it| it.idea.is_some()) as f32 / all)?;
        writeln!(out, "5 or more below for Ananse\t{}", count(&|it| it.ananses_gain <= -5.0))?;
        let mut ideas = BTreeMap::new();
        trials.iter().filter_map(|it| it.idea).for_each(|it| *ideas.entry(it).or_insert(0) += 1);
        Ok(ideas.iter().try_for_each(|(idea, count)| writeln!(out, "{idea}\t{count}"))?)
    }

    fn review(&self, ananse: &mut Ananse, index: u32) -> Vec<Trial> {
        let seed = game_seed(self.seed, index);
        let game = play_out(Game::default(), self.level, seed);
        let mut coaching = Coaching::new(game.clone(), self.level);
        coaching.complete(ananse, &mut |_| {});
        let moments = Side::BOTH.into_iter().flat_map(|side| coaching.moments(side));
        moments.map(|it| self.trial(ananse, &game.until(it.ply - 1), &it, seed)).collect()
    }

    fn trial(&self, ananse: &mut Ananse, game: &Game, moment: &Moment, seed: u64) -> Trial {
        let score = |house: House| {
            let game = game.followed_by(&[house]);
            let result = |it| {
                points(&play_out(game.clone(), self.level, seed + u64::from(it)), house.side())
            };
            (1..=self.play_outs).map(result).sum::<f32>() / self.play_outs as f32
        };
        let limits = Limits { nodes: Some(self.nodes), ..Limits::NONE };
        let thought = Thought::new(ananse, game, Purpose::Compare, limits, 0.0);
        let variations = thought.finish(ananse).variations;
        let rating = |house| {
            variations.iter().find(|it| it.moves[0] == house).map_or(0.0, |it| it.score.chance())
        };
        Trial {
            idea: moment.contrast.idea.map(|(idea, _)| idea.id()),
            gain: 100.0 * (score(moment.better) - score(moment.played)),
            ananses_gain: 100.0 * (rating(moment.better) - rating(moment.played)),
        }
    }
}
