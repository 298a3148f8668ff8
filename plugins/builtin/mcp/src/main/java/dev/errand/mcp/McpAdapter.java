package dev.errand.mcp;

import dev.errand.plugin.Adapter;
import dev.errand.plugin.FileKey;
import dev.errand.plugin.Kind;
import dev.errand.plugin.Option;
import dev.errand.plugin.Registry;
import dev.errand.transport.Transport;

/** Registers {@code kind: mcp}. */
public final class McpAdapter implements Adapter {
    static final String ALLOW_PROGRAMS = "--allow-programs";

    @Override
    public String id() {
        return "mcp";
    }

    @Override
    public void register(Registry registry) {
        registry.kind(Kind.builder("mcp", "MCP").method("MCP").rank(90).build());
        registry.provide(Transport.class, "mcp", host -> new McpTransport(host));
        registry.option(Option.builder(ALLOW_PROGRAMS, "Let MCP requests start programs. They run with your rights.")
                .build());
        registry.key(FileKey.request(
                "mcp.transport",
                FileKey.Type.TEXT,
                "How the server is reached. Default: auto, which goes by the url.",
                "auto",
                "streamableHttp",
                "sse",
                "stdio"));
        registry.key(FileKey.request(
                "mcp.stateless", FileKey.Type.FLAG, "Use revision 2026-07-28 even if the server has older ones."));
        registry.key(FileKey.request(
                "mcp.call", FileKey.Type.TEXT, "What is called. Default: tool.", "tool", "resource", "prompt"));
        registry.key(FileKey.request(
                "mcp.name", FileKey.Type.TEXT, "The tool's or prompt's name, or the resource's URI or URI template."));
        registry.key(
                FileKey.request("mcp.arguments", FileKey.Type.TEXT, "The arguments, as a JSON object in a string."));
        registry.key(FileKey.request(
                "mcp.cwd", FileKey.Type.TEXT, "The folder that the program runs in, relative to the workspace."));
        registry.key(
                FileKey.request("mcp.env", FileKey.Type.ROWS, "Environment variables that are added for the program."));
    }
}
