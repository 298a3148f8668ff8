package dev.errand.report;

/**
 * Where a unit stood when the run was cut short.
 *
 * @param iteration from 0
 * @param id a request of it that was in a loop
 */
public record Unfinished(int iteration, String id) {}
