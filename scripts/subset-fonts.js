// Cuts the fonts down to the letters that the game uses, into assets/fonts. Run by `make fonts`.
import { copyFileSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import subsetFont from "subset-font";

/** @type {(first: number, last: number) => string} */
const range = (first, last) =>
  String.fromCodePoint(...Array.from({ length: last - first + 1 }, (_, index) => first + index));

const catalogues = readdirSync("assets/words").map((name) => readFileSync(`assets/words/${name}`));
const ASCII = range(0x20, 0x7e);
// Names may have any letter of Latin-1, and figures have two signs of their own.
const LATIN = `${ASCII}${range(0xc0, 0xff)}½−${catalogues.join("")}`;
// A first game's headings have no accents, so those come later. style/tokens.css has both ranges.
const ACCENTED = /[À-œ]/g;
// Figtree and Fraunces lack these. Montserrat's strokes are thinner, so it starts at a higher weight.
const AKAN = "ƐɛƆɔ";
const WEIGHTS = { wght: { min: 400, max: 800 } };
const HEADINGS = { wght: 600, opsz: 14, SOFT: 0, WONK: 0 };

/** @type {[name: string, part: string, source: string, letters: string, axes: object][]} */
const SUBSETS = [
  ["figtree", "", "latin-wght", LATIN, WEIGHTS],
  ["fraunces", "", "latin-full", LATIN.replace(ACCENTED, ""), HEADINGS],
  ["fraunces", "-accents", "latin-full", `${LATIN.match(ACCENTED)?.join("")}`, HEADINGS],
  ["montserrat", "", "latin-ext-wght", AKAN, { wght: { min: 470, max: 800 } }],
  ["noto-serif", "", "latin-ext-wght", AKAN, { wght: 600 }],
];

for (const [name, part, source, letters, axes] of SUBSETS) {
  const folder = `node_modules/@fontsource-variable/${name}`;
  const whole = readFileSync(`${folder}/files/${name}-${source}-normal.woff2`);
  const subset = await subsetFont(whole, letters, {
    targetFormat: "woff2",
    variationAxes: axes,
    keepFeatures: ["kern", "rvrn", "tnum"],
    noHinting: true,
    dropTables: letters === AKAN ? ["GDEF", "GPOS", "STAT"] : ["STAT"],
  });
  writeFileSync(`assets/fonts/${name}${part}.woff2`, subset);
  copyFileSync(`${folder}/LICENSE`, `assets/fonts/${name}-OFL.txt`);
  console.log(`${name}${part}: ${subset.length} bytes`);
}
