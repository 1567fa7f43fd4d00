//! Two tabs under 100,000 random actions, reloads, storage faults and late replies.

mod common;

use common::{Tab, answer, rung};
use oorandom::Rand32;
use oware_engine::{
    Answer, Hint, Limits, Opponent, Question, Reply, Request, Rung, pick, puzzle::PuzzleId,
};
use oware_play::{Activity, Backup, Event, HintState, Match, Mode, Notice, Setup, puzzles::Desk};
use oware_rules::{Game, House, SEEDS, Side};

const ACTIONS: usize = 100_000;

/// A legal answer, far quicker than the real one.
fn quick_answer(Request { id, question }: Request) -> Reply {
    let house = |game: &Game| Opponent::Rung(rung(1)).choose(game, id.into()).expect("a move");
    match question {
        Question::Move { game, .. } => Reply { id, answer: Answer::Move(house(&game)) },
        Question::Hint(game) => {
            Reply { id, answer: Answer::Hint(Hint { house: house(&game), proof: None }) }
        }
        Question::Compare { game, .. } => {
            let limits = Limits { depth: Some(2), ..Limits::millis(100) };
            answer(Request { id, question: Question::Compare { game, limits } })
        }
        question => answer(Request { id, question }),
    }
}

struct Player {
    tab: Tab,
    activity: Activity,
    /// Requests that were overtaken, whose replies may still come.
    overtaken: Vec<Request>,
}

impl Player {
    fn on(tab: Tab) -> Player {
        Player { tab, activity: Activity::Match(Mode::Campaign), overtaken: Vec::new() }
    }

    fn send(&mut self, event: Event) {
        let asked = self.tab.host.search.clone();
        self.tab.send(event);
        self.overtaken.extend(asked.filter(|asked| self.tab.host.search.as_ref() != Some(asked)));
    }

    fn game(&self) -> Game {
        let app = &self.tab.app;
        match &self.activity {
            Activity::Match(mode) => app.match_in(*mode).map(|played| played.game().clone()),
            Activity::Puzzle(desk) => {
                app.puzzles().attempt(*desk).map(|tried| tried.game().clone())
            }
            Activity::Review(_) => app.review().map(|review| review.shown()),
            Activity::Analysis(..) => app.analysis().map(|analysis| analysis.shown()),
            Activity::Games => None,
        }
        .unwrap_or_default()
    }

    fn act(&mut self, rng: &mut Rand32, file: &mut Backup) {
        let mode = pick(rng, [0, 0, 1, 2]).map_or(Mode::Campaign, |n| Mode::ALL[n]);
        let (game, number) = (self.game(), rng.rand_range(0..12));
        match rng.rand_range(0..1000) {
            0..380 => {
                pick(rng, game.legal_moves()).map_or((), |house| self.send(Event::Sow(house)))
            }
            380..420 => pick(rng, House::all()).map_or((), |house| self.send(Event::Sow(house))),
            420..780 => {
                if let Some(request) = self.tab.host.search.take() {
                    self.send(Event::Reply(quick_answer(request)));
                }
            }
            780..820 => self.receive_late_reply(),
            820..850 => self.send(Event::Undo),
            850..870 => self.send(Event::Redo),
            870..890 => self.send(Event::Hint),
            890..895 => self.send(Event::Reveal),
            895..910 => self.send(Event::Seek(number as usize * 9)),
            910..940 if game.is_over() || number == 0 => {
                let rung = Rung::new(rng.rand_range(1..13) as u8).filter(|_| number < 4);
                self.send(Event::Start(Setup { rung, ..Setup::rematch(mode) }));
            }
            940..970 if number < 4 || self.activity != Activity::Match(Mode::Campaign) => {
                self.activity = match number {
                    0 => Activity::Puzzle(Desk::Daily),
                    1 => {
                        Activity::Puzzle(Desk::Other(PuzzleId::Extra(rng.rand_range(0..9) as u16)))
                    }
                    2 => Activity::Review(game),
                    3 => Activity::Analysis(game, 5),
                    4 => Activity::Games,
                    _ => Activity::Match(mode),
                };
                self.send(Event::Open(Some(self.activity.clone())));
            }
            970..980 => self.reload(),
            980..985 => self.tab.host.now.minute += rng.rand_range(0..2_000) as i32 - 500,
            985 => *file = Backup::read(self.tab.app.backup().text().as_bytes()).expect("our own"),
            986 => self.send(Event::Restore(file.clone().into())),
            987 => self.tab.host.quota = Some(self.tab.bytes_stored()),
            988..992 => self.tab.host.quota = None,
            _ => self.send(Event::Refresh),
        }
    }

    fn receive_late_reply(&mut self) {
        self.send(Event::Refresh);
        let Some(request) = self.overtaken.pop() else { return };
        let before = (self.game(), self.tab.app.hint(), self.tab.host.search.clone());
        self.send(Event::Reply(quick_answer(request)));
        assert_eq!((self.game(), self.tab.app.hint(), self.tab.host.search.clone()), before);
    }

    fn reload(&mut self) {
        self.tab.host.quota = None;
        self.send(Event::Refresh);
        let (old, mut new) = (&self.tab.app, self.tab.reopened());
        for mode in Mode::ALL {
            assert_eq!(old.match_in(mode), new.app.match_in(mode));
        }
        assert_eq!((old.ladder(), old.puzzles()), (new.app.ladder(), new.app.puzzles()));
        new.host.rolls = self.tab.host.rolls;
        *self = Player::on(new);
    }

    fn check(&self) {
        let (app, game) = (&self.tab.app, self.game());
        let position = game.position();
        let seeds = Side::BOTH.map(|side| position.row_seeds(side) + position.trays()[side]);
        assert_eq!(seeds[0] + seeds[1], SEEDS);
        assert!(
            !self.tab.host.notices.iter().any(|notice| matches!(notice, Notice::Damaged { .. }))
        );
        assert!(app.match_in(Mode::Campaign).and_then(Match::rung) <= Some(app.ladder().reach()));
        // No board is ever stuck: the engine is asked exactly when it is awaited.
        if let Activity::Match(mode) = self.activity {
            let awaited = app.match_in(mode).is_some_and(Match::awaits_computer)
                || app.hint() == HintState::Searching;
            match self.tab.host.search.as_ref().map(|request| &request.question) {
                Some(Question::Move { game: asked, .. } | Question::Hint(asked)) => {
                    assert!(awaited && *asked == game);
                }
                other => assert!(!awaited && other.is_none()),
            }
        }
    }

    /// Figures that can only ever grow.
    fn achievements(&self) -> [usize; 4] {
        let app = &self.tab.app;
        let records = Rung::all().map(|rung| app.ladder().record(rung));
        let (wins, stars) =
            records.fold((0, 0), |(w, s), r| (w + r.wins, s + usize::from(r.stars)));
        [wins, stars, app.ladder().reach().number().into(), app.puzzles().streak(app.now()).best]
    }
}

#[test]
fn no_sequence_of_actions_breaks_an_invariant() {
    let mut rng = Rand32::new(6);
    let first = Tab::fresh();
    let mut second = first.reopened();
    second.host.rolls = 1 << 30;
    let mut file = first.app.backup();
    let mut players = [first, second].map(Player::on);
    for _ in 0..ACTIONS {
        if rng.rand_range(0..40) == 0 {
            players.swap(0, 1);
        }
        let player = &mut players[0];
        let before = player.achievements();
        player.act(&mut rng, &mut file);
        player.check();
        assert!(player.achievements().iter().zip(before).all(|(&now, before)| now >= before));
    }
    let [wins, _, reach, streak] = players[0].achievements();
    assert!(wins > 10 && reach > 2 && streak > 0, "too little happened: {wins} {reach} {streak}");
}
