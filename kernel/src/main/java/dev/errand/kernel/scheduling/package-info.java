/** Shares units among lanes, walks their trees, and puts the results in order. */
@NullMarked
package dev.errand.kernel.scheduling;

import org.jspecify.annotations.NullMarked;
