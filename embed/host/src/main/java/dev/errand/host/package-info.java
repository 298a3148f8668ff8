/** Finds adapters through PF4J: the built-in ones, and those in the jars that the user names. */
@NullMarked
package dev.errand.host;

import org.jspecify.annotations.NullMarked;
