// An MCP server from the official SDK that speaks only revision 2026-07-28. With the argument "stdio" it is a program.
// At /both it speaks the older revisions too.
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";
import { McpServer, ResourceTemplate, createMcpHandler, inputRequired } from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { z } from "zod";

const text = (value) => ({ content: [{ type: "text", text: String(value) }] });
const header = (type, name) => type.meta({ "x-mcp-header": name });

function build() {
  const server = new McpServer({ name: "shop", version: "1.0.0" });
  const routed = z.object({
    city: header(z.string(), "City"),
    floor: header(z.int(), "Floor").optional(),
    box: z.object({ open: header(z.boolean(), "Open"), size: header(z.int(), "Size") }),
  });
  server.registerTool("route", { inputSchema: routed }, ({ city }) => text(city));
  server.registerTool("roots", {}, ({ mcpReq }) =>
    mcpReq.inputResponses
      ? text(`${mcpReq.requestState()} ${JSON.stringify(mcpReq.inputResponses)}`)
      : inputRequired({ inputRequests: { where: inputRequired.listRoots() }, requestState: "kept" }),
  );
  server.registerTool("later", {}, ({ mcpReq }) =>
    mcpReq.requestState() ? text("now") : inputRequired({ requestState: "busy" }),
  );
  server.registerTool("sample", {}, () =>
    inputRequired({ inputRequests: { poem: inputRequired.createMessage({ messages: [], maxTokens: 1 }) } }),
  );
  server.registerResource("items", new ResourceTemplate("shop://items{?colour}", { list: undefined }), {}, (uri) => ({
    contents: [{ uri: uri.href, text: "" }],
  }));
  server.registerPrompt("olá", {}, () => ({ messages: [{ role: "user", content: { type: "text", text: "Hello" } }] }));
  return server;
}

if (process.argv[2] === "stdio") {
  serveStdio(build, { legacy: "reject" });
} else {
  const handlers = { "/": createMcpHandler(build, { legacy: "reject" }), "/both": createMcpHandler(build) };
  const server = createServer(async (request, response) => {
    const { method, headers } = request;
    const body = method === "POST" ? await buffer(request) : undefined;
    const answer = await handlers[request.url].fetch(new Request(`http://${headers.host}/`, { method, headers, body }));
    response.writeHead(answer.status, Object.fromEntries(answer.headers));
    for await (const chunk of answer.body ?? []) response.write(chunk);
    response.end();
  });
  server.listen(0, "127.0.0.1", () => console.log(server.address().port));
}
