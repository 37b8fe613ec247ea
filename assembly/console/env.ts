// The console's functions. AssemblyScript names an import's module after its file: "env".

export declare function rect(x: i32, y: i32, width: i32, height: i32): void;

export declare function blitSub(
  sheet: usize,
  x: i32,
  y: i32,
  width: i32,
  height: i32,
  sheetX: i32,
  sheetY: i32,
  stride: i32,
  flags: i32,
): void;

export declare function tone(frequency: i32, duration: i32, volume: i32, flags: i32): void;

export declare function diskr(destination: usize, size: i32): i32;

export declare function diskw(source: usize, size: i32): i32;
