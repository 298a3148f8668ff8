/** The run whose classes the start-up cache holds. It has a JVM of its own. */
@NullMarked
package dev.errand.cli.training;

import org.jspecify.annotations.NullMarked;
