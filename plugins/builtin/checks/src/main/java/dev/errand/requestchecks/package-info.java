/** The keys {@code checks} and {@code outputs}, on requests of any kind. */
@NullMarked
package dev.errand.requestchecks;

import org.jspecify.annotations.NullMarked;
