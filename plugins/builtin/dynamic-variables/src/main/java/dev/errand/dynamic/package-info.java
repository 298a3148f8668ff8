/** Variables that get a new value at each use, such as {@code $uuid}. */
@NullMarked
package dev.errand.dynamic;

import org.jspecify.annotations.NullMarked;
