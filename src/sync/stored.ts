import type { GitHub } from "../github/client/github.ts";
import type { HomeSnapshot } from "../github/home-query.ts";
import { nameOf, objectsThrough } from "../github/objects.ts";
import { type ReadCache, Reader } from "../github/reader.ts";
import { blobId } from "../repo/object-id.ts";
import { REPORT_BRANCH } from "../rollout/names.ts";
import { type Problem, startOf } from "../text/place.ts";

interface Format<Value> {
  /** Gives nothing for content that it cannot read. Without content, the file has yet to be written. */
  parse(content: Buffer | undefined): Value | undefined;
  refusal(problem: Problem): Error;
}

/** A file on the report branch. It is large, so only what is needed of its last version is kept, outside the shared cache. */
export class StoredFile<Value> {
  readonly name: string;
  /** `at` is when this process first saw that version. */
  last: { id: string | undefined; value: Value; at: number } | undefined;
  readonly #format: Format<Value>;
  readonly #cache: ReadCache;

  constructor(name: string, cache: ReadCache, format: Format<Value>) {
    this.name = name;
    this.#cache = cache;
    this.#format = format;
  }

  async read(github: GitHub, { name: repo, reports, known }: HomeSnapshot): Promise<Value> {
    const reader = new Reader(github, this.#cache);
    const id =
      reports &&
      (await reader.finish(
        reader.settle(repo, (need) => objectsThrough(need).tree(reports.tree).idOf?.(this.name), known),
      ));
    if (this.last && this.last.id === id) return this.last.value;
    const blob = id ? await github.rest.git.getBlob({ ...nameOf(repo), file_sha: id }) : undefined;
    return this.remember(blob && Buffer.from(blob.data.content, "base64"));
  }

  /** To take an unreadable file for an empty one would forget every bypass, and the next report would write over it. */
  remember(content: Buffer | undefined): Value {
    const id = content && blobId(content);
    if (this.last && this.last.id === id) return this.last.value;
    const value = this.#format.parse(content);
    if (value === undefined) {
      const message = `This file on the branch ${REPORT_BRANCH} cannot be read. If a newer Hooksteward wrote it, upgrade. If a person changed it, revert that commit.`;
      throw this.#format.refusal({ ...startOf(this.name), message });
    }
    this.last = { id, value, at: Date.now() };
    return value;
  }
}
