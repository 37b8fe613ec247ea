/**
 * Working space for the computer, the puzzle solver, the Quest's advice and the save checker. They can
 * share it since each belongs to another mode, or runs before any, and starts its work afresh.
 */
export const SCRATCH_SIZE: i32 = 3600;
export const SCRATCH = memory.data(SCRATCH_SIZE, 8);
