/** {@code errand run --watch}. */
@NullMarked
package dev.errand.cli.watch;

import org.jspecify.annotations.NullMarked;
