/** A flush to disk costs as much as several moves, and moves that are decided together share warm caches. */
const GAP_MS = 12;

/** While several rooms are moving, holds their changes and lets them go together, to share a commit. */
export class Beat {
  private next: Promise<void> | null = null;
  private lastAt = -Infinity;
  /** The room of the latest beat, unless it had several. */
  private onlyRoom: string | null = null;

  /** What a change to this room must wait for. A room that has the server to itself never waits. */
  wait(room: string): Promise<void> | null {
    const isAlone = room === this.onlyRoom;
    this.onlyRoom = isAlone || !this.next ? room : null;
    if (this.next) return this.next;
    const now = performance.now();
    const wait = this.lastAt + GAP_MS - now;
    if (wait < 1 || isAlone) {
      this.lastAt = now;
      return null;
    }
    this.next = new Promise((resolve) =>
      setTimeout(() => {
        this.next = null;
        this.lastAt = performance.now();
        resolve();
      }, wait),
    );
    return this.next;
  }
}
