/** From a request to a plan: loading, selecting, and cutting into units. */
@NullMarked
package dev.errand.kernel.discovery;

import org.jspecify.annotations.NullMarked;
