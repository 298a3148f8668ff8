package dev.errand.scripting;

import org.jspecify.annotations.Nullable;

/** The table that build/sugar.mjs made. It stays text, as a run looks up only a few of its names. */
final class SugarMembers {
    private static final String JSON = Bundles.text("sugar.json");

    private SugarMembers() {}

    /** The letters of the built-ins to which Sugar adds the member, or null. */
    static @Nullable String ownersOf(String name) {
        String key = '"' + name + "\":\"";
        int at = JSON.indexOf(key);
        return at < 0 ? null : JSON.substring(at + key.length(), JSON.indexOf('"', at + key.length()));
    }
}
