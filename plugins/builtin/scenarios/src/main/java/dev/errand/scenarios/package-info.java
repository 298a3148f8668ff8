/** The language of the files under {@code scenarios/}. */
@NullMarked
package dev.errand.scenarios;

import org.jspecify.annotations.NullMarked;
