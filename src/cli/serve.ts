import { defineCommand, twoColumns } from "./command.ts";

const SETTINGS: [string, string][] = [
  ["HOOKSTEWARD_POLICY_REPO", "The policy repo, as owner/name. For several orgs, one each, with commas."],
  ["APP_ID", "The App's ID."],
  ["PRIVATE_KEY", "The App's private key. Or PRIVATE_KEY_PATH."],
  ["WEBHOOK_SECRET", "The App's webhook secret."],
  ["HOST, PORT", "Where to listen. Default: localhost, 3000."],
  ["GITHUB_API_URL", "For Enterprise Server or data residency."],
  ["REDIS_URL", "To run several instances."],
];

export const command = defineCommand({
  options: {
    setup: { value: "URL", help: "Register a new App, which GitHub will reach at URL, and save its keys in .env." },
  },
  notes: `Settings, from the environment or .env (docs/app.md has them all):\n${twoColumns(SETTINGS)}`,
  examples: ["hooksteward serve --setup https://hooks.example.com", "hooksteward serve"],
  async run({ setup }) {
    // Timers and connections would keep the process alive, however the App ended.
    try {
      if (setup === undefined) await start();
      else await (await import("../app/setup.ts")).setUp(setup);
      return 0;
    } finally {
      setImmediate(() => process.exit());
    }
  },
});

async function start(): Promise<void> {
  const { loadEnvironment, readSettings } = await import("../app/settings.ts");
  const settings = readSettings(loadEnvironment());
  await (await import("../app/serve.ts")).serve(settings);
}
