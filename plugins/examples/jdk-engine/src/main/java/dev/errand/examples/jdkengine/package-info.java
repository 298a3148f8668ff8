/** An example plugin that replaces errand's HTTP engine with the JDK's client. */
@NullMarked
package dev.errand.examples.jdkengine;

import org.jspecify.annotations.NullMarked;
