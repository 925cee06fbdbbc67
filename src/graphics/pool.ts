/** Short-lived effects that age by real time. When full, it drops the oldest to make room. */
export class Pool<Item extends { life: number }> {
  readonly #most: number;
  #entries: { item: Item; age: number }[] = [];

  constructor(most: number) {
    this.#most = most;
  }

  get isEmpty(): boolean {
    return this.#entries.length === 0;
  }

  /** Adds an item that lasts `item.life` seconds. */
  add(item: Item): void {
    if (this.#entries.push({ item, age: 0 }) > this.#most) this.#entries.shift();
  }

  /** Ages every item, then visits those still alive with their age in seconds. */
  play(elapsed: number, visit: (item: Item, age: number) => void): void {
    this.#entries = this.#entries.filter((entry) => (entry.age += elapsed) < entry.item.life);
    for (const { item, age } of this.#entries) visit(item, age);
  }
}
