use futures::{StreamExt, channel::mpsc};
use oware_engine::{Question, Request};
use wasm_bindgen_test::wasm_bindgen_test;

use super::run;
use crate::browser::worker::{Engine, Report};

/// What every stand-in for the worker begins with.
const PRELUDE: &str =
    "const reply = (id) => postMessage(JSON.stringify({ id, answer: 'Nothing' }));
    const serve = (hear) => {
        onmessage = ({ data }) => data === 'null' || hear(JSON.parse(data).id);
        postMessage('ready');
    };";

/// Makes this script the next worker's.
fn install(script: &str) {
    run(&format!(
        "document.querySelector('[name=oware-engine]')?.remove();
         document.head.append(Object.assign(document.createElement('meta'), {{
             name: 'oware-engine',
             content: URL.createObjectURL(new Blob([`{PRELUDE}{script}`])),
         }}))"
    ));
}

/// Asks with each id in turn. Then comes the id of each reply, or `None` for a failure.
fn ask(ids: &[u32]) -> mpsc::UnboundedReceiver<Option<u32>> {
    let (engine, (sender, reports)) = (Engine::default(), mpsc::unbounded());
    engine.listen(move |report| {
        let id = if let Report::Reply(reply) = report { Some(reply.id) } else { None };
        _ = sender.unbounded_send(id);
    });
    ids.iter().for_each(|&id| engine.search(Some(Request { id, question: Question::Daily(0) })));
    reports
}

#[wasm_bindgen_test]
async fn only_the_reply_to_the_last_request_is_passed_on() {
    install("serve((id) => [1, id].forEach(reply))");
    assert_eq!(ask(&[1, 2]).next().await, Some(Some(2)));
}

#[wasm_bindgen_test]
async fn a_worker_that_stops_to_load_a_file_is_asked_again() {
    install("serve(() => { postMessage('loading'); serve(reply) })");
    assert_eq!(ask(&[1]).next().await, Some(Some(1)));
}

#[wasm_bindgen_test]
async fn a_worker_that_talks_nonsense_is_replaced_without_a_word() {
    install("serve(() => postMessage('{'))");
    let mut reports = ask(&[1]);
    install("serve(reply)");
    assert_eq!(reports.next().await, Some(Some(1)));
}

#[wasm_bindgen_test]
async fn workers_that_keep_failing_are_reported_until_one_answers() {
    install("throw new Error('crash')");
    let mut reports = ask(&[1]);
    assert_eq!(reports.next().await, Some(None));
    install("serve(reply)");
    assert_eq!(reports.next().await, Some(Some(1)));
}
