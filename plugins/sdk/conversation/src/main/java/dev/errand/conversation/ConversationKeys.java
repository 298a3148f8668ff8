package dev.errand.conversation;

import static dev.errand.plugin.FileKey.Type.FLAG;
import static dev.errand.plugin.FileKey.Type.GROUP;
import static dev.errand.plugin.FileKey.Type.NUMBER;
import static dev.errand.plugin.FileKey.Type.TEXT;

import dev.errand.plugin.FileKey;
import dev.errand.plugin.Registry;

/** Declares the keys under one map of a request file, such as {@code mqtt}. */
public final class ConversationKeys {
    private static final String[] MATCHES = {"any", "contains", "exact", "regex", "json"};

    private final Registry registry;
    private final String map;

    public ConversationKeys(Registry registry, String map, String description) {
        this.registry = registry;
        this.map = map;
        registry.offer(FileKey.request(map, GROUP, description));
    }

    public ConversationKeys add(String path, FileKey.Type type, String description, String... choices) {
        registry.offer(FileKey.request(map + "." + path, type, description, choices));
        return this;
    }

    /** {@code messages} and {@code onConnect}. */
    public ConversationKeys steps() {
        return add("messages", GROUP, "Messages that steps send by name.")
                .add("messages[].name", TEXT, "What steps call it.")
                .add("messages[].format", TEXT, "Binary is written in hex. Default: text.", "text", "json", "binary")
                .add("messages[].text", TEXT, "The message.")
                .add("onConnect", GROUP, "What to do once connected, in order.")
                .add("onConnect[].type", TEXT, "A run leaves out repeat steps.", "send", "wait", "repeat")
                .add("onConnect[].message", TEXT, "The name of the message to send.")
                .add("onConnect[].match", TEXT, "How a wait compares its pattern. Default: contains.", MATCHES)
                .add("onConnect[].pattern", TEXT, "What the awaited message must match.")
                .add("onConnect[].timeoutMs", NUMBER, "Milliseconds until a wait fails. Default: 5000.")
                .add("onConnect[].everyMs", NUMBER, "Milliseconds between the sends of a repeat step.");
    }

    /** {@code onMessage}. */
    public ConversationKeys scripts() {
        return add("onMessage", GROUP, "Scripts that run for matching messages.")
                .add("onMessage[].name", TEXT, "The prefix of its tests' names.")
                .add("onMessage[].direction", TEXT, "Default: received.", "received", "sent", "both")
                .add("onMessage[].match", TEXT, "How the pattern is compared. Default: any.", MATCHES)
                .add("onMessage[].pattern", TEXT, "What a message must match.")
                .add("onMessage[].script", TEXT, "JavaScript with pm.message and pm.connection.")
                .add("onMessage[].enabled", FLAG, "False switches the script off. Default: true.");
    }
}
