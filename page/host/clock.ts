// The page's one clock. Nothing else asks the browser for the time, a timer or a frame.

/** Cancels a timer. */
export type Cancel = () => void;

export const clock = {
  /** In milliseconds since 1970, by a clock that the player can set. */
  date: (): number => Date.now(),
  /** How many minutes the player's time zone is ahead of UTC. */
  zone: (): number => 0 - new Date().getTimezoneOffset(),
  /** In milliseconds since the page opened. It never goes back. */
  elapsed: (): number => performance.now(),
  /** The same, when an event happened. A busy page hears of it later. */
  elapsedAt: (event: Event): number => event.timeStamp,

  after(milliseconds: number, act: () => void): Cancel {
    const timer = setTimeout(act, milliseconds);
    return () => clearTimeout(timer);
  },

  every(milliseconds: number, act: () => void): Cancel {
    const timer = setInterval(act, milliseconds);
    return () => clearInterval(timer);
  },

  atNextFrame(act: () => void): void {
    requestAnimationFrame(act);
  },
};
