// Starts the engine in a worker. It hears nothing until it says "ready". While it fetches a file
// that a request needs it says "loading" instead, and the page asks again at the next "ready".
const wasm = fetch(engineVariant());
importScripts("engine.js");

/**
 * Thrown outside a promise, an error reaches the page as an event.
 * @param {unknown} error
 */
function fail(error) {
  setTimeout(() => {
    throw error;
  });
}

/**
 * Speaks up as each piece comes, so that the page can tell a slow line from a dead one.
 * @param {string} name
 * @returns {Promise<Uint8Array>}
 */
async function download(name) {
  postMessage("loading");
  const { ok, status, body } = await fetch(name);
  if (!ok || !body) throw new Error(`Failed to load ${name}: ${status}`);
  const reader = body.getReader();
  const pieces = [];
  for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
    pieces.push(piece.value);
    postMessage("loading");
  }
  return new Uint8Array(await new Blob(pieces).arrayBuffer());
}

/** Works a slice at a time. Between slices, a message can replace the request or stop it. */
function serve() {
  const engine = new wasm_bindgen.Engine();
  // Unlike a timer, a message to ourselves is neither delayed nor throttled.
  const { port1, port2 } = new MessageChannel();
  let sliceQueued = false;
  const slice = () => {
    sliceQueued = false;
    if (engine.lacks) return load(engine.lacks).catch(fail);
    const reply = engine.work();
    if (reply) postMessage(reply);
    sliceQueued = engine.busy;
    if (sliceQueued) port2.postMessage(null);
  };
  const listen = () => {
    self.onmessage = (/** @type {MessageEvent<string>} */ event) => {
      engine.submit(event.data);
      if (!sliceQueued) slice();
    };
    postMessage("ready");
  };
  /** @type {(name: string) => Promise<void>} */
  const load = async (name) => {
    self.onmessage = null;
    engine.supply(await download(name));
    listen();
  };
  port1.onmessage = slice;
  listen();
}

wasm_bindgen({ module_or_path: wasm }).then(serve).catch(fail);
