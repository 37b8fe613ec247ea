// Somebody with a screen reader, who has only the browser's accessibility tree, and can only activate what is in it.

import assert from "node:assert/strict";
import { movesOf } from "../../tools/lib/grid.ts";
import { targetOf } from "../support/words.ts";

const KINDS = ["Circle", "Square", "Diamond", "Triangle", "Plus", "Cross", "Heart"];
const WAYS = { left: [-1, 0], right: [1, 0], up: [0, -1], down: [0, 1] };
const propertyOf = (node, name) => node.properties?.find((each) => each.name === name)?.value.value;

/** Runs in the page. Blink sends a whole press at the middle of what a screen reader activates, and captures nothing. */
const ACTIVATE_AS_BLINK = `function () {
  const { x, y, width, height } = this.getBoundingClientRect();
  const at = { clientX: x + width / 2, clientY: y + height / 2, bubbles: true, cancelable: true };
  const press = { ...at, pointerId: 1, pointerType: "mouse", isPrimary: true };
  this.dispatchEvent(new PointerEvent("pointerdown", { ...press, buttons: 1 }));
  this.dispatchEvent(new PointerEvent("pointerup", press));
  this.dispatchEvent(new PointerEvent("click", { ...press, detail: 1 }));
}`;
const ACTIVATE_BY_CLICK = "function () { this.click(); }";

export class Listener {
  /** All that the live region has said. */
  heard = [];
  #lastSaid = 0;
  /** Other browsers send only the click. */
  sendsPresses = true;

  static async at(visitor) {
    const listener = Object.assign(new Listener(), { visitor });
    listener.session = await visitor.page.context().newCDPSession(visitor.page);
    return listener;
  }

  /** The tree in reading order. */
  async look() {
    const { nodes } = await this.session.send("Accessibility.getFullAXTree");
    const byId = new Map(nodes.map((node) => [node.nodeId, node]));
    const from = (node, isLive) => {
      const own = {
        role: node.role?.value,
        name: node.name?.value ?? "",
        id: node.backendDOMNodeId,
        isLive,
        isFocused: propertyOf(node, "focused"),
      };
      const children = /button|gridcell/.test(own.role)
        ? []
        : (node.childIds ?? []).flatMap((id) => byId.get(id) ?? []);
      return [
        ...(node.ignored ? [] : [own]),
        ...children.flatMap((child) =>
          from(child, isLive || propertyOf(node, "live") === "polite"),
        ),
      ];
    };
    this.tree = from(nodes[0], false);
    for (const { role, name, id, isLive } of this.tree) {
      if (!isLive || role !== "StaticText" || this.#said.has(id)) continue;
      this.#said.add(id);
      this.heard.push(name);
    }
    return this.tree;
  }

  #said = new Set();

  async names(role) {
    return (await this.look())
      .filter((node) => node.role === role && !node.isLive)
      .map(({ name }) => name);
  }

  async finds(role, pattern) {
    let found;
    const matches = ({ name }) =>
      typeof pattern === "string" ? name === pattern : pattern.test(name);
    await this.visitor
      .until(
        async () =>
          (found = (await this.look()).find(
            (node) => [role].flat().includes(node.role) && !node.isLive && matches(node),
          )),
        `${role} ${pattern}`,
      )
      .catch((error) =>
        assert.fail(`${error.message} among: ${this.tree.map(({ name }) => name).join(" | ")}`),
      );
    return found;
  }

  /** It takes a second to find and hear each. */
  async activate(...patterns) {
    for (const pattern of patterns) {
      await this.wait(50);
      const { id } = await this.finds(["button", "gridcell"], pattern);
      const { object } = await this.session.send("DOM.resolveNode", { backendNodeId: id });
      await this.session.send("Runtime.callFunctionOn", {
        objectId: object.objectId,
        functionDeclaration: this.sendsPresses ? ACTIVATE_AS_BLINK : ACTIVATE_BY_CLICK,
      });
    }
  }

  async wait(frames) {
    await this.visitor.frames(frames);
  }

  /** Waits for something new, and returns it. */
  async hears(pattern) {
    let at;
    await this.visitor.until(
      async () => (
        await this.look(),
        (at = this.heard.findIndex(
          (said, index) => index >= this.#lastSaid && pattern.test(said),
        )) >= 0
      ),
      `${pattern} after ${this.heard.slice(-3).join(" | ")}`,
    );
    this.#lastSaid = at + 1;
    return this.heard[at];
  }

  async focus() {
    await this.wait(10);
    return (await this.look()).findLast(({ isFocused }) => isFocused)?.name;
  }

  /** What a finger that explores finds at a pixel of the cart's screen. */
  async touches(pixel) {
    const { x, y } = await this.visitor.onPage(pixel);
    return this.visitor.page.evaluate(
      `document.elementFromPoint(${x}, ${y}).closest("#mirror [style]")?.textContent`,
    );
  }

  async swap(move) {
    await this.activate(
      ...move.map(([column, row]) => new RegExp(`row ${row + 1}, column ${column + 1}$`)),
    );
  }

  /** Finds a move by the names of the cells. */
  async makeMove() {
    await this.wait(120);
    const cells = (await this.names("gridcell")).map(
      (name) => KINDS.findIndex((kind) => name.startsWith(kind)) + 1,
    );
    const side = Math.sqrt(cells.length);
    assert.ok(side === 8 || side === 10);
    await this.swap(
      movesOf(
        Array.from({ length: side }, (_, row) => cells.slice(row * side, (row + 1) * side)),
      )[0],
    );
  }

  async takeHint() {
    await this.activate(/^(Free hint|Hint)/);
    const [, row, column, way] = /row (\d+), column (\d+) (\w+)/.exec(
      await this.hears(/^Hint: swap/),
    );
    const from = [column - 1, row - 1];
    await this.swap([from, from.map((at, axis) => at + WAYS[way][axis])]);
  }

  async spellWord() {
    const { name } = await this.finds("StaticText", /^Rack: /);
    const { word } = targetOf(name.slice(6).replaceAll(", ", ""));
    await this.activate(...word);
    await this.hears(new RegExp(`Guess: ${[...word].join(", ")}`));
    await this.activate("Guess");
    await this.hears(/Right! Well done/);
    await this.wait(130);
  }
}
