import type { Append } from './store.ts';

const MOST_IN_A_COMMIT = 500;

/** Stores entries of different rooms in one transaction, and gives the rooms whose entries were stored. */
export type Commit = (entries: readonly Append[]) => Promise<ReadonlySet<string>>;

interface Waiting {
  readonly entry: Append;
  readonly resolve: (stored: boolean) => void;
  readonly reject: (error: unknown) => void;
}

/** Commits the appends of many rooms together, so that they share one flush to disk. */
export class GroupCommit {
  private readonly commit: Commit;
  private waiting: Waiting[] = [];
  private flushing: Promise<void> | null = null;

  constructor(commit: Commit) {
    this.commit = commit;
  }

  append(entry: Append): Promise<boolean> {
    return new Promise((resolve, reject) => {
      this.waiting.push({ entry, resolve, reject });
      this.flushing ??= this.flush();
    });
  }

  async drain(): Promise<void> {
    await this.flushing;
  }

  private async flush(): Promise<void> {
    while (this.waiting.length > 0) {
      // Lets the changes that have already arrived join the commit.
      await new Promise(setImmediate);
      const batch = this.takeBatch();
      try {
        const stored = await this.commit(batch.map(({ entry }) => entry));
        for (const { entry, resolve } of batch) resolve(stored.has(entry.room));
      } catch (error) {
        for (const { reject } of batch) reject(error);
      }
    }
    this.flushing = null;
  }

  /** At most one entry for each room, so that a room's name says which entries were stored. */
  private takeBatch(): Waiting[] {
    const batch = new Map<string, Waiting>();
    this.waiting = this.waiting.filter((waiting) => {
      const mustWait = batch.size >= MOST_IN_A_COMMIT || batch.has(waiting.entry.room);
      if (!mustWait) batch.set(waiting.entry.room, waiting);
      return mustWait;
    });
    return [...batch.values()];
  }
}
