/** A flush to disk costs as much as several moves, and moves that are decided together share warm caches. */
const GAP_MS = 20;

/** While several rooms are moving, holds their changes and lets them go together, to share a commit. */
export class ChangeBatcher {
  private next: Promise<void> | null = null;
  private lastAt = -Infinity;
  /** The room of the latest batch, unless it had several. */
  private onlyRoom: string | null = null;
  /** True from the release of a batch until its commit, which takes in whatever else has arrived by then. */
  private isBatchOpen = false;

  private readonly defer: (action: () => void) => void;

  /** `defer` runs an action once the input that is waiting has been handled, as Node's `setImmediate` does. */
  constructor(defer: (action: () => void) => void) {
    this.defer = defer;
  }

  /** What a change to this room must wait for. A room that has the server to itself never waits. */
  wait(room: string): Promise<void> | null {
    const isAlone = room === this.onlyRoom;
    this.onlyRoom = isAlone || !(this.next || this.isBatchOpen) ? room : null;
    if (this.isBatchOpen) return null;
    if (this.next) return this.next;
    const wait = this.lastAt + GAP_MS - performance.now();
    if (wait < 1 || isAlone) {
      this.release();
      return null;
    }
    this.next = new Promise((resolve) =>
      setTimeout(() => {
        this.next = null;
        this.release();
        resolve();
      }, wait),
    );
    return this.next;
  }

  private release(): void {
    this.lastAt = performance.now();
    this.isBatchOpen = true;
    this.defer(() => {
      this.isBatchOpen = false;
    });
  }
}
