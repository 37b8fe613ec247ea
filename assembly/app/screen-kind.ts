import { BoardScreen } from "../screens/board/board-screen";
import { WordScreen } from "../screens/words/word-screen";
import { Dialog } from "../ui/dialog";
import { Pager } from "../ui/pager";
import { Screen } from "../ui/screen";
import { CodeEntry } from "./pages/code-entry";
import { Demo } from "./pages/demo";
import { Home } from "./pages/home";
import { InitialsEntry } from "./pages/initials-entry";
import { LevelGrid } from "./pages/level-grid";
import { ModeMenu } from "./pages/mode-menu";
import { Ending } from "./pages/quest/ending";

/** The page's build reads this enum. */
export const enum ScreenKind {
  Home,
  ModeMenu,
  /** Any other list of rows. */
  Menu,
  Levels,
  Dialog,
  /** Help, or high scores. */
  Pages,
  Code,
  Initials,
  Board,
  Word,
  Demo,
  Ending,
}

/** For the observer. */
export function kindOfScreen(screen: Screen | null): ScreenKind {
  if (screen instanceof Demo) return ScreenKind.Demo;
  if (screen instanceof BoardScreen) return ScreenKind.Board;
  if (screen instanceof WordScreen) return ScreenKind.Word;
  if (screen instanceof Home) return ScreenKind.Home;
  if (screen instanceof ModeMenu) return ScreenKind.ModeMenu;
  if (screen instanceof LevelGrid) return ScreenKind.Levels;
  if (screen instanceof Dialog) return ScreenKind.Dialog;
  if (screen instanceof Pager) return ScreenKind.Pages;
  if (screen instanceof CodeEntry) return ScreenKind.Code;
  if (screen instanceof InitialsEntry) return ScreenKind.Initials;
  return screen instanceof Ending ? ScreenKind.Ending : ScreenKind.Menu;
}
