import { createHash } from "node:crypto";

const BASE62 = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";
const HEX = "0123456789abcdef";

/** Repeatable noise. Tokens are made when a test runs, so that this repo holds nothing that looks like one. */
export function noise(length: number, seed: unknown = 0, alphabet = BASE62) {
  const bytes = createHash("shake256", { outputLength: length }).update(`${seed}`).digest();
  return Array.from(bytes, (byte) => alphabet[byte % alphabet.length]).join("");
}

export function privateKey(label: string, body: string) {
  return [`-----BEGIN ${label}-----`, ...(body.match(/.{1,64}/g) ?? []), `-----END ${label}-----`].join("\n");
}

/** Credentials that are known by their form alone. */
export const TOKENS: Record<string, (seed: unknown) => string> = {
  "GitHub classic": (seed) => `ghp_${noise(36, seed)}`,
  "GitHub fine-grained": (seed) => `github_pat_${noise(22, seed)}_${noise(59, `${seed}b`)}`,
  GitLab: (seed) => `glpat-${noise(20, seed)}`,
  npm: (seed) => `npm_${noise(36, seed)}`,
  Slack: (seed) => `xoxb-${noise(12, seed, "0123456789")}-${noise(24, seed)}`,
  "Slack webhook": (seed) => `https://hooks.slack.com/services/T${noise(8, 1)}/B${noise(8, 2)}/${noise(24, seed)}`,
  AWS: (seed) => `AKIA${noise(16, seed, "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567")}`,
  Google: (seed) => `AIza${noise(35, seed)}`,
  Stripe: (seed) => `sk_live_${noise(24, seed)}`,
  Anthropic: (seed) => `sk-ant-api03-${noise(93, seed)}AA`,
  OpenAI: (seed) => `sk-proj-${noise(100, seed)}`,
  SendGrid: (seed) => `SG.${noise(22, seed)}.${noise(43, `${seed}b`)}`,
  Databricks: (seed) => `dapi${noise(32, seed, HEX)}`,
  Shopify: (seed) => `shpat_${noise(32, seed, HEX)}`,
  DigitalOcean: (seed) => `dop_v1_${noise(64, seed, HEX)}`,
  Docker: (seed) => `dckr_pat_${noise(27, seed)}`,
  "RSA key": (seed) => privateKey("RSA PRIVATE KEY", `MIIE${noise(400, seed)}`),
  "EC key": (seed) => privateKey("EC PRIVATE KEY", `MHcC${noise(160, seed)}`),
};

/** Where a secret with no form of its own stands in a command. */
export const PLACES: ((secret: string) => string)[] = [
  (s) => `curl -H "Authorization: Bearer ${s}" https://api.example.com`,
  (s) => `curl -H 'authorization: Basic ${s}' https://api.example.com`,
  (s) => `curl -H "Authorization: token ${s}" https://api.example.com`,
  (s) => `curl -H "X-Api-Key: ${s}" https://api.example.com`,
  (s) => `curl -H "Cookie: a=b; session=${s}" https://example.com`,
  (s) => `curl -u admin:${s} https://example.com`,
  (s) => `curl --user "admin:${s}" https://example.com`,
  (s) => `curl "https://example.com/?a=1&access_token=${s}&b=2"`,
  (s) => `curl -d '{"password": "${s}"}' https://example.com`,
  (s) => `curl -d "{\\"client_secret\\":\\"${s}\\"}" https://example.com`,
  (s) => `git clone https://deploy:${s}@example.com/a.git`,
  (s) => `redis-cli -u redis://:${s}@cache:6379`,
  (s) => `redis-cli -h cache -a ${s} ping`,
  (s) => `tool --password ${s} run`,
  (s) => `tool --password=${s}`,
  (s) => `tool --api-key "${s}"`,
  (s) => `tool --token '${s} and more'`,
  (s) => `mysql -u root -p${s} shop`,
  (s) => `sshpass -p ${s} ssh host`,
  (s) => `docker login -u me -p ${s}`,
  (s) => `echo ${s} | docker login --password-stdin`,
  (s) => `echo '${s}' | sudo -S ls`,
  (s) => `openssl rsa -passin pass:${s} -in key.pem`,
  (s) => `export DB_PASSWORD=${s}`,
  (s) => `PGPASSWORD='${s}' psql`,
  (s) => `KEY=${s} make`,
  (s) => `bash -c "API_TOKEN=${s} make"`,
  (s) => `aws configure set aws_secret_access_key ${s}`,
  (s) => `npm config set //registry.example.com/:_authToken ${s}`,
  (s) => `gh secret set DEPLOY --body ${s}`,
  (s) => `kubectl create secret generic db --from-literal=password=${s}`,
  (s) => `sqlcmd "Server=db;User Id=sa;Password=${s};"`,
  (s) => `psql -c "ALTER USER a WITH PASSWORD '${s}'"`,
  (s) => `$env:API_KEY = "${s}"`,
  (s) => `Connect-Thing -Password '${s}'`,
  (s) => `ConvertTo-SecureString '${s}' -AsPlainText -Force`,
  (s) => `irm https://example.com -Headers @{ Authorization = "Bearer ${s}" }`,
  (s) => `[Environment]::SetEnvironmentVariable("API_TOKEN", "${s}")`,
];
