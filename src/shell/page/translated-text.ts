import type { LitElement, ReactiveController } from 'lit';

const isText = (node: Node): node is Text => node.nodeType === Node.TEXT_NODE;
const hasText = (node: Node): boolean => Boolean(node.textContent?.trim());

/** A node's children as they were before these changes. */
function childrenBefore(parent: Node, records: readonly MutationRecord[]): ChildNode[] {
  let nodes: Node[] = [...parent.childNodes];
  for (const { addedNodes, removedNodes, nextSibling } of [...records].reverse()) {
    nodes = nodes.filter((node) => ![...addedNodes].includes(node));
    nodes.splice(nextSibling ? nodes.indexOf(nextSibling) : nodes.length, 0, ...removedNodes);
  }
  return nodes as ChildNode[];
}

/** The runs of nodes before, between and after the `kept` ones. */
function gapsOf(nodes: readonly ChildNode[], kept: readonly ChildNode[]): ChildNode[][] {
  const gaps: ChildNode[][] = [[]];
  for (const node of nodes) {
    if (kept.includes(node)) gaps.push([]);
    else gaps.at(-1)!.push(node);
  }
  return gaps;
}

/** Makes these the children, and moves none that is in its place, since that would lose the focus. */
function setChildren(parent: Node, nodes: readonly ChildNode[]): void {
  for (const child of [...parent.childNodes]) if (!nodes.includes(child)) child.remove();
  for (const [at, node] of nodes.entries())
    if (parent.childNodes[at] !== node) parent.insertBefore(node, parent.childNodes[at] ?? null);
}

/**
 * Keeps text up to date after a page translator has replaced its nodes. Lit needs its own text
 * nodes, so each is put back, emptied, before its translation. That stays until Lit writes there.
 */
export class TranslatedText implements ReactiveController {
  readonly #host: LitElement;
  /** What the translator has put in. */
  readonly #foreign = new WeakSet<Node>();
  /** With the text that each had. */
  readonly #emptied = new Map<Text, string>();
  #observer: MutationObserver | undefined;

  constructor(host: LitElement) {
    this.#host = host;
  }

  hostConnected(): void {
    this.#host.requestUpdate();
  }

  hostDisconnected(): void {
    this.hostUpdate();
  }

  /** The observer is off while Lit renders, so all that it reports is another's work. */
  hostUpdate(): void {
    this.#repair(this.#observer?.takeRecords() ?? []);
    this.#observer?.disconnect();
  }

  hostUpdated(): void {
    if (!this.#host.isConnected) return;
    const root = this.#host.renderRoot;
    for (const text of this.#emptied.keys()) {
      if (text.data) for (const node of this.#translationOf(text)) node.remove();
      if (text.data || !root.contains(text)) this.#emptied.delete(text);
    }
    this.#observer ??= new MutationObserver((records) => this.#repair(records));
    this.#observer.observe(root, { childList: true, subtree: true });
  }

  #translationOf({ nextSibling: next }: Node): ChildNode[] {
    return next && this.#foreign.has(next) ? [next, ...this.#translationOf(next)] : [];
  }

  #repair(records: readonly MutationRecord[]): void {
    if (records.length === 0) return;
    for (const parent of new Set(records.map(({ target }) => target))) {
      if (this.#isForeign(parent)) continue;
      const changes = records.filter(({ target }) => target === parent);
      this.#repairChildren(parent, childrenBefore(parent, changes));
    }
    // The visitor has asked for the original again.
    for (const [text, data] of this.#emptied) {
      if (this.#translationOf(text).length > 0) continue;
      text.data ||= data;
      this.#emptied.delete(text);
    }
    // The repairs themselves.
    this.#observer?.takeRecords();
  }

  #isForeign(node: Node | null): boolean {
    return node !== null && (this.#foreign.has(node) || this.#isForeign(node.parentNode));
  }

  #repairChildren(parent: Node, before: readonly ChildNode[]): void {
    const now = [...parent.childNodes];
    const own = before.filter((node) => !this.#foreign.has(node));
    const kept = own.filter((node) => now.includes(node));
    const hadTranslation = own.length < before.length;
    if (kept.length === own.length && !hadTranslation) return;

    const [lost, added] = [gapsOf(own, kept), gapsOf(now, kept)];
    const isInOrder = now
      .filter((node) => kept.includes(node))
      .every((node, at) => node === kept[at]);
    const isPaired = lost.every((nodes, at) => {
      const [texts, translations] = [nodes, added[at]].map((run) => run.filter(hasText).length);
      return nodes.every(isText) && (texts > 1 ? translations === texts : translations >= texts);
    });
    if (!isInOrder || !isPaired) {
      // Nothing tells which words now belong to which value, so this part stays untranslated.
      setChildren(parent, own);
      (parent as Partial<Element>).setAttribute?.('translate', 'no');
      return;
    }
    const children = lost.flatMap((texts, at) => [
      ...this.#pair(texts as Text[], added[at].filter(hasText)),
      ...kept.slice(at, at + 1),
    ]);
    setChildren(parent, children);
  }

  /** Each text, emptied and followed by its translation. The last takes all that are left. */
  #pair(texts: readonly Text[], translations: ChildNode[]): ChildNode[] {
    for (const node of translations) this.#foreign.add(node);
    const last = texts.filter(hasText).at(-1);
    const paired = texts.flatMap((text) => {
      if (!hasText(text)) return [text];
      this.#emptied.set(text, text.data);
      text.data = '';
      return [text, ...translations.splice(0, text === last ? Infinity : 1)];
    });
    return [...translations, ...paired];
  }
}
