/**
 * Writes workspaces. An importer fills a {@code Draft}, the {@code Scrubber} takes the credentials out of it, and
 * {@code Layout} turns it into {@code Changes}, which are made all or not at all.
 */
@NullMarked
package dev.errand.authoring;

import org.jspecify.annotations.NullMarked;
