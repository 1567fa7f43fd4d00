//! A browser tab in miniature: a store, an engine that answers on demand, and the app.
#![allow(dead_code, reason = "each test file uses a part of it")]

use std::{
    cell::{Cell, RefCell},
    collections::BTreeMap,
    rc::Rc,
};

use oware_engine::{Engine, Opponent, Question, Reply, Request, Rung};
use oware_play::{
    Activity, Additions, App, Archived, Backup, Event, Host, Match, Mode, Moment, Notice,
    RestoreError, Route, StoreError,
    activities::{Analysing, Context, Controller, Seated},
    study::{Edit, Subject},
    table::{Status, Table},
    words::English,
};
use oware_rules::{Game, House, Position, record::read_trees, tree::Tree};

pub const START: &str = "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S";
/// South wins at once with F.
pub const F_WINS: &str = "0-3-0-1-0-6-0-0-0-0-1-2-21-14-S";
pub const LOST_GAME: &str = "FbBfBeDeAfAaAbFcBeEdEeDbBcDfEaDcCfDaFd";

pub type Store = Rc<RefCell<BTreeMap<String, String>>>;

#[derive(Default)]
pub struct FakeHost {
    pub store: Store,
    pub session: BTreeMap<String, String>,
    pub fault: Option<StoreError>,
    /// The most bytes that the store can hold.
    pub quota: Option<usize>,
    /// The page dies after this many more writes.
    pub writes_left: Option<usize>,
    pub search: Option<Request>,
    pub notices: Vec<Notice>,
    pub reminders: usize,
    pub is_safeguarded: bool,
    pub rolls: u32,
    pub now: Moment,
    pub steady: u64,
    pub is_hidden: bool,
    pub has_no_engine: bool,
}

impl Host for FakeHost {
    fn read(&self, key: &str) -> Result<Option<String>, StoreError> {
        match self.fault {
            Some(StoreError::Blocked) => Err(StoreError::Blocked),
            _ => Ok(self.store.borrow().get(key).cloned()),
        }
    }

    fn write(&mut self, key: &str, text: &str) -> Result<(), StoreError> {
        assert!(key.starts_with("oware."));
        self.fault.map_or(Ok(()), Err)?;
        let mut store = self.store.borrow_mut();
        let others = store.iter().filter(|(other, _)| *other != key).map(|(_, text)| text.len());
        if self.quota.is_some_and(|quota| others.sum::<usize>() + text.len() > quota) {
            return Err(StoreError::Full);
        }
        if self.writes_left != Some(0) {
            store.insert(key.into(), text.into());
        }
        self.writes_left = self.writes_left.map(|left| left.saturating_sub(1));
        Ok(())
    }

    fn remove(&mut self, key: &str) {
        self.store.borrow_mut().remove(key);
    }

    fn keys(&self) -> Vec<String> {
        self.store.borrow().keys().cloned().collect()
    }

    fn safeguard(&mut self) {
        self.is_safeguarded = true;
    }

    fn hold(&mut self, name: &str, text: &str) {
        self.session.insert(name.into(), text.into());
    }

    fn held(&self, name: &str) -> Option<String> {
        self.session.get(name).cloned()
    }

    fn drop_held(&mut self) {
        self.session.clear();
    }

    fn now(&self) -> Moment {
        self.now
    }

    fn steady_millis(&self) -> u64 {
        self.steady
    }

    fn is_hidden(&self) -> bool {
        self.is_hidden
    }

    fn can_think(&self) -> bool {
        !self.has_no_engine
    }

    fn random(&mut self) -> u32 {
        self.rolls += 1;
        self.rolls
    }

    fn search(&mut self, request: Option<Request>) {
        self.search = request;
    }

    fn notify(&mut self, notice: Notice) {
        self.notices.push(notice);
    }

    fn remind(&mut self, notice: Notice) {
        self.reminders += 1;
        self.notify(notice);
    }
}

pub struct Tab {
    pub app: App,
    pub host: FakeHost,
    pub mode: Mode,
}

/// What the worker would say, on a clock that runs fast.
pub fn answer(request: Request) -> Reply {
    thread_local!(static ENGINE: RefCell<Engine> = RefCell::default());
    let now = Cell::new(0.0);
    ENGINE.with_borrow_mut(|engine| engine.answer(request, &|| now.replace(now.get() + 20.0)))
}

pub fn house(letter: char) -> House {
    House::from_letter(letter).expect("a house")
}

pub fn game(moves: &str) -> Game {
    Game::replay(Position::START, moves).expect("legal moves")
}

/// All of a status, as it reads.
pub fn read(Status { news, prompt, detail, .. }: Status) -> String {
    oware_play::words::join(&[news, prompt, detail]).replace('`', "")
}

/// The letters of the houses that have a mark.
pub fn marked(table: &Table, mark: &str) -> String {
    House::all().filter(|&it| table.look(it).marks.contains(&mark)).map(char::from).collect()
}

pub fn tree(text: &str) -> Tree {
    read_trees(text.as_bytes()).expect("a record").remove(0)
}

pub fn rung(number: u8) -> Rung {
    Rung::new(number).expect("a rung")
}

pub fn store(saves: &[(&str, &str)]) -> Store {
    Rc::new(RefCell::new(saves.iter().map(|&(key, text)| (key.into(), text.into())).collect()))
}

/// A save of a game against Kwaku.
pub fn game_save(start: &str, moves: &str) -> String {
    let timeline = format!(r#"{{"start":"{start}","moves":"{moves}","undone":""}}"#);
    let data = format!(r#""rung":1,"seed":99,"timeline":{timeline},"used_undo":false,"hinted":[]"#);
    format!(r#"{{"version":1,"data":{{{data}}}}}"#)
}

/// A save of `count` finished games, one a day.
pub fn history(count: usize) -> String {
    history_from(500, count)
}

pub fn history_from(first_seed: usize, count: usize) -> String {
    let game = |day| {
        let played = format!(r#""start":"{START}","moves":"{LOST_GAME}""#);
        format!(
            r#"{{"seed":{},"day":{day},"mode":"practice","rung":1,{played}}}"#,
            first_seed + day
        )
    };
    let games: Vec<String> = (0..count).map(game).collect();
    format!(r#"{{"version":1,"data":{{"games":[{}]}}}}"#, games.join(","))
}

impl Tab {
    /// A tab on the campaign's board.
    pub fn on(mut host: FakeHost) -> Tab {
        English::speak();
        let mut tab = Tab { app: App::load(&mut host), host, mode: Mode::Campaign };
        tab.open(Mode::Campaign);
        tab
    }

    pub fn fresh() -> Tab {
        Tab::on(FakeHost::default())
    }

    pub fn with(saves: &[(&str, &str)]) -> Tab {
        Tab::on(FakeHost { store: store(saves), ..FakeHost::default() })
    }

    /// A campaign game that starts from `position`.
    pub fn at(position: &str) -> Tab {
        Tab::with(&[("oware.campaign", &game_save(position, ""))])
    }

    /// Another tab on the same store, or this one reloaded.
    pub fn reopened(&self) -> Tab {
        let (store, rolls) = (self.host.store.clone(), self.host.rolls + 1_000);
        Tab::on(FakeHost {
            store,
            rolls,
            session: self.host.session.clone(),
            now: self.host.now,
            ..FakeHost::default()
        })
    }

    pub fn send(&mut self, event: Event) {
        self.app.handle(event, &mut self.host);
    }

    pub fn enter(&mut self, activity: impl Controller) {
        self.app.open(activity, &mut self.host);
        self.wait();
    }

    pub fn act<A: Controller>(&mut self, action: impl FnOnce(&mut A, &mut Context)) {
        self.app.act(&mut self.host, action);
        self.wait();
    }

    pub fn activity<A: Controller>(&self) -> &A {
        self.app.activity().expect("it has been opened")
    }

    /// An activity's board, at rest.
    pub fn table<A: Seated>(&self) -> Table {
        let mut table = Table::new(self.activity::<A>().showing(&self.app).expect("a board"));
        table.skip();
        while table.tick().wait.is_some() {}
        table
    }

    pub fn status<A: Seated>(&self) -> String {
        read(self.activity::<A>().status(&self.app, &self.table::<A>()))
    }

    /// A backup, by way of its file.
    pub fn back_up(&mut self) -> Backup {
        self.history();
        Backup::read(self.app.backup().text().as_bytes()).expect("our own backup")
    }

    pub fn restore(&mut self, backup: &Backup) -> Result<Additions, RestoreError> {
        let mut result = None;
        self.app.apply(&mut self.host, |cx| result = Some(cx.restore(backup, false)));
        result.expect("it ran")
    }

    pub fn use_aids(&mut self, threats: bool, guard: bool) {
        let choose =
            |cx: &mut Context| cx.choose_aids(|it| (it.threats, it.guard) = (threats, guard));
        self.app.apply(&mut self.host, choose);
    }

    /// The app, once it has read the ratings and the training.
    pub fn progress(&mut self) -> &App {
        self.app.apply(&mut self.host, |cx| cx.read_progress());
        &self.app
    }

    /// Opens the analysis board as the page does.
    pub fn analyse_at(&mut self, hash: &str) {
        let Some(Route::Analysis(game, ply)) = Route::read(hash) else { panic!("{hash}") };
        self.history();
        let analysing = Analysing::at(self.subject(&game, hash), ply, hash, &mut self.app);
        self.app.open(analysing, &mut self.host);
    }

    pub fn subject(&mut self, game: &Game, hash: &str) -> Subject {
        self.app.subject(game, hash, &mut self.host)
    }

    /// The link that Share offers on the analysis board.
    pub fn link(&self) -> String {
        self.activity::<Analysing>().shared(true, &self.app).0
    }

    /// An action on the analysis board, which leaves the engine waiting.
    pub fn analysing(&mut self, action: impl FnOnce(&mut Analysing, &mut Context)) {
        self.app.act(&mut self.host, action);
    }

    pub fn edit(&mut self, edit: Edit) {
        self.analysing(|it, cx| it.edit(edit, cx));
    }

    /// Plays moves from after this many of those on the analysis board.
    pub fn branch(&mut self, plies: usize, letters: &str) {
        self.analysing(|it, cx| it.seek(plies, cx));
        letters.chars().for_each(|letter| self.analysing(|it, cx| it.sow(house(letter), cx)));
    }

    pub fn address(&self) -> String {
        self.activity::<Analysing>().address(&self.app)
    }

    pub fn tree(&self) -> Tree {
        self.activity::<Analysing>().analysis().tree().clone()
    }

    pub fn pass_days(&mut self, days: i32) {
        self.host.now.minute += days * 24 * 60;
        self.send(Event::Refresh);
    }

    pub fn open(&mut self, mode: Mode) {
        self.mode = mode;
        self.send(Event::Open(Some(Activity::Match(mode))));
    }

    /// Lets the engine finish its search, if there is one.
    pub fn wait(&mut self) {
        while let Some(request) = self.host.search.take() {
            self.send(Event::Reply(answer(request)));
        }
    }

    /// Lets the engine answer until it is asked to compare moves, which is slow.
    pub fn wait_briefly(&mut self) {
        let is_quick = |it: &mut Request| !matches!(it.question, Question::Compare { .. });
        while let Some(request) = self.host.search.take_if(is_quick) {
            self.send(Event::Reply(answer(request)));
        }
    }

    /// Plays a move and waits for the reply.
    pub fn play(&mut self, letter: char) {
        self.send(Event::Sow(house(letter)));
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
        while !self.played().game().is_over() {
            self.play_well();
        }
    }

    pub fn played(&self) -> &Match {
        self.app.match_in(self.mode).expect("an open mode has a game")
    }

    pub fn moves(&self) -> String {
        self.played().game().letters()
    }

    /// The finished games, as the games screen lists them.
    pub fn history(&mut self) -> &[Archived] {
        self.send(Event::Open(Some(Activity::Games)));
        self.app.archive().games()
    }

    /// A tab that has not yet heard of the other's writes, and the way to let them through.
    pub fn racing(&self) -> (Tab, impl Fn(&mut Tab) + use<>) {
        let (shared, before) = (self.host.store.clone(), self.host.store.borrow().clone());
        let mut racer = self.reopened();
        racer.host.store = Rc::new(before.clone().into());
        let land = move |racer: &mut Tab| {
            let written = racer.host.store.take().into_iter();
            shared.borrow_mut().extend(written.filter(|(key, text)| before.get(key) != Some(text)));
            racer.host.store = shared.clone();
        };
        (racer, land)
    }

    pub fn bytes_stored(&self) -> usize {
        self.host.store.borrow().values().map(String::len).sum()
    }

    pub fn stored(&self, key: &str) -> Option<String> {
        self.host.store.borrow().get(key).cloned()
    }
}
