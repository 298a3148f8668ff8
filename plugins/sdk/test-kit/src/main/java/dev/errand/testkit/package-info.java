/** For plugin authors: a harness around the real run loop, and JUnit contracts to extend. */
@NullMarked
package dev.errand.testkit;

import org.jspecify.annotations.NullMarked;
