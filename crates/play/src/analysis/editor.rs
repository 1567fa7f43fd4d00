use oware_rules::{Position, Rules, tree::Tree};

use serde::{Deserialize, Serialize};

use super::{Draft, Subject};
use crate::{
    Context, Route,
    library::{
        import::{self, Imported, Overrun},
        sentences::refusal,
    },
    say,
};

const HELD_AS: &str = "set-up";

/// Sets up a position by hand, or takes a pasted position, game or link in its place.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Editor {
    /// The position that it began from.
    pub origin: Position,
    pub draft: Draft,
    pub pasted: String,
}

impl Editor {
    pub fn new(position: Position) -> Editor {
        Editor { origin: position, draft: position.into(), pasted: String::new() }
    }

    /// The one that was left open in this tab, by Back or a reload.
    pub fn left_open(cx: &Context) -> Option<Editor> {
        serde_json::from_str(&cx.host.held(HELD_AS)?).ok()
    }

    /// `None` once it has been closed.
    pub fn remember(editor: Option<&Editor>, cx: &Context) {
        let begun = editor.filter(|it| **it != Editor::new(it.origin));
        cx.host.hold(HELD_AS, &serde_json::to_string(&begun).unwrap_or_default());
    }

    pub fn edit(&mut self, change: impl FnOnce(&mut Draft)) {
        self.pasted.clear();
        change(&mut self.draft);
    }

    pub fn paste(&mut self, text: String) {
        self.pasted = text;
        let shown = match self.opening(Overrun::Refuse) {
            Ok(Imported::Games(trees)) => trees.first().map(Tree::main_line),
            Ok(Imported::Link(route)) => route
                .query()
                .and_then(|it| Some(it.game().ok()?.until(it.ply.unwrap_or(usize::MAX)))),
            Err(_) => None,
        };
        self.draft = shown.map_or(self.draft, |it| it.position().into());
    }

    /// Why there is nothing to open, as plain text.
    pub fn problem(&self) -> Option<String> {
        self.opening(Overrun::Refuse).err()
    }

    pub fn route(&self, overrun: Overrun, cx: &Context) -> Option<Route> {
        Some(match self.opening(overrun).ok()? {
            Imported::Games(trees) => {
                let tree = trees.first()?;
                Route::Analysis(Subject::query_for(tree, tree.main_line().plies(), cx))
            }
            Imported::Link(Route::Review(query)) => Route::Analysis(query),
            Imported::Link(route) => route,
        })
    }

    fn opening(&self, overrun: Overrun) -> Result<Imported, String> {
        if self.pasted.trim().is_empty() {
            let needs = |_| say!("editor.needs", n = self.draft.seeds());
            return Ok(Imported::Games(vec![Tree::new(self.draft.position().map_err(needs)?)]));
        }
        // A position alone does not name its rules, so it keeps those that are chosen.
        if let Ok(position) = self.pasted.parse::<Position>()
            && position.rules() == Rules::Abapa
        {
            return Ok(Imported::Games(vec![Tree::new(position.under(self.draft.rules))]));
        }
        match import::read_text(&self.pasted, overrun) {
            Ok(Imported::Games(trees)) if trees.len() > 1 => Err(say!("editor.several")),
            read => read.map_err(|why| refusal(&why, None)),
        }
    }

    /// Whether what was pasted plays on past the end of its game.
    pub fn plays_on(&self) -> bool {
        import::read_text(&self.pasted, Overrun::Refuse).is_err_and(|why| why.is_overrun())
    }
}
