//! The dialog that ends a game before the rules do.

use leptos::prelude::*;
use oware_play::{
    Mode,
    board::{Stop, headline},
    game::{Playing, matches::Match},
    say,
};
use oware_rules::Side;

use crate::{
    components::{Button, Dialog, prose, t},
    context::Oware,
};

pub fn dialog(oware: Oware, mode: Mode, open: RwSignal<bool>) -> AnyView {
    let stop = move |stop| oware.act(|it: &mut Playing, cx| it.stop(stop, cx));
    confirm(
        Callback::new(move |()| oware.peek(|app| app.match_at(mode))),
        Callback::new(stop),
        open,
    )
}

pub fn confirm(
    played: Callback<(), Option<Match>>,
    end_with: Callback<Stop>,
    open: RwSignal<bool>,
) -> AnyView {
    let close = move || open.set(false);
    let button = move |name, kind, label: String, stop| {
        let end = move || {
            close();
            end_with.run(stop);
        };
        view! { <Button name kind label action=end /> }
    };
    let choices = move || {
        let played = played.run(())?;
        let (players, agreed) = (played.players, Some(Stop::Agreed));
        let resign = |side, label| button("resign", "danger", label, Stop::Resigned(side));
        let by_name = |side| resign(side, say!("stop.resigns", name = players.name(side)));
        let result = headline(played.game(), agreed, players)?;
        Some(match players.you() {
            Some(you) => view! {
                <p>{t("stop.resign-means")}</p>
                <div class="actions">
                    {resign(you, say!("action.resign"))}
                    <Button name="keep-playing" kind="primary" action=close />
                </div>
            }
            .into_any(),
            None => view! {
                <p>{prose(&say!("stop.agree-means", result = result))}</p>
                {button("agree", "", say!("action.agree"), Stop::Agreed)}
                <div class="actions">{Side::BOTH.map(by_name)}</div>
                <Button name="keep-playing" kind="primary" action=close />
            }
            .into_any(),
        })
    };
    view! { <Dialog title="stop.title" open close>{choices()}</Dialog> }.into_any()
}
