import { F_WINS, game, history, LOST, RATED, START } from "./support";

const MISTAKE = {
  drill: `${START}:Fb one-of 1 in 1`,
  ply: 3,
  played: "B",
  idea: "exposed-house",
  cost: 90,
  tries: [],
};

const STUDY = `[South "Player one"][Event "Club night"]F!{[%cal YFb][%csl Yc]A sharp start.
It aims at b.}b(c?{Too slow}B(Cd))Bf`;
const packed = (ogn: string) => Buffer.from(`${ogn}\n*`).toString("base64url");

export const SAVES = {
  campaign: game(START, "Fb"),
  equal: RATED,
  "two-players": {
    ...game(START, "Fb", null),
    sheet: {
      clock: [[90, 5], [5_400_000, 5_400_000], []],
      names: ["Player South", "Player North"],
    },
  },
  practice: game(F_WINS, "F", 10),
  ladder: { results: [{ game: 1, rung: 1, verdict: "win", stars: 2 }] },
  games: { games: history(2).games.map((own, index) => ({ ...own, accuracy: 60 + 20 * index })) },
  lessons: "{",
  "study.5": { id: 5, name: "Openings", changed: [20_000, 1], games: [STUDY, STUDY] },
  rating: [1, 2, 3].map((game) => [game, game, 700, game === 2 ? "loss" : "win"]),
  mistakes: [{ game: [20_000, null, 0], mistakes: [MISTAKE] }],
};

/** Every screen, what it shows once it is ready, and the actions that open its dialogs. */
export const SCREENS: [string, string, ...string[][]][] = [
  ["play", "[data-phase]", ["menu"], ["menu", "settings"], ["menu", "new-game"]],
  ["practice", ".recap"],
  ["play/nam-nam", "[data-rules=nam-nam]"],
  ["help/nam-nam", ".topic"],
  ["learn/ouril-2", "[data-rules=ouril]"],
  [`analysis?fen=${START}-8-N`, ".hinted", ["set-up"]],
  ["opponents/practice", ".rule-set .switch"],
  ["play", "[data-rules=abapa]"],
  ["two-players", ".clock", ["menu", "end-game"], ["menu", "end-game", "resign"]],
  ["friend/new", "[data-action=send]", ["names"]],
  [
    "friend/Aff_-vsMAAEBAgTGkHNpAAAAAJC-KBEx",
    "[data-phase=your-turn]",
    ["menu", "resign"],
    ["send"],
  ],
  ["friend/Aff_-vsM", ".problem"],
  ["live/new", "[data-action=go-live]", ["clock-own"]],
  ["opponents", ".journey", ["figures"], ["ata"]],
  ["equal", "[data-phase]", ["resign"]],
  ["opponents/practice", ".choice"],
  ["opponents/two-players", ".people", ["clock-own"]],
  ["training", ".calendar"],
  ["puzzle", "[data-action=solution]", ["solution"], ["calendar"]],
  ["puzzle/2999-01-01", "[data-action=todays-puzzle]"],
  ["train/1500", "[data-phase]", ["hint"], ["menu"], ["menu", "share-puzzle"]],
  ["train/ideas", ".tile"],
  ["train/60000", ".notice"],
  ["mistakes", "[data-phase]"],
  ["endings", ".families"],
  ["endings/30", "[data-phase]"],
  ["learn", ".tile"],
  ["learn/7", "[data-phase]"],
  ["learn/missed-threat", "[data-action=exercises]"],
  ["learn/grand-slam/5", "[data-action=hint]"],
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
  [
    "analysis?moves=FcB&ply=2&study=5",
    ".tree button",
    ["edit-move"],
    ["edit-move", "details"],
    ["share"],
    ["share", "share-a-task"],
    ["share", "share-a-picture"],
    ["edit-move", "draw"],
  ],
  [`analysis?moves=F&tree=${packed(STUDY)}`, ".forks button", ["keep-study"]],
  ["analysis?moves=F&tree=W1", ".problem"],
  [`task?tree=${packed(`[Question "Where does F land?"]${STUDY}`)}`, ".question"],
  ["analysis?moves=FfF", ".problem"],
  ["help", ".topic"],
  ["help/faq", ".topic"],
  ["help/origins", ".topic"],
  ["you", ".graph"],
  ["backup", ".chore", ["reset"]],
  ["nowhere", ".problem"],
];
