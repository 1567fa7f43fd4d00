import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";

/** The positions that `oware bench` searches. */
export const POSITIONS = readFileSync("tests/bench/positions.txt", "utf8").trim().split("\n");

/** Puts questions to the shipped worker, and times each from the page. */
export function askWorker(page: Page, questions: unknown[]) {
  return page.evaluate(async (questions) => {
    const worker = new Worker(
      document.querySelector<HTMLMetaElement>("[name=oware-engine]").content,
    );
    const message = () =>
      new Promise<string>((resolve) => {
        worker.onmessage = ({ data }) => data === "loading" || resolve(data);
      });
    await message();
    const replies = [];
    for (const [id, question] of questions.entries()) {
      let [reply, started] = ["ready", 0];
      // It has to be asked again once it has fetched a file.
      while (reply === "ready") {
        started = performance.now();
        worker.postMessage(JSON.stringify({ id, question }));
        reply = await message();
      }
      replies.push({ answer: JSON.parse(reply).answer, millis: performance.now() - started });
    }
    worker.terminate();
    return replies;
  }, questions);
}
