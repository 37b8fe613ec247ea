// Finds what the page uses that one of its oldest browsers lacks, by MDN's and Can I Use's tables.

import { createRequire } from "node:module";
import doiuse from "doiuse";
import postcss from "postcss";
import ts from "typescript";
import { inRoot } from "../../tools/lib/paths.ts";
import { FLOORS } from "../../tools/page/scripts.ts";

const TABLES = createRequire(import.meta.url)("@mdn/browser-compat-data");
const BROWSERS = Object.entries({ ...FLOORS, safari_ios: FLOORS.safari });

function isLacking(feature) {
  const support = feature?.__compat?.support;
  const isWhole = ({ version_added, flags, prefix, alternative_name }, floor) =>
    !flags &&
    !prefix &&
    !alternative_name &&
    parseFloat(String(version_added).replace("≤", "")) <= floor;
  return (
    support &&
    BROWSERS.some(([name, floor]) => ![support[name]].flat().some((each) => isWhole(each, floor)))
  );
}

/** The table's entry for a member of one of TypeScript's interfaces, or of the type that it was reached through. */
function featureOf(owners, name) {
  for (const owner of owners) {
    const plain = owner.replace(/^Readonly|Constructor$/, "");
    const entry = TABLES.api[plain] ?? TABLES.javascript.builtins[plain];
    const feature = entry?.[name] ?? entry?.[`${name}_static`];
    if (feature) return feature;
  }
  return undefined;
}

/** Names of globals, members, and attributes of any element. */
export function lackingInScripts(files) {
  const { options } = ts.parseJsonConfigFileContent(
    ts.readConfigFile(inRoot("tsconfig.json"), ts.sys.readFile).config,
    ts.sys,
    inRoot(),
  );
  const program = ts.createProgram(files, options);
  const checker = program.getTypeChecker();
  const lacking = new Set();
  const visit = (node) => {
    ts.forEachChild(node, visit);
    if (!ts.isIdentifier(node)) return;
    const { text, parent } = node;
    if (ts.isJsxAttribute(parent) && isLacking(TABLES.html.global_attributes[text]))
      lacking.add(text);
    const declared = checker
      .getSymbolAtLocation(node)
      ?.declarations?.find((each) => program.isSourceFileDefaultLibrary(each.getSourceFile()));
    if (!declared) return;
    const isMember = ts.isPropertyAccessExpression(parent) && parent.name === node;
    const through =
      isMember && checker.getTypeAtLocation(parent.expression).getNonNullableType().symbol;
    const owners = [declared.parent.name?.text, through?.name].filter(Boolean);
    const feature =
      owners.length > 0
        ? featureOf(owners, text)
        : (TABLES.api[text] ?? TABLES.api.Window[text] ?? TABLES.javascript.builtins[text]);
    if (isLacking(feature)) lacking.add(text === "length" ? `${owners[0]}.length` : text);
  };
  for (const file of program.getSourceFiles())
    if (!file.fileName.includes("node_modules")) visit(file);
  return [...lacking].sort();
}

/** Names of features. One that a browser has in part counts as had. */
export async function lackingInStyle(css) {
  const lacking = new Set();
  const onFeatureUsage = ({ feature, featureData }) => featureData.missing && lacking.add(feature);
  const browsers = Object.entries(FLOORS).map((floor) => floor.join(" "));
  await postcss(doiuse({ browsers, onFeatureUsage })).process(css, { from: undefined });
  return [...lacking].sort();
}
