/** Writes the files that a user asks for. */
@NullMarked
package dev.errand.kernel.files;

import org.jspecify.annotations.NullMarked;
