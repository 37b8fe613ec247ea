import js from "@eslint/js";
import imports from "eslint-plugin-import";
import { readdirSync } from "node:fs";
import typescript from "typescript-eslint";

/** Which of the cart's layers each may import, besides itself. */
const CART_LAYERS = {
  observer: ["app", "screens", "games", "match3", "ui", "console", "core"],
  app: ["screens", "games", "match3", "ui", "console", "core"],
  screens: ["games", "match3", "ui", "console", "core"],
  games: ["match3", "core"],
  match3: ["core"],
  ui: ["console", "core"],
  console: ["core"],
  core: [],
};
const RULES_LAYERS = ["games", "match3", "core"];
const PRESENTATION = ["art", "tunes"].map((name) => `generated/${name}$`);

/** The folders of `tools/`. Each may import only those before it, and none may import the tests. */
const TOOL_ORDER = [
  ...["lib", "console", "words", "assets", "build", "page", "rules"],
  ...["puzzles", "bench", "dev", "launch", "release", "test"],
];

/** The folders of `page/`, in the same way. */
const PAGE_ORDER = [
  ...["host", "engine", "games", "store", "ui", "storage", "input", "session", "features"],
];

const GAME_STATE = "/^(game|rules|duel|rack|position|board|tally)$/";
const WRITES_GAME_STATE = {
  selector:
    `:matches(AssignmentExpression > .left, UpdateExpression > .argument)` +
    `:matches([object.name=${GAME_STATE}], [object.property.name=${GAME_STATE}])`,
  message: "A screen hands moves to the rules, and never writes game state.",
};

const USE_THE_CLOCK = "The page has one clock, in page/host/clock.ts.";
const TIMERS = ["performance", "setTimeout", "setInterval", "requestAnimationFrame"];
const READS_THE_TIME = [
  'NewExpression[callee.name="Date"][arguments.length=0]',
  'MemberExpression[object.name="Date"][property.name="now"]',
  'Identifier[name="timeStamp"]',
].join();

const foldersOf = (path) =>
  readdirSync(new URL(path, import.meta.url), { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map((entry) => entry.name);
const inFolder = (name) => `(^|/)${name}/`;

function forbid(folder, regexes) {
  const message = "Imports run one way: see docs/architecture.md.";
  const patterns = regexes.map((regex) => ({ regex, message }));
  return {
    files: [`${folder}/**/*.{ts,tsx}`],
    rules: { "no-restricted-imports": ["error", { patterns }] },
  };
}

function barredFrom(layer) {
  const allowed = [layer, ...CART_LAYERS[layer]];
  const layers = Object.keys(CART_LAYERS).filter((other) => !allowed.includes(other));
  return [...layers.map(inFolder), ...(RULES_LAYERS.includes(layer) ? PRESENTATION : [])];
}

const cartRules = Object.keys(CART_LAYERS).map((layer) =>
  forbid(`assembly/${layer}`, barredFrom(layer)),
);

const gameRules = foldersOf("assembly/games").map((game, _, games) => {
  const others = games.filter((other) => other !== game);
  return forbid(`assembly/games/${game}`, [...barredFrom("games"), ...others.map(inFolder)]);
});

function inOrder(parent, order, barred) {
  return foldersOf(parent).map((folder, _, folders) => {
    const allowed = [folder, ...order.slice(0, Math.max(0, order.indexOf(folder)))];
    const later = folders.filter((other) => !allowed.includes(other));
    return forbid(`${parent}/${folder}`, [...barred, ...later.map((name) => `^\\.\\./${name}/`)]);
  });
}

const OUTSIDE_PAGE = ["tools", "tests", "assembly"].map(inFolder);

export default typescript.config(
  { ignores: ["build/"] },
  js.configs.recommended,
  typescript.configs.strict,
  {
    languageOptions: { globals: { console: "readonly", URL: "readonly", process: "readonly" } },
    rules: { "@typescript-eslint/no-unused-vars": ["error", { argsIgnorePattern: "^_" }] },
  },
  {
    files: ["assembly/**/*.ts", "page/**/*.{ts,tsx}", "tools/**/*.ts"],
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
    },
  },
  {
    files: ["assembly/**/*.ts", "page/**/*.{ts,tsx}", "tools/**/*.ts"],
    plugins: { import: imports },
    settings: {
      "import/parsers": { "@typescript-eslint/parser": [".ts", ".tsx"] },
      "import/resolver": { node: { extensions: [".ts", ".tsx"] } },
    },
    // Its short cut reads files from the disk, and so misses a cycle in text that is not yet saved.
    rules: { "import/no-cycle": ["error", { ignoreExternal: true, disableScc: true }] },
  },
  {
    files: ["assembly/screens/**/*.ts"],
    rules: { "no-restricted-syntax": ["error", WRITES_GAME_STATE] },
  },
  {
    files: ["page/**/*.{ts,tsx}"],
    ignores: ["page/host/clock.ts"],
    rules: {
      "no-restricted-globals": [
        "error",
        ...TIMERS.map((name) => ({ name, message: USE_THE_CLOCK })),
      ],
      "no-restricted-syntax": ["error", { selector: READS_THE_TIME, message: USE_THE_CLOCK }],
    },
  },
  ...cartRules,
  ...gameRules,
  ...inOrder("tools", TOOL_ORDER, [inFolder("tests")]),
  forbid("page", OUTSIDE_PAGE),
  ...inOrder("page", PAGE_ORDER, [...OUTSIDE_PAGE, "^\\.\\./main"]),
);
