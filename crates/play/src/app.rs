//! Hands each action to the open activity, and owns the one search and the one list of saves.

use std::{any::Any, ops::Deref, rc::Rc};

use oware_engine::{Question, Reply, Request};

use crate::{
    Activity, Context, Host, Language, Settings, StoreError,
    analysis::{EngineSwitch, Study},
    exercise::{Dailies, Lessons, Mistakes, Training},
    game::{Games, LinkGames, Ratings, Scores, Terms, campaign::Campaign, matches::Match},
    review::Guide,
    store::{Additions, Backup, BackupError, Listed, Store},
};

/// All that a backup holds, in the order that it is restored.
const SAVES: &[Listed] = &[
    Listed::of::<Ratings>(),
    Listed::of::<Games>(),
    Listed::of::<Campaign>(),
    Listed::of::<Option<Match>>(),
    Listed::of::<LinkGames>(),
    Listed::of::<Scores>(),
    Listed::of::<Study>(),
    Listed::of::<Dailies>(),
    Listed::of::<Training>(),
    Listed::of::<Mistakes>(),
    Listed::of::<Lessons>(),
    Listed::of::<Settings>(),
    Listed::of::<Language>(),
    Listed::of::<Terms>(),
    Listed::of::<EngineSwitch>(),
];

pub struct App {
    cx: Context,
    /// The latest activity of each kind, so that going back to one finds it as it was left.
    activities: Vec<Box<dyn Activity>>,
    open: usize,
    /// An activity that is not open yet, but whose questions are asked when the engine is free.
    prepared: Option<usize>,
    /// The one search whose reply is wanted.
    pending: Option<Request>,
    last_id: u32,
}

impl App {
    pub fn load(host: Rc<dyn Host>) -> App {
        let cx = Context { store: Store::open(host.clone()), now: host.now(), host };
        App {
            cx,
            activities: vec![Box::new(())],
            open: 0,
            prepared: None,
            pending: None,
            last_id: 0,
        }
    }

    /// From now on, hints say why and the guide can speak.
    pub fn introduce_guide(&mut self) {
        self.apply(|_| crate::game::introduce(&Guide));
    }

    /// The latest activity of one kind, whether or not it is still open.
    pub fn activity<A: Activity>(&self) -> Option<&A> {
        self.activities.iter().find_map(|activity| (&**activity as &dyn Any).downcast_ref())
    }

    /// Puts an activity on the screen. Only that one is played, or searched for.
    pub fn open<A: Activity>(&mut self, activity: A) {
        self.transact(self.open, &mut |open, cx| open.leave(cx));
        (self.open, self.prepared) = (self.keep(activity), None);
        self.transact(self.open, &mut |open, cx| open.enter(cx));
    }

    /// Gives an activity a head start behind the open one, until that needs the engine.
    pub fn prepare<A: Activity>(&mut self, activity: A) {
        self.prepared = Some(self.keep(activity));
        self.apply(|_| {});
    }

    /// Does one of the open activity's actions. It is dropped if another kind is open, or if it
    /// was meant for a board that another tab has since changed.
    pub fn act<A: Activity>(&mut self, action: impl FnOnce(&mut A, &mut Context)) {
        let mut action = Some(action);
        self.transact(self.open, &mut |open, cx| {
            if !open.is_overtaken(cx)
                && let Some(open) = (open as &mut dyn Any).downcast_mut()
                && let Some(action) = action.take()
            {
                action(open, cx);
            }
        });
    }

    /// Does something that any screen may, such as starting a game or changing a setting.
    pub fn apply<T>(&mut self, action: impl FnOnce(&mut Context) -> T) -> T {
        self.begin();
        let result = action(&mut self.cx);
        self.finish();
        result
    }

    /// Another tab may have written to the store, or the player is back after time away.
    pub fn catch_up(&mut self) {
        self.transact(self.open, &mut |open, cx| open.catch_up(cx));
    }

    pub fn receive(&mut self, Reply { id, answer }: Reply) {
        let mut heard = self.pending.take_if(|asked| asked.id == id).zip(Some(answer));
        self.transact(self.prepared.unwrap_or(self.open), &mut |asker, cx| {
            // Another tab may have changed what it was asking about.
            if let Some((Request { question, .. }, answer)) = heard.take()
                && !asker.is_overtaken(cx)
                && asker.question(cx).as_ref() == Some(&question)
            {
                asker.answer(answer, cx);
            }
        });
    }

    /// Whether a reload would lose nothing.
    pub fn can_be_reloaded(&self) -> bool {
        self.store.is_written() && !self.activities.iter().any(|it| it.has_unsaved_work())
    }

    /// Every save, as the text of a file.
    pub fn back_up(&mut self) -> String {
        self.apply(|cx| Backup::of(&cx.store, SAVES).text())
    }

    pub fn read_backup(file: &[u8]) -> Result<Backup, BackupError> {
        Backup::read(file, SAVES)
    }

    /// What restoring a backup would add.
    pub fn weigh(&mut self, backup: &Backup) -> Additions {
        self.apply(|cx| backup.add_to(&mut cx.store.clone(), SAVES, false))
    }

    /// Adds all of a backup to what is here, or none of it.
    pub fn restore(
        &mut self,
        backup: &Backup,
        with_settings: bool,
    ) -> Result<Additions, StoreError> {
        let added =
            self.apply(|cx| cx.store.commit(|it| backup.add_to(it, SAVES, with_settings)))?;
        self.host.safeguard();
        self.catch_up();
        Ok(added)
    }

    /// Puts an activity in the place of the last of its kind.
    fn keep<A: Activity>(&mut self, mut activity: A) -> usize {
        let place = self.activities.iter().position(|old| (&**old as &dyn Any).is::<A>());
        let Some(place) = place else {
            self.activities.push(Box::new(activity));
            return self.activities.len() - 1;
        };
        let old = std::mem::replace(&mut self.activities[place], Box::new(()));
        if let Ok(old) = (old as Box<dyn Any>).downcast() {
            activity.resume(*old);
        }
        self.activities[place] = Box::new(activity);
        place
    }

    fn transact(&mut self, actor: usize, action: &mut dyn FnMut(&mut dyn Activity, &mut Context)) {
        self.begin();
        action(&mut *self.activities[actor], &mut self.cx);
        self.finish();
    }

    /// Reading before writing keeps a stale tab from overwriting newer progress.
    fn begin(&mut self) {
        self.cx.now = self.host.now();
        self.cx.store.refresh();
    }

    fn finish(&mut self) {
        let open = &mut self.activities[self.open];
        open.settle(&mut self.cx);
        let wanted = open.question(&self.cx);
        self.prepared = self.prepared.filter(|_| wanted.is_none());
        let wanted = wanted.or_else(|| self.activities[self.prepared?].question(&self.cx));
        self.cx.store.flush();
        self.direct_search(wanted);
    }

    /// The search follows from the state, so no action can forget to start or to cancel one.
    fn direct_search(&mut self, wanted: Option<Question>) {
        if wanted.as_ref() != self.pending.as_ref().map(|it| &it.question) {
            self.last_id = self.last_id.wrapping_add(1);
            self.pending = wanted.map(|question| Request { id: self.last_id, question });
            self.host.search(self.pending.clone());
        }
    }
}

impl Deref for App {
    type Target = Context;

    fn deref(&self) -> &Context {
        &self.cx
    }
}
