//! Drills, one after another: the trainer's, the player's own mistakes, or a lesson's.

use oware_engine::{Answer, Question, puzzle::after};
use oware_rules::House;

use super::{Context, Controller, Seated};
use crate::{
    App, Seats,
    drills::{Choice, Clue, Course, Deal, Revision, Sitting, Source, Standing, Topic, Trainer},
    playback::Phase,
    say,
    table::{Showing, Status, Table, Tone},
    words::{drills as words, join},
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Stage {
    #[default]
    Waiting,
    Example,
    Exercise,
    /// There is no such drill, or there are no more.
    Empty,
}

pub struct Drilling {
    source: Box<dyn Source>,
    shown: Deal,
    /// It fetches the next drill. The last stays on the board until then.
    fetching: Option<Question>,
}

impl Drilling {
    pub fn trainer(choice: Choice) -> Drilling {
        Drilling::of(Box::new(Trainer::new(choice)))
    }

    pub fn mistakes() -> Drilling {
        Drilling::of(Box::new(Revision::default()))
    }

    pub fn lesson(topic: Topic, step: usize) -> Drilling {
        Drilling::of(Box::new(Course::new(topic, step)))
    }

    fn of(source: Box<dyn Source>) -> Drilling {
        Drilling { source, shown: Deal::Nothing, fetching: None }
    }

    pub fn stage(&self) -> Stage {
        match self.shown {
            Deal::Example(_) => Stage::Example,
            Deal::Exercise(_) => Stage::Exercise,
            _ if self.fetching.is_some() => Stage::Waiting,
            _ => Stage::Empty,
        }
    }

    pub fn title(&self) -> String {
        let goal = self.sitting().map(|it| words::heading(&it.drill));
        goal.or_else(|| self.topic().map(Topic::title)).unwrap_or_default()
    }

    pub fn subtitle(&self) -> String {
        self.source.subtitle(self.sitting())
    }

    pub fn topic(&self) -> Option<Topic> {
        self.source.topic()
    }

    /// An address that opens the drill on the board.
    pub fn address(&self) -> Option<String> {
        self.source.address()
    }

    /// Where going on leads, if that is to another screen.
    pub fn exit(&self) -> Option<String> {
        self.source.exit()
    }

    pub fn standing(&self) -> Option<Standing> {
        self.sitting().map(Sitting::standing)
    }

    /// How many moves of the try are on the board.
    pub fn plies(&self) -> usize {
        self.sitting().map_or(0, |it| it.tried().len())
    }

    /// The key of the words for the next hint, if there is one to give.
    pub fn next_hint(&self) -> Option<&'static str> {
        Some(
            ["action.hint", "action.where", "action.the-move"]
                [self.sitting()?.next_clue()? as usize],
        )
    }

    pub fn may_go_on(&self) -> bool {
        self.fetching.is_none() && self.sitting().is_none_or(|it| self.source.may_skip(it))
    }

    /// The example's frame on show, and its last.
    pub fn place(&self) -> (usize, usize) {
        if let Deal::Example(example) = &self.shown { example.place() } else { (0, 0) }
    }

    pub fn step(&mut self, by: isize) {
        if let Deal::Example(example) = &mut self.shown {
            example.step(by);
        }
    }

    pub fn retry(&mut self, cx: &mut Context) {
        self.change(cx, &Sitting::retry);
    }

    pub fn hint(&mut self, cx: &mut Context) {
        self.change(cx, &Sitting::hint);
    }

    pub fn go_on(&mut self, cx: &mut Context) {
        if self.may_go_on() {
            let deal = self.source.deal(cx);
            self.show(deal, cx);
        }
    }

    fn sitting(&self) -> Option<&Sitting> {
        if let Deal::Exercise(sitting) = &self.shown { Some(sitting) } else { None }
    }

    fn show(&mut self, deal: Deal, cx: &mut Context) {
        match deal {
            Deal::Ask(question) => self.fetching = Some(question),
            deal => {
                (self.shown, self.fetching) = (deal, None);
                self.change(cx, &|_| {});
            }
        }
    }

    fn change(&mut self, cx: &mut Context, change: &dyn Fn(&mut Sitting)) {
        if let (Deal::Exercise(sitting), None) = (&mut self.shown, &self.fetching) {
            change(sitting);
            self.source.note(sitting, cx);
            if sitting.has_been_solved() {
                cx.host.safeguard();
            }
        }
    }

    fn advice(&self, sitting: &Sitting) -> Status {
        let hint = match sitting.clue {
            None => return Status::new(self.source.task(sitting), Tone::Plain),
            Some(Clue::Idea) => Some(
                self.topic().map_or_else(|| say!("drill.no-idea"), |it| it.tip(sitting.drill.goal)),
            ),
            Some(Clue::Houses) => sitting.pointers().map(words::pointers),
            Some(Clue::Move) => sitting.answer().map(|it| say!("status.hint", house = it)),
        };
        Status::new(hint.unwrap_or_else(|| say!("status.searching")), Tone::Hint)
    }
}

impl Seated for Drilling {
    fn showing(&self, _: &App) -> Option<Showing> {
        if let Deal::Example(example) = &self.shown {
            return Some(example.showing());
        }
        let sitting = self.sitting()?;
        let pointers = sitting.pointers().filter(|_| sitting.clue == Some(Clue::Houses));
        let (houses, ring) = pointers.unwrap_or_default();
        let repeats =
            sitting.game.legal_moves().filter(|&it| after(&sitting.game, it).occurrences() > 2);
        Some(Showing {
            notes: repeats.map(|house| (house, say!("drill.third-time"))).collect(),
            closed: !sitting.is_open(),
            // A preview would do the counting.
            previews: false,
            hint: sitting.answer().filter(|_| sitting.clue == Some(Clue::Move)),
            rings: houses.into_iter().map(|house| (house, ring)).collect(),
            ..Showing::new(sitting.game.clone(), Seats::EXERCISE)
        })
    }

    fn status(&self, app: &App, table: &Table) -> Status {
        let sitting = match &self.shown {
            Deal::Example(example) => return example.status(),
            Deal::Exercise(sitting) => sitting,
            _ => return Status::default(),
        };
        match (sitting.standing(), table.phase()) {
            (Standing::Refuted, Phase::Over) => {
                let why = words::refutation(sitting).unwrap_or_default();
                Status::new(say!("miss.retry", why = why), Tone::Warning)
            }
            (Standing::Solved, Phase::Over) => {
                let prompt = join(&[say!("solve.solved"), self.source.outlook(app)]);
                let news = words::success(&sitting.drill, &sitting.game);
                Status { news, ..Status::new(prompt, Tone::Good) }
            }
            _ => {
                let status = table.status(Some(self.advice(sitting)));
                let terms = self.source.terms(app).filter(|_| sitting.tried().is_empty());
                Status { news: terms.unwrap_or(status.news), ..status }
            }
        }
    }

    fn sow(&mut self, house: House, cx: &mut Context) {
        self.change(cx, &|sitting| sitting.sow(house));
    }
}

impl Controller for Drilling {
    fn enter(&mut self, cx: &mut Context) {
        cx.read_progress();
        self.go_on(cx);
    }

    fn question(&self, _: &Context) -> Option<Question> {
        self.fetching.clone().or_else(|| self.sitting()?.question())
    }

    fn answer(&mut self, answer: Answer, cx: &mut Context) {
        if let Answer::Line(line) = answer {
            self.change(cx, &|sitting| sitting.follow(line.clone()));
        } else {
            let deal = self.source.answer(answer, cx);
            self.show(deal, cx);
        }
    }
}
