/** The optional plugin that sends requests of kind {@code mqtt}. */
@NullMarked
package dev.errand.mqtt;

import org.jspecify.annotations.NullMarked;
