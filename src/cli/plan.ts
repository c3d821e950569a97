import { UserError } from "../text/user-error.ts";
import { defineCommand } from "./command.ts";

export const command = defineCommand({
  options: {},
  examples: ["hooksteward plan"],
  async run() {
    throw new UserError("This command is not built yet.");
  },
});
