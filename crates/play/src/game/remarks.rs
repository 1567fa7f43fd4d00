//! The few things that an opponent says. Each follows from the game, and comes once in it.

use oware_engine::Opponent;
use oware_rules::Sowing;

use super::matches::Match;
use crate::{Context, board::Verdict, say};

/// For each rule set.
const BIG_CAPTURE: [i32; 3] = [5, 12, 5];

impl Match {
    /// A greeting, or a word on a big capture in the last turn of those that have landed.
    pub fn remark(&self, plies: usize, cx: &Context) -> Option<String> {
        let (you, sowings) = (self.players.you()?, self.game().sowings().get(..plies)?);
        let is_big = |it: &Sowing| it.net() >= BIG_CAPTURE[self.game().rules().index()];
        let first_big = |side| sowings.iter().position(|it| is_big(it) && it.mover() == side);
        let occasion =
            match [first_big(you), first_big(!you)].map(|at| at.filter(|at| at + 2 >= plies)) {
                _ if self.is_over() && plies == self.game().plies() => return None,
                [ours, theirs] if ours > theirs => "stung",
                [_, Some(_)] => "pleased",
                // It would hide the word "Rated".
                _ if self.is_rated => return None,
                _ if plies < 2 && self.game().start().is_opening() => "hello",
                _ => return None,
            };
        self.voice(occasion, cx)
    }

    pub fn goodbye(&self, cx: &Context) -> Option<String> {
        match self.verdict()? {
            Verdict::Win => self.voice("beaten", cx),
            Verdict::Loss => self.voice("winning", cx),
            Verdict::Draw => self
                .players
                .opponent()
                .filter(|_| cx.settings().remarks)
                .map(|_| say!("voice.said", words = say!("voice.drawn"))),
        }
    }

    fn voice(&self, occasion: &str, cx: &Context) -> Option<String> {
        let speaker = match self.players.opponent().filter(|_| cx.settings().remarks)? {
            Opponent::Rung(rung) => rung.number().to_string(),
            _ => "ata".into(),
        };
        Some(say!("voice.said", words = say!(&format!("voice.{speaker}-{occasion}"))))
    }
}
