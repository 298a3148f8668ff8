/** The optional plugin that sends requests of kind {@code dns}. */
@NullMarked
package dev.errand.dns;

import org.jspecify.annotations.NullMarked;
