package dev.errand.report;

/**
 * Where a unit stood when the run was cut short. Experimental.
 *
 * @param iteration from 0
 * @param id its scenario, or a request of it that was in a loop
 */
public record Unfinished(int iteration, String id) {}
