//! The player's own mistakes, as they fall due.

use super::{Deal, Sitting, Source, Topic};
use crate::{
    App, Day, Mistakes, Verdict,
    activities::Context,
    progress::Mistake,
    say,
    words::{DateStyle, date},
};

/// The mistake on the board, and the day of its game.
#[derive(Default)]
pub(crate) struct Revision(Option<(Day, Mistake)>);

impl Source for Revision {
    fn deal(&mut self, cx: &mut Context) -> Deal {
        let mistakes = cx.saves.shelved::<Mistakes>();
        self.0 = mistakes.due(cx.now.day()).next().map(|(day, it)| (day, it.clone()));
        self.0
            .as_ref()
            .map_or(Deal::Nothing, |(_, it)| Deal::Exercise(Sitting::new(it.drill.clone())))
    }

    /// A hint counts against it at once, or a reload would wipe the hint away.
    fn note(&mut self, sitting: &Sitting, cx: &mut Context) {
        let (today, is_right) = (cx.now.day(), sitting.result() == Some(Verdict::Win));
        if sitting.result().is_some() || sitting.clue.is_some() {
            cx.change(|mistakes: &mut Mistakes| mistakes.note(&sitting.drill, today, is_right));
        }
    }

    fn topic(&self) -> Option<Topic> {
        self.0.as_ref()?.1.idea.map(Topic::Idea)
    }

    fn subtitle(&self, _: Option<&Sitting>) -> String {
        let Some((day, mistake)) = &self.0 else { return String::new() };
        say!("drill.from-game", date = date(*day, DateStyle::WithYear), n = mistake.ply.div_ceil(2))
    }

    fn task(&self, _: &Sitting) -> String {
        self.0
            .as_ref()
            .map(|(_, it)| say!("drill.you-played", house = it.played))
            .unwrap_or_default()
    }

    fn outlook(&self, app: &App) -> String {
        let day = self.0.as_ref().and_then(|(_, it)| app.mistakes().returns(&it.drill));
        let days = |day: Day| day.0.saturating_sub(app.now().day().0).max(1) as usize;
        day.map_or_else(|| say!("drill.learned"), |day| say!("drill.returns", n = days(day)))
    }

    fn may_skip(&self, sitting: &Sitting) -> bool {
        sitting.result().is_some()
    }
}
