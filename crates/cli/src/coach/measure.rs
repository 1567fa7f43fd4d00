use std::{
    collections::BTreeMap,
    io::{self, Write},
};

use anyhow::Result;
use clap::Args;
use oware_engine::{
    Limits, Rung, Thought,
    ananse::{Ananse, Purpose},
    coach::{Fate, Idea, Moment, PlayOut, Reason},
};
use oware_rules::{Game, Side};
use rayon::prelude::*;

use super::{game_seed, level, play_out, points, review_own_game};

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
    #[command(flatten)]
    set: crate::RuleSet,
}

/// One moment, put to the test. Gains are in points.
struct Trial {
    idea: Option<&'static str>,
    gain: f32,
    ananses_gain: f32,
    /// If it says what usually happens, whether that did in most of these games, and in under
    /// 40% of those after the other move.
    is_borne_out: Option<bool>,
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
        let [borne_out, trends] =
            [count(&|it| it.is_borne_out == Some(true)), count(&|it| it.is_borne_out.is_some())];
        writeln!(out, "trends borne out\t{borne_out} of {trends}")?;
        let mut ideas = BTreeMap::new();
        trials.iter().filter_map(|it| it.idea).for_each(|it| *ideas.entry(it).or_insert(0) += 1);
        Ok(ideas.iter().try_for_each(|(idea, count)| writeln!(out, "{idea}\t{count}"))?)
    }

    fn review(&self, ananse: &mut Ananse, index: u32) -> Vec<Trial> {
        let seed = game_seed(self.seed, index);
        let coaching = review_own_game(ananse, self.level, self.set.rules, seed);
        let game = coaching.game();
        let moments = Side::BOTH.into_iter().flat_map(|side| coaching.moments(side));
        moments.map(|it| self.trial(ananse, &game.until(it.ply - 1), &it, seed)).collect()
    }

    fn trial(&self, ananse: &mut Ananse, game: &Game, moment: &Moment, seed: u64) -> Trial {
        let ends = [moment.played, moment.better].map(|house| {
            let game = game.followed_by(&[house]);
            Vec::from_iter(
                (1..=self.play_outs)
                    .map(|it| play_out(game.clone(), self.level, seed + u64::from(it))),
            )
        });
        let (side, all) = (moment.side, self.play_outs as f32);
        let [played, better] =
            ends.each_ref().map(|ends| ends.iter().map(|it| points(it, side)).sum::<f32>() / all);
        let bears_out = |fate: Fate| {
            let happens = |end: &&Game| fate.find(&PlayOut::of(end, game.plies())).is_some();
            let shares =
                ends.each_ref().map(|ends| ends.iter().filter(happens).count() as f32 / all);
            let after = usize::from(fate.victim() != side);
            shares[after] > 0.5 && shares[1 - after] < 0.4
        };
        let limits = Limits { nodes: Some(self.nodes), ..Limits::NONE };
        let thought = Thought::new(ananse, game, Purpose::Compare, limits, 0.0);
        let variations = thought.finish(ananse).variations;
        let rating = |house| {
            variations.iter().find(|it| it.moves[0] == house).map_or(0.0, |it| it.score.chance())
        };
        Trial {
            idea: moment.contrast.idea.map(Idea::id),
            gain: 100.0 * (better - played),
            is_borne_out: if let Reason::Trend(it) = moment.contrast.reason {
                Some(bears_out(it.fate))
            } else {
                None
            },
            ananses_gain: 100.0 * (rating(moment.better) - rating(moment.played)),
        }
    }
}
