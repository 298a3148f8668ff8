/** Turns what a send recorded into the masked causes and exchanges of its result. */
@NullMarked
package dev.errand.kernel.explaining;

import org.jspecify.annotations.NullMarked;
