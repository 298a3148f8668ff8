package dev.errand.report;

/**
 * What a report keeps of a body. That of a stream is its events, as a server would write them. Experimental.
 *
 * @param text decoded and masked; empty for a binary body
 * @param size in bytes, of the whole
 * @param truncated whether a limit cut the text, or left none of it
 * @param binary whether it is not text
 */
public record Body(String text, long size, boolean truncated, boolean binary) {
    public static final Body NONE = new Body("", 0, false, false);

    /** The same, past the limit of what a report holds. */
    public Body withoutText() {
        return new Body("", size, truncated || !text.isEmpty(), binary);
    }
}
