/** Runs errand from Java, and adds commands to it. Experimental. */
@NullMarked
package dev.errand.launch;

import org.jspecify.annotations.NullMarked;
