/** The first failures of a run, each with what is needed to find its cause. */
@NullMarked
package dev.errand.recap;

import org.jspecify.annotations.NullMarked;
