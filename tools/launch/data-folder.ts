import envPaths from "env-paths";

/** Where the user's own copy of the game and its save are kept. */
export const DATA_FOLDER = envPaths("swapper", { suffix: "" }).data;
