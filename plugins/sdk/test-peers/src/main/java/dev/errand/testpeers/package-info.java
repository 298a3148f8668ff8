/** Servers and a way to send one request, for the tests of the optional plugins. */
@NullMarked
package dev.errand.testpeers;

import org.jspecify.annotations.NullMarked;
