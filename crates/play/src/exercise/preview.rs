//! A look at today's puzzle, which does not begin it.

use oware_engine::{Answer, Question, puzzle::Puzzle};
use oware_rules::Position;

use super::sentences;
use crate::{Activity, Context, Day};

#[derive(Default)]
pub struct Preview(Option<(Day, Option<Puzzle>)>);

impl Preview {
    /// Its position and its goal, once the engine has fetched it.
    pub fn puzzle(&self) -> Option<(Position, String)> {
        let puzzle = self.0.as_ref()?.1.as_ref()?;
        Some((puzzle.setting.position(), sentences::heading(puzzle)))
    }
}

impl Activity for Preview {
    fn resume(&mut self, earlier: Preview) {
        *self = earlier;
    }

    fn question(&self, cx: &Context) -> Option<Question> {
        self.0
            .as_ref()
            .is_none_or(|it| it.0 != cx.now.day())
            .then(|| Question::Daily(cx.now.day().0))
    }

    fn answer(&mut self, answer: Answer, cx: &mut Context) {
        self.0 = Some((
            cx.now.day(),
            if let Answer::Puzzle(puzzle) = answer { Some(puzzle) } else { None },
        ));
    }
}
