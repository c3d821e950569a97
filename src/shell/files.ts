import { type Command, DOWNLOADED, type FileChange, UNKNOWN } from "./form.ts";
import type { Budget } from "./limits.ts";
import { below, resolvePath, withHome } from "./paths.ts";
import { fits } from "./wildcard.ts";

/** The files and links that a script has made so far. Letter case is ignored, as on Windows and macOS. */
export class Files {
  /** Set by bash's `dotglob`. */
  wildcardsMatchDots = false;
  readonly #contents = new Map<string, string>();
  readonly #links = new Map<string, string>();
  readonly #place: { cwd: string; home: string };
  readonly #budget: Budget;

  constructor(place: { cwd: string; home: string }, budget: Budget) {
    this.#place = place;
    this.#budget = budget;
  }

  get isEmpty(): boolean {
    return this.#contents.size === 0;
  }

  /** Bash expands `~` itself, and only outside quotes. PowerShell leaves it to the cmdlet. */
  resolve(command: Command, typed: string): string {
    const { cwd, home } = this.#place;
    this.#budget.spend((typed.length + cwd.length) * 4);
    return resolvePath(command.shell === "bash" ? typed : withHome(typed, home), cwd);
  }

  /** What the script has put in a file, if it has. */
  contentOf(command: Command, typed: string): string | undefined {
    if (/^(?:-|\/dev\/stdin|\/(?:dev|proc\/self)\/fd\/0)$/.test(typed)) return command.input;
    if (/^\/dev\/(?:tcp|udp)\//.test(typed)) return DOWNLOADED;
    if (typed === "/dev/null") return "";
    if (this.isEmpty) return undefined;
    const path = this.resolve(command, typed).toLowerCase();
    const content = this.#contents.get(path) ?? (path.includes("*") ? this.#firstFitting(path) : undefined);
    this.#budget.spend(content?.length ?? 0);
    return content;
  }

  isDownloaded(command: Command, typed: string | undefined): boolean {
    return typed !== undefined && this.contentOf(command, typed)?.startsWith(DOWNLOADED) === true;
  }

  /** A path that reads as `content`, such as `<(...)` gives. */
  pipeHolding(content: string): string {
    const path = `/dev/fd/${63 + this.#contents.size}`;
    this.#contents.set(path, content);
    return path;
  }

  link(command: Command, name: string, target: string): void {
    const real = this.resolve(command, /^[/\\]/.test(target) ? target : `${name}/../${target}`);
    this.#links.set(this.resolve(command, name), real);
  }

  change(command: Command, kind: FileChange["kind"], typed: string, detail: Partial<FileChange> = {}): void {
    if (typed === "" || /^(?:\/dev\/(?:null|stdout|stderr|tty)|nul)$/i.test(typed)) return;
    const path = this.resolve(command, typed);
    const content = detail.content ?? UNKNOWN;
    for (const reached of [path, ...this.#alsoReached(path, kind)]) {
      this.#budget.spend(content.length + reached.length * 8 + 1000);
      command.changes.push({ kind, path: reached, ...detail });
    }
    if (kind !== "write" || typed === UNKNOWN) return;
    const key = path.toLowerCase();
    const before = detail.appends || detail.edits ? (this.#contents.get(key) ?? "") : "";
    this.#contents.set(key, detail.edits ? before || UNKNOWN : before + content);
  }

  #alsoReached(path: string, kind: FileChange["kind"]): string[] {
    const paths = this.wildcardsMatchDots && path.endsWith("/*") ? [`${path.slice(0, -1)}.*`] : [];
    for (const [name, real] of this.#links) {
      this.#budget.spend(name.length);
      const inside = below(name, path);
      // Deleting a link leaves what it points to.
      if (inside || (inside === "" && kind !== "delete")) paths.push(resolvePath(`./${inside}`, real));
    }
    return paths;
  }

  #firstFitting(pattern: string): string | undefined {
    for (const [path, content] of this.#contents) {
      this.#budget.spend(pattern.length * path.length);
      if (fits(pattern, path)) return content;
    }
    return undefined;
  }
}
