import { once } from "node:events";
import { Agent, request } from "node:http";
import pLimit from "p-limit";

export interface Burst {
  url: string;
  posts: { headers: Record<string, string>; body: string }[];
  atOnce: number;
}

export interface Answer {
  status: number;
  milliseconds: number;
}

process.on("message", async ({ url, posts, atOnce }: Burst) => {
  const agent = new Agent({ keepAlive: true });
  const answers = await pLimit(atOnce).map(posts, async ({ headers, body }): Promise<Answer> => {
    const start = performance.now();
    const [response] = await once(request(url, { method: "POST", agent, headers }).end(body), "response");
    await once(response.resume(), "end");
    return { status: response.statusCode, milliseconds: performance.now() - start };
  });
  agent.destroy();
  process.send?.(answers);
});
