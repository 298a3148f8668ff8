/** The optional plugin that sends requests of kind {@code socketio}. */
@NullMarked
package dev.errand.socketio;

import org.jspecify.annotations.NullMarked;
