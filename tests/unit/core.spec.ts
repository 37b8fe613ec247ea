import { Bytes } from "../../assembly/core/arrays";
import { codec } from "../../assembly/core/codec";
import { crc16 } from "../../assembly/core/crc";
import { reset } from "../../assembly/core/memory";
import { clamp, ease, wrap } from "../../assembly/core/numbers";
import { spareRng } from "../../assembly/core/rng";
import { itemCount } from "../../assembly/core/texts";
import { Text } from "../../build/generated/text";

const buffer = memory.data(32);

describe("xorshift32", () => {
  it("gives the published sequence from state 1", () => {
    spareRng.state = 1;
    expect([spareRng.next(), spareRng.next(), spareRng.next()]).toStrictEqual([
      270369, 67634689, 2647435461,
    ]);
  });

  it("scales an output in 64 bits", () => {
    spareRng.state = 67634689;
    expect(spareRng.below(1000)).toBe(616);
  });

  it("starts at the code times 0x9E3779B1", () => {
    spareRng.seed(2);
    expect(spareRng.state).toBe(0x3c6ef362);
    reset(spareRng);
    expect(spareRng.state).toBe(0);
  });
});

describe("CRC-16", () => {
  it("gives the check value", () => {
    expect(crc16(changetype<usize>(String.UTF8.encode("123456789")), 9)).toBe(0x29b1);
  });
});

describe("the codec", () => {
  it("writes little-endian, first nibble low", () => {
    codec.startWriting(buffer);
    codec.u16(0x1234, 0xffff);
    codec.field(5, 4, 7);
    codec.field(6, 4, 7);
    expect(codec.length).toBe(3);
    expect(load<u32>(buffer)).toBe(0x651234);
  });

  it("refuses a field that is out of range or cut short", () => {
    store<u32>(buffer, 0x0908);
    codec.startReading(buffer, 2);
    expect(codec.u8(0, 8)).toBe(8);
    expect(codec.valid).toBe(true);
    expect(codec.u8(0, 8)).toBe(0);
    expect(codec.valid).toBe(false);
    codec.startReading(buffer, 1);
    codec.u16(0, 0xffff);
    expect(codec.valid).toBe(false);
  });
});

describe("fixed arrays", () => {
  throws("check their bounds when assertions are on", () => {
    Bytes.over(buffer, 4)[4] = 1;
  });
});

describe("numbers", () => {
  it("clamp and wrap", () => {
    expect([clamp(-1, 0, 5), clamp(9, 0, 5), wrap(-1, 8), wrap(8, 8)]).toStrictEqual([0, 5, 7, 0]);
  });

  it("ease all the way from either side, and then stay", () => {
    expect([ease(0, 30), ease(29, 30), ease(31, 30), ease(30, 30)]).toStrictEqual([10, 30, 30, 30]);
  });
});

describe("a list of texts", () => {
  it("is counted up to the empty item that closes it", () => {
    expect([itemCount(Text.NOTHING), itemCount(Text.OK), itemCount(Text.PARTS)]).toStrictEqual([
      0, 1, 4,
    ]);
  });
});
