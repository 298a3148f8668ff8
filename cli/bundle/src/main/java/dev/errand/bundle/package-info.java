/** Programs that run while the bundle is made. */
@NullMarked
package dev.errand.bundle;

import org.jspecify.annotations.NullMarked;
