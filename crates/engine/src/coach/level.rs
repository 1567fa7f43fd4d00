//! The chances between two players of one level: a few of that rung's own moves, then a curve
//! fitted to its games.

use oware_rules::{BySide, Game, House, Position, Rules, Side};

use super::{tactics::swing, trend::PlayOut};
use crate::{
    Rung,
    ananse::network::Network,
    board::{Node, by_rules},
    ladder::Style,
};

pub const FEATURES: usize = 6;
/// `oware coach fit` writes one for each of [`Rules::ALL`]: a line of weights for each level.
const CURVES: [&str; 4] = [
    include_str!("../../../../assets/levels.tsv"),
    include_str!("../../../../assets/levels-nam-nam.tsv"),
    include_str!("../../../../assets/levels-ouril.tsv"),
    include_str!("../../../../assets/levels-nam-nam-12.tsv"),
];

/// How many play-outs a move gets, and of how many plies.
#[derive(Clone, Copy)]
pub(super) struct Effort {
    pub play_outs: u32,
    pub plies: usize,
}

pub(super) struct Level<'a> {
    network: &'a Network,
    rung: Rung,
    rules: Rules,
    weights: Vec<f32>,
}

/// The level at which a rung's games are reviewed. Ananse's are reviewed at the Master's.
pub fn level_for(rung: Rung) -> Rung {
    rung.min(Rung::MASTER)
}

/// How a level's play-outs are played. Above the Elder a rung is too slow, so the Elder stands in,
/// without her slips.
pub fn style_for(rung: Rung, rules: Rules) -> Style {
    rung.style(rules).filter(|_| rung <= Rung::ELDER).unwrap_or(Style { plies: 5, slips: 0 })
}

impl Level<'_> {
    pub fn new(network: &Network, rung: Rung, rules: Rules) -> Level<'_> {
        let rung = level_for(rung);
        let line =
            CURVES[rules.place()].lines().nth(usize::from(rung.number()) - 1).unwrap_or_default();
        let weights = line.split('\t').flat_map(str::parse).map(|it: i32| it as f32 / 1e4);
        Level { network, rung, rules, weights: weights.collect() }
    }

    pub fn style(&self) -> Style {
        style_for(self.rung, self.rules)
    }

    /// For a first look at every move of a game, and for a close look at a few. A deeper style
    /// is slower, so it gets less.
    pub fn efforts(&self) -> [Effort; 2] {
        // Nam-nam's moves are slow to search, and its fours come soon.
        let share = if self.rules.has_rounds() { 2 } else { 1 };
        let effort = |play_outs, plies: usize| Effort { play_outs, plies: plies / share };
        match self.style().plies {
            ..=2 => [effort(28, 14), effort(200, 40)],
            3 => [effort(22, 12), effort(160, 30)],
            4 => [effort(13, 10), effort(120, 22)],
            _ => [effort(8, 8), effort(90, 20)],
        }
    }

    /// The mover's chance after a move, in tenths of a point.
    pub fn chance(&self, game: &Game, house: House, effort: Effort, seed: u64) -> u16 {
        self.play_on(game, house, effort, seed, &mut |_| {})
    }

    /// The same, with the play-outs that it rests on.
    pub fn play_outs(
        &self,
        game: &Game,
        house: House,
        effort: Effort,
        seed: u64,
    ) -> (u16, Vec<PlayOut>) {
        let mut all = Vec::new();
        let chance = self.play_on(game, house, effort, seed, &mut |end| {
            all.push(PlayOut::of(end, game.plies()))
        });
        (chance, all)
    }

    fn play_on(
        &self,
        game: &Game,
        house: House,
        effort: Effort,
        seed: u64,
        note: &mut dyn FnMut(&Game),
    ) -> u16 {
        let (mut line, style, mut sum) = (game.followed_by(&[house]), self.style(), 0.0);
        let start = line.plies();
        for index in 0..effort.play_outs {
            while line.plies() < start + effort.plies
                && let Some(next) = style.choose(&line, seed + u64::from(index))
                && line.play(next).is_ok()
            {}
            sum += self.worth(&line, game.position().turn());
            note(&line);
            (start..line.plies()).for_each(|_| _ = line.undo());
        }
        (1000.0 * sum / effort.play_outs as f32 + 0.5) as u16
    }

    fn worth(&self, game: &Game, side: Side) -> f32 {
        if let Some(outcome) = game.outcome() {
            return outcome.winner().map_or(0.5, |winner| f32::from(winner == side));
        }
        let movers = curve(&self.weights, &features(self.network, game.position()));
        if game.position().turn() == side { movers } else { 1.0 - movers }
    }
}

/// What the curve knows of a board, for the mover. Seeds count for more as fewer are left.
pub fn features(network: &Network, position: Position) -> [f32; FEATURES] {
    fn judge<N: Node>(network: &Network, position: Position) -> i16 {
        N::from(position).judge(network).score
    }
    let (mover, spread) = (position.turn(), f32::from(position.in_play() + 2).sqrt());
    let lead = |seeds: BySide<u8>| (f32::from(seeds[mover]) - f32::from(seeds[!mover])) / spread;
    let opinion =
        f32::from(by_rules!(position.rules(), judge(network, position)).clamp(-2_000, 2_000))
            / 1_000.0;
    [
        1.0,
        opinion,
        4.0 * opinion / spread,
        lead(position.trays()),
        swing(position, 2).clamp(-15, 15) as f32 / spread,
        lead(BySide::from_fn(|side| position.row_seeds(side))) / spread,
    ]
}

/// A logistic curve. It only multiplies, since `exp` may differ from one device to the next.
pub fn curve(weights: &[f32], features: &[f32; FEATURES]) -> f32 {
    let log_odds: f32 = weights.iter().zip(features).map(|(weight, value)| weight * value).sum();
    let odds = (0..8).fold(1.0 + log_odds.abs().min(12.0) / 256.0, |power, _| power * power);
    (if log_odds > 0.0 { odds } else { 1.0 }) / (1.0 + odds)
}
