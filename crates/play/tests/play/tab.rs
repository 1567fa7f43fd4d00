//! One tab: the app, its browser, and an engine that answers on demand.

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
};

use oware_engine::Engine;
use oware_play::{
    Activity, Context,
    board::Status,
    game::{LinkGames, campaign::Campaign},
    store::Additions,
};
use oware_rules::tree::Tree;

use crate::{browser::Saves, *};

pub struct Tab {
    pub app: App,
    pub host: Rc<Browser>,
    pub mode: Mode,
}

/// What the worker would say, on a clock that runs fast.
pub fn answer(request: Request) -> Reply {
    thread_local!(static ENGINE: RefCell<Engine> = RefCell::default());
    let now = Cell::new(0.0);
    ENGINE.with_borrow_mut(|engine| engine.answer(request, &|| now.replace(now.get() + 20.0)))
}

/// All of a status, as it reads.
pub fn read(Status { news, prompt, detail, .. }: Status) -> String {
    oware_play::words::join(&[news, prompt, detail]).replace('`', "")
}

/// The letters of the houses that have a ring.
pub fn marked(board: &Board, ring: Ring) -> String {
    House::all().filter(|&it| board.look(it).rings.contains(&ring)).map(char::from).collect()
}

impl Tab {
    /// A tab on the campaign's board.
    pub fn on(host: Browser) -> Tab {
        English::speak();
        let host = Rc::new(host);
        let mut tab = Tab { app: App::load(host.clone()), host, mode: Venue::Campaign.into() };
        tab.app.introduce_guide();
        tab.open(Venue::Campaign);
        tab
    }

    pub fn fresh() -> Tab {
        Tab::on(Browser::default())
    }

    pub fn with(saves: &[(&str, &str)]) -> Tab {
        Tab::on(Browser::with(saves.iter().copied()))
    }

    /// A campaign game that starts from `position`.
    pub fn at(position: &str) -> Tab {
        Tab::with(&[("oware.campaign", &game_save(position, ""))])
    }

    /// Another tab on the same store, or this one reloaded.
    pub fn reopened(&self) -> Tab {
        let Browser { store, session, now, odd_millis, rolls, .. } = &*self.host;
        let rolls = Cell::new(rolls.get() + 1_000);
        Tab::on(Browser {
            store: store.clone(),
            session: session.clone(),
            now: now.clone(),
            odd_millis: odd_millis.clone(),
            rolls,
            ..Browser::default()
        })
    }

    /// A tab that has not yet heard of the other's writes, and the way to let them through.
    pub fn racing(&self) -> (Tab, impl Fn(&mut Tab) + use<>) {
        let (shared, racer) = (self.host.shared(), self.reopened());
        let before = self.saves();
        racer.host.store.replace(Rc::new(before.clone().into()));
        let land = move |racer: &mut Tab| {
            let written = racer.host.store.replace(shared.clone()).take().into_iter();
            shared.borrow_mut().extend(written.filter(|(key, text)| before.get(key) != Some(text)));
        };
        (racer, land)
    }

    /// Opens an address as the page does, and leaves the engine waiting.
    pub fn visit(&mut self, address: &str) {
        match Route::parse(address) {
            Route::Game(Venue::Link, rules) => self.app.open(ByLink::start(rules)),
            Route::Game(Venue::Live, rules) => self.app.open(Live::start(rules)),
            Route::Live(invitation) => self.app.open(Live::at(&invitation).expect("a whole link")),
            Route::Game(venue, rules) => self.open(venue.under(rules)),
            Route::Friend(letter) => self.app.open(ByLink::at(&letter).expect("a whole link")),
            Route::Daily(day) => self.app.open(Exercise::daily(day)),
            Route::Trainer(choice) => self.app.open(Exercise::trainer(choice)),
            Route::Mistakes => self.app.open(Exercise::mistakes()),
            Route::Lesson(topic, step) => self.app.open(Exercise::lesson(topic, step)),
            Route::Ending { number, is_swapped } => {
                self.app.open(Exercise::ending(
                    Ending::numbered(number, is_swapped).expect("an ending"),
                ));
            }
            Route::Task(query) => self.app.open(Exercise::task(&query).expect("a whole task")),
            Route::Study => self.app.open(Library::default()),
            Route::Analysis(query) => self.app.open(Analysis::new(self.subject(address), &query)),
            Route::Review(query) if query.is_engines_view => {
                self.app.open(EngineView::new(self.subject(address)))
            }
            Route::Review(query) => {
                self.app.open(Review::new(self.subject(address), &query, &self.app))
            }
            _ => self.app.open(()),
        }
    }

    pub fn subject(&self, address: &str) -> Subject {
        let (query, imported) =
            (query(address), self.app.activity().map_or(&[][..], |it: &Library| &it.imported));
        Subject::at(&query.game().expect("a game"), &query, imported, &self.app)
    }

    pub fn open(&mut self, mode: impl Into<Mode>) {
        self.mode = mode.into();
        self.app.open(Playing::new(self.mode));
    }

    pub fn enter(&mut self, activity: impl Activity) {
        self.app.open(activity);
        self.wait();
    }

    /// An action that leaves the engine waiting.
    pub fn tap<A: Activity>(&mut self, action: impl FnOnce(&mut A, &mut Context)) {
        self.app.act(action);
    }

    pub fn act<A: Activity>(&mut self, action: impl FnOnce(&mut A, &mut Context)) {
        self.tap(action);
        self.wait();
    }

    pub fn configure(&mut self, change: impl FnOnce(&mut Settings)) {
        self.app.apply(|cx| cx.store.change(change));
    }

    pub fn activity<A: Activity>(&self) -> &A {
        self.app.activity().expect("it has been opened")
    }

    /// An activity's board, at rest.
    pub fn board<A: Seated>(&self) -> Board {
        let mut board = Board::new(self.activity::<A>().showing(&self.app).expect("a board"));
        board.skip();
        while board.tick().wait.is_some() {}
        board
    }

    pub fn shown<A: Seated>(&self) -> Game {
        self.activity::<A>().showing(&self.app).expect("a board").game
    }

    pub fn status<A: Seated>(&self) -> String {
        read(self.activity::<A>().status(&self.app, &self.board::<A>()))
    }

    pub fn search(&self) -> Option<Request> {
        self.host.search.borrow().clone()
    }

    /// Lets the engine finish its searches.
    pub fn wait(&mut self) {
        while let Some(request) = self.host.search.take() {
            self.app.receive(answer(request));
        }
    }

    /// Lets the engine answer until it is asked to compare moves, which is slow.
    pub fn wait_briefly(&mut self) {
        while let Some(request) =
            self.search().filter(|it| !matches!(it.question, Question::Compare { .. }))
        {
            self.host.search.take();
            self.app.receive(answer(request));
        }
    }

    pub fn pass_days(&mut self, days: i32) {
        self.host.now.update(|now| Time { minute: now.minute + days * 24 * 60, ..now });
        self.app.catch_up();
    }

    pub fn pass_millis(&self, millis: u64) {
        self.host.steady.update(|steady| steady + millis);
        self.host.odd_millis.update(|odd| odd + millis);
    }
}

/// Matches.
impl Tab {
    pub fn start(&mut self, new: NewGame) {
        self.app.apply(|cx| new.start(cx));
    }

    pub fn press(&mut self, letter: char) {
        self.tap(|it: &mut Playing, cx| it.sow(house(letter), cx));
    }

    /// Plays a move and waits for the reply.
    pub fn play(&mut self, letter: char) {
        self.press(letter);
        self.wait();
    }

    /// Plays the Master's choice.
    pub fn play_well(&mut self) {
        self.wait();
        if let Some(best) = Opponent::Rung(Rung::MASTER).choose(self.played().game(), 0) {
            self.play(best.letter());
        }
    }

    pub fn play_out(&mut self) {
        while !self.played().is_over() {
            self.play_well();
        }
    }

    pub fn undo(&mut self) {
        self.tap(Playing::undo);
    }

    pub fn redo(&mut self) {
        self.tap(Playing::redo);
    }

    pub fn played(&self) -> Match {
        self.app.match_at(self.mode).expect("an open venue has a game")
    }

    pub fn moves(&self) -> String {
        self.played().game().letters()
    }

    pub fn campaign(&self) -> Rc<Campaign> {
        self.app.campaign(self.mode.rules)
    }

    pub fn link_games(&mut self) -> Vec<Match> {
        self.app.apply(|cx| cx.store.get::<LinkGames>().open().cloned().collect())
    }

    /// The rating for games, at the start and after each result.
    pub fn points(&mut self) -> Vec<u16> {
        self.app.apply(|cx| Career::of_games(cx).points)
    }
}

/// Exercises.
impl Tab {
    pub fn try_move(&mut self, house: House) {
        self.act(|it: &mut Exercise, cx| it.sow(house, cx));
    }

    pub fn standing(&self) -> Option<Standing> {
        self.activity::<Exercise>().standing()
    }

    pub fn right_move(&self) -> House {
        let attempt = self.activity::<Exercise>().attempt().expect("a try");
        attempt.puzzle().expect("a puzzle").answers(&attempt.game)[0]
    }

    pub fn solve(&mut self) {
        while self.standing() == Some(Standing::YourMove) {
            self.try_move(self.right_move());
        }
        assert_eq!(self.standing(), Some(Standing::Solved));
    }

    pub fn lessons(&self) -> Rc<Lessons> {
        self.app.store.get()
    }
}

/// The analysis board.
impl Tab {
    /// The link that Share offers.
    pub fn link(&self) -> String {
        self.activity::<Analysis>().shared(true).0.to_string()
    }

    pub fn edit(&mut self, edit: Edit) {
        self.tap(|it: &mut Analysis, cx| it.edit(edit, cx));
    }

    /// Plays moves from after this many of those on the board.
    pub fn branch(&mut self, plies: usize, letters: &str) {
        self.tap(|it: &mut Analysis, cx| it.seek(plies, cx));
        letters
            .chars()
            .for_each(|letter| self.tap(|it: &mut Analysis, cx| it.sow(house(letter), cx)));
    }

    pub fn address(&self) -> String {
        self.activity::<Analysis>().route().to_string()
    }

    pub fn tree(&self) -> Tree {
        self.activity::<Analysis>().cursor.tree.clone()
    }
}

/// The store.
impl Tab {
    /// Opens the library, and lists every finished game, oldest first.
    pub fn history(&mut self) -> Vec<Finished> {
        self.visit("#/games");
        let mut games = Vec::from_iter(Filter::default().apply(&self.app.store));
        games.reverse();
        games
    }

    pub fn found(&self, words: &str, venue: Option<Venue>, verdict: Option<Verdict>) -> usize {
        Filter { words: words.into(), venue, verdict }.apply(&self.app.store).count()
    }

    pub fn studies(&mut self) -> Vec<Study> {
        self.visit("#/games");
        Study::all(&self.app.store).into_iter().map(Rc::unwrap_or_clone).collect()
    }

    /// A backup, by way of its file.
    pub fn back_up(&mut self) -> Backup {
        App::read_backup(self.app.back_up().as_bytes()).expect("our own backup")
    }

    pub fn restore(&mut self, backup: &Backup) -> Result<Additions, StoreError> {
        self.app.restore(backup, false)
    }

    pub fn notices(&self) -> Vec<Notice> {
        self.host.notices.borrow().clone()
    }

    pub fn saves(&self) -> Saves {
        self.host.shared().borrow().clone()
    }

    pub fn bytes_stored(&self) -> usize {
        self.saves().values().map(String::len).sum()
    }

    pub fn stored(&self, key: &str) -> Option<String> {
        self.saves().remove(key)
    }
}
