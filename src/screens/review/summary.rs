use leptos::prelude::*;
use oware_play::{
    board::Players,
    review::{EngineView, Label},
    say,
};
use oware_rules::Side;

use super::engine::Reader;
use crate::{
    components::{Button, t},
    frame::label_look,
};

const ROWS: [(Label, &str); 3] = [
    (Label::Inaccuracy, "review.inaccuracies"),
    (Label::Mistake, "review.mistakes"),
    (Label::Blunder, "review.blunders"),
];

/// Each side's accuracy and mistakes, and the turning point.
pub fn summary(reader: Reader, players: Players) -> impl IntoView {
    let accuracy = move |side| {
        let value = move || reader.whole(|it| it.judged.accuracy(side));
        view! { <td>{move || value().map_or("–".into(), |it| say!("count.percent", n = it))}</td> }
    };
    let row = move |(label, key)| {
        let cell = move |side| {
            let count = move |it: &EngineView| {
                let moves = it.judged.judgements().filter(|(_, it)| it.side == side);
                moves.filter(|(_, move_)| move_.label() == Some(label)).count().to_string()
            };
            view! { <td>{move || reader.whole(count)}</td> }
        };
        let (mark, class) = label_look(label);
        view! {
            <tr>
                <th scope="row"><b class=class>{mark}</b>{t(key)}</th>
                {Side::BOTH.map(cell)}
            </tr>
        }
    };
    let jump = move |ply: usize| {
        let label = say!("action.go-to-turning-point", n = ply.div_ceil(2));
        view! { <Button name="go-to-turning-point" label action=move || reader.seek.run(ply) /> }
    };
    view! {
        <table class="figures">
            <thead>
                <tr>
                    <td></td>
                    {Side::BOTH.map(|side| view! { <th scope="col">{players.name(side)}</th> })}
                </tr>
            </thead>
            <tbody>
                <tr class="accuracy">
                    <th scope="row">{t("review.accuracy")}</th>
                    {Side::BOTH.map(accuracy)}
                </tr>
                {ROWS.map(row)}
            </tbody>
        </table>
        {move || reader.whole(|it| it.judged.turning_point()).map(jump)}
    }
}
