// Version 1.6.0 has types of its own, but crashes Node 20.
declare module "fs-native-extensions" {
  export function tryLock(descriptor: number): boolean;
}
