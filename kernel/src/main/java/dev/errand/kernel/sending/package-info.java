/** Takes one request to its result. */
@NullMarked
package dev.errand.kernel.sending;

import org.jspecify.annotations.NullMarked;
