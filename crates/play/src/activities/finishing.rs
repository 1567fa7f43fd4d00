//! An ending, played out against Ananse.

use oware_engine::{Answer, Opponent, Question, Rung};
use oware_rules::{Game, House, Side};

use super::{Context, Controller, Seated};
use crate::{
    App, Destination, Seats, Verdict,
    drills::Ending,
    playback::Phase,
    progress::{Passed, Training},
    say,
    table::{Showing, Status, Table, Tone},
    words::join,
};

pub struct Finishing {
    ending: Ending,
    game: Game,
}

impl Finishing {
    pub fn new(ending: Ending) -> Finishing {
        Finishing { ending, game: Game::new(ending.start) }
    }

    /// Whether the player got the proved result, once the game is over.
    pub fn has_passed(&self) -> Option<bool> {
        Verdict::of(&self.game).map(|verdict| verdict >= self.ending.result)
    }

    pub fn has_moved(&self) -> bool {
        self.last_move().is_some()
    }

    /// The address of the next ending, or of the list after the last.
    pub fn exit(&self) -> String {
        Ending::numbered(self.ending.number + 1).map_or(Destination::Endings.hash(), Ending::hash)
    }

    pub fn undo(&mut self, cx: &mut Context) {
        self.go_back(self.last_move().unwrap_or(self.game.plies()), cx);
    }

    pub fn retry(&mut self, cx: &mut Context) {
        self.go_back(0, cx);
    }

    fn last_move(&self) -> Option<usize> {
        self.game.sowings().iter().rposition(|it| it.origin().side() == Side::South)
    }

    fn go_back(&mut self, plies: usize, cx: &mut Context) {
        self.game = self.game.until(plies);
        self.keep(cx);
    }

    fn play(&mut self, house: House, cx: &mut Context) {
        _ = self.game.play(house);
        self.keep(cx);
    }

    fn keep(&self, cx: &mut Context) {
        if self.has_passed() == Some(true) && self.ending.result != Verdict::Loss {
            cx.change(|passed: &mut Passed| passed.add(Ending::GROUP, self.ending.number));
        }
        cx.change(|training: &mut Training| training.keep_ending(&self.game));
    }
}

impl Seated for Finishing {
    fn showing(&self, app: &App) -> Option<Showing> {
        let seats = Seats::against(Some(Rung::ANANSE), None);
        Some(Showing { facing: app.facing(seats), ..Showing::new(self.game.clone(), seats) })
    }

    fn status(&self, _: &App, table: &Table) -> Status {
        let proved = ["ending.lost", "ending.drawn", "ending.won"][self.ending.result as usize];
        let task = (!self.has_moved()).then(|| Status::new(say!(proved), Tone::Plain));
        let status = table.status(task);
        let (key, tone) = match (self.has_passed(), self.ending.result) {
            _ if table.phase() != Phase::Over => return status,
            (_, Verdict::Loss) => ("ending.your-turn-now", Tone::Plain),
            (Some(true), _) => ("ending.well-played", Tone::Good),
            _ => ("ending.slipped", Tone::Warning),
        };
        Status { prompt: join(&[status.prompt, say!(key)]), tone, ..status }
    }

    fn sow(&mut self, house: House, cx: &mut Context) {
        if house.side() == Side::South {
            self.play(house, cx);
        }
    }
}

impl Controller for Finishing {
    fn enter(&mut self, cx: &mut Context) {
        cx.read_progress();
        let training = cx.saves.shelved::<Training>();
        if let Some(unfinished) = training.endings.iter().find(|it| it.start() == self.ending.start)
        {
            self.game = unfinished.clone();
        }
    }

    fn question(&self, _: &Context) -> Option<Question> {
        let is_his = self.game.position().turn() == Side::North && !self.game.is_over();
        is_his.then(|| Question::Move {
            game: self.game.clone(),
            opponent: Opponent::Rung(Rung::ANANSE),
            seed: 0,
        })
    }

    fn answer(&mut self, answer: Answer, cx: &mut Context) {
        if let Answer::Move(house) = answer {
            self.play(house, cx);
        }
    }
}
