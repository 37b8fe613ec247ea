/** A mistake or a missing thing that one line explains, with no need for a stack trace. */
export class Problem extends Error {}

/** Runs a command's body. A `Problem`, or a file that can't be used, ends it with one line. */
export async function runCommand(name: string, body: () => Promise<void> | void): Promise<void> {
  try {
    await body();
  } catch (error) {
    const expected = error instanceof Problem || (error instanceof Error && "syscall" in error);
    console.error(expected ? `${name}: ${error.message}` : error);
    process.exitCode = 1;
  }
}
