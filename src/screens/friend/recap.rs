use leptos::prelude::*;
use oware_play::{Recap, Route, activities::Corresponding, friends::Duel, words::finish};

use crate::{
    components::{Button, link, prose},
    context::{Oware, go_to},
    frame::{Cover, card, facts},
    screens::play::recap::{chart, rows},
};

pub fn recap(oware: Oware, duel: &Duel, cover: Cover) -> Option<AnyView> {
    let (game, stop, seats) = (duel.game(), duel.stop(), duel.seats());
    let recap = Recap::ended(game, stop)?;
    let rematch = move || {
        let mut next = None;
        oware.act(|it: &mut Corresponding, cx| next = Some(it.rematch(cx)));
        next.inspect(|hash| go_to(hash));
    };
    let content = view! {
        <header>
            <h2>{prose(&finish::headline(game, stop, seats)?)}</h2>
            <p>{prose(&finish::cause(game, stop, seats))}</p>
        </header>
        <div class="story" tabindex="0">{chart(&recap.scores, seats)} {facts(rows(&recap, seats))}</div>
        <div class="actions">
            {link("review", None, "", Route::to_look_at(game.clone()).hash())}
            <Button name="rematch" kind="primary" action=rematch />
        </div>
    };
    Some(card("recap", "recap.title", cover, content.into_any()))
}
