/** A name, the heights of the eight columns, and the par to aim for. In order of play. */
// prettier-ignore
export const SHAPES: [name: string, heights: string, par: number][] = [
  ["step", "00033000", 1], ["hat", "00222000", 1], ["arrowhead", "01232100", 1],
  ["table", "00222200", 1], ["tower", "00066000", 2], ["podium", "00343000", 2],
  ["bench", "02222220", 2], ["cup", "00422400", 2], ["boot", "00114400", 2],
  ["pyramid", "01233210", 2], ["block", "00333000", 2], ["top hat", "01144110", 2],
  ["crown", "04141400", 3], ["chimney", "00266200", 3], ["bowl", "03222230", 3],
  ["chair", "00622200", 3], ["spire", "01363100", 3], ["bridge", "02333320", 3],
  ["goal", "04222400", 3], ["slab", "00444400", 3], ["peak", "12343210", 3],
  ["wings", "04411440", 3], ["rocket", "00474000", 4], ["house", "03454300", 4],
  ["castle", "04244240", 4], ["wall", "33333333", 4], ["valley", "05333500", 4],
  ["hill", "12344321", 4], ["column", "00666000", 4], ["twin peaks", "14411441", 4],
  ["throne", "00633600", 4], ["ziggurat", "11355311", 4], ["fort", "04333340", 4],
  ["cliff", "01234560", 4], ["trident", "05353500", 5], ["bell", "01466410", 5],
  ["cube", "00555500", 5], ["altar", "03666300", 5], ["steeple", "02585200", 5],
  ["battlement", "52525250", 5], ["dome", "02455420", 5], ["horseshoe", "06333600", 5],
  ["terrace", "22444422", 5], ["butterfly", "06433460", 5], ["obelisk", "01188110", 5],
  ["mountain", "13565310", 6], ["keep", "06555600", 6], ["pagoda", "12466421", 6],
  ["arena", "44333344", 6], ["organ", "03575300", 6], ["citadel", "05355350", 6],
  ["staircase", "12345670", 6], ["monolith", "00777700", 6], ["temple", "03555530", 7],
  ["volcano", "13655631", 7], ["lighthouse", "00688600", 7], ["cathedral", "00866800", 7],
  ["cenotaph", "01777710", 7], ["skyscraper", "00888800", 8], ["colossus", "01888810", 8],
];
