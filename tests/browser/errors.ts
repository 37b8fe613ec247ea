import assert from "node:assert/strict";
import { afterEach } from "node:test";

/** What pages have thrown during the test that is running. It fails unless this is empty at its end. */
export const pageErrors = [];

const collectors = [];

/** For a browser that must be asked for its errors. It is asked once, when this test ends. */
export function collectErrorsBy(ask) {
  collectors.push(ask);
}

export function failOnPageErrors() {
  afterEach(async () => {
    for (const ask of collectors.splice(0)) pageErrors.push(...(await ask()));
    assert.deepEqual(pageErrors.splice(0).map(String), [], "the page threw");
  });
}
