/** Values, checks and outputs. A value is one of {@link dev.errand.support.Json}'s; null means that it is missing. */
@NullMarked
package dev.errand.checks;

import org.jspecify.annotations.NullMarked;
