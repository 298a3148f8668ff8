/** Runs suites as JUnit Jupiter tests. Experimental. */
@NullMarked
package dev.errand.jupiter;

import org.jspecify.annotations.NullMarked;
