// Gamepads that a test holds. A browser gives a page no way to tell them from real ones.

const NUMBERS = { A: 0, B: 1, Select: 8, Start: 9, Up: 12, Down: 13, Left: 14, Right: 15 };
const AXES = { Up: [1, -1], Down: [1, 1], Left: [0, -1], Right: [0, 1] };

/** For `before`. */
export const withPads = (page) =>
  page.addInitScript(
    "window.slots = [null, null, null, null]; Navigator.prototype.getGamepads = () => slots",
  );

export class Pad {
  constructor(visitor, slot = 0, mapping = "standard") {
    Object.assign(this, { visitor, slot, mapping });
  }

  /** These are down from now on, and no others. */
  async hold(...names) {
    const isStandard = this.mapping === "standard";
    const buttons = Array.from({ length: isStandard ? 17 : 2 }, (_, at) => ({
      pressed: names.some((name) => NUMBERS[name] === at),
    }));
    const axes = [0, 0];
    for (const [axis, tilt] of isStandard ? [] : names.map((name) => AXES[name] ?? [2, 0]))
      axes[axis] = tilt;
    await this.put({
      index: this.slot,
      id: "pad",
      connected: true,
      mapping: this.mapping,
      buttons,
      axes,
    });
  }

  async press(...names) {
    for (const name of names) await this.hold(name).then(() => this.hold());
  }

  async put(pad) {
    await this.visitor.page.evaluate(`slots[${this.slot}] = ${JSON.stringify(pad)}`);
    await this.visitor.frames(2);
  }

  /** Steps through the open sheet to each button in turn, and presses A. */
  async choose(...names) {
    for (const name of names) {
      const button = this.visitor.sheet.getByRole("button", { name, exact: true });
      for (
        let steps = 0;
        !(await button.evaluate((each) => each === document.activeElement));
        steps++
      ) {
        if (steps === 30) throw new Error(`the pad can't reach ${name}`);
        await this.press("Down");
      }
      await this.press("A");
    }
  }
}
