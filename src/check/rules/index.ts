import * as all from "./all.ts";
import type { Rule } from "./rule.ts";

export const RULES: Rule[] = Object.values(all);
