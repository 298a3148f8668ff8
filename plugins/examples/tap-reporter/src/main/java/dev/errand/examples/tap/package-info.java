/** An example plugin: reports in the Test Anything Protocol. */
@NullMarked
package dev.errand.examples.tap;

import org.jspecify.annotations.NullMarked;
