/** How a stage went, as shares of its games. */
export interface Outcome {
  careful: number;
  random: number;
  /** Of the careful player's games: those won with one, two and three stars. */
  stars: number[];
}

const PER_CHAPTER = 10;

const mean = (values: number[]): number =>
  values.reduce((sum, value) => sum + value) / values.length;

/** The targets that the stages miss. */
export function faultsOfBalance(stages: Outcome[]): string[] {
  const faults: string[] = [];
  const need = (holds: boolean, fault: string): void => void (holds || faults.push(fault));
  stages.forEach(({ careful, random, stars }, index) => {
    const [name, place] = [`stage ${index + 1}`, index % PER_CHAPTER];
    need(careful >= (place === 0 ? 0.9 : 0.35), `${name} is too hard`);
    need(place < PER_CHAPTER - 1 || careful < 0.65, `${name} is too easy for the end of a chapter`);
    need(place === 0 || careful - random > 0.2 - 1e-9, `care pays too little in ${name}`);
    need(stars[2] > 0, `three stars are never won in ${name}`);
    if (place !== 0) return;
    const half = (from: number): number =>
      mean(stages.slice(from, from + PER_CHAPTER / 2).map((each) => each.careful));
    need(
      half(index + PER_CHAPTER / 2) < half(index),
      `chapter ${index / PER_CHAPTER + 1} gets no harder`,
    );
  });
  need(mean(stages.map(({ stars }) => stars[2])) < 1 / 3, "three stars are too common");
  return faults;
}
