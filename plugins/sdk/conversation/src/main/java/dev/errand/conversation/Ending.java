package dev.errand.conversation;

/**
 * How the other side ended a connection.
 *
 * @param text the start of a sentence
 * @param orderly whether it had no complaint
 */
public record Ending(String text, boolean orderly) {}
