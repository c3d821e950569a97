export interface Diagnosis {
  subject: string;
  /** Only `failed` makes the command fail. `skipped` is for what does not apply or could not be tried. */
  status: "ok" | "warned" | "failed" | "skipped";
  finding: string;
  fix?: string;
}

export interface Machine {
  /** The repo's root. */
  root: string;
  home: string;
  env: NodeJS.ProcessEnv;
}
