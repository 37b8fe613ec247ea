import { type ComponentChild, Fragment, h, options } from "preact";

/** These hold only plain text. */
const TEXT_ONLY: unknown[] = ["textarea", "title"];

function isText(child: ComponentChild): child is string | number {
  return typeof child === "string" || typeof child === "number";
}

/** Each run of texts becomes one element, which is made anew when its text changes. No child changes its place. */
function withWrappedTexts(children: ComponentChild[]): ComponentChild[] {
  let run = "";
  return children.map((child, at) => {
    if (Array.isArray(child)) return withWrappedTexts(child);
    if (!isText(child)) return child;
    run += child;
    if (isText(children[at + 1])) return null;
    const text = run;
    run = "";
    return text && h("page-text", { key: `${at} ${text}` }, text);
  });
}

/**
 * A browser's translator puts nodes of its own in place of the page's texts, and Preact would go on updating
 * those that are no longer shown. It leaves elements alone, so each text gets one.
 */
export function surviveTranslation(): void {
  const before = options.vnode;
  options.vnode = (vnode) => {
    const { type, props } = vnode;
    const holdsText = type === Fragment || (typeof type === "string" && type !== "page-text");
    if (holdsText && !TEXT_ONLY.includes(type) && props.children !== undefined)
      [props.children] = withWrappedTexts([props.children]);
    before?.(vnode);
  };
}
