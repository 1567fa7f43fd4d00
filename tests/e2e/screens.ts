import { F_WINS, game, history, LOST, START } from "./support";

export const SAVES = {
  campaign: game(START, "Fb"),
  practice: game(F_WINS, "F", 10),
  ladder: { results: [{ game: 1, rung: 1, verdict: "win", stars: 2 }] },
  games: { games: history(2).games.map((own, index) => ({ ...own, accuracy: 60 + 20 * index })) },
  puzzles: "{",
};

/** Every screen, what it shows once it is ready, and the actions that open its dialogs. */
export const SCREENS: [string, string, ...string[][]][] = [
  ["play", "[data-phase]", ["menu"], ["menu", "settings"], ["menu", "new-game"]],
  ["practice", ".recap"],
  ["two-players", "[data-phase]"],
  ["opponents", ".journey", ["figures"]],
  ["opponents/practice", ".choice"],
  ["opponents/two-players", ".diagram"],
  ["training", ".calendar"],
  ["puzzle", "[data-action=solution]", ["solution"], ["calendar"]],
  ["puzzle/2999-01-01", "[data-action=todays-puzzle]"],
  ["learn", ".tile"],
  ["learn/10", "[data-phase]"],
  ["games", ".entry", ["delete-all"]],
  [
    `review?moves=${LOST}`,
    ".moments",
    ["share"],
    ["next-moment"],
    ["show-me", "forward"],
    ["try-again"],
  ],
  [`review?moves=${LOST}&view=engine`, "[data-action=next-step]", ["mistakes"]],
  ["analysis?moves=FbBf", ".hinted", ["set-up"], ["play-on"]],
  ["analysis?moves=Fb", "[data-action=spend-hint]"],
  ["analysis?moves=FfF", ".problem"],
  ["help", ".topic"],
  ["help/tips", ".topic"],
  ["help/faq", ".topic"],
  ["you", ".graph"],
  ["backup", ".chore", ["reset"]],
  ["nowhere", ".problem"],
];
