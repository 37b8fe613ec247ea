import js from "@eslint/js";
import { readdirSync } from "node:fs";
import typescript from "typescript-eslint";

/** Which of the cart's layers each may import, besides itself. */
const ALLOWED = {
  app: ["screens", "games", "match3", "ui", "console", "core"],
  screens: ["games", "match3", "ui", "console", "core"],
  games: ["match3", "core"],
  match3: ["core"],
  ui: ["console", "core"],
  console: ["core"],
  core: [],
};
const GAMES = readdirSync(new URL("assembly/games", import.meta.url));
const PRESENTATION = ["art", "text", "tunes"].map((name) => `generated/${name}$`);

function forbid(files, layer, more = []) {
  const layers = Object.keys(ALLOWED).filter(
    (other) => other !== layer && !ALLOWED[layer].includes(other),
  );
  const folders = layers.map((other) => `(^|/)${other}/`);
  const presentation = ["games", "match3", "core"].includes(layer) ? PRESENTATION : [];
  const patterns = [...folders, ...presentation, ...more].map((regex) => ({
    regex,
    message: "Imports run one way: see docs/architecture.md.",
  }));
  return { files: [files], rules: { "no-restricted-imports": ["error", { patterns }] } };
}

export default typescript.config(
  { ignores: ["build/"] },
  js.configs.recommended,
  typescript.configs.strict,
  {
    languageOptions: { globals: { console: "readonly", URL: "readonly", process: "readonly" } },
    rules: { "@typescript-eslint/no-unused-vars": ["error", { argsIgnorePattern: "^_" }] },
  },
  {
    files: ["assembly/**/*.ts", "tools/**/*.ts"],
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
    },
  },
  ...Object.keys(ALLOWED).map((layer) => forbid(`assembly/${layer}/**/*.ts`, layer)),
  ...GAMES.map((game) =>
    forbid(
      `assembly/games/${game}/**/*.ts`,
      "games",
      GAMES.filter((other) => other !== game).map((other) => `/${other}/`),
    ),
  ),
);
