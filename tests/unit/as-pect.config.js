export default {
  // One module holds every spec, because each entry would compile all the rules again.
  entries: ["tests/unit/core.spec.ts"],
  include: ["tests/unit/!(core).spec.ts"],
  coverage: ["assembly/core/**", "assembly/match3/**", "assembly/games/**"],
  instantiate: (memory, createImports, instantiate, binary) =>
    instantiate(binary, createImports({ env: { memory } })),
};
