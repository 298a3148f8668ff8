// One MCP server from the official SDK. With the argument "stdio" it is a program; without, it serves Streamable HTTP
// at /stream (event streams), /json (plain answers) and /resumable, and HTTP+SSE at /sse.
import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { McpServer, ResourceTemplate } from "@modelcontextprotocol/sdk/server/mcp.js";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import { z } from "zod";

const text = (value) => ({ content: [{ type: "text", text: String(value) }] });

function build() {
  const server = new McpServer({ name: "weather", version: "1.0.0" });
  server.registerTool("add", { inputSchema: { a: z.number(), b: z.number() } }, ({ a, b }) => text(a + b));
  server.registerTool("sulk", {}, () => ({ ...text("no"), isError: true }));
  server.registerTool("ask", {}, async () => {
    await server.server.ping();
    const { roots } = await server.server.listRoots();
    const refusal = await server.server.request({ method: "unheard/of" }, z.object({})).catch((error) => error.code);
    return text(`${server.server.getClientVersion().name} ${roots.length} ${refusal}`);
  });
  server.registerTool("later", {}, ({ closeSSEStream }) => {
    closeSSEStream();
    return text("worth the wait");
  });
  server.registerTool("where", {}, () => text(`${process.cwd()} ${process.env.CITY} ${process.argv[3]}`));
  server.registerTool("breed", { inputSchema: { file: z.string() } }, ({ file }) => {
    const child = spawn("sleep", ["120"], { stdio: "ignore" });
    child.unref();
    writeFileSync(file, `${process.pid} ${child.pid}`);
    return text("done");
  });
  server.registerResource("city", new ResourceTemplate("weather://{city}/{day}", { list: undefined }), {}, (uri) => ({
    contents: [{ uri: uri.href, text: "sunny" }],
  }));
  server.registerPrompt("greet", { argsSchema: { who: z.string() } }, ({ who }) => ({
    messages: [{ role: "user", content: { type: "text", text: `Hello ${who}` } }],
  }));
  return server;
}

async function serveHttp() {
  const { StreamableHTTPServerTransport } = await import("@modelcontextprotocol/sdk/server/streamableHttp.js");
  const { SSEServerTransport } = await import("@modelcontextprotocol/sdk/server/sse.js");
  const sessions = new Map();
  const events = [];
  const eventStore = {
    storeEvent: async (stream, message) => String(events.push({ stream, message }) - 1),
    async replayEventsAfter(last, { send }) {
      const { stream } = events[last];
      for (const [id, event] of events.entries()) {
        if (id > last && event.stream === stream) await send(String(id), event.message);
      }
      return stream;
    },
  };
  const server = createServer(async (request, response) => {
    const { pathname, searchParams } = new URL(request.url, "http://x");
    if (request.headers.authorization !== "Bearer open-sesame") return response.writeHead(401).end("Who are you?");
    if (pathname === "/messages")
      return sessions.get(searchParams.get("sessionId")).handlePostMessage(request, response);
    if (pathname === "/sse") {
      if (request.method !== "GET") return response.writeHead(405).end();
      const transport = new SSEServerTransport("/messages", response);
      sessions.set(transport.sessionId, transport);
      return build().connect(transport);
    }
    let transport = sessions.get(request.headers["mcp-session-id"]);
    if (!transport) {
      transport = new StreamableHTTPServerTransport({
        sessionIdGenerator: randomUUID,
        enableJsonResponse: pathname === "/json",
        eventStore: pathname === "/resumable" ? eventStore : undefined,
        onsessioninitialized: (id) => sessions.set(id, transport),
      });
      await build().connect(transport);
    }
    await transport.handleRequest(request, response);
  });
  server.listen(0, "127.0.0.1", () => console.log(server.address().port));
}

await (process.argv[2] === "stdio" ? build().connect(new StdioServerTransport()) : serveHttp());
