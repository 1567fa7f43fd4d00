//! Two tabs under random actions from every feature, with reloads, storage faults and late replies.

use std::collections::BTreeSet;

use oorandom::Rand32;
use oware_engine::{Hint, Limits, pick};
use oware_play::{Context, review::Tour};
use oware_rules::SEEDS;

use crate::*;

const ACTIONS: usize = 40_000;

/// A legal answer, far quicker than the real one.
fn quick_answer(Request { id, question }: Request) -> Reply {
    let house = |game: &Game| Opponent::Rung(rung(1)).choose(game, id.into()).expect("a move");
    match question {
        Question::Move { game, .. } | Question::Suggest(game) | Question::Finish(game) => {
            Reply { id, answer: Answer::Move(house(&game)) }
        }
        Question::Hint(game) => {
            Reply { id, answer: Answer::Hint(Hint { house: house(&game), proof: None }) }
        }
        Question::Prove(..) => Reply { id, answer: Answer::Proofs(Vec::new()) },
        Question::Compare { game, .. } => {
            let limits = Limits { depth: Some(2), ..Limits::millis(100) };
            answer(Request { id, question: Question::Compare { game, limits } })
        }
        question => answer(Request { id, question }),
    }
}

struct Visitor {
    tab: Tab,
    route: Route,
    /// Requests that were overtaken, whose replies may still come.
    overtaken: Vec<Request>,
}

/// What the two tabs share, besides their store.
struct World {
    rng: Rand32,
    backup: Backup,
    /// Links that have been sent: games, tasks and studies.
    post: Vec<String>,
    /// A device of its own, which answers games by link and live.
    friend: Tab,
    relay: relay::Relay,
}

impl World {
    fn below(&mut self, count: usize) -> usize {
        self.rng.rand_range(0..count as u32) as usize
    }

    fn one_of<T>(&mut self, all: impl IntoIterator<Item = T>) -> T {
        pick(&mut self.rng, all).expect("a choice")
    }
}

impl Visitor {
    fn go(&mut self, address: &str) {
        self.route = Route::parse(address);
        self.tab.visit(address);
    }

    fn seated(&self) -> Option<&dyn Seated> {
        Some(match &self.route {
            Route::Game(Venue::Link, _) | Route::Friend(_) => self.tab.activity::<ByLink>(),
            Route::Game(Venue::Live, _) | Route::Live(_) => self.tab.activity::<Live>(),
            Route::Game(..) => self.tab.activity::<Playing>(),
            Route::Analysis(_) => self.tab.activity::<Analysis>(),
            Route::Review(query) if query.is_engines_view => self.tab.activity::<EngineView>(),
            Route::Review(_) => self.tab.activity::<Review>(),
            Route::Study => return None,
            _ => self.tab.activity::<Exercise>(),
        })
    }

    fn game(&self) -> Game {
        self.seated().and_then(|it| it.showing(&self.tab.app)).map(|it| it.game).unwrap_or_default()
    }

    fn act(&mut self, world: &mut World) {
        let asked = self.tab.search();
        match world.below(1_000) {
            0..560 => self.use_the_screen(world),
            560..900 => {
                self.tab.host.search.take().map_or((), |it| self.tab.app.receive(quick_answer(it)))
            }
            900..930 => self.receive_late_reply(),
            930..945 => self.travel(world),
            945..950 => self.reload(),
            950..953 => self.tab.pass_days(world.one_of([-1, 1, 1])),
            953..965 => self.tab.pass_millis(world.one_of([50, 3_000, 70_000])),
            965 => world.backup = self.tab.back_up(),
            966 => _ = self.tab.restore(&world.backup),
            967 => self.tab.host.quota.set(Some(self.tab.bytes_stored())),
            968..975 => self.tab.host.quota.set(None),
            975..978 => self.tab.configure(|it| {
                (it.warnings, it.tournament) = (world.below(3) == 0, world.below(9) == 0)
            }),
            _ => self.tab.app.catch_up(),
        }
        self.overtaken.extend(asked.filter(|asked| self.tab.search().as_ref() != Some(asked)));
    }

    fn travel(&mut self, world: &mut World) {
        let (game, number) = (self.game(), world.below(7) + 1);
        let address = match world.below(20) {
            0..5 => "#/play".into(),
            5..9 => world.one_of(Venue::ALL).under(world.one_of(Rules::SETS)).route().to_string(),
            9 => format!("#/{}", world.one_of(["puzzle", "train", "mistakes"])),
            10 => Route::Lesson(world.one_of(Topic::of_every_set()), None).to_string(),
            11 => format!("#/endings/{number}"),
            12 => Route::to_analyse(&game, number).to_string(),
            13 if game.plies() > 0 => {
                let query = Query { is_engines_view: number > 1, ..Query::of(&game.until(12)) };
                Route::Review(query).to_string()
            }
            14..18 if !world.post.is_empty() => {
                world.one_of(Vec::from_iter(world.post.iter().rev().take(4).cloned()))
            }
            18 => "#/puzzle".into(),
            _ => "#/games".into(),
        };
        self.go(&address);
    }

    fn use_the_screen(&mut self, world: &mut World) {
        let game = self.game();
        let greedy = Opponent::Rung(rung(3)).choose(&game, 0).filter(|_| world.below(8) > 0);
        let (house, roll) = (greedy.unwrap_or(world.one_of(House::all())), world.below(40));
        match self.route.clone() {
            Route::Game(Venue::Link, _) | Route::Friend(_) => self.correspond(house, roll, world),
            Route::Game(Venue::Live, _) | Route::Live(_) => self.play_live(house, roll, world),
            Route::Game(venue, _) => self.play(venue, house, roll, world),
            Route::Analysis(_) => self.analyse(house, roll, world),
            Route::Review(query) if query.is_engines_view => {
                self.tab.tap(|it: &mut EngineView, cx| match roll % 4 {
                    0 => it.seek(roll / 3, cx),
                    1 => it.take_offer(cx),
                    _ => it.sow(house, cx),
                })
            }
            Route::Review(_) => self.tab.tap(|it: &mut Review, cx| match roll % 5 {
                0 => it.tour.seek(it.tour.next_stop().unwrap_or(roll)),
                1 => world.one_of([Tour::show_lines, Tour::run_on, Tour::try_again])(&mut it.tour),
                _ => it.sow(house, cx),
            }),
            Route::Study => {
                self.tab.tap(|it: &mut Library, cx| match (roll, Study::all(&cx.store).pop()) {
                    (0, Some(study)) => study.delete(it, cx),
                    (1, _) => it.delete(&Vec::from_iter(it.listed.first().cloned()), cx),
                    (2..9, _) => it.undo_delete(cx),
                    _ => it.narrow(|it| it.venue = Venue::ALL.get(roll % 9).copied(), cx),
                })
            }
            _ => self.tab.tap(|it: &mut Exercise, cx| {
                let answer = it.attempt().and_then(|it| it.puzzle()?.answers(&it.game).pop());
                let actions: [fn(&mut Exercise, &mut Context); 4] =
                    [Exercise::retry, Exercise::undo, Exercise::hint, Exercise::go_on];
                match roll {
                    0..16 => actions[roll % 4](it, cx),
                    16 if it.attempt().is_some_and(|it| it.puzzle().is_some())
                        && world.below(9) == 0 =>
                    {
                        it.reveal(cx)
                    }
                    17..22 => it.sow(house, cx),
                    _ => it.sow(answer.unwrap_or(house), cx),
                }
            }),
        }
    }

    fn play(&mut self, venue: Venue, house: House, roll: usize, world: &mut World) {
        let (tab, side) = (&mut self.tab, world.one_of(Side::BOTH));
        match roll {
            0..9 if tab.played().is_over() => {
                let control = Some(TimeControl::FAST).filter(|_| roll < 5);
                tab.app.apply(|cx| Terms::choose_clock(venue, control, cx));
                let next = Some(Opponent::Rung(tab.campaign().reach()))
                    .filter(|_| venue == Venue::Campaign);
                tab.start(NewGame {
                    is_rated: roll.is_multiple_of(2),
                    opponent: next,
                    ..NewGame::at(tab.mode)
                });
            }
            0 => tab.undo(),
            1 => tab.redo(),
            2 => tab.tap(Playing::ask_for_hint),
            3 if world.below(12) == 0 => tab.tap(|it: &mut Playing, cx| {
                it.stop(world.one_of([Stop::Agreed, Stop::Resigned(side)]), cx)
            }),
            12 => tab.tap(|it: &mut Playing, cx| it.set_guide(side == Side::South, cx)),
            13 => tab.tap(Playing::tell),
            14 => tab.tap(Playing::finish),
            4..12 => {
                let side =
                    tab.activity::<Playing>().on_the_clock(&tab.app, &tab.board::<Playing>());
                tab.tap(|it: &mut Playing, cx| it.run_clock(side, cx));
                tab.pass_millis(world.one_of([500, 40_000]));
            }
            _ => tab.press(house.letter()),
        }
    }

    fn correspond(&mut self, house: House, roll: usize, world: &mut World) {
        let played = self.tab.activity::<ByLink>().played.clone();
        if roll > 24 && played.has_link() {
            self.tab.tap(|it: &mut ByLink, cx| it.mark_sent(&played.route(), cx));
            world.friend.visit(&played.route().to_string());
            let reply = world.friend.shown::<ByLink>().legal_moves().next().unwrap_or(house);
            world.friend.tap(|it: &mut ByLink, cx| {
                it.sow(reply, cx);
                it.mark_sent(&it.route(), cx);
                world.post.push(it.route().to_string());
            });
            return self.go(&world.post[world.post.len() - 1]);
        }
        self.tab.tap(|it: &mut ByLink, cx| match roll {
            0 => it.take_back(cx),
            1 => it.offer_to_stop(cx),
            2 if world.below(6) == 0 => it.stop(Stop::Resigned(played.you()), cx),
            3 => it.take_theirs(cx),
            4 => it.flip(cx),
            _ => it.sow(house, cx),
        });
    }

    fn play_live(&mut self, house: House, roll: usize, world: &mut World) {
        if !self.tab.activity::<Live>().has_agreed() {
            self.tab.agree(world.below(1 << 30) as u32);
            let Some(route) = self.tab.activity::<Live>().route() else { return };
            world.post.push(route.to_string());
        }
        let Some(route) = self.tab.activity::<Live>().route() else { return };
        self.tab.tap(|it: &mut Live, cx| match roll {
            0 => it.offer_to_stop(cx),
            1 if world.below(4) == 0 => it.stop(Stop::Resigned(it.played.you()), cx),
            2 => it.ask_for_rematch(cx),
            3 => world.post.extend(it.carry_on_by_link(cx).map(|it| it.to_string())),
            _ => it.sow(house, cx),
        });
        if roll > 16 {
            world.relay.call(&mut self.tab);
            world.friend.visit(&route.to_string());
            world.friend.agree(7);
            world.relay.call(&mut world.friend);
            let reply = world.friend.shown::<Live>().legal_moves().next().unwrap_or(house);
            world.friend.tap(|it: &mut Live, cx| {
                it.sow(reply, cx);
                it.ask_for_rematch(cx);
            });
            world.relay.call(&mut world.friend);
            world.relay.call(&mut self.tab);
        }
    }

    fn analyse(&mut self, house: House, roll: usize, world: &mut World) {
        self.tab.tap(|it: &mut Analysis, cx| match roll {
            0..6 => it.seek(world.below(9), cx),
            6..12 => it.edit(
                world.one_of([
                    Edit::Promote,
                    Edit::Delete,
                    Edit::Comment("Hm".into()),
                    Edit::Shape([house; 2]),
                ]),
                cx,
            ),
            12..15 => it.undo(cx),
            15 => it.add_line(world.below(3), cx),
            16 => it.try_line(Some(0)),
            17 => it.keep("Kept", cx),
            18 => world.post.extend([it.shared(true).0, it.route()].map(|it| it.to_string())),
            19 => {
                let task = Task::set(
                    &it.cursor,
                    "?",
                    world.one_of([Demand::Find { answer: 0, moves: 2 }, Demand::PlayOut(rung(1))]),
                );
                world.post.extend(task.map(|it| Route::Task(it.query()).to_string()));
            }
            _ => it.sow(house, cx),
        });
    }

    fn receive_late_reply(&mut self) {
        self.tab.app.catch_up();
        let Some(request) =
            self.overtaken.pop().filter(|it| !matches!(it.question, Question::Coach(_)))
        else {
            return;
        };
        let before = (self.game(), self.tab.search());
        self.tab.app.receive(quick_answer(request));
        assert_eq!((self.game(), self.tab.search()), before);
    }

    fn reload(&mut self) {
        self.tab.host.quota.set(None);
        self.tab.app.open(());
        let mut new = self.tab.reopened();
        assert_eq!(self.tab.app.back_up(), new.app.back_up());
        new.host.rolls.set(self.tab.host.rolls.get());
        *self = Visitor {
            tab: new,
            route: Route::Game(Venue::Campaign, Rules::Abapa),
            overtaken: Vec::new(),
        };
    }

    fn check(&self) {
        let (tab, game) = (&self.tab, self.game());
        let position = game.position();
        assert_eq!(
            Side::BOTH.map(|it| position.row_seeds(it) + position.trays()[it]).iter().sum::<u8>(),
            SEEDS
        );
        assert!(tab.notices().iter().all(|notice| matches!(notice, Notice::Store(_))));
        assert!(
            tab.app.match_at(Venue::Campaign.under(tab.mode.rules)).and_then(|it| it.rung())
                <= Some(tab.campaign().reach())
        );
        // Every status has its words, and no board waits for an engine that has not been asked.
        let Some((seated, showing)) =
            self.seated().and_then(|it| Some((it, it.showing(&tab.app)?)))
        else {
            return;
        };
        let is_with_friend = matches!(
            self.route,
            Route::Game(Venue::Link | Venue::Live, _) | Route::Friend(_) | Route::Live(_)
        );
        let mut board = Board::new(showing);
        while board.tick().wait.is_some() {}
        assert!(
            !read(seated.status(&tab.app, &board)).is_empty() || board.is_over(),
            "{:?}",
            self.route
        );
        assert!(
            board.phase() != Phase::Thinking || is_with_friend || tab.search().is_some(),
            "{:?}",
            self.route
        );
    }

    /// Figures that can only ever grow.
    fn achievements(&self) -> [usize; 5] {
        let (campaign, store) = (self.tab.app.campaign(Rules::Abapa), &self.tab.app.store);
        [
            campaign.stars(),
            campaign.reach().number().into(),
            store.get::<Dailies>().streak(self.tab.app.now).best,
            store.get::<oware_play::game::Ratings>().ids().count(),
            (1..=7).map(|it| self.tab.lessons().passed(Topic::Rule(Rules::Abapa, it))).sum(),
        ]
    }
}

#[test]
fn no_sequence_of_actions_breaks_an_invariant() {
    let mut first = Tab::fresh();
    first.pass_days(20_800);
    let second = first.reopened();
    second.host.rolls.set(1 << 30);
    let mut world = World {
        rng: Rand32::new(6),
        backup: first.back_up(),
        post: Vec::new(),
        friend: Tab::fresh(),
        relay: Default::default(),
    };
    let mut visitors = [first, second].map(|tab| Visitor {
        tab,
        route: Route::Game(Venue::Campaign, Rules::Abapa),
        overtaken: Vec::new(),
    });
    let mut seen = BTreeSet::new();
    for _ in 0..ACTIONS {
        if world.below(60) == 0 {
            visitors.swap(0, 1);
        }
        let visitor = &mut visitors[0];
        let before = visitor.achievements();
        visitor.act(&mut world);
        visitor.check();
        assert!(visitor.achievements().iter().zip(before).all(|(&now, before)| now >= before));
        seen.insert(String::from_iter(
            visitor.route.to_string().chars().skip(2).take_while(char::is_ascii_lowercase),
        ));
    }
    let (achieved, tab) = (visitors[0].achievements(), &mut visitors[0].tab);
    let stops = Vec::from_iter(tab.history().iter().filter_map(|it| it.stop));
    assert!(
        achieved.iter().all(|&it| it > 0) && seen.len() == 15,
        "too little happened: {achieved:?} {seen:?}"
    );
    assert!(stops.iter().any(|it| matches!(it, Stop::OutOfTime(_))));
    assert!(!tab.studies().is_empty());
    assert!([Venue::Link, Venue::Live].iter().all(|&it| tab.found("", Some(it), None) > 0));
}
