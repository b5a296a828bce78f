// Describes the page as a tree, and changes the document to match it. Text is never read as HTML.

/** @typedef {{tag: string, props: Record<string, any>, children: (Tree | string)[]}} Tree */
/** @typedef {Tree | string | number | false | null | undefined} Leaf */
/** @typedef {Leaf | readonly unknown[]} Child Lists may nest. */

/**
 * @param {string} selector A tag and its classes, such as "button.card" or ".hand".
 * @param {Record<string, any>} props Attributes, handlers such as `onclick`, `class` as a map from names to
 *   conditions, and `key`: an element with a new key is made anew, and so plays its animation.
 * @param {Child[]} children
 * @returns {Tree}
 */
export function h(selector, props, ...children) {
  const [tag, ...classes] = selector.split(".");
  classes.push(...Object.keys(props.class ?? {}).filter((name) => props.class[name]));
  return {
    tag: tag || "div",
    props: { ...props, class: classes.join(" ") || null },
    children: /** @type {Leaf[]} */ (children.flat(6)).flatMap((child) =>
      typeof child === "number" ? String(child) : child || [],
    ),
  };
}

/** @type {WeakMap<Node, Tree>} */
const drawn = new WeakMap();

/**
 * Keeps the elements that stay, so that focus and a press in progress survive.
 * @param {HTMLElement} element
 * @param {Tree} tree
 */
export function patch(element, tree) {
  const before = drawn.get(element)?.props ?? {};
  drawn.set(element, tree);
  const spare = [...element.childNodes];
  const nodes = tree.children.map((child) => {
    const index = spare.findIndex((node) => fits(node, child));
    const node = index < 0 ? create(child) : spare.splice(index, 1)[0];
    if (typeof child !== "string") patch(/** @type {HTMLElement} */ (node), child);
    return node;
  });
  for (const node of spare) node.remove();
  nodes.forEach((node, index) => {
    if (element.childNodes[index] !== node) element.insertBefore(node, element.childNodes[index] ?? null);
  });
  for (const name of Object.keys({ ...before, ...tree.props })) {
    if (before[name] !== tree.props[name]) setProp(element, name, tree.props[name]);
  }
}

/**
 * @param {Node} node
 * @param {Tree | string} child
 * @returns {boolean}
 */
function fits(node, child) {
  const old = drawn.get(node);
  if (typeof child === "string") return !old && node.textContent === child;
  return old?.tag === child.tag && old.props.key === child.props.key;
}

/**
 * @param {Tree | string} child
 * @returns {ChildNode}
 */
function create(child) {
  return typeof child === "string" ? document.createTextNode(child) : document.createElement(child.tag);
}

/**
 * @param {HTMLElement} element
 * @param {string} name
 * @param {unknown} value
 */
function setProp(element, name, value) {
  if (name === "value" && element.matches("[type=number]:focus")) return; // The person is typing in it.
  if (name.startsWith("on") || name === "value") Object.assign(element, { [name]: value ?? null });
  else if (name === "style") element.style.cssText = String(value ?? "");
  else if (value === false || value === null || value === undefined) element.removeAttribute(name);
  else if (name !== "key") element.setAttribute(name, value === true ? "" : String(value));
}
