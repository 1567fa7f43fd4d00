use std::fmt;

use super::Played;

const Z_95: f64 = 1.96;

/// A match from one side.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tally {
    pub wins: usize,
    pub draws: usize,
    pub losses: usize,
    /// The share of the points, with a draw as half.
    pub score: f64,
    /// The score's 95% interval.
    pub interval: [f64; 2],
}

impl Tally {
    pub fn for_player(games: &[Played]) -> Tally {
        Tally::of(games.iter().map(|game| points(game, 0)).collect())
    }

    pub fn for_opener(games: &[Played]) -> Tally {
        Tally::of(games.iter().map(|game| points(game, game.index as usize % 2)).collect())
    }

    /// Wilson's interval. The two games of an opening are not independent, so the sample size is
    /// the one that the spread between openings implies.
    fn of(points: Vec<f64>) -> Tally {
        let count = |value| points.iter().filter(|&&points| points == value).count();
        let mean = |values: &[f64]| values.iter().sum::<f64>() / values.len() as f64;
        let score = mean(&points);
        let spreads: Vec<f64> = points.chunks(2).map(|pair| (mean(pair) - score).powi(2)).collect();
        let (pairs, variance) = (spreads.len() as f64, score * (1.0 - score));
        let spread = mean(&spreads);
        let size = if spread > 0.0 { pairs * variance / spread } else { pairs };
        let pull = Z_95 * Z_95 / size;
        let margin = (pull * variance + pull * pull / 4.0).sqrt();
        let interval = [-margin, margin].map(|margin| (score + pull / 2.0 + margin) / (1.0 + pull));
        Tally { wins: count(1.0), draws: count(0.5), losses: count(0.0), score, interval }
    }

    /// Infinite for a clean sweep.
    pub fn elo(&self) -> f64 {
        elo(self.score)
    }
}

fn points(game: &Played, seat: usize) -> f64 {
    f64::from(game.seeds[seat].cmp(&game.seeds[1 - seat]) as i8 + 1) / 2.0
}

fn elo(score: f64) -> f64 {
    let score = score.clamp(0.0, 1.0);
    400.0 * (score / (1.0 - score)).log10()
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Tally { wins, draws, losses, score, interval: [low, high] } = *self;
        write!(f, "{wins} wins, {draws} draws, {losses} losses; score {:.1}% ", 100.0 * score)?;
        write!(
            f,
            "(95% interval {:.1} to {:.1}); Elo {:+.0}",
            100.0 * low,
            100.0 * high,
            self.elo()
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn independent_games_give_the_textbook_interval() {
        // Every pairing of a 75% coin with itself, in proportion: 96 games.
        let pairs = [[1.0, 1.0].repeat(27), [1.0, 0.0].repeat(18), [0.0, 0.0].repeat(3)];
        let expected =
            "72 wins, 0 draws, 24 losses; score 75.0% (95% interval 65.5 to 82.6); Elo +191";
        assert_eq!(Tally::of(pairs.concat()).to_string(), expected);
    }

    #[test]
    fn a_clean_sweep_still_has_doubt() {
        let [low, high] = Tally::of(vec![1.0; 20]).interval;
        assert!((low - 0.722).abs() < 0.001 && (high - 1.0).abs() < 1e-9);
    }
}
