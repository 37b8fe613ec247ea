// Numbers, as the page writes them.

export function figures(number: number): string {
  return number.toLocaleString("en");
}

export function count(number: number, noun: string): string {
  return `${figures(number)} ${noun}${number === 1 ? "" : "s"}`;
}

export function stars(number: number): string {
  return "★".repeat(number).padEnd(3, "☆");
}
