import { useLayoutEffect, useState } from "preact/hooks";
import { contains } from "../../engine/area.ts";
import { seen } from "../../engine/seen.ts";
import { cartPixelAt } from "../../input/pointer.ts";

const choices = (): HTMLElement[] => [...document.querySelectorAll<HTMLElement>(".choices button")];

/**
 * Under a sheet, a tap on the screen would close it. This makes one on the cart's 2nd key press the highlighted
 * choice instead, as X does. Returns that choice's place, or -1 while none has the focus.
 */
export function useSecondKey(): number {
  const [highlighted, setHighlighted] = useState(0);
  useLayoutEffect(() => {
    const follow = ({ target }: FocusEvent): void => {
      if (target instanceof HTMLButtonElement || target instanceof HTMLInputElement)
        setHighlighted(choices().indexOf(target));
    };
    const press = (click: MouseEvent): void => {
      const key = seen.rules.value?.read().keys[0].area;
      if (!(click.target instanceof HTMLDialogElement && key && contains(key, cartPixelAt(click))))
        return;
      click.stopPropagation();
      choices()[highlighted]?.focus();
      choices()[highlighted]?.click();
    };
    const listening = new AbortController();
    addEventListener("focusin", follow, { signal: listening.signal });
    addEventListener("click", press, { signal: listening.signal, capture: true });
    return () => listening.abort();
  }, [highlighted]);
  return highlighted;
}
